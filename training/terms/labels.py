"""Soft labels for every candidate, from the annotated terms and the model-labelled sample in labels.csv."""

from pathlib import Path

import numpy as np
import pandas as pd

from slovnik.core.arrays import Floats, Mask
from training.scoring.fitting import FitConfig, fit_scorer

LABELS_PATH = Path(__file__).with_name("labels.csv")
IMPUTATION_CONFIG = FitConfig(3, 24, epochs=15, network_l2_penalty=2, linear_l2_penalty=30, linear_share=0.3)


def find_sample_labels(index: pd.DataFrame) -> Floats:
    """Return the label in labels.csv of each row of `index`, or NaN. A row matches by key, or else by wording."""
    labels = pd.read_csv(LABELS_PATH, keep_default_na=False)
    by_key, by_wording = (
        index[["corpus", name]].merge(labels.drop_duplicates(["corpus", name]), how="left")["is_term"]
        for name in ("key", "wording")
    )
    return np.asarray(by_key.fillna(by_wording))


def impute_labels(features: pd.DataFrame, index: pd.DataFrame, labels: Floats, is_fitted: Mask) -> Floats:
    """Return `labels`, with each NaN replaced by the prediction of a scorer that is fitted to the rows `is_fitted`.

    Only the rows of whole corpora are fitted and predicted. A row of a part of a corpus takes the label that its key
    has in the whole, where there is more evidence.
    """
    is_whole = (index["sample"] == 0).to_numpy()
    scorer = fit_scorer(features[is_fitted & is_whole], labels[is_fitted & is_whole], config=IMPUTATION_CONFIG)
    whole = index.loc[is_whole, ["corpus", "key"]].assign(label=scorer.predict_probabilities(features[is_whole]))
    predictions = index[["corpus", "key"]].merge(whole.drop_duplicates(["corpus", "key"]), how="left")["label"]
    return np.where(np.isnan(labels), predictions.fillna(0), labels)
