# How learners err, for the synthetic errors on which the checker's scorers are trained. The lists are model-written.
# A word that is listed twice is drawn twice as often.
ru:
  # Drawn for any verb. Near-synonyms and the other light verbs of checker.yml are drawn too.
  default_verbs: >-
    делать делать делать делать делать делать делать делать делать делать давать давать давать давать брать брать брать
    иметь иметь ставить ставить держать класть играть совершать совершать производить проводить выполнять оказывать
    принимать вести носить нести создавать приносить наносить получать исполнять строить
  # The errors with these verbs get more weight, because learners make them most often.
  typical_verbs: делать давать брать играть иметь держать носить класть
  default_intensifiers: сильный сильный сильный большой большой большой высокий тяжелый крепкий глубокий
  # For a right verb, its calques and paronyms.
  verbs:
    принимать: брать брать делать получать
    иметь: играть держать носить владеть
    играть: иметь иметь делать выполнять
    нести: носить носить держать брать иметь вести
    носить: нести иметь
    вести: водить делать держать
    оказывать: делать давать показывать причинять наносить производить
    причинять: оказывать делать давать приносить
    наносить: оказывать делать давать приносить
    приносить: делать давать наносить
    обращать: давать платить уделять делать ставить
    уделять: давать платить обращать делать
    придавать: давать уделять отдавать
    задавать: спрашивать делать давать говорить
    проводить: делать тратить держать совершать
    заключать: делать закрывать совершать строить
    расторгать: ломать разрушать рвать кончать закрывать
    нарушать: ломать разрушать разбивать
    одерживать: брать получать выигрывать делать
    терпеть: получать одерживать брать
    вносить: делать давать класть ставить приносить
    подавать: давать делать класть ставить
    предъявлять: давать делать ставить показывать
    выносить: делать давать говорить
    вступать: входить приходить идти
    привлекать: приводить брать тянуть звать
    приходить: приезжать идти входить
    возмещать: возвращать чинить исправлять
    соблюдать: держать хранить наблюдать
    рассказывать: говорить
  # For a right frame, the wrong ones. Acc is the direct object. Any frame of this table is also drawn now and then.
  frames:
    в Loc: [на Loc, на Loc, на Loc, в Acc, о Loc, с Ins, Gen, Ins, по Dat, у Gen]
    на Loc: [в Loc, в Loc, в Loc, на Acc, с Ins, по Dat, о Loc, из Gen]
    в Acc: [на Acc, на Acc, на Acc, к Dat, к Dat, в Loc, в Loc, с Ins, Acc, до Gen]
    на Acc: [в Acc, в Acc, для Gen, для Gen, к Dat, к Dat, о Loc, за Acc, на Loc, Acc, Dat, с Ins, над Ins]
    от Gen: [из Gen, из Gen, с Gen, с Gen, на Loc, на Acc, Gen, о Loc, Acc, против Gen, с Ins]
    из Gen: [от Gen, от Gen, с Gen, с Gen, в Loc, Gen]
    с Gen: [из Gen, от Gen, с Ins]
    к Dat: [на Acc, на Acc, в Acc, в Acc, для Gen, для Gen, с Ins, до Gen, Dat, о Loc]
    с Ins: [к Dat, к Dat, Ins, Dat, на Acc, от Gen, по Dat, Acc, о Loc]
    о Loc: [за Acc, за Acc, на Acc, на Acc, для Gen, над Ins, по Dat, Acc, в Loc, на Loc, от Gen]
    за Acc: [для Gen, для Gen, на Acc, на Acc, о Loc, о Loc, от Gen, Acc, по Dat, за Ins]
    за Ins: [на Acc, на Loc, над Ins, о Loc, Acc, за Acc, по Dat]
    над Ins: [на Acc, на Loc, о Loc, с Gen, за Ins]
    по Dat: [на Loc, за Ins, из Gen, с Ins, для Gen, о Loc, в Loc, от Gen]
    для Gen: [на Acc, за Acc, к Dat, Dat]
    до Gen: [к Dat, в Acc, на Acc]
    у Gen: [от Gen, из Gen, с Gen, Dat]
    перед Ins: [к Dat, Dat, для Gen]
    Ins: [Acc, Acc, Acc, Acc, Acc, Gen, Gen, Dat, с Ins, с Ins, над Ins, о Loc, в Loc]
    Dat: [Acc, Acc, Acc, Acc, Gen, Gen, Gen, Ins, к Dat, к Dat, с Ins, для Gen, на Acc]
    Gen: [Acc, Acc, Acc, Dat, Dat, Ins, от Gen, от Gen, к Dat, для Gen]
    Acc: [Dat, Dat, Ins, Ins, Gen, за Acc, о Loc, для Gen, на Acc, с Ins, к Dat]
  # The cases that a preposition gets by mistake.
  cases: Gen Gen Dat Acc Acc Ins Loc
en:
  default_verbs: do do do do do do make make make make make make make take take take give give give have have get put
  typical_verbs: do make take give
  default_intensifiers: big big big strong strong high large heavy great hard
  verbs:
    make: do do do do take give create
    do: make make make
    take: make do get have give
    play: make do have take
    pay: give put make do
    have: make do give take
    tell: say speak
    say: tell speak
    ask: make do say
    answer: reply respond
    earn: win gain
    gain: win earn
    raise: rise lift grow
    spend: pass use
    conduct: make realize lead
    meet: reach fill
    reach: arrive get
    draw: take make pull
    commit: make do
    cause: make give
    solve: answer
  frames:
    "on": [in, in, of, of, from, to, to, at, for, about, Acc]
    in: ["on", "on", "on", at, at, to, to, of, for, with, Acc]
    to: [for, for, at, with, with, "on", in, of, Acc, Acc]
    for: [of, of, to, to, "on", about, in, Acc]
    of: [from, from, for, for, in, "on", about, with, to]
    with: [to, to, to, of, by, "on", in, Acc]
    from: [of, of, of, by, with, to, than]
    at: [in, in, "on", "on", to, Acc]
    about: [of, "on", for]
    into: [in, to, "on"]
    between: [of, with]
    as: [for, like]
    against: [to, with]
    Acc: [about, about, to, to, "on", with, into, for, at]
  cases: ""
