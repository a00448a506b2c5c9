"""Fine-tuning of the default term ranker on a project's known terms."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
from scipy.optimize import brentq

from slovnik.analysis.terms.evaluation import compute_average_precision
from slovnik.analysis.terms.known_terms import KnownTerms
from slovnik.analysis.terms.model import get_default_model_path
from slovnik.core.arrays import Floats, Ints, Mask
from slovnik.core.language import Language
from slovnik.core.scorer import Scorer, compute_sigmoid, fit_weight_delta, load_scorer

MIN_KNOWN_TERMS = 10
FOLD_COUNT = 4
L2_PENALTIES = (1000.0, 100.0, 20.0)
"""Penalties on the deviation from the default weights. Cross-validation selects one."""
REJECTED_WEIGHT = 5
"""The sample weight of a rejected candidate: it is a certain negative, whereas an unlabeled one may be a term."""
MAX_UNLABELED_CANDIDATES = 30_000


@dataclass(frozen=True)
class RetrainingResult:
    model: Scorer
    precision_before: float
    precision_after: float
    """Cross-validated average precision over the candidates."""


def retrain_model(features: pd.DataFrame, known_terms: KnownTerms, language: Language) -> RetrainingResult:
    """Fine-tune the default model of `language` on `known_terms`.

    Only the output layer is updated, so that a small training set does not cause catastrophic forgetting.
    """
    default_model = load_scorer(get_default_model_path(language))
    default_log_odds = default_model.predict_log_odds(features)
    # The row order of `features` depends on the selected ranker; sort so that the model does not.
    order = np.lexsort((known_terms.rejected, known_terms.accepted, -default_log_odds.round(6)))
    is_labeled = (known_terms.accepted | known_terms.rejected)[order]
    sampling_stride = max(1, int((~is_labeled).sum()) // MAX_UNLABELED_CANDIDATES)
    rows = order[is_labeled | (np.cumsum(~is_labeled) % sampling_stride == 0)]
    accepted, offset = known_terms.accepted[rows], default_log_odds[rows]
    weight = np.select([accepted, known_terms.rejected[rows]], [1, REJECTED_WEIGHT], sampling_stride).astype(np.float64)
    activations = default_model.compute_activations(features.iloc[rows])
    activations = (activations - activations.mean(axis=0)).astype(np.float32)
    fold = np.where(accepted, np.cumsum(accepted), np.cumsum(~accepted)) % FOLD_COUNT

    def fit_weights(l2_penalty: float, training_rows: Mask | Ints) -> Floats:
        return fit_weight_delta(
            activations[training_rows],
            offset[training_rows],
            accepted[training_rows],
            weight[training_rows],
            l2_penalty,
        )

    def compute_precision(log_odds: Floats) -> float:
        ranked = np.argsort(-log_odds, kind="stable")
        hits = np.repeat(
            accepted[ranked], np.where((accepted | known_terms.rejected[rows])[ranked], 1, sampling_stride)
        )
        return compute_average_precision(hits, int(accepted.sum()))

    def cross_validate(l2_penalty: float) -> float:
        log_odds = offset.copy()
        for fold_index in range(FOLD_COUNT):
            log_odds[fold == fold_index] += activations[fold == fold_index] @ fit_weights(
                l2_penalty, fold != fold_index
            )
        return compute_precision(log_odds)

    best_precision, l2_penalty = max((cross_validate(l2_penalty), l2_penalty) for l2_penalty in L2_PENALTIES)
    model = replace(default_model, output=default_model.output + fit_weights(l2_penalty, np.arange(len(rows))))
    # Term lists are usually incomplete, so calibrate the bias to preserve the expected number of terms.
    expected_term_count = min(max(compute_sigmoid(default_log_odds).sum(), accepted.sum()), len(default_log_odds) - 0.5)
    log_odds = model.predict_log_odds(features)
    shift = brentq(lambda shift: compute_sigmoid(log_odds + shift).sum() - expected_term_count, -1000, 1000)
    return RetrainingResult(replace(model, bias=model.bias + shift), compute_precision(offset), best_precision)
