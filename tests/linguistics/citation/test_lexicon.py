from tests.dictionary.support import create_dictionary_factory, get_entry, list_collocation_texts


def test_build_token_reinflects_noun_merged_into_another_gender(tmp_path):
    text = "Новая призма осела. Бригада уплотнила призму. Старый балласт убрали."
    build_dictionary = create_dictionary_factory(
        tmp_path, {"track.txt": text}, "min_frequency: 1\ncollocations: {min_score: 0}"
    )
    entry = get_entry(build_dictionary("балласт: {variants: [призма]}"), "балласт")
    collocation_texts = list_collocation_texts(entry)
    assert {"новый балласт", "уплотнить балласт"} <= set(collocation_texts)
    assert not any("призм" in collocation_text for collocation_text in collocation_texts)
