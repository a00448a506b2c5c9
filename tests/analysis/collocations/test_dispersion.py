from tests.treebank_notation import find_pairs, format_amod_pair


def test_has_low_dispersion_sorts_single_document_pair_last(create_pipeline):
    other_documents = [[format_amod_pair("белый", "снег"), format_amod_pair("белый", "дом")]] * 3
    pairs = find_pairs(create_pipeline, [format_amod_pair("фирменный", "бланк")] * 40, *other_documents)
    assert (pairs["text"].iloc[-1], pairs["rank_log_dice"].iloc[-1]) == ("фирменный бланк", 1)


def test_find_typical_corpus_detects_overrepresented_pair(create_pipeline):
    shared_sentences = [format_amod_pair("новый", "дом")] * 30
    pairs = find_pairs(
        create_pipeline, {"a/x": shared_sentences, "b/y": shared_sentences + [format_amod_pair("белый", "снег")] * 30}
    ).set_index("text")
    assert pairs["typical_of"].to_dict() == {"белый снег": 1, "новый дом": -1}
