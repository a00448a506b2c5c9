# What distinguishes a headword from a unit, a name and a tagging error.

# By part of speech, the pattern of a lemma that the lexicon lacks. A word that does not match is tagged again.
lemma_patterns:
  ADJ: '[ыио]й(ся)?$'
  ADV: '([нвтмкчшщжр][ое]|[сц]ки|ьи|[ое]му)$'
  NOUN: '(?<!ы)(?<!ии)(?<![ая]ми)(?<!ого|ике)$'
  VERB: '([аеиоуыя]ть(ся)?|[сз]ть(ся)?|ти(сь)?|чь(ся)?)$'

# An unknown lemma that matches is a common noun, unless the corpus capitalizes it in the middle of a sentence.
common_noun_pattern: '(ость|изм|ция|[ае]ние|логия|метрия|графия|скопия|патия|томия)$'

# A noun that matches `modifier_pattern` and nearly always precedes a noun is an adjective, or else a fragment. One that
# matches `foreign_pattern`, is rare in general text and is nearly always next to a noun is a fragment. '^$' matches none.
modifier_pattern: '^$'
foreign_pattern: '^$'

# Forms that occur only in a compound preposition or a set phrase. A word that mostly has them gets no entry.
bound_forms: несмотря невзирая

# By entry key, the part of speech that a dictionary gives, where the treebanks have another.
headword_pos: {можно/VERB: ADV, нельзя/VERB: ADV, надо/VERB: ADV, жаль/VERB: ADV, нет/VERB: PART, нету/VERB: PART}

# The productive declensions, which an unknown noun is matched against. Each has an ending for each cell.
declension_cells:
  - Case=Nom|Number=Sing
  - Case=Gen|Number=Sing
  - Case=Dat|Number=Sing
  - Case=Acc|Number=Sing
  - Case=Ins|Number=Sing
  - Case=Loc|Number=Sing
  - Case=Nom|Number=Plur
  - Case=Gen|Number=Plur
  - Case=Dat|Number=Plur
  - Case=Acc|Number=Plur
  - Case=Ins|Number=Plur
  - Case=Loc|Number=Plur
declensions:
  - {features: Gender=Masc, stem: '[бвдзлмнпрстф]$', endings: ["", а, у, "", ом, е, ы, ов, ам, ы, ами, ах]}
  - {features: Gender=Masc, stem: '[гкх]$', endings: ["", а, у, "", ом, е, и, ов, ам, и, ами, ах]}
  - {features: Gender=Masc, stem: 'и$', endings: [й, я, ю, й, ем, и, и, ев, ям, и, ями, ях]}
  - {features: Gender=Fem, stem: '[бвдзлмнпрстф]$', endings: [а, ы, е, у, ой, е, ы, "", ам, ы, ами, ах]}
  - {features: Gender=Fem, stem: '[гкх]$', endings: [а, и, е, у, ой, е, и, "", ам, и, ами, ах]}
  - {features: Gender=Fem, stem: 'и$', endings: [я, и, и, ю, ей, и, и, й, ям, и, ями, ях]}
  - {features: Gender=Fem, stem: 'ост$', endings: [ь, и, и, ь, ью, и, и, ей, ям, и, ями, ях]}
  - {features: Gender=Neut, stem: 'и$', endings: [е, я, ю, е, ем, и, я, й, ям, я, ями, ях]}

# Spellings that are units after a number, even without a period, and their lemmas.
units:
  ед: единица
  коп: копейка
  л: литр
  мес: месяц
  мин: минута
  мкг: микрограмм
  мкм: микрометр
  мкмоль: микромоль
  мкс: микросекунда
  ммоль: миллимоль
  мс: миллисекунда
  нед: неделя
  нм: нанометр
  нмоль: наномоль
  нс: наносекунда
  сек: секунда
  сут: сутки
  т: тонна
  ч: час
  чел: человек
  шт: штука
  экз: экземпляр

# The features or marks by which the lexicon classifies a proper noun. Only a public name gets an entry.
person_classes: [NameType=Giv, NameType=Sur, NameType=Pat, NameType=Prs]
public_name_classes: [NameType=Geo, NameType=Com, NameType=Org, NameType=Pro]

# Words that often precede the name of a place, and seldom that of a person.
place_markers: в во из
