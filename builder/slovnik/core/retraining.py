"""Fine-tuning of a shipped scorer on the editor's decisions."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
from scipy.optimize import brentq

from slovnik.core.arrays import Ints, Mask
from slovnik.core.errors import SlovnikError
from slovnik.core.scorer import Scorer, compute_sigmoid, fit_weight_delta

MIN_DECISIONS = 10
FOLD_COUNT = 4
L2_PENALTY = 10.0
MAX_ANCHOR_ROWS = 3000
ANCHOR_WEIGHT = 100
"""The total weight, in decisions, of the undecided rows, whose targets are their present scores.

An editor mostly rejects rows with a high score and accepts rows with a low one, so the decisions alone would teach
the scorer to reverse its ranking.
"""


@dataclass(frozen=True)
class RetrainingResult:
    scorer: Scorer
    decision_count: int
    agreement_before: int
    agreement_after: int
    """The number of decisions that the scorer reproduces when they are left out of training."""


def retrain_scorer(
    scorer: Scorer, features: pd.DataFrame, decisions: Mapping[int, bool], min_score: float, item_name: str
) -> RetrainingResult:
    """Update the output layer of `scorer`. `decisions` maps `features.index` to acceptance.

    `item_name` is the plural name of the rows, for the error message.
    """
    decided_rows, is_accepted = features.index.get_indexer(list(decisions)), np.array(list(decisions.values()), bool)
    if len(decided_rows) < MIN_DECISIONS:
        raise SlovnikError(
            f"Training needs at least {MIN_DECISIONS} accepted or rejected {item_name} that occur in the corpus, "
            f"and the project has {len(decided_rows)}. Review more of them in `slovnik serve`."
        )
    undecided_rows = np.setdiff1d(np.arange(len(features)), decided_rows)
    anchor_rows = undecided_rows[:: len(undecided_rows) // MAX_ANCHOR_ROWS + 1]
    examples, decision_count = features.iloc[np.concatenate([decided_rows, anchor_rows])], len(decided_rows)
    activations, offset = scorer.compute_activations(examples), scorer.predict_log_odds(examples)
    targets = np.concatenate([is_accepted, compute_sigmoid(offset[decision_count:])])
    weights = np.concatenate(
        [np.ones(decision_count), np.full(len(anchor_rows), ANCHOR_WEIGHT / max(len(anchor_rows), 1))]
    )

    def fit_output_layer(rows: Mask) -> Scorer:
        delta = fit_weight_delta(activations[rows], offset[rows], targets[rows], weights[rows], L2_PENALTY)
        log_odds = offset[rows] + activations[rows] @ delta
        # One more decision of each kind keeps the intercept finite if all the others agree.
        total, target_total = weights[rows].sum(), weights[rows] @ targets[rows]
        expected_total = total * (target_total + 1) / (total + 2)
        shift = brentq(lambda shift: weights[rows] @ compute_sigmoid(log_odds + shift) - expected_total, -1000, 1000)
        return replace(scorer, output=scorer.output + delta, bias=scorer.bias + shift)

    def count_agreement(model: Scorer, rows: Ints) -> int:
        return int(((model.predict_probabilities(examples.iloc[rows]) >= min_score) == is_accepted[rows]).sum())

    folds = np.concatenate([np.arange(decision_count) % FOLD_COUNT, np.full(len(anchor_rows), -1)])
    return RetrainingResult(
        fit_output_layer(np.ones(len(examples), bool)),
        decision_count,
        count_agreement(scorer, np.arange(decision_count)),
        sum(
            count_agreement(fit_output_layer(folds != fold), np.flatnonzero(folds == fold))
            for fold in range(FOLD_COUNT)
        ),
    )
