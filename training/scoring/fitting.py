"""Fitting of a `Scorer`: an ensemble of small networks and a logistic regression, averaged in log odds."""

import warnings
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
from scipy import sparse
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier

from slovnik.core.arrays import Floats
from slovnik.core.scorer import Scorer, compute_sigmoid, encode_categories, index_categories

BATCH_SIZE = 256
MIN_FEATURE_SCALE = 0.25
"""Keeps a rare boolean feature from being standardized to extreme values."""


@dataclass(frozen=True)
class FitConfig:
    network_count: int = 4
    hidden_unit_count: int = 16
    epochs: int = 30
    learning_rate: float = 0.003
    network_l2_penalty: float = 0.5
    """scikit-learn's `alpha`, which applies to each batch."""
    linear_l2_penalty: float = 5.0
    linear_share: float = 0.35
    """The weight of the logistic regression in the average."""
    min_category_count: int = 5
    seed: int = 1


DEFAULT_CONFIG = FitConfig()


def fit_scorer(
    features: pd.DataFrame, labels: Floats, sample_weight: Floats | None = None, config: FitConfig = DEFAULT_CONFIG
) -> Scorer:
    """Fit a scorer to `labels` from 0 to 1. Columns of `features` with the dtype `category` are one-hot encoded."""
    numeric_features = features.select_dtypes(exclude="category")
    values = numeric_features.to_numpy(np.float64)
    low, high = np.quantile(values, [0.0005, 0.9995], axis=0)
    values = np.clip(values, low, high)
    mean, scale = values.mean(axis=0), np.maximum(values.std(axis=0), MIN_FEATURE_SCALE)
    categories = _list_categories(features, config.min_category_count)
    inputs = ((values - mean) / scale).astype(np.float32)
    if categories:
        inputs = sparse.hstack([sparse.csr_array(inputs), _build_one_hot(features, categories)], format="csr")
    rows, classes, weights = _expand_soft_labels(labels, sample_weight)
    inputs = inputs[rows]
    with warnings.catch_warnings(category=ConvergenceWarning, action="ignore"):
        linear_model = LogisticRegression(alpha=config.linear_l2_penalty, max_iter=200).fit(inputs, classes, weights)
        networks = [
            MLPClassifier(
                (config.hidden_unit_count,),
                alpha=config.network_l2_penalty,
                batch_size=min(BATCH_SIZE, len(rows)),
                learning_rate_init=config.learning_rate,
                max_iter=config.epochs,
                random_state=config.seed + index,
            ).fit(inputs, classes, sample_weight=weights)
            for index in range(config.network_count)
        ]
    network_share = (1 - config.linear_share) / config.network_count
    input_weights = np.column_stack(
        [*(network.coefs_[0] for network in networks), config.linear_share * linear_model.coef_[0]]
    ).astype(np.float64)
    numeric_weights, category_weights = np.split(input_weights, [len(mean)])
    return Scorer(
        list(numeric_features),
        low,
        high,
        mean,
        scale,
        hidden=numeric_weights[:, :-1],
        hidden_bias=np.concatenate([network.intercepts_[0] for network in networks]),
        output=np.concatenate(
            [*(network_share * network.coefs_[1][:, 0] for network in networks), numeric_weights[:, -1]]
        ),
        bias=float(
            network_share * sum(network.intercepts_[1][0] for network in networks)
            + config.linear_share * linear_model.intercept_[0]
        ),
        categories=categories,
        category_weights=category_weights,
    )


def fit_calibrated_scorer(
    features: pd.DataFrame,
    labels: Floats,
    corpus_names: pd.Series,
    sample_weight: Floats | None = None,
    config: FitConfig = DEFAULT_CONFIG,
) -> tuple[Scorer, Floats]:
    """Fit a scorer, and calibrate it by Platt scaling on predictions that leave out one of `corpus_names` at a time.

    Also return those predictions as probabilities: they estimate the scorer's behaviour on an unseen corpus.
    """
    weights = np.ones(len(labels)) if sample_weight is None else sample_weight
    log_odds = np.empty(len(labels))
    for name in corpus_names.unique():
        is_left_out = (corpus_names == name).to_numpy()
        fold_scorer = fit_scorer(features[~is_left_out], labels[~is_left_out], weights[~is_left_out], config)
        log_odds[is_left_out] = fold_scorer.predict_log_odds(features[is_left_out])
    rows, classes, class_weights = _expand_soft_labels(labels, weights)
    calibration = LogisticRegression().fit(log_odds[rows, None], classes, class_weights)
    slope, intercept = float(calibration.coef_[0, 0]), float(calibration.intercept_[0])
    scorer = fit_scorer(features, labels, weights, config)
    category_weights = scorer.category_weights.copy()
    category_weights[:, -1] *= slope
    calibrated_scorer = replace(
        scorer, output=slope * scorer.output, bias=slope * scorer.bias + intercept, category_weights=category_weights
    )
    return calibrated_scorer, compute_sigmoid(slope * log_odds + intercept)


def format_threshold_table(
    probabilities: Floats,
    labels: Floats,
    corpus_names: pd.Series,
    thresholds: tuple[float, ...] = (0.4, 0.5, 0.6, 0.7, 0.8),
) -> str:
    """Tabulate «precision/recall» of the labelled rows at each of `thresholds`, for each corpus and for all."""
    mask_by_name = {name: (corpus_names == name).to_numpy() for name in corpus_names.unique()}

    def format_cell(row_labels: Floats, is_selected: Floats) -> str:
        hit_count = row_labels @ is_selected
        return (
            f"{hit_count / max(float(is_selected.sum()), 1.0):.2f}/{hit_count / max(float(row_labels.sum()), 1.0):.2f}"
        )

    cells_by_name = {
        name: [format_cell(labels[mask], (probabilities[mask] >= threshold) * 1.0) for threshold in thresholds]
        for name, mask in (mask_by_name | {"all": np.ones(len(labels), bool)}).items()
    }
    return str(pd.DataFrame(cells_by_name, index=thresholds).T.to_string())


def _list_categories(features: pd.DataFrame, min_count: int) -> list[str]:
    return [
        f"{name}={value}"
        for name, column in features.select_dtypes("category").items()
        for value, count in sorted(column.value_counts().items())
        if count >= min_count
    ]


def _build_one_hot(features: pd.DataFrame, categories: list[str]) -> sparse.csr_array:
    category_ids = encode_categories(features, index_categories(categories))
    is_known = category_ids >= 0
    positions = (np.nonzero(is_known)[1].astype(np.int32), category_ids[is_known])
    return sparse.csr_array((np.ones(is_known.sum(), np.float32), positions), (len(features), len(categories)))


def _expand_soft_labels(labels: Floats, sample_weight: Floats | None) -> tuple[np.ndarray, np.ndarray, Floats]:
    """Return the row, the class and the weight of one weighted example for each class that a row partly belongs to."""
    weights = np.stack([1.0 - labels, labels]) * (1 if sample_weight is None else sample_weight)
    classes, rows = np.nonzero(weights)
    return rows, classes, weights[classes, rows] / weights[classes, rows].mean()
