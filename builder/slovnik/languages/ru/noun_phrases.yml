# The token classes of the noun chunker, for definitions and relations. Each value is a condition on one token.
noun: NOUN|PROPN|Foreign=Yes
modifier: ADJ|VerbForm=Part&!Variant=Short&!Foreign=Yes&Case=Nom,Gen,Dat,Acc,Ins,Loc
# Nouns that modify the next noun: Program Counter.
compound: Foreign=Yes
adverb: ADV&![также|уже|еще|только|обычно|часто|иногда|всегда|здесь|там|тогда|поэтому|соответственно|например|так]&!выше&!ниже&!позже&!раньше&!взаймы
# Words that start a phrase but are not part of a term.
determiner: DET|NUM&![который|какой|чей]&!Case=Par
# Determiners that make the phrase anaphoric.
anaphor: >-
  [этот|тот|такой|таковой|сей|данный|настоящий|указанный|вышеуказанный|названный|упомянутый|перечисленный|иной|другой|прочий|остальной|следующий|предыдущий|последний|соответствующий|подобный|аналогичный|описанный|рассмотренный|первый|второй|третий|его|ее|их|свой|мой|твой|наш|ваш]|[дать|указать|назвать|упомянуть|перечислить|описать|рассмотреть|соответствовать]&!NOUN&!VerbForm=Fin,Inf,Conv&!Variant=Short
# Modifiers that do not restrict the meaning of the noun. They are treated as determiners.
generic_modifier: >-
  [любой|всякий|различный|разный|некоторый|определенный|отдельный|конкретный|особый|разнообразный|многочисленный|всевозможный|важный|важнейший|главный|единственный|обычный|типичный|популярный|известный|целый|своеобразный|необходимый|возможный|существующий|небольшой|самый|настолько|столь|очень|эффективный|традиционный|распространенный|маленький|отличный|крутой|прекрасный|удобный|наиболее]&!NOUN
conjunction: и|или|либо
hyphen: "!X"
# The suffix that attaches a name to the next noun, as in English "Boyle's law".
possessive: "!X"
# A phrase attaches to the preceding noun if its head matches `complement`, or through a `linker`.
complement: Case=Gen|Foreign=Yes
linker: "!X"
# Nouns that are not terms when unmodified.
generic_nouns: >-
  часть вид тип разновидность случай пример образ способ раз вещь штука дело вопрос момент ряд количество результат
  причина следствие цель задача суть идея смысл плюс минус недостаток преимущество достоинство особенность отличие
  проблема основание исключение итог понятие значение совокупность комплекс набор группа множество сочетание
  элемент компонент составляющая категория мера порядок условие предмет объект ситуация вариант шаг этап признак
  характеристика обстоятельство метод прием подход термин средство свойство

# Regular expressions. Texts mix the two scripts, so both are listed.
letter: "[a-zа-я]"
initialism: "[a-zа-я]{0,3}[A-ZА-ЯЁ][A-Za-zА-Яа-яЁё&0-9]{0,7}[A-ZА-ЯЁ][0-9]?s?"

# Words that make a cue match nonassertive.
negation: не|ни|нельзя|никогда|нет
hedge: если|ли|бы|неверно|ошибочно|будто|якобы|вряд
# Markers of dialogue and narrative text.
narrative: '[я|ты|мой|твой]|"!"|"?"|"…"|"..."'
personal: '[я|ты|мы|вы|мой|твой|ваш]|"!"|"?"|"…"|"..."'

# Macros for cue patterns, referenced as {name}.
pieces:
  noun: NOUN|PROPN|Foreign=Yes
  # The tagger confuses these two cases, and Latin words have none.
  nom: "{noun}&Case=Nom,Acc|Foreign=Yes"
  gen: "{noun}&Case=Gen|Foreign=Yes"
  dat: "{noun}&Case=Dat|Foreign=Yes"
  ins: "{noun}&Case=Ins|Foreign=Yes"
  dash: '"—"|"–"|"-"|"--"|"−"'
  # «для целей настоящей главы», «в соответствии с законом», «обычно»
  aside: (ADP DET|ADJ* {noun}|PRON&![который] / ADV|PART&!не&!ни / CCONJ {noun}&!Case=Nom)
  # The tokens that may precede the term at the start of a sentence.
  lead: (^ / ^ {aside} {aside}? {aside}? ,? / ^ таким образом , / ^ итак|а|и ,?)
  # «договор [о залоге]»
  tail: (ADP {noun}&!{adverbial})
  adverbial: "[порядок|размер|соответствие|случай|цель|связь|течение|результат|мера|частность]"
  # «органы опеки [и попечительства]»
  rest: ({tail}? (и|или NOUN&Case=Gen)?)
  # «нарушение [работодателем] [в срок]», «лицо[, купившее вещь,]»
  extras: ({noun}&Case=Ins,Dat,Gen / ADP {noun} / CCONJ {noun}&!Case=Nom)
  adverb: ADV|PART|также|тоже&!не&!ни&!бы&!ли
  # What a program «вызывает» without causing it.
  called: "[функция|метод|процедура|подпрограмма|программа|макрос|модуль|обработчик|команда|меню|окно|диалог]"
  may: ({adverb}? [мочь|способный|быть]? {adverb}?)
  naming: >-
    (называется|называются|называют|именуется|именуются|именуют / принято|будем называть / [получить|носить] название)
  # «языкознание[, или лингвистика,]»
  alias: (,? или {nom} ,?)
  that_is: (то есть / "т.е." / "т." "е.")
