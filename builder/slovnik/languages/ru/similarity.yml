# Evidence about pairs of words. docs/methods/similarity.md explains its use.

# The tokens between the two words, in the language of docs/reference/patterns.md.
connectives:
  coordination: 'и ADP?'
  alternative: 'или|либо ADP?'
  contrast: '(, а|но не? ADP? / , ни|то ADP? / , так и ADP? / , чем ADP? / до)'
  enumeration: ', ADP?'
  paraphrase: '("(" / , или / , то есть / — это?)'

polarity_prefixes: [не, без, бес, анти, противо, контр, дез, де, им, ир, а, много, мало, одно, высоко, низко, макро, микро,
  гипер, гипо, внутри, вне]
