from tests.dictionary.support import get_entry


def test_select_sketch_lines_replaces_rejected_collocation(build_dictionary):
    config = "site:\n  collocations_per_relation: 1"
    [group] = [
        group for group in get_entry(build_dictionary(config=config), "путь").collocations if group.relation == "amod"
    ]
    [top_collocation] = group.collocations
    dictionary = build_dictionary(f"путь:\n  collocations:\n    {top_collocation.text}: rejected", config=config)
    assert top_collocation.text not in dictionary.collocations["text"].tolist()
    assert "amod" in [group.relation for group in get_entry(dictionary, "путь").collocations]
    assert dictionary.decisions.unmatched == []
