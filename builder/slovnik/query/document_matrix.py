"""Sparse matrices of the frequencies of items by documents."""

from typing import Protocol

import numpy as np
from scipy import sparse

from slovnik.core.arrays import Ints, concatenate_ranges


class CompressedRows(Protocol):
    """The CSR arrays of a matrix, which may be memory-mapped."""

    @property
    def row_starts(self) -> Ints: ...

    @property
    def documents(self) -> Ints: ...

    @property
    def frequencies(self) -> Ints: ...


def load_rows(counts: CompressedRows, item_ids: Ints, document_count: int) -> sparse.csr_array:
    """Return the rows `item_ids` of `counts`, reading only those from disk. The row of -1 is empty."""
    starts = counts.row_starts[item_ids].astype(np.int64)
    stops = np.where(item_ids < 0, starts, counts.row_starts[item_ids + 1])
    cells, row_starts = concatenate_ranges(starts, stops), np.concatenate([[0], np.cumsum(stops - starts)])
    arrays = (counts.frequencies[cells].astype(np.int64), counts.documents[cells], row_starts)
    return sparse.csr_array(arrays, shape=(len(item_ids), document_count))


def clip_row_maxima(matrix: sparse.csr_array) -> sparse.csr_array:
    """Return `matrix` with the largest value of each row lowered to the second largest, which may be 0."""
    data, row_lengths = matrix.data.astype(np.float64), np.diff(matrix.indptr)
    if len(data):
        starts, row_lengths = matrix.indptr[:-1][row_lengths > 0], row_lengths[row_lengths > 0]
        maximum_indices = np.flatnonzero(data == np.repeat(np.maximum.reduceat(data, starts), row_lengths))
        first_maximum_indices = maximum_indices[np.searchsorted(maximum_indices, starts)]
        data[first_maximum_indices] = 0
        data[first_maximum_indices] = np.maximum.reduceat(data, starts)
    return sparse.csr_array((data, matrix.indices.copy(), matrix.indptr.copy()), shape=matrix.shape)
