# Cues of typed relations; docs/reference/custom-rules.md explains how they are written. Pieces in braces are in
# noun_phrases.yml. A cue only proposes candidates. The scorer knows a cue by its name, so retrain it after a change.
# A capture on a colon takes the list after it, in the same sentence or in the paragraphs below.
#
# checks:
#   attachment  each noun of the first capture, and each noun that governs it by a preposition, is a candidate
#   conjunct    the two captures share their case
#   enumeration the last capture is a list of two or more members
genus:
  - name: X such as Y
    pattern: genus:{noun} ,|"("|{dash}? such as (species:{noun} / species:":")
    checks: [attachment]
  - name: such X as Y
    pattern: such genus:{noun} as species:{noun}
  - name: Y and other X
    pattern: species:{noun} ,? (and|or / as well as) any|many|some|all? other genus:{noun}
    checks: [attachment]
  - name: X, including Y
    pattern: genus:{noun} ,|"("|{dash}? including|especially|notably|particularly species:{noun}
    checks: [attachment]
  - name: X, for example Y
    pattern: genus:{noun} ,|"("|{dash} ("e.g." / for example|instance) ,? species:{noun}
    checks: [attachment]
  - name: X like Y
    pattern: genus:{noun}&Number=Plur ,? like species:{noun}
    checks: [attachment]
  - name: Y is a kind of X
    pattern: species:{noun} {alias}? is|are {adverb}? DET|NUM? ADJ? ADJ? [kind|type|form|variety|sort|class] of genus:{noun}
  - name: Y is an example of X
    pattern: species:{noun} is|are {adverb}? DET|NUM? ADJ? [example] of genus:{noun}
  - name: kinds of X are Y
    pattern: >-
      [kind|type|form|class|category|example] of genus:{noun} (is|are|include species:{noun} / are|include? species:":")
  - name: X include Y
    pattern: genus:{noun}&Number=Plur {may} include (species:{noun} / species:":")
    checks: [attachment]
  - name: Y is a X
    pattern: "{lead} species:{noun} {alias}? is|are genus:{noun}"

whole:
  - name: X consists of Y
    pattern: >-
      whole:{noun} (,? which|that)? ,? {may} ([consist] {adverb}? of / composed|comprised {adverb}? of / made up of / [comprise])
      (part:{noun} / {noun} part:":" / part:":")
    checks: [attachment]
  - name: X is divided into Y
    pattern: whole:{noun} {may} be? {adverb}? divided|subdivided into (part:{noun} / {noun} part:":"|{dash})
  - name: X contains Y
    pattern: "{lead} whole:{noun} {adverb}? contains|contain|includes part:{noun}"
  - name: Y is part of X
    pattern: part:{noun} (, which)? {may} is|are|be|forms|form DET? ADJ? [part|component] of whole:{noun}
  - name: the parts of X are Y
    pattern: parts|components of whole:{noun} (are|include part:{noun} / are|include? part:":")

synonym:
  - name: X, also known as Y
    pattern: >-
      term:{noun} (,|"(" / ,? which? is|are) (also|otherwise|sometimes|often|commonly / also|more commonly|sometimes)
      {called} synonym:{noun}
    checks: [attachment]
  - name: X, or Y,
    pattern: "{lead} term:{noun} , or synonym:{noun} , AUX|VERB"
  - name: X (or Y)
    pattern: 'term:{noun} "(" or simply? synonym:{noun} ")"'
    checks: [attachment]
  - name: X is a synonym of Y
    pattern: term:{noun} is|are (DET? synonym of|for / synonymous with / another name|term|word for) synonym:{noun}

cause:
  - name: X causes Y
    pattern: >-
      cause:({noun} {tail}?) {may} (causes|cause|caused&VERB&!VerbForm=Part / leads|lead|led to / results|result|resulted&VERB in
      / [give] rise to) effect:{noun}
  - name: Y is caused by X
    pattern: effect:({noun} {tail}?) ,? AUX? {may} caused|induced by cause:{noun}
  - name: Y results from X
    pattern: effect:({noun} {tail}?) ,? which|that? {may} [result|arise|stem]&VERB {adverb}? from cause:{noun}
  - name: Y is due to X
    pattern: effect:{noun} is|are {adverb}? (due to / DET? result of) cause:{noun}
  - name: X is the cause of Y
    pattern: cause:{noun} is|are DET? ADV? ADJ? [cause] of effect:{noun}
  - name: the causes of Y are X
    pattern: '[cause] of effect:{noun} is|are|include cause:{noun}'

# A token that starts a relative or participial clause directly after its antecedent.
relative_clause_start: ",|which|that"
# A relative pronoun that agrees with its antecedent in number and gender, but not in case.
agreeing_relative: "!X"

# Lists
separator: ",|;|and|or"
conjunction: also|and|or
# One condition for each token of a conjunction that may follow a separator.
multiword_conjunction: []
# What a phrase may be followed by and still be all that was meant.
boundary: PUNCT|CCONJ|AUX|VerbForm=Fin|etc|"etc."
# What a phrase makes no sense without.
required_complement: "!X"
restriction: that|who|whose
# Tokens that may stand between a comma and a restriction.
restriction_prefix: ADP|ADV
# Nouns that share the complement of a later one: "design and operation of turbines".
action_endings: [tion, ment, ing, sign, ance]
# A "former spouse" is no kind of "spouse".
privative: former future false fake alleged potential would-be
