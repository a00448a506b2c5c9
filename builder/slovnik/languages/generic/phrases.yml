# Set phrases by their parts of speech and statistics. ../ru/phrases.yml documents each key.

closed_classes: []

parts: {}

shapes:
  fixed:
    patterns:
      - "ADP&@case @fixed @fixed?"
    kind: preposition
    is_annotated: true
  fixed_conjunction:
    patterns:
      - "@mark|@cc @fixed @fixed?"
    kind: conjunction
    is_annotated: true
  fixed_adverbial:
    patterns:
      - "@advmod|@discourse @fixed @fixed?"
    is_annotated: true
  echo:
    patterns:
      - "NOUN ADP NOUN"
  pair:
    patterns:
      - "ADV CCONJ ADV"
  attributive:
    patterns:
      - "ADJ|PROPN&@amod|@compound head:PROPN"
      - "ADJ|NOUN&@amod|@compound? ADJ|NOUN&@amod|@compound head:NOUN"
      - "head:NOUN ADJ|NOUN&@amod|@compound|@nmod ADJ&@amod?"

idioms: ""

cues:
  boundary: PUNCT|CCONJ
  neighbor: "!PUNCT&!SYM&!DET&!ADP"
  modifier: "@amod|@compound|@flat"
  extends_left: NOUN|PROPN|ADJ&@amod|@compound|@flat
  extends_right: NOUN|PROPN|ADJ&@amod|@compound|@flat
  agreeing: "!X"
  person: "!X"
  citable: "!X"
  prose: VERB|AUX
  narrative: Person=1,2|INTJ

word_lists: {}
