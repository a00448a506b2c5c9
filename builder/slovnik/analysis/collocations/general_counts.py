"""How often two lemmas are syntactically linked in general language, which is evidence that a pair is conventional."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import numpy as np

from slovnik.core.arrays import Floats, Ints
from slovnik.core.language import Language
from slovnik.linguistics.lexical_prior import UNKNOWN_ROW, LexicalPrior

FILE_NAME = "general_pairs.npz"
ROW_BITS = 16
"""The width of a row number of the lexical prior."""
SMOOTHING_COUNT = 0.3


@dataclass(frozen=True)
class GeneralCounts:
    keys: Ints
    """Sorted results of `encode_lemma_pairs`."""
    counts: Ints

    @classmethod
    def from_occurrences(cls, keys: Ints) -> "GeneralCounts":
        """Count `keys`, except those with a lemma that the prior lacks."""
        return cls(*np.unique(keys[keys >> ROW_BITS != UNKNOWN_ROW], return_counts=True))

    @cached_property
    def _marginals(self) -> Floats:
        """The number of links of each prior row."""
        return np.bincount(np.concatenate(np.divmod(self.keys, 1 << ROW_BITS)), np.tile(self.counts, 2), 1 << ROW_BITS)

    def compute_features(self, keys: Ints) -> dict[str, Floats]:
        """Return the count of each pair in `keys`, the count that its lemmas predict, and the log of their ratio."""
        indices = np.searchsorted(self.keys, keys).clip(max=len(self.keys) - 1)
        counts = np.where(self.keys[indices] == keys, self.counts[indices], 0)
        first_totals, second_totals = (self._marginals[rows] for rows in np.divmod(keys, 1 << ROW_BITS))
        expected_counts = first_totals * second_totals / self._marginals.sum()
        return {
            "prior_pair_is_attested": counts > 0,
            "prior_pair_count": np.log1p(counts),
            "prior_pair_expected_count": np.log1p(expected_counts),
            "prior_pair_association": np.log((counts + SMOOTHING_COUNT) / (expected_counts + SMOOTHING_COUNT)),
            "prior_pair_share": np.log((counts + SMOOTHING_COUNT) / (np.minimum(first_totals, second_totals) + 10)),
        }


def find_lexeme_rows(prior: LexicalPrior, lemmas: Iterable[str]) -> Ints:
    """Return the prior rows of the normalized `lemmas`. A perfective verb gets the row of its imperfective."""
    return prior.find_rows(prior.imperfectives.get(lemma, lemma) for lemma in lemmas)


def encode_lemma_pairs(first_rows: Ints, second_rows: Ints) -> Ints:
    """The key ignores the direction of the link, because a participle reverses it."""
    return np.asarray(np.minimum(first_rows, second_rows) << ROW_BITS | np.maximum(first_rows, second_rows))


def get_general_counts_path(language: Language) -> Path:
    return language.directory / "models" / FILE_NAME


@cache
def load_general_counts(language: Language) -> GeneralCounts:
    with np.load(get_general_counts_path(language)) as arrays:
        return GeneralCounts(np.cumsum(arrays["key_deltas"], dtype=np.int64), arrays["counts"].astype(np.int64))


def save_general_counts(counts: GeneralCounts, path: Path) -> None:
    key_deltas = np.diff(counts.keys, prepend=0).astype(np.uint32)
    np.savez_compressed(path, key_deltas=key_deltas, counts=counts.counts.astype(np.uint32))
