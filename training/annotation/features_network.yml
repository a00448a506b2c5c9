# The embedded features of the network, for both languages; features.py describes the notation.
# The first of the spelling and the reading inputs is lexical, and is subject to word dropout.

spelling_inputs:
  - this.form,this.suffix,this.ending,this.shape,this.keys,this.may_agree

# Averaged over the readings of a spelling.
reading_inputs:
  - this.lemma,this.tag
  - this.key this.prior
  - this.kind this.marks

# The key of the pretrained vectors, which is also the first of the reading inputs.
lemma_vectors:
  - this.lemma

punctuation_inputs:
  - this.before,this.after

reading_outputs:
  - this.tag,this.key
  - this.kind this.prior
  - this.kind this.marks this.shape
  - this.lemma this.kind
  - this.form this.tag this.lemma
