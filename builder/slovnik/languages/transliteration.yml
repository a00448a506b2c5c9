# How the Cyrillic and the Latin script correspond. Every language uses it to find variants.

# The same keys in the two layouts.
keyboard: ["qwertyuiop[]asdfghjkl;'zxcvbnm,.", "йцукенгшщзхъфывапролджэячсмитьбю"]
# Brings a Latin spelling and a romanised Russian one to the same letters.
transliteration:
  - ["(?<=[^aeiou]l)e$|(?<=[aeiou][^aeiou])(?<=.....)e$|'", ""]
  - ["dzh|dj", j]
  - ["ph", f]
  - ["th", t]
  - ["kh", h]
  - ["x", ks]
  - ["qu", kv]
  - ["c(?=[eiy])", ts]
  - ["c(?!h)|q", k]
  - ["w", v]
  - ["oo|ou", u]
  - ["ee|ea|[yj]", i]
  - ["z", s]
  - ["(.)\\1", "\\1"]
