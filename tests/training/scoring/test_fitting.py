import numpy as np
import pandas as pd
import pytest

from slovnik.core.scorer import InvalidScorerError, compute_sigmoid, load_scorer, save_scorer
from training.scoring.fitting import FitConfig, fit_calibrated_scorer, fit_scorer, format_threshold_table

CONFIG = FitConfig(network_count=1, epochs=10, learning_rate=0.02)


@pytest.fixture(scope="module")
def features():
    rng = np.random.default_rng(0)
    cues = pd.Categorical(rng.choice(["is", "a=b", "not"], 2000))
    return pd.DataFrame({"signal": rng.normal(size=2000), "noise": rng.normal(size=2000), "cue": cues})


def test_fit_scorer_learns_interaction_of_category_and_number_reproducibly(features, tmp_path):
    labels = ((features["signal"] > 0) != (features["cue"] == "not")).to_numpy()
    for file_name in ("a.npz", "b.npz"):
        save_scorer(fit_scorer(features, labels * 1.0, config=CONFIG), tmp_path / file_name)
    assert (tmp_path / "a.npz").read_bytes() == (tmp_path / "b.npz").read_bytes()
    assert np.mean((load_scorer(tmp_path / "a.npz").predict_probabilities(features) > 0.5) == labels) > 0.9
    with pytest.raises(InvalidScorerError):
        load_scorer(tmp_path / "a.npz", ["signal", "noise"])


def test_scorer_treats_unseen_and_missing_categories_alike(features):
    scorer = fit_scorer(features, (features["cue"] == "is").to_numpy(float), config=CONFIG)
    rows = pd.DataFrame({"signal": 0.0, "noise": 0.0, "cue": ["new", None, "is"]})
    unseen, missing, known = scorer.predict_probabilities(rows)
    assert unseen == missing < known
    assert len(scorer.predict_probabilities(rows[:0])) == 0


def test_fit_calibrated_scorer_recovers_true_probabilities(features):
    expected = compute_sigmoid((features["signal"] + 2 * (features["cue"] == "is")).to_numpy())
    labels = (np.random.default_rng(1).random(len(features)) < expected) * 1.0
    corpus_names = pd.Series(np.arange(len(features)) % 2).map({0: "law", 1: "news"})
    scorer, left_out_probabilities = fit_calibrated_scorer(features, labels, corpus_names, config=CONFIG)
    assert np.abs(scorer.predict_probabilities(features) - expected).mean() < 0.04
    assert np.abs(left_out_probabilities - expected).mean() < 0.05


def test_format_threshold_table_gives_precision_and_recall():
    table = format_threshold_table(np.array([0.9, 0.9, 0.1]), np.array([1.0, 0, 0]), pd.Series(["law"] * 3), (0.5,))
    assert table.split() == ["0.5", "law", "0.50/1.00", "all", "0.50/1.00"]
