# Word lists for scoring example sentences and for truncating long ones.

alphabet: а-яёА-ЯЁ
# A letter that labels a list item, as in "a)". Texts use both scripts for these.
list_letter: "[a-zа-я]"

# Classes of lemmas, with е for ё, from which the example scorer takes its features. Retrain it after a large change.
# A sentence that starts with one of these continues the previous sentence.
connectives: [и, а, но, да, или, однако, поэтому, потому, зато, ведь, тогда, тут, там, здесь, затем, потом, впрочем, итак,
  также, тоже, так, вот, ну, притом, причем, следовательно, например, наоборот, напротив, иначе, значит, кроме, то, оттого,
  далее, наконец, во-первых, во-вторых, в-третьих, отсюда, сюда, словом, аналогично, именно, нет, который]
# These relate a sentence to the previous one from any position.
links: [однако, поэтому, также, тоже, же, тогда, здесь, там, тут, впрочем, например, снова, опять, частность, наоборот]
# Three kinds of anaphor.
pronouns: [он, она, оно, они, его, ее, их]
demonstratives: [этот, это, тот, такой, таков, таковой, сей, данный, указанный, указать, подобный]
contrastives: [другой, иной, остальной, последний, оба, второй, третий, аналогичный, следующий, предыдущий, приведенный,
  предложенный, названный]
# After an anaphor, one of these shows that its referent follows. At the start of a sentence, most open a question.
clause_openers: [как, что, кто, который, какой, чтобы, где, когда, если, почему, число]
# Words that point at a part of the text.
references: [статья, пункт, подпункт, абзац, параграф, глава, раздел, рисунок, таблица, схема, листинг, см., см, рис., рис,
  табл., выше, ниже, вышеуказанный, настоящий, упражнение, фото]
# Verbs that open an exercise or an instruction to the reader.
instructions: [рассмотреть, представить, допустить, предположить, вспомнить, заметить, отметить, обратить, сравнить, найти,
  определить, объяснить, привести, вычислить, указать, назвать, нажать, выбрать, посмотреть]
speech_verbs: [сказать, говорить, спросить, ответить, отвечать, продолжать, прибавить, проговорить, закричать, крикнуть,
  пробормотать, подумать, думать, заметить, отмечать]
# The speaker and the addressee.
participants: [я, мы, ты, вы, мой, наш, твой, ваш]
# Slurs and obscenities, as regular expressions for whole lemmas. A sentence with one is never listed as an example.
offensive: ['жид(ы|ок|енок|овка|овский|овство|ишка)?', 'хох(ол|лушка)', 'кацап.*', 'москаль', 'чухон(ец|ка)',
  'полячи(шка|шко)', 'немчура', 'армяшка', 'черномазый', 'черножоп.*', 'чурка', 'ниггер', 'пид[оа]р.*', 'шлюха',
  'потаскуха', 'сука', 'сукин', 'бля(д.*|ть)', 'ху[йеяи].*', '.*пизд.*', '(за|вы|на|у|по|от[ъь])?еб[аеиул].*',
  'говн.*', 'жопа', 'муда[кч].*']

# After a comma, these start an independent clause.
coordinators: [а, но, однако, причем, причём, при этом, поэтому, зато, то]
# After a comma, these start a subordinate clause that can be omitted.
subordinators: [если, когда, хотя, поскольку, так как, потому что, пока, где, за исключением, в том числе, включая,
  кроме, а также, в случае, 'котор\w+', '\w+ котор\w+', '\w{3,}(?:ющ|ащ|ящ|вш|нн|ем)(?:ий|ый|ая|ое|ее|ие|ые|ого|его|ой|ей|их|ых|им|ым|ими|ыми|ую|ом|ем)(?:ся)?']
