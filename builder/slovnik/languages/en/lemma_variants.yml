# English has no lemmas that differ in their citation form alone.
endings: {}
citation_features: []
canonical_lemmas: {}
