"""Type aliases for NumPy arrays, and array operations that NumPy lacks."""

from collections.abc import Iterable
from functools import reduce
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Mask = NDArray[np.bool_]


def concatenate_ranges(starts: Ints, stops: Ints) -> Ints:
    """Concatenate `range(start, stop)` for each pair of `starts` and `stops`."""
    lengths = stops - starts
    return np.asarray(np.arange(lengths.sum()) + np.repeat(starts - (np.cumsum(lengths) - lengths), lengths))


def pack_masks(masks: Iterable[Mask]) -> Ints:
    """Pack up to 31 `masks` into one int32 array, the first mask in bit 0."""
    return reduce(np.bitwise_or, (mask.astype(np.int32) << bit for bit, mask in enumerate(masks)))


def factorize_rows(*columns: Ints, sort: bool = False) -> tuple[Ints, Ints]:
    """Group equal rows of the id `columns`. Return each row's group id, and one row index for each group."""
    keys, key_count = np.zeros(len(columns[0]), np.int64), 1
    for column in columns:
        value_count = int(column.max(initial=0)) + 1
        if key_count * value_count >= 1 << 63:
            keys, key_count = pd.factorize(keys, sort=sort)[0], len(keys)
        keys, key_count = keys * value_count + column, key_count * value_count
    group_ids, distinct_keys = np.unique(keys, return_inverse=True)[::-1] if sort else pd.factorize(keys)
    representative_rows = np.empty(len(distinct_keys), np.int64)
    representative_rows[group_ids] = np.arange(len(group_ids))
    return group_ids, representative_rows
