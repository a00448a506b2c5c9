"""Fitting of the relation scorers to model-labelled candidates."""

import numpy as np
import pandas as pd

from slovnik.analysis.relations.features import mask_statistics
from slovnik.analysis.relations.scoring import select_readings
from slovnik.core.scorer import Scorer
from training.scoring.fitting import FitConfig, fit_calibrated_scorer, format_threshold_table
from training.scoring.labels import Examples, concatenate_examples

STATEMENT_CONFIG = FitConfig(network_count=3, epochs=14, linear_l2_penalty=10)
NESTING_CONFIG = FitConfig(network_count=2, epochs=20, network_l2_penalty=2, linear_l2_penalty=20, linear_share=0.6)
THRESHOLDS = (0.5, 0.7, 0.8, 0.87, 0.9, 0.95)
WRITTEN_WEIGHT = 7
MASKED_SHARE = 0.25
"""The share of the examples that are repeated without corpus statistics, as a small corpus presents them."""
FOLD_BY_CORPUS = {"en-web-100k": "en-sociology", "ru-fiction-100k": "ru-opencorpora-400k"}
"""These corpora have too few candidates for a fold of their own."""


def fit_statement_scorer(examples: Examples, written_examples: Examples) -> tuple[Scorer, str]:
    """Return the calibrated scorer, and a table of its precision and recall on each left-out corpus.

    The table counts one reading of each statement, as a build does.
    """
    rows = examples.rows
    # The members of one list are not independent evidence.
    weights = rows.groupby(["corpus", "match_position", "pattern"])["label"].transform("size") ** -0.5
    rows = rows.assign(weight=weights / weights.mean(), fold=rows["corpus"].replace(FOLD_BY_CORPUS))
    is_repeated = np.random.default_rng(STATEMENT_CONFIG.seed).random(len(rows)) < MASKED_SHARE
    written_folds = np.resize(rows["fold"].unique(), len(written_examples.rows))
    inputs = concatenate_examples(
        [
            Examples(examples.features, rows),
            Examples(mask_statistics(examples.features[is_repeated]), rows[is_repeated]),
            Examples(
                written_examples.features, written_examples.rows.assign(weight=WRITTEN_WEIGHT, fold=written_folds)
            ),
        ]
    )
    labels, weights = (inputs.rows[name].to_numpy(float) for name in ("label", "weight"))
    scorer, probabilities = fit_calibrated_scorer(
        inputs.features, labels, inputs.rows["fold"], weights, STATEMENT_CONFIG
    )
    rows = rows.assign(confidence=probabilities[: len(rows)], is_confident=False)
    rows = pd.concat([select_readings(corpus_rows) for _, corpus_rows in rows.groupby("corpus")])
    return scorer, format_threshold_table(
        rows["confidence"].to_numpy(), rows["label"].to_numpy(), rows["corpus"], THRESHOLDS
    )


def fit_nesting_scorer(examples: Examples) -> tuple[Scorer, str]:
    """Return the calibrated scorer, and a table of its precision and recall on each left-out corpus."""
    labels, corpus_names = examples.rows["label"].to_numpy(), examples.rows["corpus"]
    scorer, probabilities = fit_calibrated_scorer(examples.features, labels, corpus_names, config=NESTING_CONFIG)
    return scorer, format_threshold_table(probabilities, labels, corpus_names, THRESHOLDS)
