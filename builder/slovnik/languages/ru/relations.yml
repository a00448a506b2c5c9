# Cues of typed relations. ../en/relations.yml documents the checks. Pieces in braces are in noun_phrases.yml.
# A cue only proposes candidates. The scorer knows a cue by its name, so retrain it after a change.
genus:
  - name: такие X, как Y
    pattern: >-
      [такой] genus:({noun} {tail}?) ,? как (, например ,)? (species:{nom} / species:":")
  - name: X, такие как Y
    pattern: >-
      genus:NOUN ,|"(" [такой] ,? как (, например ,)? (species:{nom} / species:":")
    checks: [attachment]
  - name: Y и другие X
    pattern: >-
      species:{noun} ,? (и|или|либо / а также) [любой|всякий|многие|некоторый]? [другой|иной|прочий] [подобный]? genus:NOUN
    checks: [attachment, conjunct]
  - name: к X относятся Y
    pattern: >-
      к (числу / [категория])? genus:(({dat} / {gen}) {tail}?) (, в частности , / , например ,)? {adverb}?
      (относятся|относится|относят / могут|можно относиться|отнести / могут быть отнесены)
      {adverb}? (, в частности ,? / в том числе)? (species:{nom} / species:":")
  - name: Y относится к X
    pattern: "{lead} species:{nom} относятся|относится к числу? genus:NOUN&Number=Plur"
  - name: X, в том числе Y
    pattern: >-
      genus:NOUN ,|"(" (в том числе / в частности ,? / например ,?) species:NOUN
    checks: [attachment, conjunct]
  - name: X, включая Y
    pattern: genus:NOUN ,|"(" включая species:{nom}
    checks: [attachment]
  - name: X (Y, Z)
    pattern: genus:NOUN&Number=Plur "(" species:NOUN
    checks: [attachment, conjunct, enumeration]
  - name: "X: Y, Z"
    pattern: genus:NOUN&Number=Plur species:":"
    checks: [attachment]
  - name: X являются Y
    pattern: >-
      genus:(NOUN&Case=Ins&Number=Plur {tail}?) (являются|признаются / могут быть|являться) {adverb}? (species:{nom} / species:":")
  - name: Y является X
    pattern: "{lead} species:({nom} {tail}?) является|являются|признается|признаются genus:NOUN&Case=Ins"
  - name: Y — X
    pattern: "^ species:{nom} {alias}? {dash} это? genus:NOUN&Case=Nom"
  - name: Y — вид X
    pattern: >-
      species:{nom} (является|являются / {dash} это?) ([один] из)? ADJ? [вид|разновидность] genus:{gen}
  - name: виды X
    pattern: >-
      [вид|разновидность|тип]&Number=Plur|Case=Gen genus:{gen} (являются|относятся)? (species:":" / являются species:{nom})
  - name: X делятся на Y
    pattern: genus:NOUN&Case=Nom&Number=Plur {extras}? делятся|подразделяются на (species:NOUN / species:":")
  - name: X включают Y
    pattern: genus:NOUN&Case=Nom&Number=Plur включают (в себя)? species:{nom}

whole:
  - name: X состоит из Y
    pattern: >-
      whole:({nom} {tail}?) {may} [состоять]&!VerbForm=Part из
      (part:{gen} / {gen}&Number=Plur part:":" / part:":")
  - name: X, состоящий из Y
    pattern: whole:NOUN , ([состоять]&VerbForm=Part / [который] [состоять]) из (part:{gen} / {gen}&Number=Plur part:":" / part:":")
    checks: [attachment]
  - name: X — это Z, состоящий из Y
    pattern: >-
      {lead} whole:{noun} ({dash} это? / является|признается|называется|называют / представляет собой) {nom} ,
      [который]? [состоять] из (part:{gen} / {gen}&Number=Plur part:":" / part:":")
  - name: в состав X входит Y
    pattern: >-
      в состав whole:({gen} {tail}?) {may} [входить|включаться]&!VerbForm=Part {adverb}? (part:{nom} / part:":")
  - name: Y входит в состав X
    pattern: "part:({nom} {tail}?) {may} [входить|включаться]&!VerbForm=Part в состав whole:{gen}"
  - name: Y, входящий в состав X
    pattern: part:NOUN , [входить]&VerbForm=Part в состав whole:{gen}
    checks: [attachment]
  - name: Y является частью X
    pattern: >-
      part:({nom} {tail}?) {may} (является|являются|составляет|составляют / {dash} это?) ADJ?
      частью|частями|часть|компонентом|элементом whole:{gen}
  - name: X содержит Y
    pattern: "{lead} whole:{nom} {adverb}? содержит|содержат (в себе)? part:{nom}"
  - name: X включает Y
    pattern: >-
      whole:({nom}&Number=Sing {tail}?) {may} включает|включать (в себя)? {adverb}? (part:{nom} / {nom}&Number=Plur|Case=Gen part:":" / part:":")

synonym:
  - name: X, или Y,
    pattern: "{lead} term:{nom} , или иначе? synonym:{nom} ({dash} / , !NOUN)"
  - name: X (иначе Y)
    pattern: >-
      term:{noun} "(" (или иначе|просто / иначе говоря? ,? / синоним {dash}|":"? / он|она|оно|они же) synonym:{noun} ")"
  - name: X (или Y)
    pattern: 'term:{noun} "(" или synonym:{noun} ")"'
    checks: [attachment, conjunct]
  - name: X, также называемый Y
    pattern: >-
      term:{noun} ,|"(" ([который]? также|иначе|еще|часто|иногда [называть|называться|именовать|называемый] / также|иначе [известный] как
      / [называть|называемый] также|иначе|еще) synonym:{noun}
  - name: X иначе называют Y
    pattern: >-
      term:{nom} (также|иначе|еще|иногда [называть|называться] / [называть|называться] также|иначе|еще) synonym:{noun}
  - name: X — синоним Y
    pattern: >-
      term:{nom} (является|являются / {dash} это?) ([синоним] [слово|термин]? / то же самое? , что и?) synonym:{noun}
  - name: X (англ. Y)
    pattern: term:NOUN "(" "англ."|англ .? synonym:Foreign=Yes ")"|,
    checks: [attachment]
  - name: X (English)
    pattern: term:NOUN "(" synonym:Foreign=Yes ")"|,
    checks: [attachment]
  - name: X (Y) признаётся
    pattern: >-
      {lead} term:{noun} "(" synonym:NOUN ")" (признается|называется|называют|является / {dash} это|Case=Nom)

cause:
  - name: X приводит к Y
    pattern: >-
      cause:({nom} {tail}?) {extras}* {may} [приводить|привести|вести]&!VerbForm=Part {adverb}? к effect:({dat} {tail}?)
  - name: X влечёт Y
    pattern: >-
      cause:({nom} {tail}?) {extras}* {may} [влечь|повлечь]&!VerbForm=Part (за собой)? {adverb}? effect:({nom} {tail}?)
  - name: X, повлёкший Y
    pattern: >-
      cause:NOUN , ([влечь|повлечь]&VerbForm=Part (за собой)? effect:{nom} / [приводить|привести]&VerbForm=Part к effect:{dat})
    checks: [attachment]
  - name: X вызывает Y
    pattern: >-
      cause:{nom}&!Animacy=Anim {may} [вызывать|вызвать|порождать]&!VerbForm=Part
      effect:NOUN&Case=Acc,Nom&!Animacy=Anim&!{called}
  - name: Y, вызванный X
    pattern: effect:NOUN , [вызвать|вызванный|вызывать]&!VerbForm=Fin,Inf cause:NOUN&Case=Ins&!Animacy=Anim
    checks: [attachment]
  - name: Y вызван X
    pattern: >-
      effect:NOUN&Case=Nom {may} AUX? вызван|вызвана|вызвано|вызваны|вызывается|вызываются
      cause:NOUN&Case=Ins&!Animacy=Anim
  - name: X является причиной Y
    pattern: >-
      cause:{nom} {may} ([являться|стать|становиться|служить] ADJ? причиной / {dash} это? ADJ? причина) effect:{gen}
  - name: причиной Y является X
    pattern: причиной|причинами effect:{gen} {may} [являться|стать|становиться|служить|быть] (cause:{nom} / cause:":")
  - name: Y возникает из-за X
    pattern: >-
      effect:{nom} {may} ([возникать|возникнуть|происходить|появляться|наступать] (из-за|вследствие / в результате)
      / [являться] следствием) cause:{gen}

# A token that starts a relative or participial clause directly after its antecedent.
relative_clause_start: ","
# A relative pronoun that agrees with its antecedent in number and gender, but not in case.
agreeing_relative: "[который]"

# Lists
separator: ",|;|и|или|либо"
conjunction: также|и|или|либо
# One condition for each token of a conjunction that may follow a separator.
multiword_conjunction: [а, также]
# What a phrase may be followed by and still be all that was meant.
boundary: PUNCT|CCONJ|VerbForm=Fin|Variant=Short
# What a phrase makes no sense without: «обязанность выплатить», «признание торгов недействительными».
required_complement: VerbForm=Inf|ADJ&VerbForm=Inf|Case=Ins
restriction: '[который|чей]|VerbForm=Part|ADJ&!Variant=Short'
# Tokens that may stand between a comma and a restriction.
restriction_prefix: ADP|ADV|не
# Nouns that share the complement of a later one: «создание и использование баз данных».
action_endings: [ние, тие, ция, гибель, порча]
# «бывший супруг» is no kind of «супруг».
privative: бывший будущий ложный мнимый фиктивный поддельный предполагаемый потенциальный
