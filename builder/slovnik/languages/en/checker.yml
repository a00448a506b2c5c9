# The lists are model-written. They are features of the checker's scorers, which also judge unlisted words.
# Run `python -m training.checker` after a large change.

# Verbs that learners use when they do not know which one a noun takes.
light_verbs: >-
  accomplish answer arrive ask bear break bring build carry catch cause close come commit conduct create cut do draw
  earn effect enter exert find fulfill gain get give go grow have hold keep lead lift lose make meet obtain offer open
  pass pay perform place play pose practice produce provide put raise reach realize receive reply rise run say set show
  solve speak spend take tell throw undergo use win

# The prepositions that learners confuse with one another or with a bare case.
prepositions: of in on at to for with from about into by as between against over

subcase_prepositions: ""

# A verb, with a frame unless the noun is its direct object, and the nouns that conventionally take it.
verb_collocations:
  make: >-
    adjustment agreement announcement apology appearance appointment argument arrangement assessment assumption attempt
    bed calculation call case change choice claim comment commitment comparison complaint connection contact
    contribution copy deal decision demand deposit determination diagnosis difference discovery distinction effort error
    estimate exception excuse friend gain good impact impression improvement inference investment judgment law list
    living loan loss meal measurement mistake money move noise note observation offer payment peace plan point policy
    prediction product profit progress promise proposal purchase recommendation reference remark request room rule
    sacrifice sale sense sound speech statement suggestion time transition trip use visit war way
  do: >-
    analysis business calculation damage dish duty exercise experiment favor good harm homework housework job justice
    laundry math research service shopping study survey task test thing work
  take: >-
    account action advantage advice approach bath break breath bus care chance charge class control course day decision
    drug effect exam form hour initiative interest job lead loan look measure measurement medication medicine minute nap
    note office opportunity part photo picture pill place position power precaution pride responsibility rest risk role
    root sample seat shape shower side stand step test time toll train trip turn vacation value view walk year
  take into: account consideration
  have: >-
    ability access accident advantage argument attack authority baby benefit breakfast chance child choice consequence
    control conversation difficulty dinner discussion disease doubt dream effect experience feeling fun function idea
    impact implication incentive income influence interest job look lunch meaning meeting money need opinion opportunity
    option party potential power problem property question reason relationship responsibility rest right role sense sex
    structure success symptom tendency time trouble value
  give: >-
    access advice answer attention birth call chance consent consideration credit definition description evidence
    example explanation feedback gift hand help hug idea impression incentive information instruction kiss lecture
    meaning money name opportunity order permission power presentation priority reason result right rise signal speech
    support talk thought value warning way
  pay: >-
    attention bill compliment cost debt dividend fee fine interest money penalty premium price rent respect salary tax
    tribute visit wage
  play: game music part role sport trick
  get: >-
    access answer attention benefit chance degree education experience help idea information job loan money permission
    rest result sleep
  put: blame effort emphasis end limit money pressure strain stress
  place: bet blame burden demand emphasis limit order restriction value
  hold: >-
    belief bond breath ceremony conference election hand hearing meeting office opinion position power record share
    stock view
  keep: balance diary eye pace promise record secret track
  break: bond habit law promise record rule silence
  set: example fire goal limit precedent price record rule stage standard target tone
  tell: difference joke lie story time truth
  say: goodbye prayer thing word
  speak: language
  ask: favor permission question
  answer: call question
  solve: equation mystery problem puzzle
  commit: act crime error fraud murder offense sin suicide
  conduct: analysis business electricity experiment heat interview investigation policy research study survey test trial
  perform: action analysis calculation duty experiment function job operation role service surgery task test work
  draw: attention blood comparison conclusion diagram distinction graph inference line picture
  raise: >-
    awareness capital child concern fund hand issue money price question rate revenue standard tax temperature voice
    wage
  pose: challenge danger problem question risk threat
  meet: challenge condition criterion deadline demand expectation goal need obligation requirement standard
  reach: age agreement compromise conclusion consensus decision equilibrium goal level limit peak point
  achieve: balance goal growth objective result success
  run: business campaign company deficit experiment program risk surplus test
  bear: burden child cost fruit resemblance responsibility risk weight
  catch: attention bus cold disease eye fire
  exert: control effect effort force influence power pressure
  undergo: change process reaction surgery transformation treatment
  win: award battle election game prize vote war
  gain: >-
    access advantage control electron experience independence insight knowledge popularity power support understanding
    weight
  earn: degree income interest living money profit return salary wage
  lose: consciousness control interest job money weight
  spend: day hour life money night time year
  pass: act bill exam law legislation test
  cause: change damage death disease harm increase injury pain problem trouble
  impose: cost fine limit penalty quota restriction sanction tariff tax
  provide: access care evidence example explanation incentive information opportunity protection service support
  face: challenge choice competition difficulty discrimination problem risk
  suffer: consequence damage injury loss
  follow: advice example instruction pattern rule
  lead: life
  shed: light
  attend: class college meeting school
  save: energy life money time
  waste: money time
  charge: fee interest price rate
  satisfy: condition demand need requirement
  serve: function purpose sentence
  form: bond opinion relationship
  express: concern emotion feeling opinion
  come to: agreement conclusion end mind
  come into: contact effect existence force play

# An adjective of degree, and the nouns that conventionally take it.
intensifiers:
  high: >-
    concentration cost degree demand density energy frequency income inflation level percentage pressure price
    probability proportion quality rate risk score speed standard tax temperature unemployment value wage
  low: >-
    concentration cost demand density income inflation level pressure price probability quality rate risk speed
    temperature unemployment wage
  heavy: burden drinker drinking industry load loss metal rain smoker snow traffic use
  strong: >-
    acid argument base belief bond coffee correlation demand economy effect emotion evidence feeling force incentive
    influence relationship sense smell support tea wind
  weak: acid base correlation economy evidence
  deep: breath concern depression recession sleep understanding
  wide: array gap range variety
  broad: category range spectrum
  large: amount deficit difference extent increase number part population proportion quantity scale share sum volume
  small: amount change number proportion quantity
  great: deal depression difficulty importance interest majority success value
  big: deal difference mistake problem
  serious: consequence crime damage illness injury problem threat
  severe: damage depression pain recession shortage weather
  sharp: contrast decline drop fall increase pain rise
  close: attention contact friend look relationship
  hard: time work
  rapid: change growth increase
  fast: food
  quick: look
  vast: majority
  powerful: tool
  tall: building
  little: attention

# A frame, and the words that govern it. Acc is the direct object.
government:
  "on": >-
    act agree attack ban base capitalize comment concentrate congratulate count data decide depend dependence dependent
    draw effect embark emphasis expert feed focus impact impose influence information insist interest limit live operate
    perspective place pressure put reflect reliance reliant rely research restriction return spend spending tariff tax
    view work
  in: >-
    advance arrive belief believe change confidence decline decrease differ difference dissolve drop engage enroll
    experience expert fall fluctuation growth improvement increase interest interested invest investment involve
    involved lie live occur participate participation persist reduction result rich rise role shift specialize succeed
    success trust variation vary
  to: >-
    access according adapt add addicted addition adjust agree alternative amount answer appeal apply approach attach
    attention attribute available barrier belong bind close come commitment compare conform connect contrary contribute
    contribution convert correspond damage devote due equal essential exception explain expose exposure give go happen
    identical introduction key lead limit listen married move object opposite prior proportional react reaction refer
    reference relate related relative reply resistance resistant respond response return right send sensitive similar
    solution speak subject susceptible talk threat transfer travel turn vulnerable
  for: >-
    account allow apply ask available basis blame call care compensate compete cure demand desire eligible essential
    evidence explanation famous fight formula good hope important incentive known look market necessary need opportunity
    pay potential preference prepare provide qualify ready reason respect responsibility responsible room search stand
    substitute suitable support thank treatment use useful vote wait work
  of: >-
    accuse advantage afraid amount approve aware because capable cause characteristic compose consist cost deprive die
    dispose dream example fear free full guilty independent inform instead kind knowledge lack level number part proud
    remind result risk source supply think tired type typical understanding use way
  with: >-
    agree angry associate begin coincide collide combine communicate compare compatible compete comply concerned
    connection consistent contact cope correlate deal disagree experience experiment familiar fill help interact
    interaction interfere pleased problem provide react relationship replace satisfied share start struggle trade work
  from: >-
    absent apart arise benefit borrow buy come derive differ different distinct distinguish emerge escape far free
    graduate learn move obtain originate prevent protect protection range receive recover remove result separate stem
    suffer
  at: aim arrive bad glance good laugh look point sell smile stare
  about: >-
    ask assumption belief care complain concern concerned decision forget information know learn question speak talk
    think worried worry
  into: break convert divide enter fall insight move take transform translate turn
  between: choose connection correlation difference distinction distinguish gap interaction link relationship
  as: act classify define describe know refer regard serve view
  against: discriminate discrimination fight protect
  Acc: >-
    access address affect answer approach ask attend call comprise consider contact contain control describe discuss
    emphasize enter explain face influence investigate join lack leave marry mention obey oppose reach request resemble
    study support tell visit
