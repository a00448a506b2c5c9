from tests.dictionary.support import get_entry


def test_find_candidates_counts_and_quotes_user_phrase(build_dictionary):
    entry = get_entry(build_dictionary("рабочая одежда:\n  status: accepted"), "рабочая одежда")
    assert (entry.frequency, entry.examples[0].pieces[1]) == (1, "Рабочая одежда")
