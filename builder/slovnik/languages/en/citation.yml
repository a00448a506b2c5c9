# How to find the head of a phrase and the words that change with it. The conditions are those of docs/reference/patterns.md.
head_is_last: true
noun: NOUN|PROPN
verb: VERB&!@amod&!@compound&!VerbForm=Part,Ger
adjective: "!X"
participle: "!X"
numeral: NUM&!@compound&!@amod&NumForm=Word
before_head: ADJ|DET|VERB|ADV|NUM|CCONJ|PUNCT|SYM|Foreign=Yes|PART&!to
modifier: "!X"
apposition: "!X"
citation_form: Number=Sing|VerbForm=Inf
