# Rules for English spelling variants. ../ru/variants.yml documents each key.

native_letters: a-z
foreign_letters: а-я
optional_diacritics: {}
# The English word list is drawn from the web, with its common misspellings.
min_established_frequency: 2.0e-6
endings: "ing|ed|es|s|e"

doublets:
  - ^grey gray
  - ^programme$ program
  - ^aluminium aluminum
  - ^sulph sulf
  - ^mould mold
  - ^plough plow
  - ^sceptic skeptic
  - ^manoeuvre maneuver
  - ^judgement judgment
  - ^acknowledgement acknowledgment
  - ^ageing aging
  - ^artefact artifact
  - ^aeroplane airplane
  - ^aerofoil airfoil
  - ^jewellery jewelry
  - ^adviser advisor
  - ^adapter adaptor
  - ^converter convertor
  - ^disc$ disk
  - ^enquir inquir
  - ^practise practice
  - ^fulfil(?!l) fulfill
  - ^enrol(?!l) enroll
  - ^instalment installment
  - ^skilful skillful
alternations:
  - ["(?<=[a-z]{2}[bcdghilmnprtv])our(?=$|[aefilsh])|(?<=od)our", or]
  - ["(?<=[a-z]{3})is(?=e|ing|ation|able)", iz]
  - ["(?<=[a-z]{2})lys(?=e$|er|ing|ed)", lyz]
  - ["(?<=[a-z]{2}[tb])re$", er]
  - ["(?<=[a-z]{2}[a-z][eau])ll(?=ing|ed|er|or|ous)|(?<=fue)ll", l]
  - ["(?<=def|off|lic)ence", ense]
  - ["(?<=[a-z]{2})logue$", log]
  - ["(?<=[a-z])[ao]e(?=m|di|tus|sth|ol)", e]

distinct_words: >-
  timbre compelling re-cover re-form re-sign re-creation re-create re-count re-press re-sort re-serve re-solve re-lease
  re-present re-collect re-treat re-mark re-store re-pair co-op un-ionized

phonetic_rules:
  - ["ie", ei]
  - ["ph", f]
  - ["sc(?=[ei])|c(?=[ei])", s]
  - ["(?<=[a-z]{3})[aei](?=n[st]|bl|r[ay]|te)", e]
  - ["(.)\\1", "\\1"]
skeleton_rules:
  - ["ph", f]
  - ["ck|c|q", k]
  - ["ou|[eiouy]", a]
  - ["(.)\\1", "\\1"]

derivation: >-
  (?x) ^\[[^/]*/[^/]*\] | \[[sdrnt]?/[sdrnt]?\]s?$ | \[[aeiouy]*/[aeiouy]*\]s?$

prefixes: anti auto bi co counter de e eco geo hyper inter macro micro mid mini multi neo non off on out over post pre pro re semi sub super tri ultra un under up
solid_prefixes: dis mis
# Productive suffixes, each with the endings that the base may have: "brooder".
suffixes:
  "(?<=[^aeiou])ers?$": [""]
usually_without_yo: ""
particles: ""

terms:
  link: of/ADP
  suffixes: ""

paronyms:
  suffix: "(?<=....)(?:ic|ical|al|ous|ive|ful|able|ible|ate|ent|ant|ial|ual|uous)$"
  verb_suffix: "$"
  prefix: "|a|de|en|ex|im|in|pre|pro|re"
  negation: "^(?:un|non|in|im|ir|il|dis)"
  listed:
    - affect effect
    - accept except
    - principal principle
    - sight site cite
    - weather whether
    - brake break
    - peak peek pique
    - waist waste
    - council counsel
    - ensure insure assure
    - precede proceed
    - eminent imminent
    - raise rise
