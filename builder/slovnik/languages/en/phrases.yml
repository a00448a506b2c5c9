# English set phrases. docs/methods/phrases.md explains the keys and the figures, and docs/reference/patterns.md the patterns.

# Function words and connectives of several words.
closed_classes:
  - kind: preposition
    phrases: >
      according to; ahead of; along with; apart from; aside from; as for; as of; as opposed to; as a result of;
      as part of; at the expense of; because of; by means of; by virtue of; by way of; contrary to; depending on;
      due to; except for; for the sake of; for the purpose of; in accordance with; in addition to; in case of;
      in the case of; in charge of; in comparison with; in comparison to; in conjunction with; in connection with;
      in contrast to; in contrast with; in excess of; in exchange for; in favour of; in favor of; in front of;
      in lieu of; in light of; in the light of; in line with; in place of; in relation to; in respect of;
      in response to; in return for; in spite of; in terms of; in the absence of; in the course of; in the event of;
      in the face of; in the form of; in view of; instead of; irrespective of; next to; on account of; on behalf of;
      on the basis of; on top of; out of; owing to; prior to; pursuant to; regardless of; relative to; such as;
      thanks to; together with; with regard to; with respect to; with the exception of; with a view to
  - kind: conjunction
    phrases: >
      in order to; in order that; so as to; so that; as well as; as long as; so long as; as soon as; as if; as though;
      even if; even though; rather than; insofar as; inasmuch as; in the event that; on condition that; let alone;
      whether or not
  - kind: conjunction
    after_boundary: true
    phrases: provided that; given that; now that; except that; such that
  - kind: cliche
    phrases: >
      for example; for instance; in other words; on the one hand; on the other hand; on the contrary; at least;
      at the same time; more or less; and so on; and so forth; vice versa; each other; one another; no longer;
      first of all; by and large; in the meantime; in any case; in fact; of course; so far
  - kind: cliche
    after_boundary: true
    before_boundary: true
    phrases: >
      in addition; as a result; in contrast; by contrast; in comparison; in general; in particular; in short; in turn;
      in practice; in principle; in theory; in effect; in total; on average; on the whole; above all; after all;
      as a rule; as such; that is; that is to say; by the way; even so
  - kind: cliche
    before_boundary: true
    phrases: as well; at all; at most; at once

# Names for parts of the patterns, written {name} there.
parts:
  modifier: NOUN|PROPN|ADJ|VERB&!Degree=Cmp,Sup&!VERB|@amod|@compound&!@flat
  noun: NOUN|PROPN&!@flat

shapes:
  echo:    # side by side, from time to time
    patterns:
      - "NOUN by|after|to|in NOUN"
      - "from NOUN to NOUN"
  pair:    # back and forth, trial and error
    patterns:
      - "ADV and|or ADV"
      - "NOUN and NOUN"
  adverbial:    # in the long run, to some extent
    patterns:
      - "ADP&!of the|a ADJ NOUN&Number=Sing"
      - "ADP&!of some|any|all|no|ADJ NOUN"
  bound:    # by default, at random, on the spot
    patterns:
      - "ADP&!of gap:(DET ADJ? / ADJ)? NOUN"
      - "ADP&!of the|a NOUN&Number=Sing"
  verbal:    # take place, take into account, play a role
    patterns:
      - "head:VERB&!@amod ADP? gap:(DET ADJ? / ADJ)? NOUN&Number=Sing to|of?"
      - "head:VERB&!@amod the|a|an NOUN&Number=Sing&@obj"
  attributive:    # United Kingdom, wind turbine
    patterns:
      - "{modifier}? {modifier}? {modifier} head:{noun}"
  genitive:    # point of view, House of Representatives
    patterns:
      - "{modifier}? head:{noun} of the? {modifier}? {noun}"

# Known idioms, which the scorer accepts on much less evidence. One must fit a shape. A verb is given as its lemma.
idioms: >
  across the board; among others; around the clock; around the corner; around the globe; around the world; at a glance;
  at a loss; at first glance; at hand; at heart; at issue; at large; at length; at odds; at present; at random; at risk;
  at stake; at some point; at the moment; at times; at will; at any rate; at all costs; at all times; behind the scenes;
  beyond doubt; by accident; by chance; by default; by definition; by hand; by heart; by mistake; by no means;
  by all means; by the same token; for a while; for the moment; for the most part; for the record; for the first time;
  for some reason; from scratch; in advance; in a nutshell; in a row; in a sense; in common; in concert; in detail;
  in due course; in essence; in good faith; in large part; in part; in person; in place; in progress; in public;
  in question; in reality; in retrospect; in return; in short supply; in tandem; in the end; in the first place;
  in the long run; in the short run; in the long term; in the short term; in the near future; in touch; in vain;
  in writing; on board; on demand; on purpose; on the spot; on time; on the rise; over time; per capita; to date;
  to some extent; to some degree; to a large extent; to a great extent; to a certain extent; to a lesser extent;
  under way; under control; with ease; without a doubt; without doubt; without fail; back and forth; again and again;
  over and over; here and there; now and then; once or twice; sooner or later; up and down; law and order;
  trial and error; checks and balances; pros and cons; rank and file; room and board; supply and demand;
  research and development; day by day; day to day; face to face; hand in hand; side by side; step by step;
  year after year; from time to time; from start to finish; bear in mind; keep in mind; bear fruit; bring to light;
  come to light; come to mind; come into play; come into effect; come into force; draw the line; fall in love;
  get in touch; give birth; give birth to; give rise to; give way; give way to; keep pace; keep track of; lose sight of;
  lose track of; make a difference; make a living; make sense; make use of; make room; make way; pave the way;
  pay attention; play a part; play a role; put into practice; set the stage; shed light; sign into law; spread the word;
  strike a balance; take action; take advantage of; take care of; take effect; take hold; take into account;
  take into consideration; take a look; take part; take place; take root; take shape; take a toll; common sense;
  common ground; good luck; human rights; point of view; rule of law; rule of thumb; standard of living; status quo;
  way of life; state of affairs; quality of life; turning point

# Conditions on a token.
cues:
  boundary: PUNCT|CCONJ
  neighbor: "!PUNCT&!SYM&!PronType=Art"
  modifier: "@amod|@compound|@flat"
  extends_left: NOUN|PROPN|ADJ&@amod|@compound|@flat
  extends_right: NOUN|PROPN|of
  agreeing: "!X"
  person: "!X"
  citable: "!VerbForm=Part,Ger"
  prose: VerbForm=Fin
  narrative: 'i|me|my|you|he|she|him|"!"|"?"|INTJ'

# Classes of lemmas that are features of the scorer. Each member is a regular expression.
word_lists:
  # Verbs that lend little meaning of their own.
  light: take make give have pay put keep come go get set bring lose catch hold bear fall
  # Nouns that make adverbials of manner, degree and occasion.
  manner: run term extent degree time hand way sense place case event cost rate mean whole scale basis sight glance
  institution: >
    union government department ministry agency administration bureau office committee commission council congress house
    senate court bank fund institute university college association organization party act convention treaty war
  numeric: "[a-z] second third fourth fifth sixth seventh eighth ninth tenth .*teenth twentieth"
  action: ".*(tion|sion|ment|ing)"
  calendar: january february march april may june july august september october november december
  # Adjectives that describe or assess, and so name no class of things.
  describing: >
    large small big little huge great good bad long short wide narrow new old young early late recent previous next
    last first second third same many few several much more most own main major minor important significant
    considerable substantial typical common certain particular specific similar possible additional further entire
    whole total overall simple strong weak modern special key basic final potential rapid poor correct nearby associated
    white black red blue grey brown beautiful
  # Nouns that only measure, select or locate what follows them.
  portion: >
    part number amount lot kind type sort form range variety series set majority percent half piece pair couple
    year month day decade century example use lack source thousand hundred million billion level
