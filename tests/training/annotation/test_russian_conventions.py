import pytest

from training.annotation.russian_conventions import harmonize_relations
from training.annotation.treebanks import Token


def build_parenthesis(form, case):
    return [
        Token("органа", "орган", "NOUN", "Case=Gen", 0, "root"),
        Token("(", "(", "PUNCT", "", 3, "punct"),
        Token(form, form, "NOUN", f"Case={case}", 1, "parataxis"),
    ]


@pytest.mark.parametrize(("form", "case", "relation"), [("уха", "Gen", "appos"), ("рисунок", "Nom", "parataxis")])
def test_harmonize_relations_makes_agreeing_parenthesis_an_apposition(form, case, relation):
    assert harmonize_relations(build_parenthesis(form, case))[2].relation == relation


@pytest.mark.parametrize(
    ("head_lemma", "lemma", "relation", "expected_relation"),
    [
        ("стать", "врач", "obj", "xcomp"),
        ("заниматься", "дело", "obj", "obj"),
        ("дело", "другой", "det", "amod"),
        ("дело", "этот", "det", "det"),
    ],
)
def test_harmonize_relations_relabels_by_lemma(head_lemma, lemma, relation, expected_relation):
    sentence = [Token("", head_lemma, "", "", 0, "root"), Token("", lemma, "", "Case=Ins", 1, relation)]
    assert harmonize_relations(sentence)[1].relation == expected_relation
