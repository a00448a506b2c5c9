# Profiles over the universal features. ../ru/profiles.yml documents each key.

features:
  Animacy: [Anim, Inan, Hum, Nhum]
  Aspect: [Imp, Perf, Prog, Hab, Iter, Prosp]
  Case: [Nom, Gen, Dat, Acc, Ins, Loc, Voc, Abs, Erg, Par, Ess, Tra, Com, Abe, Ine, Ill, Ela, Ade, All, Abl]
  Definite: [Def, Ind, Cons, Spec]
  Degree: [Pos, Cmp, Sup, Abs, Equ]
  Gender: [Masc, Fem, Neut, Com]
  Mood: [Ind, Imp, Cnd, Sub, Pot, Jus, Opt]
  Number: [Sing, Dual, Plur]
  Person: ["1", "2", "3"]
  Tense: [Past, Pres, Fut, Imp, Pqp]
  VerbForm: [Fin, Inf, Part, Conv, Ger, Sup, Vnoun]
  Voice: [Act, Mid, Pass, Cau]

ignored_categories: [Abbr, ExtPos, Foreign, NumForm, Style, Typo]
clause_opener: SCONJ|PronType=Rel
constant_categories: {NOUN: [Gender]}
citation_form_features: {}

word_categories:
  NOUN: {always: [Case, Number], if_stable: [Definite]}
  VERB: {always: [VerbForm, Tense], if_stable: [Voice, Mood]}
  ADJ: {always: [], if_stable: [Degree]}
  ADV: {always: [], if_stable: [Degree]}

neighbors:
  ADP:
    left: {NOUN: [Case]}
    right: {NOUN: [Case, Number]}
  NOUN:
    left: {ADJ: [Degree], ADP: [], NOUN: []}
    right: {ADJ: [Degree], NOUN: [Case, Number]}
  VERB:
    left: {ADV: [], NOUN: [Case, Number]}
    right: {NOUN: [Case, Number], VERB: [VerbForm], ADP: []}
  ADJ:
    left: {ADV: [], NOUN: [Number]}
    right: {NOUN: [Number]}
  ADV:
    right: {VERB: [Tense, VerbForm], ADJ: [Degree]}

unmarked_values: [Degree=Pos, VerbForm=Fin]

government:
  governor: VERB|NOUN|ADJ
  nominal: NOUN|PROPN|PRON
  cases: {}
  object: null
  case_assigner: "!X"
  complement: "@obl|@nmod&!@obl:agent&!@obl:tmod&!@nmod:poss"
  adjunct_preposition: "!X"
  exceptions: []
  infinitive: "VerbForm=Inf&@xcomp|@acl&!@acl:relcl"
  clause_marker: "@nsubj"
