"""Candidate neighbors for each kind of similarity. Results have the columns unit, neighbor and score."""

from collections.abc import Callable, Sequence
from itertools import groupby
from operator import itemgetter

import numpy as np
import pandas as pd
from scipy import sparse

from slovnik.core.arrays import Floats, Ints, Mask
from slovnik.core.id_pairs import pack_id_pairs, unpack_id_pairs
from slovnik.query.measures import ContingencyTable, compute_dice, compute_log_likelihood

MAX_NEIGHBORS = 14
MAX_BLOCK_CELLS = 2_000_000
MIN_RELATIVE_SCORE = 0.7
"""The minimum ratio of a neighbor's score to the score of the nearest neighbor."""
MIN_SIMILARITY = 0.3
MIN_CONTEXT_SIMILARITY = 0.4
MIN_SHARED_PASSAGES = 4
MIN_LOG_LIKELIHOOD = 20
MIN_LIFT = 3


def find_interchangeable_units(embeddings: Floats, groups: Sequence[Ints]) -> pd.DataFrame:
    """Return the nearest neighbors by `embeddings` within each of `groups`, which hold one part of speech each."""

    def find_group_neighbors(rows: Ints) -> pd.DataFrame:
        transposed = embeddings[rows].T
        return _find_nearest_neighbors(rows, lambda block: embeddings[block] @ transposed, MIN_SIMILARITY)

    return pd.concat(map(find_group_neighbors, groups))


def find_characterizing_units(
    vectors: Floats, contexts: Floats, passages: sparse.csr_array, rows: Ints
) -> pd.DataFrame:
    """Return the context units that Word2Vec predicts for each of `rows` and that co-occur with it in `passages`."""
    transposed_contexts = (contexts if contexts.any() else vectors)[rows].T
    pairs = _find_nearest_neighbors(rows, lambda block: vectors[block] @ transposed_contexts, MIN_CONTEXT_SIMILARITY)
    return pairs[_match_significant_pairs(build_contingency_table(passages, pairs))]


def find_associated_units(passages: sparse.csr_array, rows: Ints) -> pd.DataFrame:
    """Return the pairs of `rows` that co-occur in `passages` significantly more often than expected, scored by Dice."""
    passages = passages.astype(np.float32)
    passage_counts, transposed = np.diff(passages.indptr).astype(np.float32), passages[rows].T.tocsr()

    def compute_dice_scores(block: Ints) -> Floats:
        scores = (passages[block] @ transposed).toarray()
        scores *= scores >= MIN_SHARED_PASSAGES
        scores /= (passage_counts[block, None] + 1) / 2 + passage_counts[rows] / 2
        return np.asarray(scores)

    pairs = _find_nearest_neighbors(rows, compute_dice_scores, 1e-6)
    table = build_contingency_table(passages, pairs)
    return pairs.assign(score=compute_dice(table))[_match_significant_pairs(table)]


def _find_nearest_neighbors(rows: Ints, compute_scores: Callable[[Ints], Floats], min_score: float) -> pd.DataFrame:
    """Return up to `MAX_NEIGHBORS` neighbors among `rows` for each of `rows`, with a score of at least `min_score`.

    `compute_scores` maps a block of rows to its matrix of scores against all `rows`.
    """
    batches = [(rows[:0], rows[:0], np.zeros(0, np.float32))]
    block_size = max(MAX_BLOCK_CELLS // max(len(rows), 1), 1)
    for start in range(0, len(rows), block_size):
        block = rows[start : start + block_size]
        scores = compute_scores(block)
        scores[np.arange(len(block)), np.arange(len(block)) + start] = -1
        is_candidate = scores >= np.maximum(MIN_RELATIVE_SCORE * scores.max(axis=1, keepdims=True), min_score)
        block_rows, columns = np.divmod(np.flatnonzero(is_candidate), len(rows))
        score = scores[block_rows, columns]
        order = np.lexsort((-score, block_rows))
        top_indices = order[np.arange(len(block_rows)) - np.searchsorted(block_rows, block_rows) < MAX_NEIGHBORS]
        batches.append((block[block_rows[top_indices]], rows[columns[top_indices]], score[top_indices]))
    unit, neighbor, score = map(np.concatenate, zip(*batches, strict=True))
    return pd.DataFrame({"unit": unit, "neighbor": neighbor, "score": score})


def count_shared_columns(matrix: sparse.csr_array, pairs: pd.DataFrame) -> Ints:
    """Return, for each of `pairs`, the number of columns of `matrix` that are nonzero for both units."""
    row_lengths, (units, neighbors) = np.diff(matrix.indptr), pairs[["unit", "neighbor"]].to_numpy().T
    # Mark the columns of the longer row of each pair once, and look up those of the shorter row.
    is_swapped = (row_lengths[units] < row_lengths[neighbors]) | (
        (row_lengths[units] == row_lengths[neighbors]) & (units < neighbors)
    )
    keys = pack_id_pairs(np.where(is_swapped, neighbors, units), np.where(is_swapped, units, neighbors))
    distinct_keys, key_indices = np.unique(keys, return_inverse=True)
    columns = np.split(matrix.indices, matrix.indptr[1:-1])
    column_mask, counts = np.zeros(matrix.shape[1], bool), []
    for long_row, row_pairs in groupby(np.transpose(unpack_id_pairs(distinct_keys)).tolist(), itemgetter(0)):
        column_mask[columns[long_row]] = True
        counts += [np.count_nonzero(column_mask.take(columns[short_row])) for _, short_row in row_pairs]
        column_mask[columns[long_row]] = False
    return np.array(counts, np.int64)[key_indices]


def build_contingency_table(passages: sparse.csr_array, pairs: pd.DataFrame) -> ContingencyTable:
    passage_counts = np.diff(passages.indptr)
    return ContingencyTable.from_counts(
        count_shared_columns(passages, pairs),
        passage_counts[pairs["unit"]],
        passage_counts[pairs["neighbor"]],
        passages.shape[1],
    )


def _match_significant_pairs(table: ContingencyTable) -> Mask:
    """Return a mask of the pairs in `table` that reach `MIN_SHARED_PASSAGES`, `MIN_LIFT` and `MIN_LOG_LIKELIHOOD`."""
    is_frequent = table.pair >= np.maximum(MIN_SHARED_PASSAGES, MIN_LIFT * table.expected)
    return np.asarray(is_frequent & (compute_log_likelihood(table) >= MIN_LOG_LIKELIHOOD))
