# The sketch grammar of Russian. docs/methods/collocations.md explains the keys, and docs/reference/patterns.md the conditions.

relations:
  amod:
    cite: attribute
    links:
      - {head: NOUN|PROPN, dependent: "@amod&ADJ&!Variant=Short&!Degree=Cmp", agree: [Case, Number, Gender], commas: true, within: 5}
      # действующее законодательство, заложенное имущество
      - {head: NOUN|PROPN, dependent: "@amod|@acl&VerbForm=Part&!Variant=Short", agree: [Case, Number, Gender], first: dependent, within: 3}
    labels:
      head: {ru: Определения, en: Attributes}
      dependent: {ru: Определяемые слова, en: Nouns that it describes}
  obj:
    cite: object
    links:
      - {head: VERB&!Voice=Pass, dependent: "@obj&NOUN|PROPN&Case=Acc"}
      # не читал книг, выпил воды, купил две книги, требует внимания
      - {head: VERB&!Voice=Pass&!Voice=Mid, dependent: "@obj|@obl|@iobj&NOUN|PROPN&Case=Gen,Par", within: 4}
      # договор заключён
      - {head: VERB&Voice=Pass&VerbForm=Part, dependent: "@nsubj&NOUN|PROPN&Case=Nom", agree: [Number, Gender]}
      # договор, заключённый весной
      - {head: "@amod|@acl&VerbForm=Part&Voice=Pass&!Variant=Short", dependent: NOUN|PROPN, inverted: true, first: dependent, agree: [Case, Number, Gender], commas: true, within: 5}
    labels:
      head: {ru: Прямые дополнения, en: Objects}
      dependent: {ru: "Глаголы, при которых это дополнение", en: Verbs that take it as object}
  nsubj:
    cite: subject
    links:
      - {head: VERB&VerbForm=Fin&!Mood=Imp&!Person=1&!Person=2, dependent: "@nsubj&NOUN|PROPN&Case=Nom", agree: [Number, Gender]}
      # суд, принявший решение
      - {head: "@acl&VerbForm=Part&!Voice=Pass", dependent: NOUN|PROPN, inverted: true, first: dependent, agree: [Case, Number, Gender], commas: true, within: 3}
    light_heads: [иметь, являться, считаться, признаваться, казаться, показаться, оказаться, оказываться, становиться,
      сделаться, делаться, называться, составлять, представлять, подлежать, хотеть, начать, начинать, продолжать, успеть,
      состоять, находиться, включать, содержать, следовать]
    labels:
      head: {ru: Подлежащие, en: Subjects}
      dependent: {ru: Сказуемые, en: Verbs that take it as subject}
  iobj:
    links:
      - {head: VERB|ADJ, dependent: "@iobj|@obl|@obj&NOUN|PROPN&Case=Dat", within: 5}
    labels:
      head: {ru: "Дополнения: кому, чему", en: Objects in the dative}
      dependent: {ru: "В дательном падеже при словах", en: Words that take it in the dative}
  obl:
    subtypes: true
    links:
      - {head: VERB|ADJ, dependent: "@obl|@iobj|@obj|@nmod&NOUN|PROPN", preposition: true, dependent_without: "@nummod&!Case=Gen,Dat,Ins,Loc"}
      - {head: VERB|ADJ, dependent: "@obl|@iobj|@obj|@xcomp&NOUN|PROPN&Case=Ins", within: 6}
      # бояться темноты, полон сил
      - {head: Voice=Mid|Voice=Pass|ADJ&!Degree=Cmp, dependent: "@obl|@iobj|@obj&NOUN|PROPN&Case=Gen,Par", within: 4, dependent_without: "@nummod"}
    labels:
      head: {ru: "Зависимые слова: {}", en: "Complements: {}"}
      dependent: {ru: "При глаголах и прилагательных: {}", en: "After verbs and adjectives: {}"}
  nmod:
    subtypes: true
    links:
      - head: NOUN|PROPN
        dependent: "@nmod&NOUN|PROPN&Case=Gen,Par,Dat,Ins"
        dependent_without: "@nummod"
        first: head
        within: 5
        doubts:
          - {head: "Case=Ins,Dat", head_without: "@case"}  # рассмотрение судом споров
          - {dependent: "Case=Dat,Ins", dependent_without: "@amod|@det", beyond: 1}
          - {head: "@nmod&Case=Gen", head_without: "@case", dependent: "Case=Dat,Ins"}  # передача имущества покупателю
      - head: NOUN|PROPN
        dependent: "@nmod&NOUN|PROPN"
        dependent_without: "@nummod&!Case=Gen,Dat,Ins,Loc"
        preposition: true
        first: head
        within: 6
        doubts:
          - {head: "@nmod", head_without: "@case"}  # уведомление собственника о решении
    labels:
      head: {ru: "Зависимые слова: {}", en: "Complements: {}"}
      dependent: {ru: "При существительных: {}", en: "After nouns: {}"}
  advmod:
    cite: modifier
    links:
      - {head: VERB, dependent: "@advmod&ADV", within: 4, doubts: [{dependent_with: "@conj|@obj|@fixed"}]}  # ходить взад и вперёд
      - {head: ADJ|ADV, dependent: "@advmod&ADV", first: dependent, within: 2}
    labels:
      head: {ru: Наречия, en: Adverbs}
      dependent: {ru: "Слова, к которым оно относится", en: Words that it modifies}
  xcomp:
    links:
      - {head: VERB|ADJ, dependent: "@xcomp&VERB&VerbForm=Inf", within: 5}
    labels:
      head: {ru: С инфинитивом, en: Infinitives}
      dependent: {ru: В инфинитиве при словах, en: Words that take it as an infinitive}
  xcomp:adj:
    links:
      # признать недействительным
      - {head: VERB, dependent: "@xcomp|@obl|@iobj&ADJ&Case=Ins", within: 5}
    labels:
      head: {ru: "С прилагательным: каким", en: Adjectives that complete it}
      dependent: {ru: В творительном падеже при глаголах, en: Verbs that it completes}
  acl:
    links:
      # право требовать
      - {head: NOUN, dependent: "@acl|@nmod|@xcomp&VERB&VerbForm=Inf", first: head, within: 3, dependent_without: "@mark|@nsubj"}
    labels:
      head: {ru: С инфинитивом, en: Infinitives}
      dependent: {ru: В инфинитиве при существительных, en: Nouns that take it as an infinitive}
  conj:
    cite: coordination
    links:
      - head: NOUN|PROPN
        dependent: "@conj&NOUN|PROPN"
        dependent_with: "@cc&и|или|либо"
        dependent_without: "@case"
        agree: [Case]
        first: head
        within: 4
        doubts:
          - {head: "@nmod&Case=Gen", head_without: "@case", dependent_with: "@nmod"}  # места жительства или места работы
          - {beyond: 2, dependent_with: "@nmod"}
      - {head: ADJ, dependent: "@conj&ADJ", dependent_with: "@cc&и|или|либо", agree: [Case, Variant], first: head, within: 3}
      - {head: VERB, dependent: "@conj&VERB", dependent_with: "@cc&и|или|либо", agree: [VerbForm, Number], first: head, within: 2}
      - {head: ADV, dependent: "@conj&ADV", dependent_with: "@cc&и|или|либо", first: head, within: 2}
    labels:
      head: &coordinated {ru: "В паре: и, или", en: "Paired by and, or"}
      dependent: *coordinated

# Labels for one subtype, or for one part of speech of the headword.
subtype_labels:
  nmod:Gen:
    head: {ru: "С родительным падежом: кого, чего", en: Nouns in the genitive after it}
    dependent: {ru: В родительном падеже при существительных, en: Nouns that take it in the genitive}
  amod VERB:
    dependent: {ru: Причастие при существительных, en: Nouns that its participle describes}

cases:
  Nom: {ru: им. п., en: nominative}
  Gen: {ru: род. п., en: genitive}
  Dat: {ru: дат. п., en: dative}
  Acc: {ru: вин. п., en: accusative}
  Ins: {ru: твор. п., en: instrumental}
  Loc: {ru: предл. п., en: prepositional}

tokens:
  preposition: "@case"
  leading_preposition: "@case"
  conjunction: "@cc&и|или|либо"
  negation: не
  attribute: "@amod|@det&ADJ|DET|VerbForm=Part"
  article: "!X"
  possessive: "!X"
  particle: "!X"
  determiner: "@amod&!DET"
  qualifier: "@amod|@det|@nmod|@acl|@nummod|@appos"
  complement: "@obj|@xcomp&NOUN|Case=Ins|VerbForm=Inf"
  noun_complement: "@nmod&NOUN|PROPN&Case=Gen"
  arguments: ["@obj", "@xcomp&VerbForm=Inf", "@iobj|@obl|@xcomp&NOUN|PROPN|PRON&!Case=Nom"]
  adjunct_preposition: после|при|до|через|вследствие|благодаря|согласно|помимо|кроме|путем|посредством
  animate: Animacy=Anim|[я|ты|мы|вы]|ему|ей
  inanimate: NOUN&Animacy=Inan
  numeral: "@nummod"
  passive: Voice=Pass
  excluded: PROPN|Abbr=Yes|Foreign=Yes&!NameType=Geo,Com
  left_extension: "@amod|@advmod&ADJ|ADV"
  right_extension: "@nmod|@obj|@obl|@iobj|@xcomp&NOUN|PROPN|VerbForm=Inf"

negation: не
negates_finite: true

# The cases that each preposition governs. A pair with another case is a parser error and is not counted.
government:
  без: &genitive [Gen]
  близ: *genitive
  вблизи: *genitive
  вдоль: *genitive
  вместо: *genitive
  вне: *genitive
  внутри: *genitive
  возле: *genitive
  вокруг: *genitive
  впереди: *genitive
  вследствие: *genitive
  для: *genitive
  до: *genitive
  из: *genitive
  из-за: *genitive
  из-под: *genitive
  мимо: *genitive
  насчет: *genitive
  около: *genitive
  от: *genitive
  относительно: *genitive
  подле: *genitive
  позади: *genitive
  после: *genitive
  посреди: *genitive
  посредством: *genitive
  против: *genitive
  путем: *genitive
  ради: *genitive
  сверх: *genitive
  среди: *genitive
  у: *genitive
  благодаря: [Dat]
  вопреки: [Dat]
  к: [Dat]
  навстречу: [Dat]
  согласно: [Dat]
  про: [Acc]
  сквозь: [Acc]
  через: [Acc]
  чрез: [Acc]
  над: [Ins]
  перед: [Ins]
  пред: [Ins]
  при: [Loc]
  в: [Acc, Loc]
  на: [Acc, Loc]
  о: [Acc, Loc]
  за: [Acc, Ins]
  под: [Acc, Ins]
  меж: [Ins, Gen]
  между: [Ins, Gen]
  по: [Dat, Acc, Loc]
  с: [Ins, Gen]

# Nouns that are cited with an attribute: «в письменной форме», «сказать каким-л. голосом».
vague_nouns: [образ, форма, вид, порядок, способ, характер, голос, тон, взгляд, глаз, шаг, рост, цвет, степень, мера,
  случай, основа, основание, объем, размер, срок, время, период, сторона, место, положение, состояние, выражение, лицо,
  род, тип, категория, назначение, значение, сфера, область, расчет, смысл, уровень, качество, количество, условие, режим, язык, возраст, манер, лад, раз, год, день, минута,
  путь, почерк, часть, счет, отношение, вещь, жизнь, направление, расстояние]
attribute_placeholder: какой-л.
# After a verb that needs more than its subject: «регистр отвечает за что-л.».
argument_placeholders:
  Gen: [чего-л., кого-л.]
  Dat: [чему-л., кому-л.]
  Acc: [что-л., кого-л.]
  Ins: [чем-л., кем-л.]
  Loc: [чём-л., ком-л.]

# Their object is cited in the genitive whenever the corpus has one. Other verbs need a clear majority.
genitive_verbs: [достигать, достигнуть, достичь, избегать, избегнуть, избежать, желать, пожелать, жаждать, заслуживать,
  требовать, потребовать, лишать, лишить, удостоить]

# Numerals count as light words.
numeral_pattern: '[0-9][^a-zа-я]*(-.)?$'
roman_numeral_pattern: '[IVX]+'

# These combine with almost any word, so their pairs are listed but not published.
light_words: [быть, мочь, смочь, стать, должен, должный, такой, этакий, таков, таковой, другой, иной, прочий, данный, указать,
  указанный, вышеуказанный, соответствующий, самый, остальной, некоторый, многий, нижеследующий, следующий,
  еще, уже, уж, так, также, тоже, тут, там, здесь, туда, сюда, оттуда, отсюда, тогда, теперь, сейчас, потом, затем,
  только, лишь, даже, где, куда, откуда, когда, как, почему, зачем, отчего, потому, поэтому, оттого, сколько, столько,
  столь, насколько, настолько, опять, снова, вдруг, всегда, иногда, никогда, нигде, никуда, никак, когда-то,
  когда-нибудь, где-то, где-нибудь, куда-то, куда-нибудь, как-то, как-нибудь, почему-то, зачем-то, более, менее,
  наиболее, больше, очень, весьма, почти, совсем, вовсе, вообще, именно, например, конечно, впрочем, наконец, однако,
  вот, вон, все, все-таки, пока, тотчас, нет, можно, нельзя, надо, нужно, вчера, сегодня, завтра, нынче, давеча, прежде,
  сначала, сперва, далее, соответственно, иначе, чуть, едва, действительно, непременно, будто, точно, разве, неужели,
  наверно, наверное, верно, вероятно, видимо, пожалуй]

# Fixed expressions. A pair that mostly occurs inside one is not published.
formulas: [в соответствии с, в соответствии со, в связи с, в связи со, в течение, в продолжение, в случае, в случаях,
  в том числе, в отношении, в целях, в качестве, в результате, в зависимости от, в ходе, во время, в период, на основании,
  за исключением, за счет, по поводу, по мере, по отношению к, по сравнению с, с помощью, при помощи, с учетом, со стороны,
  в виде, в роде, в пределах, в рамках, при условии, по причине, таким образом, каким образом, главным образом,
  в самом деле, на самом деле, по крайней мере, в свою очередь, в то время, в это время, в то же время, тем временем,
  до сих пор, с тех пор, до тех пор, в конце концов, в частности, в особенности, в сущности, может быть, должно быть,
  стало быть, то есть, друг друга, друг другу, друг с другом, друг к другу, друг на друга, друг от друга, слава богу,
  ради бога, на этот раз, еще раз, в таком случае, во всяком случае, к сожалению, к счастью, без сомнения, с одной стороны,
  с другой стороны, так сказать, все равно, все время, взад и вперед, сломя голову,
  с момента, со дня, в размере, в пользу, по истечении, на старости лет, до мозга костей, из стороны в сторону,
  с ног до головы, с головы до ног, не по годам, во всю щеку, независимо от, вплоть до, наряду с, вместе с, рядом с, вслед за]
