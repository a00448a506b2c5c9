# Regular endings, so that the site's search knows forms that the corpus lacks.
# For each part of speech: a pattern for the end of the lemma, and what may stand in place of it. Every rule that fits
# applies, since a form too many does no harm. \1 is what the pattern's brackets matched.
NOUN: &plurals
  - ['(?<=[^aeiou])y$', [ies]]
  - ['(s|x|z|ch|sh|o)$', ['\1es']]
  - ['fe?$', [ves]]
  - ['is$', [es]]
  - ['man$', [men]]
  - ['(?<![sxz])(?<![cs]h)$', [s]]
PROPN: *plurals
VERB:
  - ['(?<=[^aeiou])y$', [ies, ied]]
  - ['ie$', [ying]]
  - ['e$', [ed, ing]]
  - ['(s|x|z|ch|sh|o)$', ['\1es']]
  - ['(?<=[^aeiou][aeiou])([bdglmnprt])$', ['\1\1ed', '\1\1ing']]
  - ['(?<!e)$', [s, ed, ing]]
  - ['e$', [es, eing]]
ADJ:
  - ['(?<=[^aeiou])y$', [ier, iest]]
  - ['e$', [er, est]]
  - ['(?<=[^aeiou][aeiou])([bdgmnpt])$', ['\1\1er', '\1\1est']]
  - ['(?<![ey])$', [er, est]]
