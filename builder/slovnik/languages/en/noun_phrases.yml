# The token classes of the noun chunker, for definitions and relations. Each value is a condition on one token.
noun: NOUN|PROPN
modifier: ADJ|VERB&ADJ|@amod|@compound
# Nouns that modify the next noun: wind turbine.
compound: NOUN|PROPN
adverb: ADV&![also|only|often|usually|then|thus|so|as|however|therefore|simply|just]
# Words that start a phrase but are not part of a term.
determiner: DET|NUM|Poss=Yes&![which|what|whose|no]
# Determiners that make the phrase anaphoric.
anaphor: >-
  this|these|that|those|such|other|another|following|above|previous|latter|former|same|aforementioned|said|corresponding|first|second|third|last|next|its|their|his|her|my|our|your
# Modifiers that do not restrict the meaning of the noun. They are treated as determiners.
generic_modifier: >-
  various|different|several|many|few|certain|particular|numerous|important|main|major|only|typical|popular|well-known|possible|necessary|very|most|more|additional|further|significant|considerable|relevant
conjunction: and|or
hyphen: '"-"'
# The suffix that attaches a name to the next noun: Boyle's law.
possessive: PART&@case
# A phrase attaches to the preceding noun if its head matches `complement`, or through a `linker`.
complement: "!X"
linker: of
# Nouns that are not terms when unmodified.
generic_nouns: >-
  part kind type sort variety case example way thing question issue number amount result cause reason consequence
  effect aim goal purpose objective idea advantage disadvantage drawback feature difference problem basis exception
  concept term value set collection group combination series range element component category form aspect situation
  option step stage one lot function increase decrease reduction change use factor item

# Regular expressions. Texts mix the two scripts, so both are listed.
letter: "[a-zа-я]"
initialism: "[a-zа-я]{0,3}[A-ZА-ЯЁ][A-Za-zА-Яа-яЁё&0-9]{0,7}[A-ZА-ЯЁ][0-9]?s?"

# Words that make a cue match nonassertive.
negation: not|"n't"|never|no|neither|nor|cannot|rarely|seldom|hardly
hedge: if|whether|unless|false|wrong|unlikely
# Markers of dialogue and narrative text.
narrative: i|me|my|he|she|him|"!"|"?"&!NUM&!NOUN&!PROPN
personal: i|me|my|we|you|your|"!"|"?"

# Macros for cue patterns, referenced as {name}.
pieces:
  noun: NOUN|PROPN
  dash: '"—"|"–"|"-"|"--"'
  aside: (ADP DET? {noun}|PRON / ADV)
  # The tokens that may precede the term at the start of a sentence.
  lead: (^ DET? / ^ {aside} {aside}? ,? DET?)
  tail: (ADP DET? {noun}&!{adverbial})
  adverbial: "[case|order|addition|fact|general|particular|turn|example|accordance|term]"
  adverb: ADV&!never&!not
  may: ({adverb}? AUX? {adverb}?)
  called: (called|termed|named / known as / referred to as)
  # ", or nacelle,", ", on the other hand,"
  alias: (, ({adverb}? (or / {called}) {noun} / {aside}) ,)
