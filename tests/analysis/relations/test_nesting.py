import pytest

from slovnik.analysis.relations import add_evidence_columns
from tests.analysis.relations.support import get_triples


@pytest.fixture(scope="module")
def nested_relations(create_pipeline):
    text = (
        "Договор — это соглашение сторон. Трудовой договор — это соглашение о работе. "
        "Супруг — это лицо в браке. Бывший супруг — это лицо, которое развелось."
    )
    pipeline = create_pipeline(text, min_frequency=1)
    table = add_evidence_columns(pipeline.corpus, pipeline.get_relations().load().relations)
    return table[table["method"] == "nesting"]


def test_list_nested_pairs_uses_nested_term_as_genus_unless_modifier_is_privative(nested_relations):
    triples = get_triples(nested_relations)
    assert ("трудовой договор", "genus", "договор") in triples
    assert ("бывший супруг", "genus", "супруг") not in triples


def test_add_evidence_columns_quotes_no_sentence_for_nesting(nested_relations):
    assert set(nested_relations["evidence"]) == set(nested_relations["document"]) == {""}
