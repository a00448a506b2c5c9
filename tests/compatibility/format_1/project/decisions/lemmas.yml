# texts/treebank/depot.conllu has these annotation errors, so the corrections do not depend on a tagger.
костыли: костыль            # a form
дрезин: дрезина             # a wrong lemma
из латуни: из латунь        # only within this phrase
печь: печь (NOUN)           # a part of speech
