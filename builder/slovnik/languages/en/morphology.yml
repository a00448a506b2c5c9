# Rules for the words that the lexicon (models/lexicon.json.gz) does not list.

# The possible tags for each word ending. `stems` lists the substitutions that yield the lemma, most probable first.
inflections:
  - ending: '.'
    tags: [NOUN Number=Sing, PROPN Number=Sing, ADJ Degree=Pos]
  - ending: '^(?!.*([^su]s|[^e]ed|[aeiouy].*ing|[^pe]ly)$)[^\d]+$'
    tags:
      - VERB VerbForm=Inf
      - VERB Mood=Ind|Tense=Pres|VerbForm=Fin
      - VERB Mood=Imp|VerbForm=Fin
  - ending: '(ly|wards?|wise|where)$'
    tags: [ADV]
  - ending: '.([^suic]|[^i]c)s$'  # not «-ss», «-us», «-is» or «-ics»
    tags:
      - NOUN Number=Plur
      - PROPN Number=Plur
      - VERB Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin
    stems:
      - ['(..)ies$', '\1y']
      - ['(ss|x|ch|sh|zz)es$', '\1']
      - ['(ys|thes|gnos)es$', '\1is']
      - ["'?s$", '']
      - ['([sz]|o)es$', '\1']
      - ['([la])ves$', '\1f']
      - ['ices$', 'ex']
      - ['ices$', 'ix']
      - ['(?<=s)es$', 'is']
  - ending: '...(ae|([^aeiou]|[a-z]{3}e|wo)men|children|feet|teeth)$'
    tags: [NOUN Number=Plur]
    stems: [['ae$', 'a'], ['men$', 'man'], ['children$', 'child'], ['feet$', 'foot'], ['teeth$', 'tooth']]
  - ending: '..ed$'
    tags:
      - VERB Mood=Ind|Tense=Past|VerbForm=Fin
      - VERB Tense=Past|VerbForm=Part
      - VERB Tense=Past|VerbForm=Part|Voice=Pass
    stems:
      - ['(..)ied$', '\1y']
      - ['([bdgmnprt]|...[eo]l(?=l))(?<=(.))\2ed$', '\1']
      - ['([^aeo]at|[iy][sz]|[cuv]|[^aeiourl]l|[dr]g|^[^aeiou]*[aeiou][^aeiouwxy])ed$', '\1e']
      - ['ed$', '']
      - ['d$', '']
  - ending: '[aeiouy].*ing$'
    tags: [VERB Tense=Pres|VerbForm=Part, VERB VerbForm=Ger]
    stems:
      - ['^(.)ying$', '\1ie']
      - ['([bdgmnprt]|...[eo]l(?=l))(?<=(.))\2ing$', '\1']
      - ['([^aeo]at|[iy][sz]|[cuv]|[^aeiourl]l|[dr]g|^[^aeiou]*[aeiou][^aeiouwxy])ing$', '\1e']
      - ['ing$', '']
      - ['ing$', 'e']

# An unlisted word that consists of one of these and a listed word inflects like that word: «misdealt», «protonebulae».
prefixes: >-
  after anti astro auto back bi bio chemo co counter cross cyber cyto de dis down eco electro endo epi exo extra fore geo
  hemi hetero homo hydro hyper hypo immuno infra inter intra iso macro mega meso meta micro mid mini mis mono multi myo nano
  neo neuro non out over para peri photo poly post pre proto pseudo quasi radio re semi sub super supra tele thermo trans tri
  ultra un under up
