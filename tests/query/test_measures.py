import math

import numpy as np
import pytest
from nltk.collocations import BigramAssocMeasures, TrigramAssocMeasures

from slovnik.query.measures import MEASURES, ContingencyTable, compute_phrase_mi

CORPUS_SIZE = 229_968_798


@pytest.mark.parametrize(
    ("first", "second", "pair", "mi", "mi3", "t_score", "log_likelihood", "dice"),
    [
        (42915, 60367, 23, 1.030, 10.077, 2.447, 9.370, 0.000445),  # красивый лес
        (42915, 113910, 21, -0.018, 8.767, -0.056, 0.003, 0.000268),  # красивая дорога
        (29226, 113910, 9846, 9.410, 35.940, 99.081, 113407.6, 0.137575),  # железная дорога
        (3578, 585, 5, 9.102, 13.745, 2.232, 53.155, 0.002402),  # компьютерная лингвистика
    ],
)
def test_measures_match_worked_examples(first, second, pair, mi, mi3, t_score, log_likelihood, dice):
    table = ContingencyTable.from_counts(pair, first, second, CORPUS_SIZE)
    for name, expected in {"mi": mi, "mi3": mi3, "t_score": t_score, "log_likelihood": log_likelihood}.items():
        assert MEASURES[name](table) == pytest.approx(expected, abs=6e-4, rel=1e-6)
    assert MEASURES["dice"](table) == pytest.approx(dice, abs=6e-7)
    assert MEASURES["log_dice"](table) == pytest.approx(14 + math.log2(dice), abs=3e-3)


@pytest.mark.parametrize(
    ("name", "reference_measure"),
    [
        ("mi", BigramAssocMeasures.pmi),
        ("mi3", lambda pair, marginals, total: math.log2(BigramAssocMeasures.mi_like(pair, marginals, total) * total)),
        ("t_score", BigramAssocMeasures.student_t),
        ("log_likelihood", BigramAssocMeasures.likelihood_ratio),
        ("dice", BigramAssocMeasures.dice),
    ],
)
def test_measures_match_nltk_on_random_tables(name, reference_measure):
    rng = np.random.default_rng(7)
    pair, only_first, only_second, neither = (10 ** rng.uniform(0, 7, (4, 300))).astype(np.int64)
    columns = (pair, pair + only_first, pair + only_second, pair + only_first + only_second + neither)
    rows = zip(*(column.tolist() for column in columns), strict=True)
    expected = [reference_measure(joint, (first, second), total) for joint, first, second, total in rows]
    assert MEASURES[name](ContingencyTable.from_counts(*columns)) == pytest.approx(expected, rel=1e-6, abs=1e-6)


@pytest.mark.parametrize("counts", [(1, 1, 1, 1), (5, 5, 5, 9), (3, 3, 9, 9), (10**9, 10**9, 2 * 10**9, 10**12)])
def test_measures_are_finite_for_empty_cells_and_large_counts(counts):
    assert all(np.isfinite(measure(ContingencyTable.from_counts(*counts))) for measure in MEASURES.values())


def test_compute_phrase_mi_matches_nltk_for_trigrams():
    expected = TrigramAssocMeasures.pmi(12, (20, 15, 30), (400, 90, 2500), 10**6)
    assert compute_phrase_mi([12], [[400, 90, 2500]], 10**6) == pytest.approx([expected])
