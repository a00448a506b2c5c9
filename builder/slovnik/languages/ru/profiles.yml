# What profiles need to know about Russian. Conditions are written as in docs/reference/patterns.md.

# A query may name these, and any others that its corpus has.
features:
  Animacy: [Anim, Inan]
  Aspect: [Imp, Perf]
  Case: [Nom, Gen, Par, Dat, Acc, Ins, Loc, Voc]
  Degree: [Pos, Cmp, Sup]
  Gender: [Masc, Fem, Neut]
  Mood: [Ind, Imp, Cnd]
  NameType: [Giv, Pat, Sur, Geo, Com]
  Number: [Sing, Plur]
  Person: ["1", "2", "3"]
  Polarity: [Neg]
  Subcase: [Loc2]
  Tense: [Past, Pres, Fut]
  Variant: [Short]
  VerbForm: [Fin, Inf, Part, Conv]
  Voice: [Act, Mid, Pass]

ignored_categories: [Abbr, ExtPos, Foreign, NumForm, Style, Typo]

# A query skips the mandatory comma before these words.
clause_opener: "SCONJ|[что|кто|который|какой|каков|чей|где|куда|откуда|когда|как|почему|зачем|отчего|сколько|чтобы]"

# Features of the word itself, shown beside its part of speech.
constant_categories:
  NOUN: [Animacy, Gender]
  PROPN: [Animacy, Gender]
  VERB: [Aspect]

# The same, if the citation form has them too: «ножницы», but not «сапог».
citation_form_features: {NOUN: Number=Plur}

# The charts of a word's own forms.
word_categories:
  NOUN: {always: [Case, Number], if_stable: []}
  PROPN: {always: [Case], if_stable: []}
  PRON: {always: [Case], if_stable: []}
  VERB: {always: [VerbForm, Tense], if_stable: [Mood, Person, Number, Gender]}
  ADJ: {always: [Number], if_stable: [Variant, Degree]}
  ADV: {always: [], if_stable: [Degree]}

# Headword, side, neighbor, and the neighbor's categories. Those that merely agree with the headword are left out.
# With no categories, only a closed list of words is shown.
neighbors:
  ADP:
    right: {NOUN: [Case, Animacy, Number]}
  NOUN:
    left: {ADJ: [], ADP: [], VERB: []}
    right: {NOUN: [Case, Animacy, Number]}
  VERB:
    left: {NOUN: [Case, Animacy], PRON: [Case], ADV: []}
    right: {NOUN: [Case, Animacy], VERB: [Aspect]}
  ADJ:
    left: {ADV: [], PRON: [Case]}
    right: {NOUN: [Animacy], VERB: [Aspect]}
  ADV:
    right: {VERB: [Aspect, Tense, Mood], ADJ: [Degree, Variant], ADV: [Degree], NOUN: [Case, Number]}
  NUM:
    right: {NOUN: [Case, Number]}
  PART:
    right: {VERB: [Aspect, Tense, VerbForm, Mood]}
  SCONJ:
    right: {VERB: [Aspect, Tense, VerbForm]}

# Neither a neighbor nor a chart under `if_stable` is shown for having these.
unmarked_values: [Case=Nom, Degree=Pos, Mood=Ind, Number=Sing, VerbForm=Fin, VerbForm=Part]

government:
  governor: VERB|NOUN|ADJ|ADV&![зачем|почему|как|где|куда|когда|впервые]
  nominal: NOUN|PROPN|PRON
  cases: {Gen: [Gen, Par], Dat: [Dat], Acc: [Acc], Ins: [Ins], Loc: [Loc]}
  object: Acc
  case_assigner: "@nummod"
  # Nouns of time and manner say when and how, whatever the verb.
  complement: >-
    @obj|@iobj|@obl|@nmod|@xcomp&!@obl:agent&![время|пора|раз|миг|мгновение|секунда|минута|час|день|сутки|неделя|месяц|год|утро|вечер|ночь|зима|весна|лето|осень|образ|случай|мера|течение|соответствие|порядок|срок|голос|тон|шёпот|шаг]
  adjunct_preposition: >-
    [после|при|без|кроме|ради|вместо|около|возле|подле|близ|среди|посреди|вследствие|ввиду|благодаря|несмотря|согласно|вопреки|спустя|вроде|помимо|внутри|вне|накануне|путём|посредством]
  # Cases without a preposition that come from the construction, not from the word.
  exceptions:
    - {complement: "Case=Gen,Par", head: VERB, head_has: "[не]"}
    - {complement: Case=Ins, head: Voice=Pass}
    - {complement: "Case=Gen,Par", head: Degree=Cmp}
    - {complement: Case=Loc}
    # After a predicative word such as «можно», the object belongs to the infinitive.
    - {complement: Case=Acc, head: "!VerbForm=Fin,Inf,Part,Conv", head_has: VerbForm=Inf}
    - {complement: Case=Acc, head: NOUN|ADJ|Voice=Mid}
  infinitive: "VerbForm=Inf&@xcomp|@csubj|@acl|@nmod&!@acl:relcl"
  clause_marker: "@mark"
