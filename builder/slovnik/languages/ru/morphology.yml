# Maps pymorphy3's OpenCorpora grammemes to Universal Dependencies.

parts_of_speech:
  NOUN: NOUN
  ADJF: ADJ Degree=Pos
  ADJS: ADJ Degree=Pos|Variant=Short
  COMP: ADJ Degree=Cmp
  VERB: VERB VerbForm=Fin
  INFN: VERB VerbForm=Inf
  PRTF: VERB VerbForm=Part
  PRTS: VERB Variant=Short|VerbForm=Part
  GRND: VERB VerbForm=Conv
  NUMR: NUM
  ADVB: ADV Degree=Pos
  NPRO: PRON
  PRED: ADV Degree=Pos
  PREP: ADP
  CONJ: SCONJ
  PRCL: PART
  INTJ: INTJ

features:
  anim: Animacy=Anim
  inan: Animacy=Inan
  perf: Aspect=Perf
  impf: Aspect=Imp
  nomn: Case=Nom
  gent: Case=Gen
  gen1: Case=Gen
  gen2: Case=Par
  datv: Case=Dat
  accs: Case=Acc
  acc2: Case=Acc
  ablt: Case=Ins
  loct: Case=Loc
  loc1: Case=Loc
  loc2: Case=Loc|Subcase=Loc2
  voct: Case=Voc
  Supr: Degree=Sup
  masc: Gender=Masc
  femn: Gender=Fem
  neut: Gender=Neut
  indc: Mood=Ind
  impr: Mood=Imp
  sing: Number=Sing
  plur: Number=Plur
  1per: Person=1
  2per: Person=2
  3per: Person=3
  past: Tense=Past
  pres: Tense=Pres
  futr: Tense=Fut
  actv: Voice=Act
  pssv: Voice=Pass
  Abbr: Abbr=Yes
  Name: NameType=Giv
  Surn: NameType=Sur
  Patr: NameType=Pat
  Geox: NameType=Geo
  Orgn: NameType=Com
  Trad: NameType=Pro

# Grammemes that are used only as model features.
marks: [tran, intr, Impe, Fixd, Pltm, Sgtm, Anum, Poss, Qual, Prnt, PRED, Infr, Arch, Slng, Erro, Dist, Inmx, V-be, Subx]

# Pronominal adjectives are DET, except these.
pronominal_adjectives: [другой, иной, данный, самый, остальной, прочий, многий, следующий]

# Patterns of archaic endings and stems, and their modern replacements.
old_spellings:
  - ['и([еяюи]|ем|ями|ях)$', 'ь\1']
  - ['ь([еяюи]|ем|ями|ях)$', 'и\1']
  - ['([бвгджзклмнпрстфхцчшщ])ъ$', '\1']
  - ['([ое])ю$', '\1й']
  - ['аго$', 'ого']
  - ['яго$', 'его']
  - ['([ыи])я$', '\1е']
  - ['^(бе|ра|и|во)з([кпстфхцчшщ])', '\1с\2']
  - ['([жчшщ])о', '\1е']
  - ['([аеиоую])ся$', '\1сь']
  - ['(.)\1{2,}', '\1']
  - ['ѣ', 'е']
  - ['і', 'и']

# A predicted reading is discarded if its lemma matches.
impossible_lemmas:
  verb: '(оть|[^аеиоуыяёсз]ть)(ся)?$'
  other: '([аеиоуыэюяйь]ь|[вжчшт]к|[^аеиоуыэюяё]й)$'

verb_prefixes: [вы, до, за, из, на, об, от, по, недо, пере, под, пона, пред, при, про, раз, рас]

# Lemmas for which dictionaries have another headword.
headwords:
  деньга: деньги
  окова: оковы
  бесчестие: бесчестье
  веселие: веселье
  жалование: жалованье
  несчастие: несчастье
  обличие: обличье
  ожерелие: ожерелье
  перекрестие: перекрестье
  похмелие: похмелье
  предгорие: предгорье
  счастие: счастье
  ущелие: ущелье
  варение: варенье

# Short adjectives that are separate headwords.
short_headwords:
  должный: должен
  таковой: таков
  каковой: каков

# Particles that a hyphen joins to any word: «сказал-то», «да-с».
clitics: [то, ка, с, таки, де, же, ли, бы]

# All the readings of these words, in place of the dictionary's: part of speech, features, and "=lemma" if it is not
# the word itself. "+NOUN" keeps the dictionary's readings of one part of speech.
words:
  и: [CCONJ, PART]
  а: [CCONJ, INTJ]
  но: [CCONJ]
  или: [CCONJ]
  иль: [CCONJ]
  либо: [CCONJ]
  да: [CCONJ, PART]
  зато: [CCONJ]
  ни: [CCONJ Polarity=Neg, PART Polarity=Neg]
  не: [PART Polarity=Neg]
  нет: [VERB Polarity=Neg, PART Polarity=Neg]
  нету: [VERB Polarity=Neg]
  можно: [VERB]
  нельзя: [VERB Polarity=Neg]
  надо: [VERB, ADP]
  жаль: [VERB]
  бы: [AUX Mood=Cnd]
  б: [AUX Mood=Cnd, X]
  же: [PART]
  ж: [PART]
  ли: [PART]
  ведь: [PART, SCONJ]
  даже: [PART]
  лишь: [PART]
  только: [PART]
  именно: [PART]
  вот: [PART]
  ну: [PART]
  тоже: [PART]
  также: [ADV Degree=Pos, PART, CCONJ]
  однако: [ADV Degree=Pos, CCONJ]
  так: [ADV Degree=Pos, SCONJ]
  как: [SCONJ, ADV Degree=Pos]
  уже: [ADV Degree=Pos]
  ещё: [ADV Degree=Pos =ещё]
  где: [ADV Degree=Pos]
  более: [ADV Degree=Cmp]
  менее: [ADV Degree=Cmp]
  больше: [ADV Degree=Cmp, ADJ Degree=Cmp =большой]
  меньше: [ADV Degree=Cmp, ADJ Degree=Cmp =маленький]
  раньше: [ADV Degree=Cmp]
  ранее: [ADV Degree=Cmp]
  позже: [ADV Degree=Cmp]
  позднее: [ADV Degree=Cmp, +ADJ]
  далее: [ADV Degree=Cmp]
  дальше: [ADV Degree=Cmp =далеко]
  лучше: [ADV Degree=Cmp =хорошо, ADJ Degree=Cmp =хороший]
  хуже: [ADV Degree=Cmp =плохо, ADJ Degree=Cmp =плохой]
  много: [NUM, ADV Degree=Pos]
  мало: [NUM, ADV Degree=Pos, +ADJ]
  в: [ADP]
  во: [ADP]
  с: [ADP]
  со: [ADP]
  к: [ADP]
  ко: [ADP]
  о: [ADP, INTJ]
  об: [ADP]
  обо: [ADP]
  у: [ADP]
  на: [ADP]
  по: [ADP]
  из: [ADP]
  изо: [ADP]
  ото: [ADP]
  подо: [ADP]
  передо: [ADP]
  до: [ADP]
  за: [ADP]
  для: [ADP]
  при: [ADP]
  под: [ADP]
  перед: [ADP]
  его: [DET Poss=Yes, PRON Case=Gen|Gender=Masc|Number=Sing|Person=3 =он, PRON Case=Acc|Gender=Masc|Number=Sing|Person=3 =он]
  её: [DET Poss=Yes =её, +PRON]
  их: [DET Poss=Yes, +PRON]
  это: [PRON Animacy=Inan|Case=Nom|Gender=Neut|Number=Sing, PRON Animacy=Inan|Case=Acc|Gender=Neut|Number=Sing, +DET, PART]
  то: [+DET, +PRON, SCONJ, CCONJ, PART]
  что: [SCONJ, +PRON, ADV]
  всё: [+DET, +PRON, ADV Degree=Pos =всё]
  все: [+DET, +PRON, ADV Degree=Pos =всё]
  чтоб: [SCONJ =чтобы]
  всею: [DET Case=Ins|Gender=Fem|Number=Sing =весь]
  пора: [+NOUN, VERB]
  некуда: [VERB Polarity=Neg]
  несмотря: [ADV Degree=Pos]
  причём: [CCONJ =причём]
  аль: [CCONJ, PART]
  навстречу: [ADV Degree=Pos, ADP]
  выше: [ADV Degree=Cmp, ADJ Degree=Cmp =высокий]
  ниже: [ADV Degree=Cmp, ADJ Degree=Cmp =низкий]
  я: [PRON Case=Nom|Number=Sing|Person=1]

# Determiners that also stand alone as pronouns: the lemma in the neuter, and in the plural.
pronouns:
  этот: [это]
  тот: [то]
  весь: [всё, все]

relative_pronouns: [который]

# Same format as `words`; a noun lemma alone expands to all its cases. A key without a period matches with or without one.
abbreviations:
  англ.: [ADJ Abbr=Yes =английский]
  букв.: [ADV Abbr=Yes =буквально]
  в.: [век]
  вв: [век]
  вс: [воскресенье]
  г: [год, город, грамм]
  га: [гектар]
  гг: [год]
  гл: [глава]
  греч.: [ADJ Abbr=Yes =греческий]
  д.: [дом, деревня, ADV Abbr=Yes =далее]
  долл: [доллар]
  др: [ADJ Abbr=Yes =другой]
  е.: [VERB Abbr=Yes =быть]
  изд: [издание]
  ил.: [иллюстрация]
  им.: [имя]
  исп.: [ADJ Abbr=Yes =испанский]
  итал.: [ADJ Abbr=Yes =итальянский]
  к.: [SCONJ Abbr=Yes =как]
  кв.: [ADJ Abbr=Yes =квадратный]
  кг: [килограмм]
  км: [километр]
  коп.: [копейка]
  лат.: [ADJ Abbr=Yes =латинский]
  м: [метр]
  мг: [миллиграмм]
  мин.: [минута]
  мл: [миллилитр]
  млн: [миллион]
  млрд: [миллиард]
  мм: [миллиметр]
  н.: [DET Abbr=Yes =наш]
  напр: [ADV Abbr=Yes =например]
  нем.: [ADJ Abbr=Yes =немецкий]
  обл: [область]
  ок.: [ADP Abbr=Yes =около]
  п.: [пункт, ADJ Abbr=Yes =подобный]
  пн: [понедельник]
  пп: [подпункт]
  пр.: [ADJ Abbr=Yes =прочий, проспект]
  прим.: [примечание]
  примеч: [примечание]
  проф: [профессор]
  пт: [пятница]
  р.: [рубль, река]
  ред: [редакция]
  реж.: [режиссёр]
  рис.: [рисунок]
  руб: [рубль]
  рус.: [ADJ Abbr=Yes =русский]
  с.: [страница, село]
  сб: [суббота]
  св.: [ADJ Abbr=Yes =святой]
  сек.: [секунда]
  см.: [сантиметр, VERB Abbr=Yes|Mood=Imp|VerbForm=Fin =смотреть]
  см: [сантиметр]
  сокр.: [ADV Abbr=Yes =сокращённо]
  ст: [статья]
  стр: [страница]
  т.: [том, ADV Abbr=Yes =так, PRON Abbr=Yes =то, DET Abbr=Yes =тот]
  табл: [таблица]
  тел.: [телефон]
  трлн: [триллион]
  тыс: [тысяча]
  ул: [улица]
  фр.: [ADJ Abbr=Yes =французский]
  франц.: [ADJ Abbr=Yes =французский]
  ч.: [часть, час]
  чел.: [человек]
  чт: [четверг]
  э.: [эра]

# The pattern of the stem ending, the features, and the endings of the six cases.
name_declensions:
  - ['([оеё]в|[иы]н)', Animacy=Anim|Gender=Masc|NameType=Sur, ['', а, у, а, ым, е]]
  - ['([оеё]в|[иы]н)', Animacy=Anim|Gender=Fem|NameType=Sur, [а, ой, ой, у, ой, ой]]
  - ['[сц]к', Animacy=Anim|Gender=Masc|NameType=Sur, [ий, ого, ому, ого, им, ом]]
  - ['[сц]к', Animacy=Anim|Gender=Fem|NameType=Sur, [ая, ой, ой, ую, ой, ой]]
  - ['[бвгджзклмнпрстфхцчшщ]', Gender=Masc, ['', а, у, а, ом, е]]
  - ['[бвдзлмнпрстфц]', Gender=Fem, [а, ы, е, у, ой, е]]
  - ['[гкхжчшщ]', Gender=Fem, [а, и, е, у, ой, е]]
  - ['и', Gender=Fem, [я, и, и, ю, ей, и]]
  - ['[лрн]', Gender=Masc, [ь, я, ю, я, ем, е]]
