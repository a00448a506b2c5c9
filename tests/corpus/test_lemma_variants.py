import pytest


@pytest.mark.parametrize(
    ("text", "expected_lemmas"),
    [
        ("Подвижной состав стоит в депо. Ремонт подвижного состава дорог.", {"подвижной"}),
        ("Подвижный мальчик бегал. Родители подвижного мальчика устали.", {"подвижный"}),
        ("Подвижной состав стоит в депо. Подвижный мальчик бегал.", {"подвижной", "подвижный"}),
    ],
)
def test_resolve_lemma_variants_selects_attested_citation_form(create_pipeline, text, expected_lemmas):
    assert {
        lemma for lemma in create_pipeline(text).corpus.words["folded"] if lemma.startswith("подвижн")
    } == expected_lemmas


def test_resolve_lemma_variants_merges_preposition_forms(create_pipeline):
    words = create_pipeline("Во дворе со мной говорили об отце и о матери.").corpus.words
    assert words.query("pos == 'ADP'")["lemma"].tolist() == ["в", "о", "с"]
