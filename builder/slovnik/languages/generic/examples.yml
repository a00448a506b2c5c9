# Sentences are scored by their annotation alone. ../ru/examples.yml documents each key. '\b\B' matches nothing.
alphabet: '\pL\pM'
list_letter: '[^\W\d_]'
connectives: []
links: []
pronouns: []
demonstratives: []
contrastives: []
clause_openers: []
references: []
instructions: []
speech_verbs: []
participants: []
offensive: []
coordinators: ['\b\B']
subordinators: ['\b\B']
