from tests.dictionary.support import get_entry


def test_apply_edited_headwords_replaces_text_everywhere_and_keeps_id(build_dictionary):
    dictionary = build_dictionary("поезд:\n  headword: По\u0301езд\nжелезная дорога:\n  headword: железные дороги")
    assert dictionary.ids.items() <= build_dictionary().ids.items()
    assert get_entry(dictionary, "железные дороги").id == dictionary.ids["железный дорога/NOUN"]
    assert get_entry(dictionary, "Поезд").stress.marked == "По\u0301езд"
    for table, columns in (
        (dictionary.collocations, ["head", "dependent"]),
        (dictionary.relations, ["source", "target"]),
    ):
        assert not table[columns].isin(["поезд", "железная дорога"]).any(axis=None)
    assert "Поезд" in {link.text for link in dictionary.word_links}
