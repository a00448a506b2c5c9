from tests.treebank_notation import find_pairs


def test_find_extended_spans_includes_intervening_attribute(create_pipeline):
    sentence = (
        "заключил/заключить/VERB/Fin,Act/0/root трудовой//ADJ/Acc,Sing,Masc/3/amod договор//NOUN/Acc,Sing,Masc/1/obj"
    )
    assert (
        find_pairs(create_pipeline, [sentence] * 3).set_index("text")["wording"]["заключить договор"]
        == "заключить трудовой договор"
    )
