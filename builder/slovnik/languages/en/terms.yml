# What an English term looks like. docs/methods/terms.md explains each part.

# Names for parts of the patterns, written {name} there. A hyphen is a token of its own.
parts:
  noun: NOUN|PROPN
  joined: (!PUNCT "-"|"–" (!PUNCT "-"|"–")?)
  modifier: (NOUN|PROPN|ADJ|VERB&!Degree=Sup&!VERB|@amod|@compound / {joined} !PUNCT)
  last: (head:{noun} / {joined} head:!PUNCT&!ADJ&!NUM)
  group: ({modifier} ({modifier} {modifier}?)?)? {last}
  # The tagger often takes these for verbs, pronouns and numerals, so they are matched by form.
  classifier: type|stage|phase|class|grade|group|factor|complex|vitamin|hepatitis|theory|generation|tier
  label: >-
    "1"|"2"|"3"|"4"|"5"|i|ii|iii|iv|v|vi|vii|viii|ix|"x"|y|b|c|d|e|k|b6|b12
  letter: b|c|d|e|f|g|h|k|l|m|n|p|q|r|s|t|u|v|"x"|y|z
  possessive: PART&!to&!not

# These count wherever they stand.
patterns:
  - "{group}"                                       # tip-speed ratio
  - "{joined}? head:ADJ&!Degree=Cmp,Sup"
  - "head:VERB"
  - "{modifier}? {noun} {possessive} {modifier}? {last}"    # Alzheimer's disease
  - "{classifier} {label} {modifier}? {last}"       # type 2 diabetes
  - "{modifier}? head:{classifier} {label}"         # vitamin B12
  - 'head:{noun} "-" NUM'                           # COVID-19
  - "{letter} {modifier}? {last}"                   # T cell

# These count only where the parser makes one phrase of them.
parsed_patterns:
  - "{modifier}? head:{noun} of the? {modifier}? {noun}"    # angle of attack
  - "head:{noun} of {noun} of {noun}"                       # law of conservation of mass
  - "{modifier}? head:{noun} ADP {modifier}? {noun}"        # trading in influence
  - "ADV&@advmod ADJ|VERB&@amod {modifier}? {last}"         # doubly fed induction generator

agreement: []

# Conditions on a token, from which the ranker learns how a candidate is used.
cues:
  modifier: ADJ|VERB
  extends_left: NOUN|PROPN|ADJ|VERB&!VERB|@amod|@compound
  extends_right: NOUN|PROPN|of
  continues: NOUN|PROPN|ADJ|of|"-"|"'s"
  person: PROPN&@flat
  pointer: '[this|that|such|each|every|any|one]'
  dash: '"—"|"–"|":"'
  narrative: 'i|me|my|he|she|him|"!"|"?"|INTJ'

# Patterns that end just before a candidate or, if named before_…, start just after it.
contexts:
  after_naming: >-
    (called|termed|dubbed|named|term|terms|coined / [know|refer|define|describe|classify] to? ADV? as
    / [call] this|these|it|them NOUN? / concept|notion of) DET? "“"|"‘"?
  after_copula: is|are DET?
  after_alternative: '","|"(" or DET?'
  after_example: (such as / [include] / "e.g." ","? / ":") DET?
  after_indefinite: a|an
  initial: (^ DET / ^ ADV "," DET? / ^ ADP DET? NOUN|ADJ "," DET? / ";" DET? / "," whereas|while|and|but DET?)
  before_definition: >-
    ("(" X X? ")")? (is|are ADV? DET|defined|one|those|when|NOUN|ADJ
    / [refer|mean|describe|occur|state|involve|consist|measure|represent]&VERB)
  before_apposition: '(","|"—" DET|or / ":"|"—" / "," ADV? called|known)'
  before_relative: '"," (which / in which / where)'

adjective_endings: {}

alphabet: a-z

suffixes:
  process: "tion|sion|ment|ing|ance|ence|ysis"
  quality: "ness|ity|ship|hood|cy"
  agent: "er|or|ant|ent|ist|ee"
  learned: "ism|eme|ics|logy|graphy|metry|onym|ide|osis|itis|ive|ate|ure|ia|gram|on|um|us"
  relational: "ic|al|ary|ory|ar|ian"

# No term has one of these.
stop_words: >
  above above-mentioned abovementioned aforementioned aforesaid al alia also another as be below certain cf concern
  corresponding describe different do doi dr e.g. each eg either entire eq et etc even every exist few fig follow
  following foregoing former further give given have hereinafter http https i.e. ibid ie include isbn issn just last
  latter least less many mention more most mr mrs ms much neither next numerous only other own particular pp preceding
  previous propose quite rather really regarding remaining respective said same several similar so so-called such therein
  thereof thereto too various very vol well whatever whole whose www

# General academic words. A candidate made of these alone is not listed.
academic_words: >
  able absence abstract acceptable accomplishment accordance achievement acknowledgement acknowledgment addition
  additional adequacy advantage aim alternative amount analogous annex answer apparent appendix applicability approach
  appropriate approximate april aspect attempt attention attitude attractive august author availability available bad
  basis beginning behalf belief beneficial best better bibliography bigger brief careful case century challenge chance
  chapter circumstance clarification colleague comment comparable comparison completion comprehensive conclusion
  considerable consideration context convenience convenient couple course creation crucial day decade december decrease
  demonstration desirable detail detailed determination difference difficulty disadvantage discussion distinct diverse
  drawback earlier early effective effectiveness eighth emphasis end enhancement enormous essence essential evident
  examination example excellent exclusion existence explanation exploration extensive extent extra fact familiar famous
  favorable favourable feasibility feature february fifth figure finding first focus foreword forthcoming fourth
  fundamental general goal good great greater greatest help helpful hour huge idea identical identification illustration
  impetus importance important impossible improvement inadequate inclusion increase inevitable innovative insight
  instance insufficient intention interest interested interesting introduction investigation issue january july june key
  kind known larger largest late later latest likely limitation literature lot main major majority manner marked meaning
  minor minute moderate modern month multiple necessary necessity need negligible new nice ninth notable note noteworthy
  noticeable novel november number objective obvious october one ongoing opinion opportunity option outcome outset
  overall overview page paper paragraph past percent percentage perfect perspective phenomenon plain plenty poor popular
  possibility possible preface preferable preference preliminary presence presentation prime principal prior probable
  problem promising prospect publication purpose question reader realisation reality realization reason reasonable
  recent reduction reference relevance relevant remainder remark remarkable research respect rest result rigorous role
  rough sake satisfactory second section sense sensible separate september serious seventh shortcoming significant
  similarity simplicity situation sixth slight smaller smallest sophisticated sort special specific spite stage
  standpoint start straightforward study subparagraph subsequent substantial success successful suggestion suitability
  suitable summary table tenth thesis thing third thorough thought time tiny today tomorrow traditional tremendous truth
  typical unable unclear unique unlikely unnecessary unsuitable upcoming usage use useful usefulness usual utilisation
  utilization validity valuable variety vast verification view viewpoint vital way week well-known worse worst writer
  year

# Words of any learned prose, which are terms in some subjects. The ranker weighs them.
vague_words: >
  ability absolute access account accuracy accurate achieve action activity actual adequate adjust adopt advanced
  agreement allow analyse analysis analytical analyze annual application apply arbitrary area arrangement article assess
  assessment assign associate assume assumption average background base basic behavior behaviour benefit big body broad
  brochure build calculate calculation capability carry category cause center centre change character characteristic
  chart cheap choice choose class classic clear close closed closer coherent collective combination combine commitment
  common communication community comparative compare complete complex complexity component compute concept conclude
  condition conduct configuration connection consequence consider consist consistent constant constraint construction
  contain content continuous contribution conventional conversion correct country create criterion current daily
  dangerous data decision deep define definition degree demonstrate denote depend dependence dependent derive
  description design desire determine develop development diagram difficult dimension direct direction discipline
  discuss distance distribution diversity document drawing easier easy edition effect efficient effort element
  elementary empirical employ empty enable enhance ensure environment equal equation equivalent error establish
  establishment estimate estimation evaluate evaluation event eventual evidence exact examine exception excessive expect
  expectation expensive experience experiment experimental expert explain express expression extension external extreme
  facility factor false fast faster field file final find fixed form formal format formation formula formulation
  fraction fragment framework free frequent full function future generate global gradual graph graphical group growth
  guidance guide guideline hard heavy high higher history hypothesis ideal identify illustrate image immediate impact
  implement implementation implication improper improve incorrect independent indicate indication indicator individual
  influence informal information initial initiative input instant institution integration interaction intermediate
  internal international interpretation interval introduce invalid investigate involve irregular item knowledge lack
  large layout lead length level life limit limited line list little local location logical long longer low lower
  magnitude make management material mathematical matter maximum means measure mechanism meeting member message method
  methodology minimum mode model modification modify module monthly mutual name narrow national natural nature negative
  normal notation notion numerical object observation observe obtain occasional occur old open operation optimal optimum
  order ordinary organisation organization origin original outline output pair parameter part partial participation
  pattern people perform performance period periodic permanent person personal phase photo physical picture piece place
  plan plot point portion position positive potential practical practice precise precision predict prediction prefer
  preparation prescribe present primary principle priority procedure process produce production professional program
  programme progress project proper property proportion proposal provide qualitative quality quantitative quantity quick
  range rapid rare ready real realistic recommend recommendation reduce refer region regional regular relate relation
  relationship relative reliable replacement report represent representation request require requirement resource
  response review rule safe sample satisfy scale scenario scheme scientific scope search secondary sector see select
  selection sequence series service set severe shape share sharp short shorter show side significance simple simpler
  simplify simulate single site size slow slower small smooth soft software solution solve source space specification
  specify stable standard state statement statistic statistical status steady step strategy strong stronger structure
  style subject sudden sufficient suggest sum summarise summarize support survey system systematic take target task team
  technical technique technology temporary tendency term test text theoretical theory thick thin tool topic total
  transition trend true type ultimate understanding uniform unit universal unlimited unrealistic user utilise utilize
  valid value variable variation vary verify version visual volume weak weaker website wide wider width work world wrong
  young zone

# Features of the ranker, with those of `word_class_file`.
word_classes:
  # Modifiers that usually make a free phrase: "hot material".
  free_modifier: >
    abundant actual additional adequate adjacent appropriate approximate available bad basic best better big bigger
    brief broad careful cheap clear cold common complete complicated considerable constant convenient cool correct
    current dangerous deep desire difficult distinct diverse dramatic early easy effective enormous enough essential
    everyday exact excellent excess excessive expensive extensive extra extreme familiar famous fast final frequent
    future good great greater healthy heavy high higher hot huge identical immediate important increase decrease
    individual initial intense interesting key large larger late later likely little long longer low lower main major
    massive maximum minimal minimum minor moderate modern multiple narrow nearby necessary new nice normal obvious old
    older original overall past poor popular possible potential powerful precise present proper rapid rare recent reduce
    regular related relevant resulting separate serious severe sharp short significant simple single slight slow small
    smaller special specific strong stronger subsequent substantial successful sudden sufficient suitable surround thick
    thin tiny total traditional true typical unique unknown unusual useful usual vast warm weak wide young younger
  # Nouns that usually make a free phrase, as its head: "type of cell", "blood amount".
  free_head: >
    ability absence addition advantage amount analysis appearance approach area aspect author basis beginning benefit
    bottom case category cause change chapter characteristic choice collection combination comparison component concept
    consequence context couple course day decline decrease definition degree description detail development diagram
    difference discussion edge element end evidence example exception extent fact feature figure finding form formation
    goal graph group half hour idea image impact importance increase influence information instance introduction issue
    kind lack level list location lot majority member minute month name nature need number option pair part pattern
    people percent percentage person piece portion possibility presence problem purpose quantity question range reason
    region relationship researcher rest result rise role sample section series set shape side situation size sort source
    step student study table term thing time top type understanding use variety version view way week year
word_class_file: wordnet.json.gz

# A term with one of these heads is cited in the plural if the texts never use it in the singular.
plural_heads: >
  affair arm art earning force good liberty mean premise proceeding relation resource right saving science service
  study

# The least score from the filter at which a candidate is a term.
thresholds: {word: 0.3, rare_phrase: 0.78, frequent_phrase: 0.6}

reasons:
  defined: The text defines it.
  emphasized: The text sets it in bold or italics.
  abbreviated: The text gives its abbreviation or its full form.
  unknown: The general language hardly has this word.
  specific: It is far more frequent here than in the general language.
  specific_word: One of its words is typical of these texts.
  frequent: It is among the most frequent candidates.
  cohesive: Its words stand together far more often than chance would have it.
  whole: It is usually a whole noun phrase, not a part of a longer one.
  productive: Several longer terms are built on it.
  heading: It occurs in headings.
  widespread: It occurs in many sections of the corpus.
  shape: It is built the way terms usually are.
  rare: It is rare, so the score is uncertain.
  common: It is about as frequent in the general language.
  fragment: It is usually a part of a longer phrase.
  vague: It contains a general academic word.
  name: It looks like a proper name.
  narrative: It occurs mostly in narrative and conversation.
