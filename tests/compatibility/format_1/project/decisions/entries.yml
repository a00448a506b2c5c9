# Решения редактора. Комментарии должны сохраняться.

рельс:
  status: accepted   # проверено по учебнику
  definition: "Стальная балка: по ней катятся колёса."
  note: 1.10
  translation: {en: rail, de: Schiene}
  collocations:
    рамный рельс: accepted
    остряк и рельс: rejected   # holds on both entries
  relations:
    головка: accepted
    подошва: rejected
    контррельс: synonym        # corrects the kind
  examples:
    получает маркировку: pinned
    Рельсы выполняют и электрическую работу.: accepted
    Стрелка состоит из двух рамных рельсов: rejected

# An inflected, capitalised key.
Железных дорогах:
  status: accepted
  translation: railway
  note: no
  definition: '"Чугунка": путь, станции и #поезда'

# A key without ё, and a key with a stress mark.
колесная пара:
  note: Ключ без буквы ё.
крестови́на:
  note: Ключ с ударением, изменён после экспорта.

# Keys with a part of speech.
рабочий (NOUN):
  status: accepted
  note: Существительное.
рабочий (ADJ):
  status: rejected
за счёт (FROZEN):
  note: Составной предлог.
сортировочный станция (NOUN):
  note: Ключ из лемм, изменён после экспорта.

# The four notations of stress. Each value conflicts with the norm, so it differs from the automatic stress.
вагон:
  stress: ва́гон
  collocations:
    каждый вагон: accepted
поезд:
  stress: поЕзд
  collocations: {грузовой поезд: accepted}
перегон: {stress: "пере'гон"}
щебень:
  stress: щеб+ень

путь:
  collocations:
    строение пути (nmod:Gen): accepted

# Every kind of relation.
стрелка:
  relations:
    устройство: broader
    съезд: narrower
    горловина: whole
    электропривод: part
    стрелочный перевод: synonym
    маршрут: cause
    износ: effect

# Merges of a word and of a phrase.
электропривод:
  variants: [привод]
балластный слой:
  variants:
    - балластная призма

# Rejecting the source sentence removes the automatic definition.
остряк:
  examples:
    Остряк — это подвижной рельс: rejected

светофор:
  status: rejected

# A term below min_frequency.
предельный столбик:
  status: accepted

# The targets of lemmas.yml.
костыль: {status: accepted}
латунь: {status: accepted}
печь (NOUN): {status: accepted}

# Written under the wrong lemma, which lemmas.yml corrects.
дрезин:
  note: Записано под ошибочной леммой.
шпала:
  status: accepted
  definition: 'Опора #1: брус, плита или "лежень", т. е. ''подкладка''.'
  note: "[устар.] см. п. 3 # не комментарий\nВторая строка: да, нет"
  translation:
    en: sleeper, tie
    de: Schwelle
  stress: шпалА
глухое пересечение:
  status: accepted
  note: 'yes'
работа:
  collocations:
    маневровая работа: accepted
сердечник:
  relations:
    крестови́на: accepted
