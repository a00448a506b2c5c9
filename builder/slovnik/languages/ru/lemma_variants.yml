# Lemmas of one part of speech that differ only in these endings (and in ё) share their other forms.
endings:
  ADJ: [ой, ый, ий]
citation_features: [Case=Nom, Gender=Masc, Number=Sing]

# The treebanks assign separate lemmas to these forms.
canonical_lemmas:
  ADP: {во: в, со: с, ко: к, об: о, обо: о, изо: из, ото: от, подо: под, надо: над, передо: перед, предо: пред, безо: без}
