# Evidence about pairs of words. docs/methods/similarity.md explains its use.

# The tokens between the two words, in the language of docs/reference/patterns.md.
connectives:
  coordination: '(and / , and) DET?'
  alternative: 'or DET?'
  contrast: '(but not? / nor / versus|vs / rather than / instead of / , not / to) DET?'
  enumeration: ', DET?'
  paraphrase: '("(" or? / , or / called / known as) DET?'

polarity_prefixes: [un, in, im, il, ir, non, dis, de, anti, mis, a, ex, pre, post, over, under, up, down, macro, micro, hyper,
  hypo, inter, intra, extra, endo, exo]
