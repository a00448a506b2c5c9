# The slots of an entry, in display order, by part of speech. docs/methods/slots.md explains the keys.
# A relation that no slot matches follows the last slot, under its own heading.

slots:
  NOUN: &noun
    - relations: [amod head]
      label: {ru: С прилагательными, en: Adjectives}
      featured_count: 1
    - relations: [obj dependent]
      label: {ru: "С глаголами, как дополнение", en: Verbs that take it as object}
      featured_count: 3
    - relations: ["obl:Gen dependent", iobj dependent, "obl:Ins dependent"]
      label: {ru: Как косвенное дополнение, en: Words that take it as indirect object}
    - relations: [nsubj dependent]
      label: {ru: "С глаголами, как подлежащее", en: Verbs that take it as subject}
      featured_count: 1
    - relations: ["nmod:Gen head", "nmod:Dat head", "nmod:Ins head"]
      label: {ru: Перед существительными, en: Nouns after it}
    - relations: ["nmod:Gen dependent", "nmod:Dat dependent", "nmod:Ins dependent"]
      label: {ru: После существительных, en: Nouns before it}
    - relations: ["nmod:* head"]
      label: {ru: Перед предлогами, en: Prepositions after it}
    - relations: ["obl:* dependent"]
      label: {ru: После глаголов и прилагательных с предлогом, en: Verbs and adjectives with a preposition before it}
    - relations: ["nmod:* dependent"]
      label: {ru: После существительных с предлогом, en: Nouns with a preposition before it}
    - relations: [acl head]
    - relations: [conj head]
  PROPN: *noun
  VERB:
    - relations: [advmod head]
    - relations: [obj head, "obl:Gen head", "obl:Ins head", iobj head]
      label: &objects {ru: Дополнения, en: Objects}
      featured_count: 3
    - relations: [nsubj head]
    - relations: ["obl:* head"]
      label: &prepositions {ru: С предлогами, en: Prepositions}
    - relations: ["xcomp:adj head", xcomp head]
    - relations: [xcomp dependent, acl dependent, amod dependent]
    - relations: [conj head]
  ADJ:
    - relations: [amod dependent]
      featured_count: 3
    - relations: ["xcomp:adj dependent"]
    - relations: [advmod head]
    - relations: ["obl:Gen head", "obl:Ins head", iobj head]
      label: *objects
    - relations: ["obl:* head"]
      label: *prepositions
    - relations: [xcomp head]
    - relations: [conj head]
  ADV:
    - relations: [advmod dependent, advmod head]
    - relations: [conj head]
