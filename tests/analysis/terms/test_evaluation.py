import numpy as np
import pandas as pd
import pytest

from slovnik.analysis.terms.evaluation import compute_average_precision, evaluate_rankers
from slovnik.analysis.terms.known_terms import KnownTerms
from slovnik.analysis.terms.ranking import RANKERS


@pytest.mark.parametrize(
    ("hits", "known_count", "expected"), [([1, 0, 1], 2, 0.833), ([0, 1, 1], 2, 0.583), ([1, 0], 2, 0.5), ([0], 1, 0)]
)
def test_compute_average_precision_counts_unranked_terms_as_zero(hits, known_count, expected):
    assert compute_average_precision(np.array(hits, bool), known_count) == pytest.approx(expected, abs=1e-3)


def test_evaluate_rankers_uses_the_ranks_of_each_ranker():
    terms = pd.DataFrame({f"rank_{ranker}": [1, 2, 3, 4] for ranker in RANKERS}).assign(rank_frequency=[4, 3, 2, 1])
    known_terms = KnownTerms(np.array([True, False, True, False]), np.zeros(4, bool), ("absent",))
    scores = evaluate_rankers(terms, known_terms, 1).scores.set_index("ranker")
    assert scores.loc["learned", ["precision", "recall", "f_measure"]].tolist() == pytest.approx([1, 1 / 3, 0.5])
    assert scores.loc["frequency", "average_precision"] == pytest.approx((1 / 2 + 2 / 4) / 3)
    assert scores.index[-1] == "frequency"
