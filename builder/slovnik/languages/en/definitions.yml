# Cues of definitions, and the word classes of the definition and relation scorers. docs/methods/definitions.md
# explains both. Pieces in braces are in noun_phrases.yml. The scorer knows a cue by its name, so retrain it after a change.
#
# A term gets the first cue that matches it. A cue with no `definition` capture quotes its sentence whole.
#
# checks:
#   previous    the previous sentence is quoted too
#   next        the next sentence, which must match `continuation`, is quoted too
#   apposition  the defining words have no predicate, so one that follows them belongs to the term
#   verbless    the sentence has no main predicate; with one, the sign only joins an apposition, and defines nothing
#   no_genus    the defining words are a clause, not a phrase that opens with the broader term
#
# A word that a pattern names is split from its noun phrase, so a pattern that names "the" must allow DET before a noun.
definitions:
  - name: X is defined as Y
    pattern: >-
      term:{noun} {alias}? {may} is|are|be|been {adverb}? defined|understood|described {aside}? (as / to be|mean)
      definition:X
  - name: we define X as Y
    pattern: '[define|describe|conceptualize] term:{noun} as definition:X'
  - name: by X we mean Y
    pattern: by term:{noun} ,? (we mean / is meant) definition:X
  - name: X means that Y
    pattern: >-
      term:{noun} {alias}? {may} (means|mean|states|holds|asserts|posits|says|proposes|suggests|argues|maintains) that
  - name: the term X means Y
    pattern: >-
      (term|word|phrase|name / concept|idea|notion of) term:{noun}|ADJ
      (to|{adverb}|AUX|used)* [mean|denote|describe|refer|designate]
  - name: X means Y
    pattern: >-
      term:{noun} {alias}? {may}
      (means|mean|denotes|describes / refers|refer to / is|are used to describe|denote|mean) definition:X
  - name: X, or Z, is a Y
    pattern: ', {adverb}? {adverb}? (or / {called}) {adverb}? term:{noun} , is|are definition:{noun}'
  - name: X (or Z) is a Y
    pattern: '"(" {adverb}? {adverb}? (or / {called}) {adverb}? term:{noun} ")" is|are definition:{noun}'
  - name: this is called X
    pattern: >-
      ^ ({aside} ,)? this|these|such|it|they DET? {noun}? {tail}? {may} is|are|be {adverb}? (what we call / {called})
      term:{noun}|ADJ
    checks: [previous]
  - name: we call this X
    pattern: ^ {noun}|PRON {adverb}? (call / refer to) this|these {noun}? as? term:{noun}
    checks: [previous]
  - name: Y is called X
    pattern: >-
      definition:X ,? {may} is|are|be {adverb}? {called} term:{noun}|ADJ (.|; / $ / ,? or)
  - name: Y is called X, and
    pattern: is|are|be {adverb}? ({called} / said to be / classified|described|defined as) term:{noun}|ADJ
  - name: X is a Y
    pattern: >-
      term:{noun} {alias}? is|are {adverb}? definition:({noun} / one|any|anything|something|someone|those|how|what)
  - name: X of Z is a Y
    pattern: ^ term:({noun} to|for|in|per {noun}) is|are|refers to? definition:{noun}
  - name: X, …, is a Y
    pattern: ^ term:{noun} , !","+ !","* , is|are {adverb}? definition:{noun}
  - name: X occurs when Y
    pattern: >-
      term:{noun} {alias}? {may} [occur|happen|arise|exist|result|form|be] when|where|whenever|if
  - name: Y called X
    pattern: '{called} term:{noun}|ADJ'
  - name: what we call X
    pattern: call term:{noun}|ADJ (PUNCT / or / $)
  - name: Y called Z or X
    pattern: '{called} {noun} ,? or {adverb}? term:{noun}'
  - name: we call Y X
    pattern: ^ {noun}|PRON {adverb}? [call|name|term|refer] X+ X* X* term:{noun} (. $ / ,? or)
  - name: X, which is Y
    pattern: term:{noun} , which (is|are|means / refers to) definition:{noun}
    checks: [apposition]
  - name: X, that is Y
    pattern: >-
      term:{noun} ,|;|{dash}|"(" (that is ,? / "i.e." ,? / meaning / which means / defined as / in other words ,) X
  - name: X, in which Y
    pattern: term:{noun} ,? (in|by|through which / whereby|wherein / , where)
  - name: in X, Y
    pattern: ^ in|during|with|under term:{noun} ,
  - name: X — Y
    pattern: ^ term:{noun} {dash}|":" definition:X
    checks: [apposition]
  - name: … X — Y
    pattern: term:{noun} "—"|"–"|"--"|":" definition:{noun}
    checks: [apposition]
  - name: X, a Y
    pattern: term:{noun} , definition:(a|an|the {noun})
    checks: [apposition]
  - name: X, or Y
    pattern: term:{noun} , or X
  - name: Y, or X
    pattern: ', or term:{noun} PUNCT'
  - name: X. It is Y
    pattern: term:{noun} . $
    checks: [next]
  - name: X (Y)
    pattern: term:{noun} "(" DET|{noun}|ADJ|VERB !")"&!NUM&!PUNCT
  - name: Y is X
    pattern: is|are term:{noun} . $

# The opening of a sentence that explains the last phrase of the previous one.
continuation: ^ this|these|it|they {noun}? (is|are {noun} / means|refers|describes|occurs|states)

# "(hereinafter X)" names what stands before it.
aliases:
  - name: hereinafter X
    pattern: '"(" hereinafter|hereafter|henceforth (called / referred to as)? ,|:? term:{noun} ")"'
    confidence: 0.8

# The plural ending of an initialism, which stands for no word of the full form: "CPUs".
initialism_plural_suffix: s

# Tokens that may precede the head noun of a definition.
premodifier: DET|ADV|ADJ|PART
# A definition that opens with one of these nouns names the relation after "of".
kind_nouns: kind type sort form variety class
part_nouns: part component element portion section
collection_nouns: set collection group combination series
# What tells the main clause from a subordinate one.
predicate: VerbForm=Fin
modal: must|shall
subordinator: SCONJ|which|that|who|whose|where|when|whereby
# A phrase with one of these picks out one thing of its kind, so it is no term.
selective_modifier: "!X"
# A phrase that follows a preposition is a candidate only before one of these, or if a cue captures it.
apposition_mark: ',|;|"—"|"–"|":"|"("'
# A noun whose form is visibly not the nominative.
oblique: "!X"
# After a comma, these start a statement about something else.
clause_boundary: whereas|while|but|and|so|although
# A sentence is quoted without one of these and its comma.
connective: however|thus|therefore|finally|similarly|likewise|conversely|moreover|furthermore|additionally|instead|so|also

# The scorers see a noun or an adjective as its class, so that what they learn carries across subjects.
word_classes:
  role: >-
    aim goal purpose objective reason cause result consequence exception advantage disadvantage drawback problem basis
    source alternative solution answer difference feature focus outcome benefit challenge key step output input point
    topic subject issue concern question thing role function factor effect option choice lesson news truth
  remark: example instance note conclusion keyword case
  document: >-
    work paper article report study analysis project book chapter thesis figure fig table section appendix annex exhibit
  concept: term word name concept notion idea definition phrase
  general: >-
    process method technique condition state ability tendency amount measure ratio substance device system structure
    situation phenomenon theory principle law practice act belief property quantity rate region area person
  evaluative: >-
    main important good best great major only essential necessary typical simple crucial critical significant common
    popular useful new exciting excellent attractive promising powerful valuable favourable favorable clean modern novel
    ideal primary interesting broad serious big bad easy difficult complex obvious
  ordinal: first second third fourth last final next other same previous following former latter similar
token_classes:
  comparative: Degree=Sup,Cmp|most|more|less|least|than
  quantifier: each|every|both|most|some|many|all|several|remaining
  deictic: here|now|today|our|above|below|resulting|earlier
  stance: just|only|very|also|still|already|really|often|therefore|thus|even|too|perhaps|probably
  modality: may|might|can|could|would|should|will|must
  definite: the
  indefinite: a|an
  backreference: it|they|them|he|she|this|these

# The definition scorer sees how close a word is to each of these groups in the lexical prior.
prototypes:
  person: person man woman worker teacher leader citizen friend
  institution: government nation congress company committee agency administration
  time: year day week moment period decade morning
  place: city country region town land street
  value: freedom hope courage faith love honor peace justice happiness
  event: war crisis attack victory disaster meeting election
  discourse: article report question answer story message discussion
  outcome: problem goal reason challenge priority advantage threat opportunity
  substance: substance compound liquid material molecule acid
  artifact: device tool machine instrument apparatus container
  structure: structure layer surface cavity segment membrane
  process: process transformation formation movement conversion transfer
  quantity: amount ratio measure rate quantity percentage
  theory: theory principle concept hypothesis doctrine model
  condition: disorder disease condition syndrome deficiency
  praise: great wonderful excellent terrible important vital
