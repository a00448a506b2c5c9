# The lemmas of the input are kept as they are.
endings: {}
citation_features: []
canonical_lemmas: {}
