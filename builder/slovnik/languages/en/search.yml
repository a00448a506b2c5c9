# Words that a query and a phrase may differ in.
stop_words: a an the

# A regular expression for letters that a learner types by ear, and the spellings that they may stand for.
sound_alikes:
  # Vowels
  a: e o ai
  e: a i ea
  i: e y ee ea igh
  o: a ou oa ow
  u: o ou oo
  "y": i
  ee: ea ie ei
  ie: ei
  ei: ie
  er: or ar ur ir
  ite: ight
  # Consonants, including doubled and silent ones
  f: ph gh ff
  k: c ck ch
  c: k s cc
  s: c ss sc ps
  z: s
  j: g dg
  g(?=e): dg
  ks: x
  kw: qu
  sh: ti ci ssi ch
  shun: tion sion
  "n": nn kn gn
  r: rr wr rh
  w: wh
  m: mm mb mn
  l: ll
  p: pp
  t: tt
  d: dd
  ll: l
  ss: s
