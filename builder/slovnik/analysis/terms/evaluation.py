"""Evaluation of each ranker against a user's list of known terms."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from slovnik.analysis.terms.known_terms import KnownTerms
from slovnik.analysis.terms.ranking import RANKERS
from slovnik.core.arrays import Mask

MAX_CURVE_POINTS = 200


@dataclass(frozen=True)
class Evaluation:
    scores: pd.DataFrame
    """One row per ranker, sorted by descending average_precision.

    Other columns: ranker; k, with precision, recall and f_measure at k; best_f_measure and best_k, the cutoff that
    attains it; total_recall of the full list.
    """
    curves: pd.DataFrame
    """ranker, recall, precision."""


def compute_average_precision(hits: Mask, known_count: int) -> float:
    """Return the mean precision at the ranks of `hits`, over `known_count` terms. An unranked term contributes 0."""
    ranks = np.flatnonzero(hits) + 1
    return float((np.arange(1, len(ranks) + 1) / ranks).sum() / known_count)


def evaluate_rankers(terms: pd.DataFrame, known_terms: KnownTerms, k: int) -> Evaluation:
    """Compute the scores and the precision-recall curve of each of `RANKERS`.

    `known_terms` must accept at least one candidate. The cutoff `k` is clamped to `len(terms)`.
    """
    k, ranks = min(k, len(terms)), np.arange(1, len(terms) + 1)
    scores, curves = [], []
    for ranker in RANKERS:
        hits = known_terms.accepted[np.argsort(terms[f"rank_{ranker}"].to_numpy())]
        hit_counts = np.cumsum(hits)
        precision, recall, f_measure = (
            hit_counts / ranks,
            hit_counts / known_terms.count,
            2 * hit_counts / (ranks + known_terms.count),
        )
        scores.append(
            {
                "ranker": ranker,
                "average_precision": compute_average_precision(hits, known_terms.count),
                "k": k,
                "precision": precision[k - 1],
                "recall": recall[k - 1],
                "f_measure": f_measure[k - 1],
                "best_f_measure": f_measure.max(),
                "best_k": int(f_measure.argmax()) + 1,
                "total_recall": recall[-1],
            }
        )
        point_indices = np.flatnonzero(hits)
        point_indices = point_indices[
            np.unique(np.linspace(0, len(point_indices) - 1, MAX_CURVE_POINTS).round().astype(int))
        ]
        curves.append(
            pd.DataFrame({"ranker": ranker, "recall": recall[point_indices], "precision": precision[point_indices]})
        )
    table = pd.DataFrame(scores).sort_values("average_precision", ascending=False, kind="stable", ignore_index=True)
    return Evaluation(table, pd.concat(curves, ignore_index=True))
