# Lemmas to correct: a form or a wrong lemma on the left, the right lemma on the right.
#
# варенья: варенье
# из стали: из сталь                  # only within this phrase
