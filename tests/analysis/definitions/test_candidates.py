"""Candidates and their texts before scoring, so that no case depends on a model's weights."""

import pytest

from slovnik.analysis.definitions.candidates import find_candidates
from slovnik.analysis.definitions.extraction import extract_definition
from slovnik.linguistics.cues import parse_language_cues
from slovnik.linguistics.noun_phrases import Chunks

WHOLE = None
CASES = [
    ("Erosion is the removal of soil.", "erosion", "X is a Y", "the removal of soil"),
    ("We call the lowest point of a wave the trough.", "trough", "we call Y X", WHOLE),
    ("A deadlock occurs when two processes wait for each other.", "deadlock", "X occurs when Y", WHOLE),
    (
        "Barriers to entry are forces that deter competitors.",
        "barrier to entry",
        "X of Z is a Y",
        "forces that deter competitors",
    ),
    ("He raised the issue of inflation, a general rise in prices.", "inflation", "X, a Y", "a general rise in prices"),
    ("Voluntary treatment means the patient chooses the therapy.", "voluntary treatment", "X means Y", WHOLE),
    (
        "Support is defined as the comfort, advice, and help that people receive.",
        "support",
        "X is defined as Y",
        "the comfort, advice, and help that people receive",
    ),
    ("A kiln is an oven for clay (Figure 2) (Smith, 2010).", "kiln", "X is a Y", "an oven for clay"),
]


def list_candidates(pipeline):
    language, [shard] = pipeline.corpus.language, pipeline.corpus.iter_shards()
    chunks = Chunks(shard)
    candidates = find_candidates(chunks, parse_language_cues(language.resources.definitions.definitions, language))
    definitions = (extract_definition(chunks, candidates, row) for row in candidates.table.itertuples())
    return {(item.term.key.partition("/")[0], item.pattern, item.definition) for item in definitions}


@pytest.fixture(scope="module")
def candidates(create_pipeline):
    return list_candidates(create_pipeline(*(case[0] for case in CASES), language="en"))


@pytest.mark.parametrize(("sentence", "term", "cue", "text"), CASES)
def test_find_candidates_returns_term_cue_and_text(candidates, sentence, term, cue, text):
    assert (term, cue, text or sentence.removesuffix(".")) in candidates


def test_find_candidates_skips_noun_with_label(create_pipeline):
    pipeline = create_pipeline("Бит «Tag» — это старшая часть адреса.", "Байт — это группа разрядов.")
    terms = {term for term, _, _ in list_candidates(pipeline)}
    assert ("байт" in terms, "бит" in terms) == (True, False)
