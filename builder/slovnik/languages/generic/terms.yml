# Term candidates by their Universal Dependencies annotation. ../ru/terms.yml documents each key.

parts:
  noun: NOUN|PROPN
  modifier: (NOUN|PROPN|ADJ|VERB&@amod|@compound&!Degree=Cmp,Sup)

patterns:
  - "head:{noun}"
  - "head:ADJ&!Degree=Cmp,Sup"
  - "head:VERB"

# Word order is unknown, so a phrase counts only where the tree makes one constituent of it.
parsed_patterns:
  - "{modifier}? {modifier} head:{noun}"
  - "{modifier}? head:{noun} {modifier} {modifier}?"
  - "{modifier}? head:{noun} ADP? DET? {modifier}? {noun}&@nmod {modifier}?"
  - "{modifier}? {noun}&@nmod ADP|PART? {modifier}? head:{noun}"

agreement: []

cues:
  modifier: ADJ|VERB
  extends_left: NOUN|PROPN|ADJ|VERB&@amod|@compound
  extends_right: NOUN|PROPN|ADJ&@amod|@compound|@nmod|@flat
  continues: NOUN|PROPN|ADJ&@amod|@compound|@nmod|@flat
  person: PROPN&@flat
  pointer: DET&PronType=Dem,Tot
  dash: '"—"|"–"|":"'
  narrative: 'Person=1|INTJ|"!"|"?"'

contexts:
  after_naming: '"«"|"“"|"„"'
  after_copula: "@cop DET?"
  after_alternative: '","|"(" CCONJ DET?'
  after_example: '":" DET?'
  after_indefinite: Definite=Ind&DET
  initial: (^ DET / ";" DET?)
  before_definition: '@cop DET|NOUN|ADJ'
  before_apposition: '("," DET / ":"|"—")'
  before_relative: '"," ADP? PronType=Rel'

adjective_endings: {}
alphabet: '\pL\pM'
suffixes: {process: '\b\B', quality: '\b\B', agent: '\b\B', learned: '\b\B', relational: '\b\B'}
stop_words: ""
academic_words: ""
vague_words: ""
word_classes: {}
word_class_file: ""
plural_heads: ""
thresholds: {word: 0.5, rare_phrase: 0.6, frequent_phrase: 0.5}
reasons: {}
