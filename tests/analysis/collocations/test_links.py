import pytest

from tests.treebank_notation import find_pairs, format_amod_pair


def test_link_finder_skips_agreement_and_government_violations(create_pipeline):
    wrong_case = "шел/идти/VERB/Fin/0/root к//ADP//3/case дома/дом/NOUN/Gen,Sing/1/obl"
    assert find_pairs(create_pipeline, [format_amod_pair("белый", "снег", "Dat"), wrong_case]).empty


@pytest.mark.parametrize("relation", ["obl", "iobj", "xcomp"])
def test_link_finder_counts_instrumental_complement_under_any_relation(create_pipeline, relation):
    sentence = (
        "завод//NOUN/Nom,Sing,Masc/2/nsubj пользуется/пользоваться/VERB/Fin,Mid,Sing/0/root "
        f"спросом/спрос/NOUN/Ins,Sing,Masc,Inan/2/{relation}"
    )
    pairs = find_pairs(create_pipeline, [sentence] * 4)
    text_by_relation = dict(zip(pairs["relation"], pairs["text"], strict=True))
    assert text_by_relation["obl:Ins"] == "пользоваться спросом"
    assert text_by_relation["nsubj"] in ("завод пользуется чем-л.", "завод пользуется спросом")
