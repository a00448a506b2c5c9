"""Pairs of ids packed into one integer, and look-ups in sorted arrays of them."""

import numpy as np

from slovnik.core.arrays import Ints


def pack_id_pairs(left: Ints, right: Ints) -> Ints:
    return np.asarray(left.astype(np.int64) << 32 | right.astype(np.int64))


def unpack_id_pairs(keys: Ints) -> tuple[Ints, Ints]:
    return keys >> 32, keys & (1 << 32) - 1


def find_sorted_indices(sorted_keys: Ints, query_keys: Ints) -> Ints:
    """Return the index in `sorted_keys` of each of `query_keys`, or -1 if it is absent."""
    indices = np.searchsorted(sorted_keys, query_keys)
    return np.where(np.append(sorted_keys, -1)[indices] == query_keys, indices, -1)
