import pytest

from tests.support import write_files


@pytest.mark.parametrize(
    ("name", "expected_relations"),
    [
        ("сел на скамью", ["obl"]),
        ("сесть рабочего на скамью", ["obl"]),
        ("сесть в скамью", []),
        ("сесть скамью", []),
    ],
)
def test_find_pair_rows_accepts_rewording_only_with_same_preposition(build_small_dictionary, name, expected_relations):
    dictionary = build_small_dictionary(f"скамья:\n  collocations:\n    {name}: rejected")
    pairs = dictionary.results.collocations.tables.pairs.iloc[list(dictionary.decisions.collocations)]
    assert [relation.partition(":")[0] for relation in pairs["relation"]] == expected_relations


def test_find_pair_rows_matches_wording_with_added_slot(create_pipeline):
    pipeline = create_pipeline(
        *(f"Стрелочный перевод отвечает за {noun}." for noun in ("путь", "ход", "маршрут")),
        "Стрелочный перевод — это соединение двух путей.",
    )
    entries = "стрелочный перевод:\n  collocations:\n    стрелочный перевод отвечает: accepted"
    write_files(pipeline.project.root, {"content/curation/entries.yml": entries})
    dictionary = pipeline.build_dictionary()
    accepted_texts = dictionary.results.collocations.tables.pairs["text"][list(dictionary.decisions.collocations)]
    assert accepted_texts.tolist() == ["стрелочный перевод отвечает за что-л."]
