# Every setting has a good default; docs/reference/configuration.md in slovnik's repository lists them all.

title: Словарь железной дороги
description: Термины и устойчивые сочетания из учебных текстов о железной дороге.

# The language of the texts: ru or en.
language: ru

# Each folder in content/corpora is a corpus. To name them yourself, or keep them elsewhere:
# corpora:
#   Законы: texts/laws
#   Пресса:
#     path: texts/press
#     encoding: windows-1251

# What occurs less often is left out. Unless you set it, it is 3, and more past 7.5 million words.
# min_frequency: 3

# The size of the dictionary. Entries that you have edited are always kept.
max_entries: 10000

# Lemmas to leave out: a list, or the name of a file with one on each line.
# stop_words: [рисунок, таблица]

# Each query gets a page that shows what is stable in its open slot, X.
profiles:
  queries:
    - "[зависеть] от X"
    - за счёт X

# site:
#   url: https://example.org/dictionary/    # for the sitemap and citations
#   author: Кафедра русского языка
#   logo: content/logo.svg
#   concordance: true                       # publish every hit; this republishes the texts
#   reviewed_only: true                     # publish only what you have accepted
