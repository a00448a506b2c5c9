# What the method page credits, in this order. Each key has a description under `credits` in every interface.yml.
sources:
  - key: ruterm
    name: CL-RuTerm3 (Mamontova, Ischenko, Vorontsov)
    licence: CC BY 4.0
  - key: wordfreq
    name: wordfreq (Robyn Speer)
    url: https://github.com/rspeer/wordfreq
    licence: CC BY-SA 4.0
  - key: material
    name: Material for MkDocs
    url: https://squidfunk.github.io/mkdocs-material/
    licence: MIT
