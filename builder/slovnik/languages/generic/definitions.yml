# No cue is universal, so only a project's `definitions.patterns` find definitions. See ../en/definitions.yml.
definitions: []
continuation: "!X"
aliases: []
initialism_plural_suffix: ""
kind_nouns: ""
part_nouns: ""
collection_nouns: ""
predicate: VerbForm=Fin
modal: "!X"
subordinator: SCONJ|PronType=Rel
premodifier: DET|ADV|ADJ|PART
selective_modifier: "!X"
oblique: "!X"
clause_boundary: "!X"
connective: "!X"
word_classes: {}
token_classes: {}
