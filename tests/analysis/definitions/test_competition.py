import numpy as np
import pandas as pd
import pytest

from slovnik.analysis.definitions.competition import CORPUS_FEATURES, compute_competition_features

TERMS = pd.DataFrame(
    [((1,), 0, 0, 0.9), ((2, 3), 0, 0, 0.2), ((1,), 0, 30, 0.7), ((1,), 1, 90, 0.1), ((4,), 1, 120, 0.3)],
    columns=["words", "document", "sentence_position", "filter_probability"],
)


def test_compute_competition_features_compares_by_term_sentence_and_document():
    features = compute_competition_features(TERMS, np.array([10_000, 10_000]))
    assert features["sentence_rival"].tolist() == [0.2, 0.9, 0, 0, 0]
    assert features["term_rival"].tolist() == [0.7, 0, 0.9, 0.9, 0]
    assert np.exp(features["term_rank"]).tolist() == pytest.approx([1, 1, 2, 3, 1])
    assert np.exp(features["corpus_density"]).tolist() == pytest.approx([1 / 8] * 5)
    assert features["document_density"][0] > features["corpus_density"][0] > features["document_density"][4]


def test_compute_competition_features_masks_corpus_features_of_small_corpus():
    features = compute_competition_features(TERMS, np.array([100, 100]))
    assert not features[list(CORPUS_FEATURES)].to_numpy().any()
    assert features["sentence_rival"].tolist() == [0.2, 0.9, 0, 0, 0]


def test_compute_competition_features_accepts_empty_shortlist():
    assert compute_competition_features(TERMS[:0], np.array([30_000])).empty
