# Your decisions about entries. `slovnik serve --review` writes here too, and keeps your comments.
#
# железная дорога:
#   status: accepted                  # or rejected
#   definition: Путь из рельсов, по которому ходят поезда.
#   translation: {en: railway}
#   variants: [ж. д.]                 # merged into this entry
#
# поезд:
#   collocations:
#     грузовой поезд: accepted
#   relations:
#     электропоезд: narrower
#   examples:
#     The sentence, or a part of it: pinned
