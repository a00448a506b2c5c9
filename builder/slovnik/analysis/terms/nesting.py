"""The containment relation between term candidates, and the C-value measure that is based on it."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from slovnik.analysis.terms.candidates import Candidates
from slovnik.analysis.terms.spans import MAX_TOKENS, compute_candidate_ids
from slovnik.core.arrays import Floats, Ints, Mask
from slovnik.linguistics.term_lexicon import TermLexicon


@dataclass(frozen=True)
class Nesting:
    """The distinct pairs of candidate rows in which `outer` contains `inner`."""

    inner: Ints
    outer: Ints

    def filter_by_outer(self, candidate_mask: Mask) -> "Nesting":
        """Return the pairs whose outer candidate is set in `candidate_mask`."""
        keep_mask = candidate_mask[self.outer]
        return Nesting(self.inner[keep_mask], self.outer[keep_mask])


def find_nesting(candidates: Candidates, lexicon: TermLexicon) -> Nesting:
    """Find every pair of `candidates` in which one is a contiguous subsequence of the other."""
    candidate_index, candidate_count = pd.Index(candidates.counts["candidate"]), len(candidates.words)
    encoded_pairs = []
    for length in range(1, MAX_TOKENS):
        for start in range(MAX_TOKENS - length + 1):
            outer = np.flatnonzero(candidates.length >= max(start + length, length + 1))
            subsequence_ids = compute_candidate_ids(
                candidates.words.ravel(), outer * MAX_TOKENS + start, np.full(len(outer), length), lexicon
            )
            inner = candidate_index.get_indexer(pd.Index(subsequence_ids))
            encoded_pairs.append((inner * candidate_count + outer)[inner >= 0])
    return Nesting(*np.divmod(np.unique(np.concatenate(encoded_pairs)), max(candidate_count, 1)))


def compute_c_value(length: Ints, frequency: Ints, nesting: Nesting, classic: bool = False) -> Floats:
    """Return log2(`length` + 1) × (`frequency` − the mean frequency of the containing candidates).

    If `classic` is true, the factor is log2(`length`), which is 0 for every single word.
    """
    outer_counts = np.bincount(nesting.inner, minlength=len(frequency))
    mean_outer_frequency = np.bincount(nesting.inner, frequency[nesting.outer], len(frequency)) / np.maximum(
        outer_counts, 1
    )
    return np.asarray(np.log2(length + (0 if classic else 1)) * (frequency - mean_outer_frequency) + 0.0)
