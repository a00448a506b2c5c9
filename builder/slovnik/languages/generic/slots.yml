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
    - relations: [nsubj dependent]
      label: {ru: "С глаголами, как подлежащее", en: Verbs that take it as subject}
      featured_count: 1
    - relations: [compound dependent, compound head, "nmod:bare* head", "nmod:bare* dependent", "obl:bare* dependent"]
    - relations: ["nmod:* head"]
      label: {ru: С предлогом при зависимом слове, en: Complements with an adposition}
    - relations: ["obl:* dependent", "nmod:* dependent"]
      label: {ru: С предлогом при этом слове, en: With an adposition of its own}
    - relations: [conj head]
  PROPN: *noun
  VERB:
    - relations: [advmod head]
    - relations: [obj head]
      featured_count: 3
    - relations: [nsubj head]
    - relations: ["obl:bare* head"]
    - relations: ["obl:* head"]
      label: &adpositions {ru: С предлогами, en: Adpositions}
    - relations: ["compound:prt head", xcomp head]
    - relations: [xcomp dependent, amod dependent]
    - relations: [conj head]
  ADJ:
    - relations: [amod dependent]
      featured_count: 3
    - relations: [advmod head]
    - relations: ["obl:bare* head"]
    - relations: ["obl:* head"]
      label: *adpositions
    - relations: [xcomp head]
    - relations: [conj head]
  ADV:
    - relations: [advmod dependent, advmod head]
    - relations: [conj head]
