def test_build_trend_lists_links_pair_whose_phrase_has_no_entry(dated_pipeline, monkeypatch):
    dictionary = dated_pipeline.build_dictionary()
    expected = dictionary.build_trend_lists()
    assert expected["collocations"]["rising"]
    items = dictionary.results.document_counts.tables.items
    monkeypatch.setitem(items, "key", items["key"].mask(items["key"] == "", "фраза без статья/NOUN"))
    assert dictionary.build_trend_lists() == expected
