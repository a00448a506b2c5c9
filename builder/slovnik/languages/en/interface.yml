# Every word of the site's interface. Russian has the same keys.
# {braces} are filled in by the site. A value of a category is its full name, or [full name, abbreviation].

numbers: {decimal: ".", thousands: ",", percent: "%"}
quotes: ["“", "”"]
alphabet: abcdefghijklmnopqrstuvwxyz

counts:
  entries: {one: entry, other: entries}
  collocations: {one: collocation, other: collocations}
  terms: {one: term, other: terms}
  words: {one: word, other: words}
  documents: {one: document, other: documents}
  in_documents: {one: document, other: documents}
  occurrences: {one: occurrence, other: occurrences}
  times: {one: time, other: times}
  rows: {one: row, other: rows}
  files: {one: file, other: files}

text:
  shell:
    title: Dictionary of collocations and terms
    skip: Skip to content
    menu: Menu
    sections: Parts of the dictionary
    more: More pages
    search: Search the dictionary
    placeholder: A word in any form, or a phrase
    scheme: Switch between light and dark
    made_with: Compiled from a corpus with slovnik
    pages: Pages
    empty: This corpus yielded nothing of the kind.
    page: p. {page}
  sections:
    alphabet: [Index, Every entry in alphabetical order.]
    equivalents: [Reverse index, From an equivalent to its entry.]
    tables: [Rankings, "Collocations, phrases, terms and words by frequency and strength."]
    tree: [Tree of terms, From broad concepts to narrow ones.]
    compare: [Compare, "The collocates that two words share, and those they do not."]
    classes: [Semantic classes, Groups of words that occur in similar surroundings.]
    queries: [Constructions, What is stable in the open slots of a pattern.]
    trends: [Trends, The words and phrases that become more or less frequent over time.]
    keywords: [Keywords, What is typical of each part of the corpus against the rest.]
    documents: [Documents, The texts of the corpus and their keywords.]
    corpus: [Corpus report, Which files were read and how many were skipped.]
    stress: [Stress report, "Conflicts with the norm, doublets and homographs."]
    downloads: [Downloads, The dictionary for spreadsheets and translation tools.]
    method: [About, "The corpus, settings, formulas and sources of data."]
  home:
    title: Home
    description: A dictionary of collocations, terms and examples, compiled from a corpus.
    in_corpus: in the corpus
    terms: Key terms
    collocations: Strong collocations
    words: Common words
    all: The whole list
  entry:
    description: "{headword}: collocations, examples and forms."
    contents: Parts of the entry
    reviewed: reviewed by the editor
    automatic: This entry was compiled automatically. Whatever the editor has reviewed has the sign ✓.
    term: term
    aspect_partners: "aspect partner:"
    bands: [rare, uncommon, fairly common, common, very common]
    per_million: per million words
    within: in
    also_recorded: "Also recorded:"
    homographs: "This page holds homographs, whose stress depends on the meaning:"
    inferred: The stress is inferred from similar words, not found in a dictionary.
    doublet: Both stresses are standard.
    editor: the editor’s definition
    context: Context
    more_definitions: More definitions
    note: Note
    translations: Translation
    abbreviations: "Abbreviation:"
    full_forms: "Abbreviation of:"
    automatic_equivalent: automatic
    synonyms: Synonyms
    subject: Subject
    usage: Usage label
    sense: Sense
    extracted_definitions: Definitions from the texts
    other_collocations: Other collocations
    other_equivalents: Other translations
    other_examples: Other examples
    components: Made of
    as_collocation: As a collocation
    best: Main collocations
    collocations: Collocations
    collocations_hint: The number is the frequency. Select it to see an example.
    of_total: "{shown} of {total}"
    wording: "Most often:"
    typical_of: "Typical of the corpus:"
    pinned: chosen by the editor
    phrases: Phrases and terms
    examples: Examples
    government: Complements
    related: Related terms
    evidence: evidence
    confidence: confidence
    similar: Similar words
    interchangeable: In the same contexts
    characterising: Characterising it
    associated: In the same texts
    semantic_class: Semantic class
    compare: Compare with another word
    profile: Grammatical profile
    profile_hint: The bar is the share for this word; the tick is the share for its part of speech in the corpus.
    surroundings: Neighbours in the text
    left: "Left:"
    right: "Right:"
    forms: Forms in the corpus
    more_forms: The other forms
    variants: Variants
    variant: Spelling
    share: Share
    overall: Overall
    stresses: Stress in the texts
    marked: As marked
    norm: Norm
    verdict: Verdict
    by_editor: set by the editor
    corpora: By corpus
    corpora_hint: Occurrences per million words.
    termhood: Why it is a term
    rank: Rank among the terms
    cite: "How to cite: “{headword}”. {title}"
    cite_author: ", by {author}"
  profile:
    slot: Position {slot}
    total: "In the whole corpus:"
    hint: The bar is the share in this position; the tick is the share in the whole corpus. Stable values are in bold, and × gives the ratio of the two shares.
    details: Details
    divergence: divergence
    fillers: Words in this position
    ratio: Times as common as usual
    word: Word
  tables:
    collocations: [Collocations, Pairs of words in a grammatical relation.]
    phrases: [Phrases, "Names, set expressions, compound prepositions, conjunctions and terms."]
    terms: [Terms, The words and phrases of the subject.]
    words: [Words, Words by frequency.]
    kinds: Rankings
    filter: Contains the word
    entries_only: Only what has an entry is listed.
    pageless_words: A word without a link has too little material in the texts for an entry, so its forms are given here.
    filtered_pairs: These are the collocations of the headwords, except for rare ones and those with a light or an offensive word. An entry shows only those with a high score.
    reviewed_pairs: Only the collocations that the editor has reviewed are listed.
    unlinked_pairs: "Collocations with a low score, or past an entry's limit of rows per relation, have no link: {count}."
    omitted_pairs: "The rarest of those are left out of the table: {count}."
    corpus_ranks: Ranks are among all that were found in the corpus, so they have gaps.
    download_hint: Every page of the table, with the chosen filters and order.
    any: all
    corpus: Corpus
    sort: Order
    default_order: default
    ranks: Under each value is the rank by that measure.
    download: Download CSV
    measures: What the measures mean
    no_script: Sorting and the other rows need JavaScript. The downloads hold the whole table.
  columns:
    place: "No."
    collocation: Collocation
    phrase: Phrase
    term: Term
    word: Word
    relation: Relation
    kind: Kind
    pos: Part of speech
    entries: Entries
  compare:
    first: First word
    second: Second word
    hint: Choose two words, such as synonyms. You can share the address of the result.
    no_script: Comparing needs JavaScript.
  trends:
    timeline: Over time
    rising: Rising
    falling: Falling
    change: Change
    hint: >-
      From {first} to {last}; {documents}. The bars show the frequency in each period, and the change is the factor
      by which it rises (×) or falls (÷) over the whole time. The most certain changes come first.
    no_trends: Nothing changes significantly over time in this corpus.
    no_keywords: Nothing is significantly more frequent here than in the other texts.
    facet: "By {name}"
    top_values: "The values with the most occurrences are shown: {shown} of {total}."
  equivalents:
    languages: Languages
    automatic: Found automatically in a translation; the editor has not reviewed it.
  book:
    contents: Contents
    entries: Entries
    sources: Sources
    synonyms: syn.
    note: "Note:"
    pos: {NOUN: n., PROPN: prop. n., VERB: v., ADJ: adj., ADV: adv., ADP: prep., preposition: prep., conjunction: conj.}
    legend_title: Signs
    legend:
      - ["1. 2.", Senses]
      - ["‖", What follows is not assigned to one sense]
      - ["◊", Collocations]
      - ["→", Related entries]
      - ["°", An equivalent that was found automatically in a translation and has not been reviewed]
      - ["[1]", "The source of a definition or an example, in the list at the end"]
  tree:
    narrower: "Narrower terms:"
  documents:
    description: "{title}: the document’s keywords."
    document: Document
    author: Author
    date: Date
    corpus: Corpus
    file: File
    words: Words
    source: Source
    keywords: Keywords
  report:
    format: Format
    encoding: Encoding
    status: Status
    repeated: "repeated: {words}"
    foreign: "in another language: {words}"
  stress:
    findings:
      conflict: [Conflicts with the norm, The stress marked in the texts or by the editor differs from the dictionary’s.]
      doublet: [Doublets, Both stresses are standard.]
      homograph: [Homographs, The stress depends on the meaning.]
      unknown: [No stress, "The table of stresses lacks these words, and no rule covers them."]
  concordance:
    title: Concordance
    pattern: Pattern
    placeholder: "[make] DET? ADJ* NOUN"
    search: Find
    syntax: How to write a pattern
    notations:
      - [houses, That form]
      - ["[house]", Any form of the lemma]
      - [NOUN, "A part of speech: NOUN, VERB, ADJ, ADV, ADP, PRON, NUM and so on"]
      - [Number=Plur, A grammatical value]
      - [X, Any word or punctuation mark]
      - ["a|b  a&b  !a", "Or, and, not, for one word"]
      - ["a?  a*  a+", "At most once, up to six times, one to six times"]
      - ["(a b / c)", Either sequence]
    sort: Sort
    orders: {document: by document, left: by the words on the left, right: by the words on the right}
    filters: Filter by source
    fields: {corpus: Corpus, file: File, directory: Directory, title: Title, author: Author}
    any: Any
    first_year: From year
    last_year: To year
    no_filters: All these lines have the same metadata.
    totals: "{hits} in {documents}"
    unfiltered: "Without the filter: {total}."
    wider: More context
    withheld: The editor has withheld this sentence.
    missing: The dictionary no longer has this item. Open its entry again.
    no_script: The concordance needs JavaScript.
  missing:
    title: There is no such page
    advice: Try the search or the index.
    gone: Page withdrawn
    retired: This page is no longer in the dictionary.
    moved: This page has moved.
    follow: Go to the new page
  method:
    introduction: >-
      This dictionary is compiled from a corpus. A program found the lemma, part of speech and grammatical relation of
      every word, and then counted what goes with what. It describes these texts, not the language as a whole.
      Whatever lacks the sign ✓ is automatic and may be wrong.
    corpus: Corpus
    total: In all
    documents: Documents
    settings: Settings
    measures: Association measures
    notation: >-
      f(ab) is the frequency of the pair, f(a) and f(b) are those of its words in that relation, and N counts all the
      pairs in it. O and E are the observed and expected frequencies in the four cells of the contingency table.
    rankers: Term scores
    profiles: Profiles
    profiles_text: >-
      Following M. Kopotev and L. Pivovarova, the distribution of each category in a slot is compared with its
      distribution in the whole corpus. The greater the normalised Kullback–Leibler divergence, the more the slot
      constrains the category.
    similarity: Related and similar words
    similarity_text: >-
      Broader terms, parts, synonyms and causes come from patterns in the text, from definitions and from the structure
      of terms.
    similarity_with_vectors: >-
      Similar words come from Word2Vec vectors, shared collocates and the general-language sources below, if any. A
      trained model keeps the reliable pairs and puts near-synonyms first; antonyms may follow.
    similarity_without_vectors: >-
      Similar words come from counts of shared collocates and contexts, and from the general-language sources below, if
      any. A trained model keeps the reliable pairs and puts near-synonyms first; antonyms may follow.
      Word2Vec was not used, because gensim was not installed.
    credits: Sources of data
    unlimited: none
    setting_names:
      min_frequency: Lowest frequency
      max_frequency: Highest frequency
      stop_words: Added stop words
      max_entries: Most entries
      collocations_by: Collocations are ordered by
      count: Collocations are counted
      per_relation: Collocations for each relation
      terms_by: Terms are ordered by
      reference: Reference corpus
      published: Published
    setting_values:
      lemmas: by lemma
      forms: by word form
      own_reference: the compiler’s texts
      wordfreq: wordfreq’s frequencies
      reviewed: only what the editor has reviewed
      everything: reviewed and automatic content

# For the scripts.
script:
  concordance: Concordance
  show_lines: Show these lines
  nothing: Nothing found
  found: "Found: {count}"
  perhaps: Did you mean
  synonym: synonym of “{word}”
  with: together with “{word}”
  pageless: "{label}, no entry; {count}: {forms}"
  in_entry: collocation under “{word}”
  missing_word: The dictionary has no entry for “{text}”.
  missing_collocation: The collocation “{text}” was not found in the dictionary.
  alternatives: "It has these:"
  failed: The data did not load. Reload the page.
  loading: Loading…
  statistics: Statistics
  hide_statistics: Hide statistics
  more: "{count} more"
  more_groups: The other relations ({count})
  swipe: Scroll the table sideways for the other columns.
  corpus_frequency: Frequency in “{corpus}”
  rank_by: "{measure}: rank"
  prefix_match: The table has no word “{word}”; words that begin with it are shown.
  graph: Graph of relations
  accessed: accessed {date}
  previous: Previous
  next: Next
  page: Page
  of: of {total}
  only: Peculiar to “{word}”
  shared: No significant difference
  no_collocations: “{word}” has no collocations to compare.
  no_entry: The dictionary has no such entry.
  compare_hint: Numbers are frequencies in the corpus. The bars show the strength of the tie (logDice) to the first word and to the second. A collocate is peculiar to a word if it is significantly more frequent with it, given the frequencies of both words.
  count_low: A dash marks a frequency below {count}, or a pair that is excluded from the dictionary.
  count_unknown: A dash marks a frequency that is not given.

# A name, what it tells, and its formula.
measures:
  frequency: [Frequency, How many times it occurs in the corpus., ""]
  documents: [Documents, How many documents it occurs in., ""]
  per_million: [Per million, How many times it occurs in a million words., ""]
  log_dice: [logDice, "How typical the words are of each other, whatever the size of the corpus; at most 14.", "14 + log₂ Dice"]
  mi: [MI, "How much more often the words meet than chance would have it; favours rare pairs.", "log₂ (f(ab) · N / (f(a) · f(b)))"]
  mi3: [MI3, "Like MI, but frequency weighs more, so rare pairs fall back.", "log₂ (f(ab)³ · N / (f(a) · f(b)))"]
  t_score: [t-score, "How surely the frequency exceeds chance; favours common pairs.", "(f(ab) − f(a) · f(b) / N) / √f(ab)"]
  log_likelihood: [G², "Log-likelihood: how hard it is to put this frequency down to chance.", "2 Σ O · ln (O / E)"]
  dice: [Dice, The share of both words’ occurrences that their pair accounts for., "2 f(ab) / (f(a) + f(b))"]
  score: [Score, "The probability, estimated by a model, that a collocations dictionary would print the phrase.", ""]
  learned: [Model, "The score of a model trained on labelled terms, from frequency, structure and context.", ""]
  c_value: [C-value, "Frequency weighted by length, less the occurrences inside longer terms.", "log₂ ({length}) · (f(a) − the mean frequency of the terms that hold a)"]
  tf_idf: [tf-idf, "High for what occurs often, but in few texts.", "f(a) · ln ((texts + 1) / texts that hold a)"]
  weirdness: [Weirdness, How much more common it is in this corpus than in the general language., "the share of a in the corpus / its share in the general language"]

labels:
  pos:
    NOUN: noun
    PROPN: proper noun
    VERB: verb
    AUX: auxiliary verb
    ADJ: adjective
    ADV: adverb
    ADP: preposition
    PRON: pronoun
    DET: determiner
    NUM: numeral
    CCONJ: coordinating conjunction
    SCONJ: subordinating conjunction
    PART: particle
    INTJ: interjection
    PUNCT: punctuation mark
    SYM: symbol
    X: word
  kinds:
    word: word
    term: term
    name: name
    cliche: set expression
    preposition: compound preposition
    conjunction: compound conjunction
  related:
    broader: Broader
    narrower: Narrower
    whole: Part of
    part: Parts
    synonym: Synonyms
    cause: Causes
    effect: Effects
  related_one:
    broader: broader
    narrower: narrower
    whole: whole
    part: part
    synonym: synonym
    cause: cause
    effect: effect
  methods:
    pattern: From a pattern in the text
    definition: From a definition
    nesting: From the structure of the term
    abbreviation: An abbreviation and its full form
    editor: Added by the editor
  variants:
    preferred: preferred
    spelling: another spelling
    yo: е or ё
    hyphen: hyphenation
    transliteration: transliteration
    layout: wrong keyboard layout
    typo: typo
    term: variant of the term
    abbreviation: abbreviation
    full_form: full form
    editor: added by the editor
  term_statuses: {preferred: preferred, admitted: admitted, deprecated: deprecated}
  stress_verdicts:
    agrees: agrees with the norm
    also-recorded: recorded, but not the main stress
    conflict: conflicts with the norm
    unknown: the norm is unknown
  verdicts:
    colligation: stable grammar, with an open list of words
    collocation: the words themselves are stable
    both: stable grammar, and some stable words
    free: a free position
    too-few: too few examples to tell
  statuses:
    read: read
    duplicate: skipped as a duplicate
    foreign: skipped, another language
    unreadable: could not be read
  downloads:
    csv: [CSV, Tables for Excel and LibreOffice.]
    xlsx: [XLSX, An Excel workbook.]
    jsonl: [JSON Lines, "Whole entries, one to a line."]
    parquet: [Parquet, "Tables for pandas, R and DuckDB."]
    tbx: [TBX 2008, A glossary for OmegaT and other translation tools.]
    tbx3: [TBX 3, A termbase that follows ISO 30042.]
    tei: [TEI Lex-0, Dictionary markup for lexicographic tools.]
    vectors: [word2vec, Vectors of words and terms.]
  languages:
    {ru: Russian, en: English, de: German, fr: French, es: Spanish, it: Italian, zh: Chinese, uk: Ukrainian, pl: Polish, fi: Finnish}

categories:
  lemma: Word
  form: Word form
  pos: Part of speech
  VerbForm: Verb form
  Variant: Long or short form
  Degree: Degree
  Mood: Mood
  Tense: Tense
  Voice: Voice
  Person: Person
  Gender: Gender
  Case: Case
  Subcase: Kind of case
  Number: Number
  Animacy: Animacy
  Aspect: Aspect
  Subcat: Transitivity
  InflClass: Inflection class
  Polarity: Negation
  Definite: Definiteness
  PronType: Kind of pronoun
  NumType: Kind of numeral
  NameType: Kind of name
  Poss: Possession
  Reflex: Reflexivity
  Abbr: Abbreviation
  Foreign: Foreign word

# In the order in which a form is described.
values:
  VerbForm: {Fin: [finite, ""], Inf: infinitive, Part: participle, Conv: converb, Ger: gerund}
  Variant: {Short: [short form, short], Long: [long form, ""], "": [long form, ""]}
  Degree: {Pos: [positive, ""], Cmp: comparative, Sup: superlative}
  Mood: {Ind: [indicative, ""], Imp: imperative, Cnd: conditional, Sub: subjunctive}
  Tense: {Pres: present, Past: past, Fut: future}
  Voice: {Act: [active, ""], Pass: passive, Mid: [middle, ""]}
  Person: {"1": [first, 1st person], "2": [second, 2nd person], "3": [third, 3rd person]}
  Gender: {Masc: masculine, Fem: feminine, Neut: neuter, Com: common gender}
  Case:
    Nom: nominative
    Gen: genitive
    Par: partitive
    Dat: dative
    Acc: accusative
    Ins: instrumental
    Loc: prepositional
    Loc2: second locative
    Voc: vocative
  Subcase: {Loc2: second locative}
  Number: {Sing: singular, Plur: plural, Ptan: plural only}
  Animacy: {Anim: animate, Inan: inanimate}
  Aspect: {Perf: perfective, Imp: imperfective}
  Subcat: {Tran: transitive, Intr: intransitive}
  InflClass: {Ind: indeclinable}
  Polarity: {Neg: negative, Pos: [affirmative, ""]}
  Definite: {Def: definite, Ind: indefinite}
  PronType:
    Prs: personal
    Dem: demonstrative
    Int: interrogative
    Rel: relative
    Ind: indefinite
    Neg: negative
    Tot: total
    Rcp: reciprocal
    Emp: emphatic
    Art: article
  NumType: {Card: cardinal, Ord: ordinal, Sets: collective, Frac: fraction, Mult: multiplicative}
  NameType: {Giv: given name, Sur: surname, Pat: patronymic, Geo: place name, Com: organisation, Pro: brand}
  Poss: {"Yes": possessive}
  Reflex: {"Yes": reflexive}
  Abbr: {"Yes": abbreviation}
  Foreign: {"Yes": foreign}
no_value: not marked
other_value: other

# What each source gave.
credits:
  opencorpora: The morphological dictionary (through pymorphy3) and annotated texts.
  ud_russian: Annotated texts that trained the tagger and the parser.
  ud_english: Annotated texts that trained the tagger and the parser.
  wordnet: English lemmas and parts of speech, and evidence for terms and similar words.
  specialist: English inflected forms.
  wiktionary: Stresses.
  festvox: The choice of the main stress.
  silero: The choice of the main stress.
  ruterm: Labelled terms that trained the ranker.
  openstax: Textbooks and glossaries that trained the scorers.
  navec: &vectors General-language word vectors.
  spacy_vectors: *vectors
  wiki_wordnet: Synonyms and broader words, as evidence for similar words.
  wordfreq: Word frequencies in the general language.
  material: The theme of these pages.
