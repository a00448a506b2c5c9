# No cue is universal, so only a project's `relations.patterns` find relations by cues. See ../ru/relations.yml.
genus: []
whole: []
synonym: []
cause: []
relative_clause_start: ",|PronType=Rel"
agreeing_relative: "!X"
separator: ",|;|CCONJ"
conjunction: CCONJ
multiword_conjunction: []
boundary: PUNCT|CCONJ|AUX|VerbForm=Fin
required_complement: "!X"
restriction: PronType=Rel
restriction_prefix: ADP|ADV
action_endings: []
privative: ""
