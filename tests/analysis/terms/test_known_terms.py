from slovnik.analysis.terms.known_terms import match_known_terms


def test_match_known_terms_matches_inflected_forms_and_prefers_decisions(create_pipeline):
    pipeline = create_pipeline("Колёсная пара давит на рельс. Шпала лежит на балласте.", min_frequency=1)
    terms = pipeline.get_terms().load().terms
    term_texts = ["КОЛЕСНЫМИ  парами", "«рельсы»", "шпала", "тяговая подстанция", "тяговые подстанции", "—"]
    known_terms = match_known_terms(pipeline.corpus, terms, term_texts, {"шпала/NOUN": False, "балласт/NOUN": True})
    assert set(terms["text"][known_terms.accepted]) == {"колёсная пара", "рельс", "балласт"}
    assert set(terms["text"][known_terms.rejected]) == {"шпала"}
    assert known_terms.missing == ("тяговая подстанция",)
