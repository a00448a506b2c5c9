from tests.dictionary.support import get_entry


def test_build_relation_sections_separates_initialism_from_ordinary_word(create_pipeline):
    texts = [f"The country received aid from {count} banks." for count in range(2, 12)]
    texts += [f"The automatic infection detector (AID) has {count} sensors." for count in range(2, 5)]
    texts = {"a.txt": " ".join(texts), "../curation/entries.yml": "automatic infection detector: {status: accepted}"}
    dictionary = create_pipeline(texts, language="en").build_dictionary()
    assert "aid/NOUN" in set(dictionary.selected_relations["source"])
    assert get_entry(dictionary, "aid").related == ()
    assert [row.target for row in get_entry(dictionary, "automatic infection detector").related] == [("AID", "")]
