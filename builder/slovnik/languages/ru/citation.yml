# How to find the head of a phrase and the words that change with it. The conditions are those of docs/reference/patterns.md.
head_is_last: false
noun: NOUN|PROPN
verb: VERB&!VerbForm=Part
adjective: ADJ&!Variant=Short&!Degree=Cmp
participle: VerbForm=Part
numeral: NUM
before_head: ADJ|DET|VerbForm=Part|ADV|NUM|CCONJ|PUNCT|SYM|Foreign=Yes|не
modifier: ADJ|DET|VerbForm=Part&!Variant=Short&!Degree=Cmp
apposition: "@flat|@appos|@conj|@amod&NOUN|PROPN|ADJ"
citation_form: Case=Nom|VerbForm=Inf
