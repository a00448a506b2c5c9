# Cues of definitions, and the word classes of the definition and relation scorers. ../en/definitions.yml documents the
# checks. Pieces in braces are in noun_phrases.yml. The scorer knows a cue by its name, so retrain it after a change.
definitions:
  - name: под X понимается
    pattern: >-
      под [термин|понятие|слово]? term:(({ins} / {nom}) {rest}) {aside}* {adverb}? мы?
      (понимается|понимаются|понимают|понимаем|подразумевается|подразумеваются|подразумевают
      / [быть]|следует|принято|можно понимать|пониматься|подразумевать) {aside}? definition:X
  - name: это называется X
    pattern: >-
      ^ {adverb}? [этот|это|такой|подобный|он|она|оно|они|данный] {noun}? {tail}? {adverb}? {naming}
      term:(({ins} / {nom}) {rest})
    checks: [previous]
  - name: X называется Y
    pattern: >-
      {lead} term:({ins} {rest}) (, или {ins} ,)? {aside}*
      (называется|называются|называют|именуется|именуются|именуют|назовем / принято|будем называть) definition:X
  - name: X признаётся Y
    pattern: "{lead} term:({ins} {rest}) {aside}* признается|признаются definition:X"
  - name: X является Y
    pattern: >-
      {lead} term:({ins} {rest}) {aside}* (является|являются|считается|считаются|считают / принято считать)
      definition:X
  - name: Y называется X
    pattern: definition:X ,? {adverb}? {naming} term:(({ins} / {nom}) {rest}) (.|; / $ / , или / или)
  - name: Y называется X, и
    pattern: "{naming} term:(({ins} / {nom}) {rest})"
  - name: Y признаётся X
    pattern: ", признается|признаются|является|являются|считается|считаются term:({ins} {rest}) (. / $)"
  - name: X — это Y
    pattern: "term:({nom} {rest}) {alias}? ({dash} это|есть / это|есть) definition:X"
  - name: X, или Z, — Y
    pattern: "^ {nom} ,? или term:{nom} ,? {dash} это? definition:X"
  - name: X — Y
    pattern: "^ term:({nom} {rest}) {alias}? {dash} definition:X"
    checks: [verbless]
  - name: X представляет собой Y
    pattern: >-
      term:({nom} {rest}) {alias}? {adverb}?
      (представляет|представляют собой / определяется|определяются|понимается|понимаются|трактуется {aside}? как)
      definition:X
  - name: термин X означает Y
    pattern: "[термин|понятие] term:({noun} {rest}) {aside}? означает|обозначает|означают|обозначают definition:X"
  - name: X означает Y
    pattern: "term:({nom} {rest}) (означает|обозначает|означают|обозначают|изучает / состоит|заключается в)"
  - name: X, то есть Y
    pattern: ^ term:({nom} {rest}) , {that_is} definition:X
    checks: [apposition]
  - name: … X, то есть Y
    pattern: term:{noun} ,|{dash}|"(" {that_is} X
  - name: по договору X
    pattern: >-
      ^ по term:([договор] {gen}? {tail}? {rest}) {extras}*
      definition:(Case=Nom&NOUN (!VerbForm=Fin*)* обязуется|обязуются|обязывается|обязан|передает|предоставляет|поручает)
    checks: [no_genus]
  - name: Y, называемый X
    pattern: '[называть|называемый|именовать|именуемый]&!VerbForm=Fin,Inf {adverb}? term:{noun}'
  - name: X является Y-ом
    pattern: ^ term:({nom} {rest}) является|являются {ins}
  - name: … X — Y
    pattern: term:{noun} {dash} definition:{noun}
    checks: [apposition]
  - name: X. Это Y
    pattern: term:{noun} . $
    checks: [next]

# The opening of a sentence that explains the last phrase of the previous one.
continuation: ^ (это {nom} / так называют|называется|называются / он|она|оно|они представляет|представляют собой)

# «(далее — X)» names what stands before it.
aliases:
  - name: далее — X
    pattern: >-
      "(" далее (также|именуемый|именуется / по тексту / в [настоящий] NOUN)? {dash}|:? term:({noun} {rest}) ")"
    confidence: 0.8

# The plural ending of an initialism, which stands for no word of the full form: "CPUs".
initialism_plural_suffix: s

# Tokens that may precede the head noun of a definition.
premodifier: DET|ADV|ADJ|PART&!не
# A definition that opens with one of these nouns names the relation in the genitive after it.
kind_nouns: вид разновидность тип подвид род класс
part_nouns: часть элемент компонент составляющая узел деталь участок
collection_nouns: совокупность комплекс набор группа множество сочетание ряд форма
# What tells the main clause from a subordinate one.
predicate: VerbForm=Fin|Variant=Short|вправе|можно|нельзя|нужно
modal: вправе|обязан|обязана|обязано|обязаны|должен|должна|должно|должны
subordinator: SCONJ|[который|чей|где|когда|куда|откуда|кто|что|какой]|того
# A phrase with one of these picks out one thing of its kind, so it is no term.
selective_modifier: Degree=Sup|[наименьший|наибольший|простейший]&![высокий|высший|низкий|низший]
# A phrase that follows a preposition is a candidate only before one of these, or if a cue captures it.
apposition_mark: "!X"
# A noun whose form is visibly not the nominative.
oblique: Case=Acc&Gender=Fem|Animacy=Anim&Number=Sing|Animacy=Anim
# After a comma, these start a statement about something else.
clause_boundary: а|но|однако|поэтому
# A sentence is quoted without one of these and its comma.
connective: итак|следовательно|например|так|наконец|напротив|впрочем|значит

# The scorers see a noun or an adjective as its class, so that what they learn carries across subjects.
word_classes:
  role: >-
    основание причина цель задача результат следствие исключение условие предмет объект сторона участник особенность
    недостаток преимущество достоинство отличие проблема основа источник признак критерий итог день дата момент место
    альтернатива решение вариант идея плюс минус суть смысл подтверждение доказательство требование член
    характеристика вопрос тема материал разница роль черта этап дело
  remark: пример примечание замечание внимание совет подсказка ответ вывод рисунок рис листинг шаг случай таблица
  document: работа статья доклад сообщение исследование анализ проект книга глава пособие курс пункт кодекс
  concept: термин понятие слово название определение
  general: >-
    процесс способ метод прием устройство состояние свойство способность величина мера отношение вещество система
    явление теория принцип деятельность действие лицо документ средство наука раздел единица организация
  evaluative: >-
    основной главный важный важнейший ключевой лучший хороший единственный существенный обязательный необходимый
    типичный простой сложный отличительный характерный дополнительный допустимый эффективный отличный крутой прекрасный
    замечательный великолепный удобный мощный незаменимый популярный великий яркий интересный известный любимый новый
    подлинный настоящий большой огромный актуальный
  ordinal: первый второй третий четвертый последний следующий другой предыдущий подобный данный указанный остальной
token_classes:
  comparative: Degree=Sup,Cmp|[наименьший|наибольший|простейший|самый]|наиболее|более|менее|чем
  quantifier: "[каждый|один|оба|несколько|большинство|многие|некоторый|весь|остаться]"
  deictic: здесь|тут|например|кроме|помимо|теперь|сейчас|выше|ниже|[получиться|наш]
  stance: также|просто|лишь|всего|очень|настолько|столь|слишком|уже|тоже|вовсе|действительно|сначала|еще|ведь|же|даже|всегда
  modality: "[мочь|должный]|вправе|можно|нужно|надо"
  backreference: "[он|она|оно|они|этот|такой]"

# The definition scorer sees how close a word is to each of these groups in the lexical prior.
prototypes:
  person: человек мужчина женщина работник учитель руководитель гражданин друг
  institution: правительство государство компания комитет ведомство администрация
  time: год день неделя момент период утро
  place: город страна регион село земля улица
  value: свобода надежда мужество вера любовь честь счастье душа жизнь
  event: война кризис нападение победа катастрофа встреча выборы
  discourse: статья доклад вопрос ответ рассказ сообщение обсуждение исследование
  outcome: проблема цель причина задача преимущество угроза возможность
  substance: вещество соединение жидкость материал молекула кислота
  artifact: устройство инструмент машина прибор аппарат приспособление
  structure: структура слой поверхность полость участок оболочка
  process: процесс преобразование образование перемещение превращение передача
  quantity: количество величина отношение мера коэффициент доля
  theory: теория принцип понятие гипотеза учение наука
  condition: расстройство заболевание состояние синдром нарушение
  praise: великий прекрасный замечательный ужасный важный актуальный
