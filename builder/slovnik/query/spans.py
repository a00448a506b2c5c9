"""Operations on token spans. A span is the indices of its first and last token, inclusive."""

import numpy as np

from slovnik.core.arrays import Ints, Mask
from slovnik.corpus.store import Shard


def count_in_spans(token_mask: Mask, first: Ints, last: Ints) -> Ints:
    prefix_sums = np.zeros(len(token_mask) + 1, np.int32)
    prefix_sums[1:] = token_mask
    np.cumsum(prefix_sums, out=prefix_sums)
    return np.asarray(prefix_sums.take(last + 1) - prefix_sums.take(first))


def compute_dependent_bounds(shard: Shard, dependent_mask: Mask) -> tuple[Ints, Ints]:
    """Return, for each token, the span that covers it and its direct dependents in `dependent_mask`."""
    dependents = np.flatnonzero(dependent_mask).astype(np.int32)
    leftmost, rightmost = np.arange(len(shard), dtype=np.int32), np.arange(len(shard), dtype=np.int32)
    np.minimum.at(leftmost, shard.head[dependents], dependents)
    np.maximum.at(rightmost, shard.head[dependents], dependents)
    return leftmost, rightmost
