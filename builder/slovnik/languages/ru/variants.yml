# Rules for Russian spelling variants. Patterns are regular expressions over words in lower case, with е for ё.

# Character ranges: the letters of the language, and those of the script that transliterations and layout errors use.
native_letters: а-я
foreign_letters: a-z
# Letters whose diacritic may be omitted, each with its plain form.
optional_diacritics: {ё: е, Ё: Е}
# A dictionary word with a lower relative frequency in general language may still be a misspelling.
# The Russian dictionary is curated, which the value 0 declares.
min_established_frequency: 0
endings: "ами|ями|ого|его|ому|ему|ыми|ими|[аяоеиыую][йемхя]|[уюое]ю|[ое]в|[аяоеиыуюьй]"

# Two words of the dictionary are variants only by these two lists. Each rule turns one spelling into the other.
doublets:
  - ^матрац матрас
  - ^нуль$ ноль
  - ^нолев нулев
  - ^галош калош
  - ^туннел тоннел
  - ^брильянт бриллиант
  - ^бивуа бива
  - ^шкап шкаф
  - ^фортепьян фортепиан
  - ^кэш кеш
  - ^хэш хеш
  - ^флэш флеш
  - ^тэг тег
  - ^брэнд бренд
  - ^плэй плей
  - ^риэлт[ое]р риелтор
  - ^блоггер блогер
  - ^офф(?=лайн|шор) оф
  - ^траффик трафик
  - ^шоппинг шопинг
  - ^каратэ$ карате
  - ^мильон миллион
  - ^матерьял материал
  - ^кринк крынк
  - ^камфар камфор
  - ^воробушек воробышек
  - ^строгать стругать
  - ^обусловлива обуславлива
  - ^сосредоточива сосредотачива
  - ^уполномочива уполномачива
alternations:
  - ["(?<=[а-я]{3}[нтлврсдчжшщзпбм])ье$", ие]

# Words that the rules would join to a different word.
distinct_words: >-
  воскресенье варенье печенье соленье копченье житье бытье питье вранье старье сырье поместье платье сиденье

# Both spellings are standard. The dictionary has the one with ё, and the other is the usual one.
usually_without_yo: жёлч издалёка

# Rewrites to a phonetic key. Two homophones are variants only if one is not in the dictionary.
phonetic_rules:
  - ["[ъь](?=[еяюи])", и]
  - ["[ъь]", ""]
  - ["[тд]с", ц]
  - ["шн", чн]
  - ["[сзж]ч|ш", щ]
  - ["о", а]
  - ["[эиыйя]", е]
  - ["ю", у]
  - ["з(?=[пткфхцчщс])", с]
  - ["(.)\\1", "\\1"]
# Rewrites to a skeleton key, which the competing spellings of a loanword share.
skeleton_rules:
  - ["(?<=[аоеэ])у", ва]
  - ["дж", ж]
  - ["[ьъ]", ""]
  - ["[оеэиый]", а]
  - ["(.)\\1", "\\1"]

# Changes of one letter that make another word, written as «по[д/]бить»: the source letters, then the target letters.
derivation: >-
  (?x) ^\[[увсоаз]?/[увсоаз]?\] | ^\[[пдн]/[пдн]\][оа] | ^\[[зн]/[зн]\]а | ^(по|на|о|пре)\[[дтб]?/[дтб]?\]
  | ^п\[(р/|/р)\]о | ^пр\[(о/[ие]|[ие]/о)\] | ^в\[[ызос]?/[ызос]?\] | ^н\[(е/а|а/е)\]
  | \[(к/|/к)\][аиуео]?[йюмх]?$ | \[(ч/|/ч)\]ик | \[[^/]*/[^/]*\](ть|ться|л[аио]?|лся|л[аио]сь)$
  | \[[аеиоуыэюяьй]*/[аеиоуыэюяьй]*\](т|тся|шь|шься|те|ми|х|м|ся|сь|го|му)?$ | \[[вмхлт]?/[вмхлт]?\](ся|сь)?$

# What may stand before a hyphen besides a whole word, and the prefixes that take none.
prefixes: анти вице веб видео аудио гипер интер квази контр макро медиа мета микро мини мульти пол полу пост псевдо супер ультра экс он оф офф
solid_prefixes: в вз воз вос вы до за из ис на над не недо об обо от пере по под пре пред при про раз рас со много мало само
# Productive suffixes, each with the endings that the base may have: «кабинетце», «оскорблённо».
suffixes:
  "(?:ек|ик|ц[аеыу]|иц[ае])$": ["", ь, е, ы]
  "(?<=нн)[оы]$": [ый]
# Parts of a hyphenated word that make no phrase when written apart.
particles: нибудь кое

terms:
  link: ""
  noun_endings: "(ие|ия|ье|[аяоеьйыи])$"
  suffixes: ов ев н ьн енн ск еск ическ овск онн ионн ебн альн арн
  adverb_suffix: о
  consonant_alternations: {ч: кц, ж: г, ш: х}

# Words that the checker may take for one another, besides those that differ in a letter or two.
paronyms:
  # Without it, words of one part of speech share a root: деловой, деловитый.
  suffix: "(?<=...)(?:(?:ов|ев|ив|ит|овит|ист|лив|чив|чат|ат|аст|н|ьн|енн|ственн|ивн|ичн|онн|тельн|альн|ск|еск|ическ|овск|ческ)(?:ый|ий|ой)|ость|ство|ота|ина)$"
  # Without it, verbs are the same but for aspect or voice.
  verb_suffix: "(?:[иы]?ва|ну|л?[аяие]|ова)?(?:ть|ти|чь)(?:ся|сь)?$|(?<=[бмзсп])[иы](?=[рвл]ать)|о?(?<=з)ыв(?=ать)"
  prefix: "|в|вз|во|вы|до|за|из|ис|на|над|о|об|от|пере|по|под|пре|пред|при|про|раз|рас|с|со|у"
  negation: "^не"
  listed:
    - одеть надеть
    - одевать надевать
    - представить предоставить
    - представлять предоставлять
    - представление предоставление
    - оплатить уплатить заплатить
    - освоить усвоить
    - обосновать основать
    - осудить обсудить
    - поступок проступок
    - подпись роспись
    - абонент абонемент
    - адресат адресант
    - дипломат дипломант
    - невежа невежда
    - факт фактор
    - командированный командировочный
    - сытый сытный
    - целый цельный целостный
    - бывший былой
