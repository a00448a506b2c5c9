import numpy as np
import pytest

from slovnik.analysis.collocations.general_counts import (
    GeneralCounts,
    encode_lemma_pairs,
    find_lexeme_rows,
    load_general_counts,
)
from slovnik.languages import get_language
from slovnik.linguistics.lexical_prior import UNKNOWN_ROW, load_prior


def test_general_counts_ignore_direction_and_unknown_lemmas():
    counts = GeneralCounts.from_occurrences(encode_lemma_pairs(*np.array([[1, 2, 1, UNKNOWN_ROW], [2, 1, 3, 2]])))
    features = counts.compute_features(encode_lemma_pairs(*np.array([[2, 3, UNKNOWN_ROW, 9], [1, 1, 2, 9]])))
    assert np.expm1(features["prior_pair_count"]).round().tolist() == [2, 1, 0, 0]


@pytest.mark.parametrize(
    ("language_code", "verbs", "noun"),
    [("ru", ["принять", "принимать", "взять"], "участие"), ("en", ["make", "make", "do"], "decision")],
)
def test_load_general_counts_prefers_conventional_verb(language_code, verbs, noun):
    language = get_language(language_code)
    verb_rows, noun_rows = (find_lexeme_rows(load_prior(language), lemmas) for lemmas in (verbs, [noun]))
    features = load_general_counts(language).compute_features(encode_lemma_pairs(verb_rows, noun_rows))
    conventional, other_aspect, unconventional = features["prior_pair_association"]
    assert conventional == other_aspect > unconventional + 2
