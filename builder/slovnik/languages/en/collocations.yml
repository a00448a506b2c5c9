# The sketch grammar of English. docs/methods/collocations.md explains the keys, and docs/reference/patterns.md the conditions.

relations:
  amod:
    cite: attribute
    links:
      - {head: NOUN|PROPN, dependent: "@amod&ADJ|VERB", first: dependent, commas: true, within: 4}
    labels:
      head: {ru: Определения, en: Attributes}
      dependent: {ru: Определяемые слова, en: Nouns that it describes}
  compound:
    cite: attribute
    links:
      - {head: NOUN|PROPN, dependent: "@compound&NOUN|PROPN", first: dependent, within: 1}
    labels:
      head: {ru: Существительные перед ним, en: Nouns before it}
      dependent: {ru: Существительные после него, en: Nouns after it}
  obj:
    cite: object
    links:
      - {head: VERB, dependent: "@obj&NOUN|PROPN", first: head}
      # the contract was signed
      - {head: VERB&VerbForm=Part, dependent: "@nsubj:pass&NOUN|PROPN"}
      # the contract signed in May
      - {head: "@acl&!@acl:relcl&VerbForm=Part&Tense=Past", dependent: NOUN|PROPN, inverted: true, first: dependent, head_without: "@obj|@nsubj|@mark", within: 3}
    labels:
      head: {ru: Прямые дополнения, en: Objects}
      dependent: {ru: "Глаголы, при которых это дополнение", en: Verbs that take it as object}
  nsubj:
    cite: subject
    links:
      - {head: VERB, dependent: "@nsubj&!@nsubj:pass&NOUN|PROPN", head_without: "@aux:pass"}
    light_heads: [have, do, become, seem, make, get, take, cause, include]
    labels:
      head: {ru: Подлежащие, en: Subjects}
      dependent: {ru: Сказуемые, en: Verbs that take it as subject}
  obl:
    subtypes: true
    links:
      - {head: VERB|ADJ, dependent: "@obl&NOUN|PROPN", preposition: true, first: head, dependent_without: "@nummod"}
    labels:
      head: {ru: "Зависимые слова с предлогом {}", en: "Followed by “{}”"}
      dependent: {ru: "При глаголах и прилагательных с предлогом {}", en: "After verbs and adjectives with “{}”"}
  nmod:
    subtypes: true
    links:
      - {head: NOUN|PROPN, dependent: "@nmod&!@nmod:poss&NOUN|PROPN", preposition: true, first: head, within: 6, dependent_without: "@nummod"}
    labels:
      head: {ru: "Зависимые слова с предлогом {}", en: "Followed by “{}”"}
      dependent: {ru: "При существительных с предлогом {}", en: "After nouns with “{}”"}
  compound:prt:
    cite: modifier
    links:
      - {head: VERB, dependent: "@compound:prt", first: head, within: 5}
    labels:
      head: {ru: Частицы, en: Particles}
      dependent: {ru: Фразовые глаголы, en: Phrasal verbs}
  advmod:
    cite: modifier
    links:
      - {head: VERB, dependent: "@advmod&ADV", within: 4}
      - {head: ADJ|ADV, dependent: "@advmod&ADV", first: dependent, within: 1}
    labels:
      head: {ru: Наречия, en: Adverbs}
      dependent: {ru: "Слова, к которым оно относится", en: Words that it modifies}
  xcomp:
    links:
      - {head: VERB|ADJ, dependent: "@xcomp&VERB&VerbForm=Inf", dependent_with: "@mark&to", head_without: "@obj", first: head, within: 3}
    labels:
      head: {ru: С инфинитивом, en: Infinitives}
      dependent: {ru: В инфинитиве при словах, en: Words that take it as an infinitive}
  xcomp:adj:
    links:
      - {head: VERB, dependent: "@xcomp&ADJ", first: head, within: 4}
    labels:
      head: {ru: С прилагательным, en: Adjectives that complete it}
      dependent: {ru: При глаголах, en: Verbs that it completes}
  acl:
    links:
      - {head: NOUN, dependent: "@acl&VERB&VerbForm=Inf", dependent_with: "@mark&to", first: head, within: 3}
    labels:
      head: {ru: С инфинитивом, en: Infinitives}
      dependent: {ru: В инфинитиве при существительных, en: Nouns that take it as an infinitive}
  conj:
    cite: coordination
    links:
      - {head: NOUN|PROPN, dependent: "@conj&NOUN|PROPN", dependent_with: "@cc&and|or", dependent_without: "@case", first: head, within: 4}
      - {head: ADJ, dependent: "@conj&ADJ", dependent_with: "@cc&and|or", first: head, within: 3}
      - {head: VERB, dependent: "@conj&VERB", dependent_with: "@cc&and|or", first: head, within: 2}
      - {head: ADV, dependent: "@conj&ADV", dependent_with: "@cc&and|or", first: head, within: 2}
    labels:
      head: &coordinated {ru: "В паре: and, or", en: "Paired by and, or"}
      dependent: *coordinated

tokens:
  preposition: "@case&!PART"
  leading_preposition: "@case&!PART&!of&!than"
  conjunction: "@cc&and|or"
  negation: "[not]"
  attribute: "@amod|@compound"
  article: "@det&a|an|the"
  possessive: "@nmod:poss&PRON"
  particle: out|outside|inside|up|down|away|back|off|apart|along|together|forward|ahead
  determiner: "@amod|@compound"
  qualifier: "@amod|@compound|@nmod|@acl|@nummod|@det&!a&!an&!the"
  complement: "@compound:prt"
  noun_complement: "@nmod&!@nmod:poss&NOUN|PROPN"
  arguments: ["@obj", "@xcomp&VERB", "@obl&NOUN|PROPN|PRON"]
  adjunct_preposition: after|before|during|within|until|since|without
  animate: me|you|him|her|us
  inanimate: NOUN|it
  numeral: "@nummod"
  passive: VerbForm=Part&Tense=Past
  excluded: PROPN|Foreign=Yes
  left_extension: "@amod|@compound|@advmod&ADJ|ADV|NOUN|PROPN"
  right_extension: "@nmod|@obj|@obl&NOUN|PROPN"

negation: not
negates_finite: false
infinitive_marker: to
possessive_placeholder: one's
# After a verb that needs more than its subject: "output depends on sth".
argument_placeholders: {"": [sth, sb], Acc: [sth, sb]}

# Nouns that are cited with an attribute: "on a large scale".
vague_nouns: [way, manner, basis, scale, level, extent, degree, term, form, fashion, case, period, rate]

# Numerals count as light words.
numeral_pattern: '[0-9][^a-zа-я]*(-.)?$'
roman_numeral_pattern: '[IVX]+'

# These combine with almost any word, so their pairs are listed but not published.
light_words: [be, other, such, same, many, much, more, most, less, least, few, several, own, various, certain, following,
  also, only, just, even, still, then, now, here, there, so, too, very, as, thus, therefore, hence, however, already, again,
  when, where, how, why, else, etc, etc., e.g., i.e., respectively, rather, about, almost, ever, yet, al., fig., et]

# Fixed expressions. A pair that mostly occurs inside one is not published.
formulas: [with reference to, in the light of, in light of, on the basis of,
  in order to, in addition, in terms of, in case of, in the case of, with respect to, with regard to, for example,
  for instance, as a result, in fact, of course, on the other hand, as well, in accordance with, by means of, in spite of,
  according to, due to, at least, in particular, in general, in front of, on behalf of, a lot, at the same time]
