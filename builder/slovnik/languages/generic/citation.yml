# Phrases are cited in an attested wording, so no rule inflects them. ../ru/citation.yml documents each key.
head_is_last: false
noun: NOUN|PROPN
verb: VERB
adjective: "!X"
participle: "!X"
numeral: "!X"
before_head: "!X"
modifier: "!X"
apposition: "!X"
citation_form: "!X"
