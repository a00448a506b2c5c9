import numpy as np

from slovnik.dictionary.publication.profile_slots import remove_slot_words


def test_remove_slot_words_removes_pair_only_in_slots_of_first_word(baseline):
    corpus, profiles = baseline.dictionary.corpus, baseline.dictionary.publication.profiles
    keys = corpus.words["key"].tolist()
    pairs = [(keys.index("в/ADP"), keys.index("депо/NOUN")), (keys.index("в/ADP"), keys.index("время/NOUN"))]
    fillers = remove_slot_words(profiles, corpus, np.zeros(0, np.int64), pairs).fillers
    removed_fillers = profiles.fillers.drop(fillers.index)
    assert removed_fillers[["subject", "item", "word"]].to_numpy().tolist() == [["neighbour", *pairs[0]]]
