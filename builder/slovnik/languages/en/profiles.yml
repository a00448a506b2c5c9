# What profiles need to know about English. The Russian file explains each key.

features:
  Case: [Nom, Acc, Gen]
  Definite: [Def, Ind]
  Degree: [Pos, Cmp, Sup]
  Gender: [Masc, Fem, Neut]
  Mood: [Ind, Imp, Sub]
  Number: [Sing, Plur]
  Person: ["1", "2", "3"]
  Tense: [Past, Pres]
  VerbForm: [Fin, Inf, Part, Ger]
  Voice: [Pass]

ignored_categories: [Abbr, ExtPos, Foreign, NumForm, Style, Typo]

clause_opener: "[which|who|whose|whom|where]"

constant_categories: {}
citation_form_features: {}

word_categories:
  NOUN: {always: [Number], if_stable: []}
  VERB: {always: [VerbForm, Tense], if_stable: [Voice, Mood]}
  ADJ: {always: [], if_stable: [Degree]}
  ADV: {always: [], if_stable: [Degree]}

neighbors:
  ADP:
    right: {NOUN: [Number]}
  NOUN:
    left: {ADJ: [Degree], ADP: [], DET: [Definite], NOUN: []}
    right: {NOUN: [Number]}
  VERB:
    left: {ADV: []}
    right: {NOUN: [Number], VERB: [VerbForm], ADP: []}
  ADJ:
    left: {ADV: []}
    right: {NOUN: [Number]}
  ADV:
    right: {VERB: [Tense, VerbForm], ADJ: [Degree]}
  NUM:
    right: {NOUN: [Number]}
  DET:
    right: {NOUN: [Number]}
  AUX:
    right: {VERB: [VerbForm, Tense]}
  SCONJ:
    right: {VERB: [VerbForm]}

unmarked_values: [Degree=Pos, Mood=Ind, VerbForm=Fin]

government:
  governor: VERB|NOUN|ADJ
  nominal: NOUN|PROPN|PRON
  cases: {}
  object: null
  case_assigner: "!X"
  complement: "@obl|@nmod&!@obl:agent&!@nmod:poss&![time|moment|hour|day|week|month|year|case|example|instance|order|way]"
  adjunct_preposition: "[after|before|during|despite|without|until|since|than|like|near|per|via|while|within|including]"
  exceptions: []
  infinitive: "VerbForm=Inf&@xcomp|@acl&!@acl:relcl"
  clause_marker: "@nsubj"
