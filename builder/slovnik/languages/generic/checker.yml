# The checker needs a tagger, which a generic language lacks.
light_verbs: ""
prepositions: ""
subcase_prepositions: ""
verb_collocations: {}
intensifiers: {}
government: {}
