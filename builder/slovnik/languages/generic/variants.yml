# No spelling rules are known. ../ru/variants.yml documents each key. '\b\B' matches nothing.

native_letters: "A-Za-zªºÀ-ÖØ-öø-\uD7FF"
foreign_letters: "\uFFFD"
optional_diacritics: {}
min_established_frequency: 0
endings: '\b\B'
doublets: []
alternations: []
distinct_words: ""
phonetic_rules: []
skeleton_rules: []
derivation: '\b\B'
prefixes: ""
solid_prefixes: ""
suffixes: {}
usually_without_yo: ""
particles: ""
terms: {link: "", suffixes: ""}
paronyms: {suffix: '\b\B', verb_suffix: '\b\B', prefix: "", negation: '\b\B', listed: []}
