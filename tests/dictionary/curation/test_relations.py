from tests.dictionary.support import get_entry


def test_build_editor_relations_adds_relation(build_dictionary):
    dictionary = build_dictionary("рельс:\n  relations:\n    молоток: synonym")
    [added_relation] = [relation for relation in get_entry(dictionary, "рельс").related if relation.method == "editor"]
    assert (added_relation.kind, added_relation.target.text, added_relation.reviewed) == ("synonym", "молоток", True)
