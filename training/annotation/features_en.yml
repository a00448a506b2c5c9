# The features of the English models; features.py describes the notation.
# In English, `marks` is a word's class in WordNet: a verb's complements, or a noun's lexicographer file.

word:
  - this.tag,this.lemma
  - this.lemma this.kind
  - this.form this.tag this.lemma
  - this.prior this.tag
  - this.prior this.kinds this.kind
  - this.suffix,this.ending this.tag
  - this.shape this.kind this.marks -1.shape
  - this.shape this.tag +1.shape
  - this.tag -1.form,+1.form,-2.form,+2.form,+1.kinds,+1.ending
  - this.kind +1.suffix,-1.suffix,+1.marks
  - this.kind this.form +1.form,-1.form,+1.kinds,-1.kinds,+1.tag
  - this.tag this.kinds +1.tag
  - this.tag +1.tag +2.tag
  - this.kind +1.kinds +2.kinds
  - this.kind +1.form +2.form,+2.kind
  - this.kind +1.kind +2.kind +3.kind
  - this.tag this.marks +1.kind
  - this.tag verb_distance next_verb.tag
  - this.kind this.form verb_distance next_verb.kind
  - this.lemma this.kind +1.tag +2.kind
  - this.form this.shape this.kind
  - this.kind this.prior this.shape -1.shape
  - this.kind this.shape -1.shape +1.shape
  - this.kind this.shape -2.shape +2.shape
  - this.kind this.suffix this.shape this.prior
  - this.kind this.kinds -1.form +1.form
  - this.tag -1.form -2.form

path:
  - this.tag last.tag
  - this.tag last.tag second_last.tag
  - this.tag last.lemma last.kind
  - this.tag last.key +1.tag
  - this.lemma this.kind last.tag
  - this.kind last.kind last.marks
  - this.kind last.kind this.shape last.shape
  - this.tag verb.lemma last.role
  - this.tag verb.tag clause last.role
  - this.tag clause verb_distance next_verb.kind
  - this.kind this.form verb.lemma
  - this.tag preposition.lemma last.role
  - this.tag noun.tag last.role clause

parser:
  - s0.lemma,s0.tag,s0.form,s1.lemma,s1.tag,s1.form,b0.form,b0.tag
  - s0.tag s1.tag
  - s0.lemma s1.lemma
  - s0.lemma s1.key s0marker.lemma
  - s0.key s1.lemma s0marker.lemma
  - s0.key s1.key s0marker.lemma s1marker.lemma
  - s0.lemma s1.lemma s0marker.lemma
  - s0.marks s1.marks s0marker.lemma s1.role
  - s0.marks s1.lemma s0marker.lemma
  - s0.form s0.kind s1.tag
  - s0.tag s1.form s1.kind
  - s0.key s1.key b0.key,b0.form,s2.key,distance,s0edge.before,s0left.key,s0right.key,s1left.key,s1right.key,s0children,s1children
  - s0.tag s1.tag b0.tag,s0left.form
  - s0.role s1.role pauses verbs
  - s0.role s1.role s0links s1links
  - s0.role s1.role s0edge.before s0end.after,s1edge.before,s0edge.form
  - s0.role s1.role s1edge.before s1edge.form
  - s0.role s1.role s0end.after b0.key,b0.form
  - s0.key s1.key s0left.lemma s1children
  - s0.role s0links s0edge.before s1links
  - s0.key s1.marks s1.kind s0left.lemma
  - s0.role s1.marks s1right.role s0marker.lemma
  - s0.marks s0.kind s1.key s1marker.lemma
  - s0.key s1.lemma s0edge.before,s0left.lemma
  - s0.shape s1.shape s0edge.before s1.key
  - s0.shape s1.shape b0.shape b0.role
  - s0.suffix s1.suffix
  - s0.lemma b0.lemma
  - s0.lemma b0.key b0.before
  - s0.key b0.lemma b0.before
  - s0.marks s0.kind b0.form
  - s0.tag b0.tag b1.tag b0.before
  - s0.role b0.form b1.key b0.before
  - s0.role s1.role b0.role b1.role
  - s0.role b0.role b1.role b2.role
  - s1.lemma b0.form s0.role
  - s0.role b0.form b1.form
  - s0.lemma b1.lemma b0.role
  - s0.role b0.role b0distance b0.before
  - s0.key s0children b0.role b0.before
  - s0.key s0left.key s0right.key b0.key
  - s0.tag s2.tag s1.role s0marker.lemma
  - s0.key s2.lemma s0marker.lemma s1.role
  - s0.role s1.role s2.role s0marker.lemma,s1marker.lemma,s1edge.before,s0edge.before,b0.role
  - s0.role s1.role depth b0.role
  - s0.role s1.role verb_pauses s0links,depth
  - s0.role s1.role s1marker.lemma verb_pauses
  - s0.role s1.role s0left.lemma,s1left.lemma,s1right.lemma,s1end.form,s0end.form
  - s0.role s0left.role s0left2.role s1.role
  - s0.key s0left.form s0left2.form
  - s0.tag s1right.tag s1.role s0links
  - s0.form s1.form b0.form
  - s0.role s1.role s0marker.lemma distance
  - s0.role s1.role s0.after s1.after

labeler:
  - this.lemma,this.tag,this.form,this.suffix,head.lemma side
  - this.key head.key distance,pauses,marker.lemma,children,siblings,taken,last_label,grandhead.key
  - this.kind head.kind edge.before links
  - this.key head.lemma marker.lemma side
  - this.key head.lemma left.form side
  - this.lemma head.kind marker.lemma side
  - this.lemma head.lemma
  - this.key head.marks left.role side
  - this.marks this.kind head.kind links
  - this.key head.tag side auxiliary.lemma
  - this.tag head.tag side left.form
  - this.key rivals side taken
  - this.shape head.shape this.marks head.marks
  - this.shape head.key edge.before this.after
  - this.role head.role edge.form edge.before
  - this.role head.role left.key right.key
  - this.role head.role sibling.key next_sibling.key
  - this.role head.role next_sibling.lemma side
  - this.role head.role marker.lemma head_marker.lemma
  - this.role previous.form
  - this.lemma head.tag

# The tagger's second pass.
revised_word:
  - as_before sureness
  - as_before sureness this.key before.key
  - this.form this.tag this.lemma
  - this.prior this.kinds this.kind
  - this.lemma this.kind head.lemma,left.lemma
  - this.lemma this.kind head.tag side
  - this.lemma this.kind head.kind siblings
  - this.lemma this.kind head.role next_sibling.role
  - this.tag head.lemma side
  - this.tag head.key marker.lemma,side,head_marker.lemma
  - this.tag left.lemma,children,+1.form,-1.form,+1.tag
  - this.tag left.key right.key
  - this.tag head.tag sibling.key,next_sibling.key
  - this.kind this.form head.role links
  - this.kind this.shape head.shape head.kind

revised_path:
  - this.tag last.tag
  - this.tag verb.lemma last.role
  - this.tag verb.tag clause
