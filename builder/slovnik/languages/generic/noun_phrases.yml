# Noun chunks by their annotation. ../ru/noun_phrases.yml documents each key.
noun: NOUN|PROPN
modifier: ADJ|VERB&ADJ|@amod|@compound
compound: NOUN|PROPN&@compound
adverb: ADV
determiner: DET|NUM
anaphor: PronType=Dem|Poss=Yes
generic_modifier: "!X"
conjunction: CCONJ
hyphen: '"-"'
possessive: "!X"
complement: NOUN|PROPN&Case=Gen
linker: "!X"
generic_nouns: ""
letter: "[A-Za-zÀ-ÖØ-öø-\u1FFF\u3040-\uD7FF]"
initialism: '[A-ZÀ-ÞΑ-ΩЀ-Я]{2,9}'
negation: Polarity=Neg|PronType=Neg
hedge: Mood=Cnd,Sub
narrative: Person=1,2|"!"|"?"
personal: Person=1,2|"!"|"?"
pieces:
  noun: NOUN|PROPN
