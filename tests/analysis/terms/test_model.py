import numpy as np
import pytest

from slovnik.analysis.terms.model import compute_min_probabilities
from slovnik.core.resources.terms import TermThresholds

THRESHOLDS = TermThresholds(word=0.4, rare_phrase=0.8, frequent_phrase=0.5)


@pytest.mark.parametrize(
    ("is_phrase", "corpus_size", "expected"),
    [
        (True, 100_000, [0.8, 0.8, 0.7, 0.5, 0.5]),
        (True, 500, [0.8, 0.5, 0.5, 0.5, 0.5]),
        (False, 100_000, [0.4] * 5),
    ],
)
def test_compute_min_probabilities_falls_with_phrase_frequency(is_phrase, corpus_size, expected):
    frequency = np.array([1, 2, 3, 5, 90])
    thresholds = compute_min_probabilities(THRESHOLDS, np.full(5, is_phrase), frequency, corpus_size)
    assert thresholds == pytest.approx(expected)
