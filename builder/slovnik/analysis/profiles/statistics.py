"""The statistics of profiles, vectorized over slots."""

import numpy as np
from numpy.typing import ArrayLike

from slovnik.core.arrays import Floats, Ints, Mask
from slovnik.query.measures import ContingencyTable, compute_log_likelihood

MIN_LOG_LIKELIHOOD = 6.63
"""G² at p = 0.01."""
MIN_STRICT_LOG_LIKELIHOOD = 10.83
"""G² at p = 0.001, for multiple comparisons."""
MIN_ODDS_RATIO = 2
MIN_CONFIDENT_HITS = 2
MIN_VALUE_RATIO = 0.03
"""Of a slot's hits. A lower ratio is within the tagger's error rate."""
MIN_MINORITY_RATIO = 0.04
MIN_REMAINDER_RATIO = 2 / 3
MIN_MINORITY_ODDS_RATIO = 5
MIN_REMAINING_VALUES = 3
"""With only two remaining values, one often reaches `MIN_REMAINDER_RATIO` by chance."""
MAX_AMBIGUOUS_RATIO = 0.6
"""The maximum ratio of a value's hits whose forms are homographs of the slot's most frequent value."""


def sum_by_group(group_ids: Ints, weights: ArrayLike, min_group_count: int) -> Floats:
    return np.bincount(group_ids, np.asarray(weights, np.float64), min_group_count).astype(np.float64)


def divide_counts(numerator: ArrayLike, denominator: ArrayLike) -> Floats:
    """Return `numerator / max(denominator, 1)`, so that 0 / 0 is 0."""
    return np.asarray(np.asarray(numerator) / np.maximum(denominator, 1))


def compute_kl_divergence(slot_ids: Ints, frequency: Floats, corpus_share: Floats, slot_count: int) -> Floats:
    """Return each slot's Kullback-Leibler divergence from the corpus, in bits. Each row is one value in one slot.

    The maximum-likelihood estimate is biased upward for small samples. This uses leave-one-out probabilities, and
    distributes the Good-Turing mass of unseen values by `corpus_share`.
    """
    hits = sum_by_group(slot_ids, frequency, slot_count)
    unseen_mass = divide_counts(sum_by_group(slot_ids, frequency == 1, slot_count), hits)[slot_ids]
    probability = (1 - unseen_mass) * divide_counts(frequency - 1, hits[slot_ids] - 1) + unseen_mass * corpus_share
    log_ratio_sum = sum_by_group(slot_ids, frequency * np.log2(probability / corpus_share), slot_count)
    return np.maximum(divide_counts(log_ratio_sum, hits), 0)


def normalize_divergence(divergence: Floats, value_count: int) -> Floats:
    return np.asarray(divergence / np.log2(max(value_count, 2)))


def compute_diversity(slot_ids: Ints, frequency: ArrayLike, slot_count: int) -> Floats:
    """Return each slot's Gini-Simpson index: the probability that two hits differ. Each row is one word in one slot."""
    counts = np.asarray(frequency, np.float64)
    hits = sum_by_group(slot_ids, counts, slot_count)
    return divide_counts(hits**2 - sum_by_group(slot_ids, counts**2, slot_count), hits * (hits - 1))


def compute_signed_log_likelihood(table: ContingencyTable) -> Floats:
    """Return G², negated where the observed frequency is below the expected frequency."""
    return np.asarray(np.sign(table.pair * table.total - table.first * table.second) * compute_log_likelihood(table))


def is_overrepresented(
    table: ContingencyTable, min_odds_ratio: float = MIN_ODDS_RATIO, min_log_likelihood: float = MIN_LOG_LIKELIHOOD
) -> Mask:
    """Return whether the odds ratio of `table` reaches `min_odds_ratio` and its signed G² `min_log_likelihood`."""
    first_only_count, second_only_count = table.first - table.pair, table.second - table.pair
    neither_count = table.total - table.first - second_only_count
    return (table.pair * neither_count >= min_odds_ratio * first_only_count * second_only_count) & (
        compute_signed_log_likelihood(table) >= min_log_likelihood
    )


def find_stable_values(frequency: Floats, confident_frequency: Floats, corpus_frequency: Floats) -> Mask:
    """Return a mask with the shape of `frequency`: one row per slot and one column per value of a category.

    A value is stable if it is overrepresented in the slot, or if it dominates the hits that remain without such
    values, as the second case of a preposition does. `confident_frequency` counts the confidently tagged hits.
    """
    hits = frequency.sum(axis=1, keepdims=True)
    confident_share = divide_counts(confident_frequency, confident_frequency.sum(axis=1, keepdims=True))
    confident_share *= confident_frequency >= MIN_CONFIDENT_HITS
    table = ContingencyTable.from_counts(frequency, hits, corpus_frequency, corpus_frequency.sum())
    is_primary = is_overrepresented(table) & (confident_share >= MIN_VALUE_RATIO)

    remainder, corpus_remainder = frequency * ~is_primary, corpus_frequency * ~is_primary
    remainder_total = remainder.sum(axis=1, keepdims=True)
    corpus_remainder_total = corpus_remainder.sum(axis=1, keepdims=True)
    is_dominant = divide_counts(remainder, remainder_total) >= MIN_REMAINDER_RATIO
    is_dominant &= confident_share >= MIN_MINORITY_RATIO
    is_dominant &= np.count_nonzero(corpus_remainder, axis=1, keepdims=True) >= MIN_REMAINING_VALUES
    table = ContingencyTable.from_counts(remainder, remainder_total, corpus_remainder, corpus_remainder_total)
    is_secondary = is_dominant & is_overrepresented(table, MIN_MINORITY_ODDS_RATIO, MIN_STRICT_LOG_LIKELIHOOD)
    return np.asarray(is_primary | is_secondary)
