# Russian word stress. Words are in lower case, with е for ё.

# The word classes that distinguish homographs in the stress table, by part of speech.
classes:
  NOUN: [Nominal]
  PROPN: [Name]
  ADJ: [Nominal, Short]
  DET: [Nominal]
  PRON: [Nominal]
  NUM: [Nominal]
  VERB: [Verb, Short]
  AUX: [Verb]
  ADV: [Fixed]
  ADP: [Fixed]
  PART: [Fixed]
  CCONJ: [Fixed]
  SCONJ: [Fixed]
  INTJ: [Fixed]

citation_features:
  NOUN: Case=Nom
  PROPN: Case=Nom
  ADJ: Case=Nom
  VERB: VerbForm=Inf

# Noun forms with a special stress after these numerals: два часа́, but около ча́са.
count_forms:
  after: два три четыре оба полтора 2 3 4
  forms: часа́ ряда́ шага́ шара́ следа́

# The prepositions that govern the second locative: в крови́, but о кро́ви.
second_locative_prepositions: в во на при

# Lemmas with forms that are spelled like those of another verb, and neighboring words that select them.
lemma_cues:
  стоить: >-
    дорого дороже недорого дешево дешевле недешево денег копейки гроша труда усилий жизни внимания примерно
    миллион миллионы тысячу тысячи
  стоять: рядом неподвижно особняком прямо впереди позади напротив посреди возле перед
  платить: налог налоги штраф деньги дань аренду дорого
  плакать: навзрыд горько

# Parts of hyphenated words that bear no stress.
clitics: либо нибудь таки кое

# Prefixes whose ё does not have the primary stress: трёхэта́жный.
unstressed_yo: трех четырех

# Sets of endings. Below, «ющ+ADJ» stands for ющий, ющего and so on, and «-» for no ending.
endings:
  ADJ: ый ий ого его ому ему ым им ом ем ая яя ой ей ую юю ою ею ое ее ые ие ых их ыми ими
  HARD: ый ого ому ым ом ая ой ую ою ое ые ых ыми
  VELAR: ий ого ому им ом ая ой ую ою ое ие их ими
  SOFT: ий его ему им ем ая ей ую ею ее ие их ими
  REFLEXIVE: ийся егося емуся имся емся аяся ейся уюся еюся ееся иеся ихся имися
  SHORT: "- а о ы"
  MASCULINE: "- а у ом е ы ов ам ами ах"
  KA: а и е у ой ою ам ами ах
  IYA: ия ии ию ией ий иям иями иях
  YA: я и ю ей й ям ями ях
  IYE: ие ия ию ием ии ий иям иями иях ье ья ью ьем ьям ьями ьях
  OST: ость ости остью остей остям остями остях
  TEL: тель теля телю телем теле тели телей телям телями телях
  STVO: ство ства ству ством стве ств ствам ствами ствах
  PAST: ть л ла ло ли в вши ться лся лась лось лись вшись
  PRESENT: ю ешь ет ем ете ют я й йте юсь ешься ется емся етесь ются ясь йся йтесь
  STEM: а ы и ый ий

# A word that ends as in `forms` is stressed on the same syllable as the first listed word that ends as in `like`.
# With `stem_only`, this holds only if that syllable is in the part that they share.
paradigms:
  adjectives:
    - {forms: +HARD, like: ый ого ые ых ое ым, stem_only: true}
    - {forms: к+VELAR, like: кий кого кие ких кое кую, stem_only: true}
    - {forms: щ+SOFT щ+REFLEXIVE, like: щий щийся щего щие щая щих}
    - {forms: ш+SOFT ш+REFLEXIVE, like: ший шийся шего шие шая ших}
    - {forms: ен на но ны, like: ный ного ные, stem_only: true}
    - {forms: ив+SHORT ивее ивей, like: ивый}
    - {forms: ски, like: ский}
  participles:
    - {forms: ющ+SOFT ющ+REFLEXIVE, like: ют ются}
    - {forms: ущ+SOFT ущ+REFLEXIVE, like: ут утся}
    - {forms: вш+SOFT вш+REFLEXIVE, like: ть ться вший}
    - {forms: аем+HARD аем+SHORT, like: ает ается}
    - {forms: яем+HARD яем+SHORT, like: яет яется}
    - {forms: уем+HARD уем+SHORT, like: ует уется}
    - {forms: анн+HARD ан+SHORT, like: анный}
    - {forms: ованн+HARD ован+SHORT, like: овать, stem_only: true}
    - {forms: енн+HARD ен+SHORT, like: енный ить, stem_only: true}
    - {forms: нут+HARD нут+SHORT, like: нутый нуть, stem_only: true}
  verbs:
    - {forms: а+PAST а+PRESENT, like: ает ается ают аются}
    - {forms: я+PAST я+PRESENT, like: яет яется яют яются}
    - {forms: е+PAST е+PRESENT, like: еет еется}
    - {forms: а+PAST, like: ать аться}
    - {forms: я+PAST, like: ять яться}
    - {forms: и+PAST, like: ить иться}
    - {forms: е+PAST, like: еть еться}
    - {forms: ну+PAST, like: нуть нуться}
    - {forms: у+PRESENT, like: ует уется уют}
    - {forms: у+PRESENT, like: овать оваться, stem_only: true}
    - {forms: ишь ит им ите ишься ится имся итесь ят ятся, like: ит ится}
    - {forms: нешь нет нем нете нут нешься нется немся нетесь нутся, like: нет нется}
    - {forms: ю юсь ишь ит им ят ишься ится имся ятся ь ьте ься ьтесь, like: ить иться, stem_only: true}
  poetic:
    - {forms: ье ья ью ьем ьи ьям ьями ьях, like: ие, stem_only: true}
    - {forms: лася, like: лась}
    - {forms: лося, like: лось}
    - {forms: лися, like: лись}
    - {forms: юся, like: юсь}
    - {forms: уся, like: усь}
    - {forms: ою, like: ой}
    - {forms: ею, like: ей, stem_only: true}
  derivatives:
    - {forms: орн+HARD, like: ор, stem_only: true}
    - {forms: ерн+HARD, like: ера, stem_only: true}
    - {forms: вочн+HARD, like: вка, stem_only: true}
    - {forms: ингов+HARD, like: инг}
    - {forms: чик+MASCULINE чики, like: ка, stem_only: true}
    - {forms: очк+KA, like: ка, stem_only: true}
  nouns:
    - {forms: +OST, like: ость ости ый}
    - {forms: н+IYE, like: ние ния нию нии}
    - {forms: ан+IYE, like: ать}
    - {forms: +IYA, like: ия ии ию, stem_only: true}
    - {forms: +TEL, like: тель теля ть}
    - {forms: +STVO, like: ство ства, stem_only: true}
    - {forms: к+KA, like: ка ки ку кой, stem_only: true}
    - {forms: +MASCULINE, like: ами ах, stem_only: true}

# Suffixes that determine the stress. A leading mark denotes the syllable before the suffix.
stressed_suffixes:
  - а́ц+IYA е́нц+IYA а́нц+IYA у́кц+IYA е́кц+IYA и́ц+IYA ло́г+IYA ма́н+IYA фо́б+IYA и́зм+MASCULINE
  - ти́ческ+VELAR ри́ческ+VELAR ги́ческ+VELAR ми́ческ+VELAR фи́ческ+VELAR ли́ческ+VELAR ди́ческ+VELAR
  - си́ческ+VELAR пи́ческ+VELAR зи́ческ+VELAR они́ческ+VELAR ти́чески ри́чески ги́чески ми́чески фи́чески
  - ти́чн+HARD ти́чн+OST ги́чн+HARD ти́вн+HARD ти́вн+OST си́вн+HARD си́вн+OST
  - о́нн+HARD а́льн+HARD а́льн+OST ио́зн+HARD е́нтн+HARD а́нтн+HARD ообра́зн+HARD еобра́зн+HARD ови́дн+HARD
  - и́ру+PRESENT и́рующ+SOFT и́руем+HARD и́рован+IYE зи́рова+PAST ци́рова+PAST ти́рованн+HARD
  - я́ц+IYA ю́ц+IYA за́тор+MASCULINE ка́тор+MASCULINE ля́тор+MASCULINE ра́тор+MASCULINE
  - ма́тор+MASCULINE вле́н+IYE ода́+TEL
  - ова́т+HARD ева́т+HARD
  # Medical terms, and the stems of international drug names.
  - эктоми́+YA отоми́+YA остоми́+YA скопи́+YA эмболи́+YA терапи́+YA опени́+YA идеми́+YA икеми́+YA инеми́+YA инури́+YA
  - оци́т+MASCULINE има́б+MASCULINE ума́б+MASCULINE ини́б+MASCULINE опри́л+MASCULINE апри́л+MASCULINE
  - оло́л+MASCULINE азо́л+MASCULINE стати́н+MASCULINE мици́н+MASCULINE цилли́н+MASCULINE сарта́н+MASCULINE
  - >-
    ́тыва+PAST ́тыва+PRESENT ́дыва+PAST ́дыва+PRESENT ́пыва+PAST ́пыва+PRESENT ́сыва+PAST ́сыва+PRESENT
    ́кива+PAST ́кива+PRESENT ́гива+PAST ́гива+PRESENT ́хива+PAST ́хива+PRESENT ́чива+PAST ́чива+PRESENT
    ́щива+PAST ́щива+PRESENT о́выва+PAST о́выва+PRESENT

# A word that starts with one of `first` and ends as in `forms` is stressed as the word that remains without that start.
# LINKED is any listed stem with a linking о or е. With `stem_only`, the stress must fall before the ending.
joins:
  prefixes:
    - first: не сверх меж между вне внутри около после противо недо пере
      forms: н+ADJ ск+VELAR м+HARD т+HARD в+HARD щ+SOFT ш+SOFT щ+REFLEXIVE ш+REFLEXIVE +OST н+IYE т+IYE +STVO
      stem_only: true
    - {first: пред пере недо, forms: овк+KA отк+KA}
    - {first: по, forms: ьше нее лее рее ней лей рей ыше иже ече аще още уже ише убже озже егче}
    # вы- is excluded, because it is stressed in perfective verbs.
    - first: недо пере пред при про по под подо над на за до от ото об обо раз рас разо из ис вз вс воз вос у с со о
      forms: >-
        ва+PAST ва+PRESENT ча+PAST ча+PRESENT жа+PAST жа+PRESENT ща+PAST ща+PRESENT ша+PAST ша+PRESENT
        та+PAST та+PRESENT ра+PAST ра+PRESENT ла+PAST ла+PRESENT я+PAST я+PRESENT е+PAST у+PRESENT
        ну+PAST ить ил ила ило ив иться ился илась илось ились
        ившись ит ишь ят ится ишься ятся нет нешь нется еет еют ован+IYE ыван+IYE
  compounds:
    - first: >-
        авиа авто агро анти архи аудио аэро био вело видео гео гидро гипер гос двух евро зоо интер инфра квази кибер
        кино контр макро медиа мега мета микро мини моно мото мульти нано нейро нео поли полу пост псевдо радио спец
        стерео суб супер теле термо транс ультра фото эко экстра электро энерго
      forms: "-"
    - first: LINKED двух трех четырех пяти шести семи восьми девяти десяти
      forms: >-
        льн+HARD чн+HARD нн+HARD жн+HARD тн+HARD рн+HARD дн+HARD ск+VELAR ем+HARD щ+SOFT +OST н+IYE +STVO +TEL ц+IYA
      stem_only: true
