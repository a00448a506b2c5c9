"""Finds the items whose frequency rises or falls over time. docs/methods/trends.md describes the method."""

import numpy as np
import pandas as pd
from scipy import sparse, special

from slovnik.analysis.results import DocumentCounts, Trends
from slovnik.core.arrays import Floats, Ints
from slovnik.core.errors import SlovnikError
from slovnik.corpus.groups import OUTLIER_QUANTILE, DocumentGroups, get_document_days, group_by_period
from slovnik.corpus.store import Corpus
from slovnik.corpus.subcorpus import MISSING_DATES_ADVICE
from slovnik.query.document_matrix import clip_row_maxima, load_rows

FALSE_DISCOVERY_RATE = 0.05
MIN_DOCUMENTS = 5
"""An item is tested only if it occurs in this many dated documents."""
MIN_ABSOLUTE_TREND = np.log2(1.5)
SMOOTHING_RATIO = 0.1
"""This ratio of an item's mean rate is added to its rate in each period, so that a zero has a logarithm."""
ROW_BATCH_SIZE = 2000


def find_trends(corpus: Corpus, counts: DocumentCounts) -> Trends:
    periods = group_by_period(corpus)
    if len(periods.labels) < 2:
        return Trends(pd.DataFrame({"item": np.zeros(0, np.int64), "trend": np.zeros(0), "p_value": np.zeros(0)}))
    document_ids = np.sort(periods.membership.indices)
    item_ids = np.flatnonzero(counts.items["is_listed"])
    matrix = load_rows(counts, item_ids, len(corpus.documents))[:, document_ids]
    is_tested = np.diff(matrix.indptr) >= MIN_DOCUMENTS
    item_ids, matrix = item_ids[is_tested], matrix[is_tested]

    # A document counts as at most the median length, and an item's top document as its second.
    word_counts = corpus.documents["words"].to_numpy(np.float64)[document_ids]
    weights = np.minimum(word_counts, np.median(word_counts))
    matrix = clip_row_maxima(sparse.csr_array(matrix.multiply(weights / word_counts)))
    t_scores = compute_t_scores(matrix, weights, get_document_days(corpus)[document_ids].rank().to_numpy())
    p_values = adjust_p_values(2 * special.stdtr(max(len(document_ids) - 2, 1), -abs(t_scores)))

    rows = np.flatnonzero(p_values <= FALSE_DISCOVERY_RATE)
    membership = periods.membership[document_ids]
    sizes, span = membership.T @ weights, _get_period_span(periods)
    changes = [
        compute_log_changes((matrix[batch] @ membership).toarray(), sizes, periods.positions, span)
        for batch in np.split(rows, range(ROW_BATCH_SIZE, len(rows), ROW_BATCH_SIZE))
    ]
    trends = np.concatenate(changes).round(6)
    table = pd.DataFrame({"item": item_ids[rows], "trend": trends, "p_value": p_values[rows]})
    order = np.argsort(-abs(t_scores[rows]).round(9), kind="stable")
    is_reported = trends * np.sign(t_scores[rows]) >= MIN_ABSOLUTE_TREND
    return Trends(table.take(order[is_reported[order]]).reset_index(drop=True))


def compute_t_scores(matrix: sparse.csr_array, weights: Floats, times: Floats) -> Floats:
    """Return the t statistic of the weighted regression of each row's rates (`matrix / weights`) on `times`."""
    times = times - np.average(times, weights=weights)
    sums_of_squares = matrix.power(2) @ (1 / weights) - matrix.sum(axis=1) ** 2 / weights.sum()
    explained_sums = (matrix @ times) / np.sqrt(weights @ times**2)
    # The floor keeps a perfect fit finite, and a constant rate at 0 despite rounding errors.
    residual_sums = np.maximum(sums_of_squares - explained_sums**2, 1e-9 * sums_of_squares + 1e-12)
    return np.asarray(explained_sums / np.sqrt(residual_sums / max(len(times) - 2, 1)))


def adjust_p_values(p_values: Floats) -> Floats:
    """Return the Benjamini–Hochberg adjusted `p_values`."""
    order = np.argsort(p_values)[::-1]
    adjusted = np.empty_like(p_values)
    adjusted[order] = np.minimum.accumulate(p_values[order] * len(order) / np.arange(len(order), 0, -1))
    return adjusted


def compute_log_changes(frequencies: Floats, sizes: Floats, positions: Ints, span: int) -> Floats:
    """Return the Theil–Sen slope of the log2 rate times `span` for each row of `frequencies`, items by periods.

    A pair of periods is weighted by the harmonic mean of their `sizes`, and ignored if the item is in neither.
    The result is limited to the observed range, because a recent item's slope does not extend to all of `span`.
    """
    mean_rates = frequencies.sum(axis=1, keepdims=True) / sizes.sum()
    log_rates = np.log2(frequencies / sizes + SMOOTHING_RATIO * mean_rates)
    earlier, later = np.triu_indices(len(sizes), 1)
    slopes = (log_rates[:, later] - log_rates[:, earlier]) / (positions[later] - positions[earlier])
    weights = (frequencies[:, earlier] + frequencies[:, later] > 0) / (1 / sizes[earlier] + 1 / sizes[later])
    if not len(slopes):
        return np.zeros(0)
    median_slopes = np.quantile(slopes, 0.5, axis=1, weights=weights, method="inverted_cdf")
    observed_ranges = np.ptp(log_rates, axis=1)
    return np.asarray(np.clip(median_slopes * span, -observed_ranges, observed_ranges))


def check_dates(corpus: Corpus) -> None:
    """Raise `SlovnikError` unless `corpus` has dated documents in at least two periods."""
    labels = group_by_period(corpus).labels
    if not labels:
        raise SlovnikError(f"Trends need dates, and no document has one. {MISSING_DATES_ADVICE}")
    if len(labels) == 1:
        raise SlovnikError(
            f"Trends need at least two periods, and every dated document is in {labels[0]}. "
            f"Add texts from another time. {MISSING_DATES_ADVICE}"
        )


def list_trends(corpus: Corpus, counts: DocumentCounts, trends: Trends) -> pd.DataFrame:
    """Return the columns of `slovnik trends`. `per_million` maps each period's label to the item's rate."""
    periods, table = group_by_period(corpus), trends.trends
    matrix = load_rows(counts, table["item"].to_numpy(), len(corpus.documents))
    rates = ((matrix @ periods.membership).toarray() * 1e6 / periods.word_counts).round(2)
    items = counts.items.take(table["item"]).reset_index(drop=True)
    return items[["text", "kind", "frequency"]].assign(
        trend=table["trend"],
        p_value=table["p_value"],
        per_million=pd.Series([dict(zip(periods.labels, row, strict=True)) for row in rates.tolist()], dtype=object),
        documents=np.diff(matrix.indptr),
        pos=items["pos"],
    )


def _get_period_span(periods: DocumentGroups) -> int:
    """Return the distance in periods from the first documents to the last, without outliers."""
    positions = np.repeat(periods.positions, np.diff(periods.membership.indptr))
    first = np.quantile(positions, OUTLIER_QUANTILE, method="lower")
    return max(int(np.quantile(positions, 1 - OUTLIER_QUANTILE, method="higher") - first), 1)
