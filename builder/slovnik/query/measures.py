"""Association measures of a contingency table. They use floating point, because MI3 overflows 64-bit integers."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from slovnik.core.arrays import Floats


@dataclass(frozen=True)
class ContingencyTable:
    """The joint frequency `pair`, the marginals `first` and `second`, and `total`, all counted from the same events."""

    pair: Floats
    first: Floats
    second: Floats
    total: Floats

    @classmethod
    def from_counts(cls, pair: ArrayLike, first: ArrayLike, second: ArrayLike, total: ArrayLike) -> "ContingencyTable":
        return cls(*(np.asarray(counts, np.float64) for counts in (pair, first, second, total)))

    @property
    def expected(self) -> Floats:
        return self.first * self.second / self.total


def compute_mi(table: ContingencyTable) -> Floats:
    return np.log2(table.pair / table.expected)


def compute_mi3(table: ContingencyTable) -> Floats:
    return np.log2(table.pair**3 / table.expected)


def compute_t_score(table: ContingencyTable) -> Floats:
    return (table.pair - table.expected) / np.sqrt(table.pair)


def compute_log_likelihood(table: ContingencyTable) -> Floats:
    """Return G², using natural logarithms. It is two-sided: negative association also gives a high score."""
    without_first, without_second = table.total - table.first, table.total - table.second
    cells = (
        (table.pair, table.first * table.second),
        (table.first - table.pair, table.first * without_second),
        (table.second - table.pair, without_first * table.second),
        (without_first - table.second + table.pair, without_first * without_second),
    )
    with np.errstate(divide="ignore", invalid="ignore"):
        terms = [
            np.where(observed > 0, observed * np.log(observed * table.total / marginal_product), 0)
            for observed, marginal_product in cells
        ]
    return np.asarray(np.maximum(2 * sum(terms), 0))


def compute_dice(table: ContingencyTable) -> Floats:
    return 2 * table.pair / (table.first + table.second)


def compute_log_dice(table: ContingencyTable) -> Floats:
    return 14 + np.log2(compute_dice(table))


MEASURES: dict[str, Callable[[ContingencyTable], Floats]] = {
    "mi": compute_mi,
    "mi3": compute_mi3,
    "t_score": compute_t_score,
    "log_likelihood": compute_log_likelihood,
    "dice": compute_dice,
    "log_dice": compute_log_dice,
}


def compute_phrase_mi(frequency: ArrayLike, word_frequencies: ArrayLike, total: float) -> Floats:
    """Return the MI of n-word phrases. `word_frequencies` has one row per phrase and one column per word."""
    probabilities = np.asarray(word_frequencies, np.float64) / total
    return np.asarray(np.log2(np.asarray(frequency, np.float64) / total) - np.log2(probabilities).sum(axis=-1))
