# What the method page credits, in this order. Each key has a description under `credits` in every interface.yml.
sources:
  - key: ud_english
    name: "Universal Dependencies: English EWT"
    url: https://universaldependencies.org/
    licence: CC BY-SA 4.0
  - key: wordnet
    name: WordNet 3.0 (Princeton University)
    url: https://wordnet.princeton.edu/
    licence: WordNet 3.0 licence
  - key: specialist
    name: SPECIALIST Lexicon (US National Library of Medicine), LemmInflect (Brad Jascob)
    licence: MIT
  - key: ruterm
    name: CL-RuTerm3 (Mamontova, Ischenko, Vorontsov)
    licence: CC BY 4.0
  - key: openstax
    name: "OpenStax: Anatomy and Physiology, Principles of Economics, Psychology, Introduction to Sociology"
    url: https://openstax.org/
    licence: CC BY 4.0
  - key: spacy_vectors
    name: en_core_web_lg (Explosion)
    url: https://spacy.io/
    licence: MIT
  - key: wordfreq
    name: wordfreq (Robyn Speer)
    url: https://github.com/rspeer/wordfreq
    licence: CC BY-SA 4.0
  - key: material
    name: Material for MkDocs
    url: https://squidfunk.github.io/mkdocs-material/
    licence: MIT
