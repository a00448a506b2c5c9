# Word lists for scoring example sentences and for truncating long ones.

alphabet: a-zA-Z
# A letter that labels a list item, as in "a)". Texts use both scripts for these.
list_letter: "[a-zа-я]"

# Classes of lemmas, from which the example scorer takes its features. ../ru/examples.yml documents each key.
connectives: [and, but, or, so, even, only, later, soon, eventually, overall, specifically, ultimately,
  subsequently, unfortunately, fortunately, more, yet, nor, however, therefore, thus, hence, then, also, moreover, furthermore, further,
  besides, instead, rather, nevertheless, nonetheless, still, otherwise, consequently, accordingly, similarly, likewise,
  conversely, alternatively, additionally, here, again, finally, first, second, third, next, last, lastly, now, meanwhile,
  indeed, plus, together, another, which]
links: [however, therefore, thus, hence, then, also, too, instead, again, here, either, nevertheless, likewise, addition,
  contrast, example, instance, result, hand, turn, fact, sum, summary, comparison, course, though, well, similarly, conversely, even]
pronouns: [he, she, it, they, his, her, its, their, him, them]
demonstratives: [this, these, that, those, such]
contrastives: [other, others, another, latter, former, same, similar, both, each, following, previous, first,
  second, third, final, additional, reverse, itself]
clause_openers: [as, who, which, that, with, of, than, when, if, what, how, why, where]
deictics: [here, there, then, now, later, earlier, previously, afterward, afterwards, meanwhile, meantime, already, still,
  soon, eventually, finally, initially, thereafter, subsequently, accordingly, correspondingly, respectively, further]
shell_nouns: [process, result, problem, question, answer, solution, method, approach, procedure, technique, strategy, study,
  experiment, research, analysis, model, theory, idea, argument, point, reason, cause, consequence, effect, outcome, situation,
  case, scenario, example, condition, change, difference, increase, decrease, rest, remainder, issue, matter, subject, topic,
  name, term, word, phrase, program, project, plan, proposal, measure, policy, law, act, bill, rule, agreement, treaty, report,
  document, text, book, list, data, datum, finding, figure, number, amount, value, goal, purpose, task, challenge, decision,
  choice, event, incident, meeting, group, team, company, firm, system, device, machine, structure, reaction, product, sample,
  mixture, compound, substance, equation, formula, calculation, line, curve, area, region, place, period, stage, phase, step,
  treatment, disease, disorder, test, survey, researcher, participant, author, advantage, disadvantage, risk, possibility,
  aspect, factor, type, kind, form, version, part, side, operation, work, effort, fact, story, pattern, relationship, trend]
anaphoric_modifiers: [result, resulting, resultant, corresponding, correspond, remain, remaining, respective, subsequent, related,
  relate, associate, associated, propose, proposed, revise, revised, original, initial, particular, specific, above, said,
  mention, mentioned, preceding, precede, next, later, earlier, further, extra, added, overall, entire, whole, present, given,
  opposite, alternative, new, two, three, four]
quantifiers: [some, many, most, few, several, all, none, one, two, three, half, either, neither, any, much, more, less]
comparatives: [more, less, fewer, similar, different, differently, analogous, identical, equally, comparable]
comparison_markers: [than, compare, from, between, versus]
generalizers: [often, usually, typically, generally, commonly, sometimes, always, normally, frequently, can, may, tend, call,
  refer, know, people, many, most, include]
references: [figure, fig., fig, table, section, chapter, module, appendix, equation, eq., paragraph, above, below,
  aforementioned, column, row, graph, diagram, panel, exercise, step, page, link, video, website, credit, article, annex,
  sidebar, earlier, al., illustrate, attach, shown, dash, dashed, shade, shaded, arrow, edition, textbook, text, discuss, discussion]
instructions: [consider, suppose, imagine, assume, recall, remember, note, notice, let, see, watch, visit, read, view,
  click, think, look, explain, describe, discuss, compare, calculate, determine, identify, list, name, define, draw, write]
speech_verbs: [say, ask, reply, answer, add, cry, whisper, exclaim, shout, mutter]
participants: [i, we, you, my, our, your, me, us]
# Slurs and obscenities, as regular expressions for whole lemmas. A sentence with one is never listed as an example.
offensive: ['nigg(er|a)', kike, spic, wetback, 'fag(got)?', tranny, whore, slut, cunt, '.*fuck.*', '(bull)?shit.*']

# After a comma, these start an independent clause.
coordinators: [but, yet, so, however, then]
# After a comma, these start a subordinate clause that can be omitted.
subordinators: [which, who, whose, where, when, while, whereas, although, though, because, since, if, unless, except,
  such as, as well as, '\w+ which', '\w{3,}ing']
