# A sketch grammar of Universal Dependencies relations, for any word order. ../ru/collocations.yml documents each key.

relations:
  amod:
    cite: attribute
    links:
      - {head: NOUN|PROPN, dependent: "@amod&ADJ|VERB", commas: true, within: 4}
    labels:
      head: {ru: Определения, en: Attributes}
      dependent: {ru: Определяемые слова, en: Nouns that it describes}
  compound:
    cite: attribute
    links:
      - {head: NOUN|PROPN|VERB, dependent: "@compound&!@compound:prt&NOUN|PROPN|ADJ|VERB", commas: true, within: 2}
    labels:
      head: {ru: Зависимые части сложений, en: Modifiers in compounds}
      dependent: {ru: Главные части сложений, en: Heads of compounds}
  obj:
    cite: object
    links:
      - {head: VERB, dependent: "@obj|@iobj&NOUN|PROPN"}
      - {head: VERB, dependent: "@nsubj:pass&NOUN|PROPN"}
    labels:
      head: {ru: Дополнения, en: Objects}
      dependent: {ru: "Глаголы, при которых это дополнение", en: Verbs that take it as object}
  nsubj:
    cite: subject
    links:
      - {head: VERB, dependent: "@nsubj&!@nsubj:pass&NOUN|PROPN"}
    labels:
      head: {ru: Подлежащие, en: Subjects}
      dependent: {ru: Сказуемые, en: Verbs that take it as subject}
  obl:
    subtypes: true
    links:
      - {head: VERB|ADJ, dependent: "@obl&NOUN|PROPN", preposition: true, dependent_without: "@nummod"}
    labels:
      head: {ru: "Зависимые слова: {}", en: "Nouns with “{}”"}
      dependent: {ru: "При глаголах и прилагательных: {}", en: "Verbs and adjectives that take it with “{}”"}
  obl:bare:
    links:
      - {head: VERB|ADJ, dependent: "@obl&NOUN|PROPN", dependent_without: "@nummod"}
    labels:
      head: {ru: Зависимые слова без предлога, en: Oblique nouns}
      dependent: {ru: При глаголах и прилагательных, en: Verbs and adjectives that take it as an oblique}
  nmod:
    subtypes: true
    links:
      - {head: NOUN|PROPN, dependent: "@nmod&NOUN|PROPN", preposition: true, within: 6, dependent_without: "@nummod"}
    labels:
      head: {ru: "Зависимые слова: {}", en: "Nouns with “{}”"}
      dependent: {ru: "При существительных: {}", en: "Nouns that take it with “{}”"}
  nmod:bare:
    links:
      - {head: NOUN|PROPN, dependent: "@nmod&NOUN|PROPN", within: 4, dependent_without: "@nummod"}
    labels:
      head: {ru: Зависимые существительные, en: Nouns that modify it}
      dependent: {ru: При существительных, en: Nouns that it modifies}
  compound:prt:
    cite: modifier
    links:
      - {head: VERB, dependent: "@compound:prt", within: 20, commas: true}
    labels:
      head: {ru: Частицы, en: Particles}
      dependent: {ru: Глаголы с этой частицей, en: Verbs with this particle}
  advmod:
    cite: modifier
    links:
      - {head: VERB, dependent: "@advmod&ADV|ADJ&!PronType=Dem,Int,Rel,Neg,Ind,Tot&!Polarity=Neg", within: 3}
      - {head: ADJ|ADV, dependent: "@advmod&ADV|ADJ&!PronType=Dem,Int,Rel,Neg,Ind,Tot&!Polarity=Neg", within: 1}
    labels:
      head: {ru: Наречия, en: Adverbs}
      dependent: {ru: "Слова, к которым оно относится", en: Words that it modifies}
  xcomp:
    links:
      - {head: VERB|ADJ, dependent: "@xcomp&VERB|ADJ|NOUN", within: 4}
    labels:
      head: {ru: Предикативные дополнения, en: Words that complete it}
      dependent: {ru: "Слова, которые оно дополняет", en: Words that it completes}
  conj:
    cite: coordination
    links:
      - {head: NOUN|PROPN, dependent: "@conj&NOUN|PROPN", dependent_with: "@cc", within: 4}
      - {head: ADJ, dependent: "@conj&ADJ", dependent_with: "@cc", within: 3}
      - {head: VERB, dependent: "@conj&VERB", dependent_with: "@cc", within: 2}
      - {head: ADV, dependent: "@conj&ADV", dependent_with: "@cc", within: 2}
    labels:
      head: &coordinated {ru: В сочинительной паре, en: Coordinated with it}
      dependent: *coordinated

tokens:
  preposition: "@case"
  leading_preposition: "@case"
  conjunction: "@cc"
  negation: Polarity=Neg&PART|ADV
  attribute: "@amod|@compound"
  article: "@det&PronType=Art"
  possessive: "!X"
  particle: "!X"
  determiner: "@amod|@compound"
  qualifier: "@amod|@compound|@nmod|@acl|@nummod"
  complement: "@compound:prt"
  noun_complement: "@nmod&NOUN|PROPN"
  arguments: ["@obj", "@xcomp&VERB", "@obl&NOUN|PROPN|PRON"]
  adjunct_preposition: "!X"
  animate: Animacy=Anim,Hum
  inanimate: Animacy=Inan
  numeral: "@nummod"
  passive: Voice=Pass
  excluded: PROPN|Foreign=Yes
  left_extension: "@amod|@compound|@advmod&ADJ|ADV|NOUN|PROPN"
  right_extension: "@amod|@nmod|@obj|@obl&ADJ|NOUN|PROPN"

free_adpositions: true
negation: ""
negates_finite: false
numeral_pattern: '[0-9]'
roman_numeral_pattern: '[IVX]+'
