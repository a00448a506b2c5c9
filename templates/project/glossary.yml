# Every setting has a good default; docs/reference/configuration.md in slovnik's repository lists them all.

# Publish terms only: yours first, then the best of the texts.
mode: glossary
max_entries: 200

# title: Глоссарий
# description: What the glossary covers.

# The language of the texts: ru or en.
language: ru

corpora:
  texts:
    path: content/source
    # To find equivalents, put the translations in content/translation under the same file names, and add:
    # translation:
    #   path: content/translation
    #   language: en

# site:
#   author: Who compiled it
#   reviewed_only: true                     # publish only what you have accepted
#   entry_sections: {collocations: false}   # switch sections of the entry off or on
