# Evidence about pairs of words. docs/methods/similarity.md explains its use.

# The tokens between the two words, in the language of docs/reference/patterns.md.
connectives:
  coordination: 'CCONJ ADP? DET?'
  alternative: '"/"'
  contrast: 'CCONJ? Polarity=Neg ADP? DET?'
  enumeration: ', ADP? DET?'
  paraphrase: '"("'
