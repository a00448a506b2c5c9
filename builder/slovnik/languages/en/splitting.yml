# Rules for splitting English text into tokens, sentences and sections. ../ru/splitting.yml documents each key.

alphabet: a-z

# As in the English Web Treebank, "wind-farm" is three tokens; a prefix keeps its hyphen (see below).
hyphen_joins: false

tokens:
  - '\b(?:[A-Za-zС]\+\+|[CFС]#|Notepad\+\+)(?![\w+])(?:-[а-яё]+)?'  # C++, C#, also as written in Cyrillic
  - '(?i:n[''’´]t\b|(?<=\w)[''’´](?:s|m|d|ll|re|ve)\b)'  # do n't, John 's
  - '(?i:\b(?:anti|bi|co|counter|de|e|ex|inter|intra|macro|micro|mid|mis|multi|neo|non|post|pre|pro|pseudo|quasi|re|semi|sub|tri|ultra|un|vice)-[a-z]+)'
  - '\b\d+(?:[.,:/]\d+)+|\b\d+(?:-\d+){2,}\b'  # 1.5, 200,000, 11/28/2000
  - '\bPh\.D\.|\b[A-Za-z][A-Za-z0-9]*(?:(?!(?<=[a-z]{4})\.\d{1,3}(?![\w.]))\.[a-z0-9]+|\.[A-Z]{1,4}\b)+|\b[A-Z]{1,3}&[A-Z]{1,3}\b'  # example.org, R&D
  - '(?i:\b[a-z]+(?<!n)[''’´](?!(?:s|m|d|ll|re|ve)\b)[a-z]+)'  # o'clock
  - '\b(?:km/h|m/s|w/o|b/c|[Nn]/[Aa]|I/O)\b'

# The first part of a spelling that is two tokens, as in the treebank: "can not", "gon na".
fused: '\b(?:[Cc]an(?=not\b)|CAN(?=NOT\b)|[Gg]o(?:n(?=na\b)|t(?=ta\b))|[Ww]an(?=na\b))'

leading: >-
  adm al approx art assoc ave blvd brig c ca capt cf ch chap cmdr co col dept dr ed eds eg eq eqs ext fig figs ft gen gov hon ie
  lt maj messrs mr mrs ms mt no nos op p para pp pres prof pt ref refs rep rev sec sect sen sgt st tab tel v viz vol vols vs

trailing: >-
  al apr aug ave blvd bros co corp dec dept esp esq est etc feb fri ft govt hr hrs ibid inc incl jan jr jul jun lb lbs ltd mar max
  min mon nov oct oz pct rd resp sat sep sept sq sr st thu thurs tue tues univ wed yr yrs

also_words: art chap ed fig figs mar max min no op ref rep sat sec sect tab wed
before_names: ed rep

unlisted: '[A-Za-z]|[A-Z][a-z]{1,3}|[b-df-hj-np-tv-xz]{2,5}'

# The pattern of an unlisted abbreviation in a title that has initials: "Fed. R. Civ. P.", "Am. J. Med.".
in_titles: '[A-Z][a-z]{0,2}[b-df-hj-np-tv-xz]'

# Capitalized words that continue the sentence after a dotted unit: "at 5 p.m. Monday".
after_units: >-
  monday tuesday wednesday thursday friday saturday sunday mon tue tues wed thu thurs fri sat sun january february march april may
  june july august september october november december jan feb mar apr jun jul aug sep sept oct nov dec eastern central mountain
  pacific atlantic greenwich

divisions: >-
  volume book part act title chapter scene section § article appendix annex lecture lesson step task exercise example question
  theorem lemma definition rule table figure listing

sections:
  - volume book
  - part act appendix annex
  - title
  - chapter scene lecture lesson
  - section §
  - article
ordinal: 'one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|twenty|(?:the )?(?:first|second|third|\w+th|last)'

openers: >-
  a after all also although an and another as at because before both but by each even finally for from he her here his how
  however i if in it its many most my no not now on one our she since so some such that the their then there therefore these
  they this those thus to we what when where which while who why with yet you your

list_markers: a A I

lettered: >-
  ° vitamins? hepatitis groups? class types? category points? letters? appendix annex options? plan series forms? block zones?
  axis matrix set vector angle columns? drive phase level model grade section part table figure exhibit schedule case site war \d+

surname: '^(?:Mc|Mac|O[''’])[A-Z]|[a-z]{2}(?:son|sen|berg|stein|ski|sky)$'
common_word: '(?:tions?|ments?|ness|ity|ally)$'

unfinishing: a an and at by for from in of or the to with

native_spelling: '^wh|ght'
plainly_native: '(?=(?>.{0,150}? the ){3})[ -~—–…“”‘’]*+$'
native_words: >-
  the of and to is that for it with as on be by at this are or from not have has which but they you we he she
  his her their would can were been
foreign_spelling: '[äöüßàâçèéêëîïôùûœñáíóúãõåøæąćęłńśźżčěřšžőű]'
foreign_words: >-
  der die das und ist nicht mit von den dem des ein eine einer auf für sich zu im auch wird werden sind bei nach oder ich sie wir
  le la les de du et est une un dans pour que qui pas sur au aux ce il elle nous vous je sont avec ne mais
  el los las y en por con para una es del se su como más di che della è sono gli
  het een van niet zijn voor op dat och att är som på av og er af til ikke não uma os da

hyphen_before: based like free wide related specific oriented driven scale term
hyphen_after: self non well high low long short cross half all ex
hyphen_suspended: and or to
solid_prefixes: bio counter dis electro hydro inter micro mis multi out over pre re sub super trans un under
linked: {}
