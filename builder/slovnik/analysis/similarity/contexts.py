"""Context matrices of the lexical units: syntactic collocates, window co-occurrences and passages."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial, reduce
from operator import add

import numpy as np
from scipy import sparse

from slovnik.analysis.similarity.svd import compute_truncated_svd
from slovnik.analysis.similarity.units import NONE, LexicalUnits, UnitFinder, UnitTokens
from slovnik.core.arrays import Floats, Ints
from slovnik.core.id_pairs import find_sorted_indices, pack_id_pairs
from slovnik.core.resources.similarity import Connectives
from slovnik.corpus.store import Corpus, Shard
from slovnik.query.counting import open_event_database
from slovnik.query.patterns import find_matches, match_condition
from slovnik.runtime.workers import Workers

MIN_PARSE_CONFIDENCE = 30
SMOOTHING_EXPONENT = 0.75
"""The exponent of context distribution smoothing, which reduces the bias of MI toward rare contexts."""
WINDOW_SIZE = 4
MIN_LARGE_CORPUS_WORDS, MIN_WINDOW_MI = 3_000_000, 2
"""From `MIN_LARGE_CORPUS_WORDS` on, cells with MI up to `MIN_WINDOW_MI` are dropped: they are half of all cells and do
not improve the result.
"""
MAX_WINDOW_SAMPLE_WORDS = 12_000_000
MIN_LONG_DOCUMENT_WORDS = 1500
COOCCURRENCE_KINDS = ("window", *Connectives.model_fields)
MIN_WINDOW_COUNT = 2
"""Rarer window co-occurrences are not stored, which omits most pairs."""


@dataclass(frozen=True)
class Contexts:
    """The count-based inputs of the thesaurus, which are independent of Word2Vec."""

    by_collocates: Floats
    """One row per unit, as has `by_windows`."""
    by_windows: Floats
    collocates: Ints
    """The incidence matrix of units and collocates, serialized by `pack_sparse_mask`, as is `passages`."""
    passages: Ints
    cooccurrence_keys: Ints
    """Sorted. With `cooccurrence_counts`, the table that `get_cooccurrence_counts` reads."""
    cooccurrence_counts: Ints


def count_contexts(corpus: Corpus, units: LexicalUnits, workers: Workers) -> Contexts:
    """Compute the context embeddings, the incidence matrices and the co-occurrence counts of `units` in `corpus`."""
    collocates, unit_count = compute_collocate_weights(corpus, units, workers), len(units.table)
    cooccurrences = count_cooccurrences(corpus, units, workers)
    window_counts = cooccurrences[:unit_count]
    min_window_mi = MIN_WINDOW_MI * (corpus.size >= MIN_LARGE_CORPUS_WORDS)
    cells = cooccurrences.tocoo()
    keep_mask = (cells.data >= MIN_WINDOW_COUNT) | (cells.row >= unit_count)
    return Contexts(
        compute_truncated_svd(collocates),
        compute_truncated_svd(_compute_positive_mi(window_counts + window_counts.T, min_window_mi)),
        pack_sparse_mask(collocates),
        pack_sparse_mask(compute_passage_incidence(corpus, units, workers)),
        pack_id_pairs(cells.row[keep_mask], cells.col[keep_mask]),
        cells.data[keep_mask],
    )


def get_cooccurrence_counts(contexts: Contexts, first_units: Ints, second_units: Ints) -> dict[str, Ints]:
    """Return the counts of the given unit pairs, in either order, for each of `COOCCURRENCE_KINDS`."""
    low_units, high_units = np.minimum(first_units, second_units), np.maximum(first_units, second_units)
    keys, unit_count = pack_id_pairs(low_units, high_units), len(contexts.by_windows)
    kind_offsets = np.arange(len(COOCCURRENCE_KINDS))[:, None] * unit_count << 32
    counts = np.append(contexts.cooccurrence_counts, 0)
    indices = find_sorted_indices(contexts.cooccurrence_keys, keys + kind_offsets)
    return dict(zip(COOCCURRENCE_KINDS, counts[indices], strict=True))


def compute_collocate_weights(corpus: Corpus, units: LexicalUnits, workers: Workers) -> sparse.csr_array:
    """Return the positive MI of `units` with each (relation, collocate) context that at least two units share."""
    with open_event_database(
        corpus, partial(_extract_collocate_events, UnitFinder.from_units(units)), workers
    ) as database:
        counts = database.sql("""
            WITH pairs AS (SELECT unit, context, count(*)::INTEGER AS frequency FROM events GROUP BY ALL),
            shared AS (
                SELECT context, (row_number() OVER (ORDER BY context) - 1)::INTEGER AS context_index
                FROM pairs GROUP BY context HAVING count(*) > 1
            )
            SELECT unit, context_index, frequency FROM pairs JOIN shared USING (context)
        """).fetchnumpy()
    shape = (len(units.table), counts["context_index"].max(initial=0) + 1)
    return _compute_positive_mi(
        sparse.csr_array((counts["frequency"], (counts["unit"], counts["context_index"])), shape)
    )


def count_cooccurrences(corpus: Corpus, units: LexicalUnits, workers: Workers) -> sparse.csr_array:
    """Return one upper-triangular matrix of pair counts for each of `COOCCURRENCE_KINDS`, stacked vertically.

    In a corpus larger than `MAX_WINDOW_SAMPLE_WORDS`, the windows are sampled by paragraph.
    """
    stride = corpus.size // MAX_WINDOW_SAMPLE_WORDS + 1
    count_shard = partial(_count_shard_cooccurrences, UnitFinder.from_units(units), len(units.table), stride)
    counts = _sum_matrices(corpus.map_shards(count_shard, workers))
    counts.sum_duplicates()
    return counts


def compute_passage_incidence(corpus: Corpus, units: LexicalUnits, workers: Workers) -> sparse.csr_array:
    """Return the boolean incidence matrix of `units` and passages.

    A passage is a document, or a section if the mean document length exceeds `MIN_LONG_DOCUMENT_WORDS`.
    """
    by_section = corpus.size > MIN_LONG_DOCUMENT_WORDS * len(corpus.documents)
    shape = (len(units.table), len(corpus.sections if by_section else corpus.documents))
    return _sum_matrices(
        corpus.map_shards(partial(_build_shard_incidence, UnitFinder.from_units(units), by_section, shape), workers)
    )


def _sum_matrices(matrices: Iterable[sparse.csr_array]) -> sparse.csr_array:
    """Add `matrices` in pairs of similar size. Adding each to one total would take quadratic time."""
    partial_sums: list[sparse.csr_array] = []
    for matrix in matrices:
        partial_sums.append(matrix)
        while len(partial_sums) > 1 and partial_sums[-2].nnz <= 2 * partial_sums[-1].nnz:
            partial_sums.append(partial_sums.pop() + partial_sums.pop())
    return reduce(add, reversed(partial_sums))


def pack_sparse_mask(matrix: sparse.csr_array) -> Ints:
    """Serialize the sparsity pattern of `matrix` as one cacheable array: shape, row pointers and column indices."""
    return np.concatenate([matrix.shape, matrix.indptr, matrix.indices], dtype=matrix.indices.dtype)


def unpack_sparse_mask(packed: Ints) -> sparse.csr_array:
    """Return the boolean matrix that `pack_sparse_mask` serialized as `packed`."""
    shape, row_pointers, column_indices = np.split(np.array(packed), [2, 3 + packed[0]])
    return sparse.csr_array((np.ones(len(column_indices), bool), column_indices, row_pointers), tuple(shape))


def _compute_positive_mi(counts: sparse.csr_array, min_mi: float = 0) -> sparse.csr_array:
    """Return the smoothed pointwise MI of `counts`, keeping only the cells above `min_mi`."""
    counts.sum_duplicates()
    unit_totals, context_totals = (
        counts.sum(axis=1).astype(np.float32),
        (counts.sum(axis=0) ** SMOOTHING_EXPONENT).astype(np.float32),
    )
    expected = (
        np.repeat(unit_totals, np.diff(counts.indptr)) * (context_totals / max(context_totals.sum(), 1))[counts.indices]
    )
    mi = np.log(np.maximum(counts.data.astype(np.float32) / expected, 1))
    weights = sparse.csr_array((mi * (mi > min_mi), counts.indices, counts.indptr), counts.shape)
    weights.eliminate_zeros()
    return weights


def _count_shard_cooccurrences(finder: UnitFinder, unit_count: int, stride: int, shard: Shard) -> sparse.csr_array:
    unit_tokens, connectives = finder.find_units(shard), shard.corpus.language.resources.similarity.connectives
    pairs_by_kind = [
        _find_window_pairs(unit_tokens.unit_sequence, stride, shard),
        *(_find_connected_pairs(unit_tokens, pattern, shard) for _, pattern in connectives),
    ]
    rows = np.concatenate([np.minimum(*pairs) + index * unit_count for index, pairs in enumerate(pairs_by_kind)])
    columns = np.concatenate([np.maximum(*pairs) for pairs in pairs_by_kind])
    shape = (len(pairs_by_kind) * unit_count, unit_count)
    return sparse.csr_array((np.ones(len(rows), np.int32), (rows, columns)), shape)


def _find_connected_pairs(unit_tokens: UnitTokens, pattern: str, shard: Shard) -> tuple[Ints, Ints]:
    """Return the units before and after each match of `pattern`: once as words, and once as terms if one is a term."""
    matches = find_matches(pattern, shard)
    tokens = np.stack([matches.start - 1, matches.end])[:, (matches.start > 0) & (matches.end < len(shard))]
    tokens = tokens[:, np.equal(*shard.sentence[tokens])]
    words, is_in_term = unit_tokens.word[tokens], unit_tokens.span[tokens] != NONE
    terms = np.where(is_in_term, unit_tokens.term[unit_tokens.span[tokens]], words)
    pairs = np.hstack([words, terms[:, is_in_term.any(axis=0)]])
    left_units, right_units = pairs[:, (pairs != NONE).all(axis=0)]
    return left_units, right_units


def _find_window_pairs(unit_ids: Ints, stride: int, shard: Shard) -> tuple[Ints, Ints]:
    """Return the unit pairs within `WINDOW_SIZE` in a sentence, in every `stride`-th paragraph of `shard`."""
    tokens = np.flatnonzero((unit_ids != NONE) & (shard.sentences.paragraph % stride == 0)[shard.sentence])
    unit_ids, sentence = unit_ids[tokens], shard.sentence[tokens]
    same_sentence_masks = {
        distance: sentence[distance:] == sentence[:-distance] for distance in range(1, WINDOW_SIZE + 1)
    }
    left_units = np.concatenate([unit_ids[:-distance][mask] for distance, mask in same_sentence_masks.items()])
    right_units = np.concatenate([unit_ids[distance:][mask] for distance, mask in same_sentence_masks.items()])
    return left_units, right_units


def _extract_collocate_events(finder: UnitFinder, shard: Shard) -> dict[str, Ints]:
    """Return a (unit, context) event for each end of each confident dependency arc in `shard`."""
    unit_tokens, relation_count = finder.find_units(shard), len(shard.corpus.relations)
    preposition_tokens = np.flatnonzero(match_condition("ADP&@case", shard))
    preposition = np.zeros(len(shard), np.int64)
    preposition[shard.head[preposition_tokens]] = shard.word[preposition_tokens] + 1
    is_confident = (shard.head_confidence >= MIN_PARSE_CONFIDENCE) & (shard.head != np.arange(len(shard)))
    dependents = np.flatnonzero(is_confident & (unit_tokens.word != NONE) & (unit_tokens.word[shard.head] != NONE))
    heads = shard.head[dependents]
    is_coordinate = match_condition("@conj", shard, dependents)
    arc_code = (preposition[dependents] * ~is_coordinate * relation_count + shard.relation[dependents]) * 2
    crosses_term_boundary = unit_tokens.span[dependents] != unit_tokens.span[heads]
    units, contexts = [], []
    for tokens, collocate_tokens, direction in ((dependents, heads, 0), (heads, dependents, ~is_coordinate)):
        context = (arc_code + direction) * len(shard.corpus.is_word) + shard.word[collocate_tokens]
        is_term_context = crosses_term_boundary & (unit_tokens.term[tokens] != NONE)
        units += [unit_tokens.word[tokens], unit_tokens.term[tokens][is_term_context]]
        contexts += [context, context[is_term_context]]
    return {"unit": np.concatenate(units), "context": np.concatenate(contexts)}


def _build_shard_incidence(
    finder: UnitFinder, by_section: bool, shape: tuple[int, int], shard: Shard
) -> sparse.csr_array:
    unit_ids = finder.find_units(shard).unit_sequence
    tokens = np.flatnonzero(unit_ids != NONE)
    passage_ids = (shard.sentences.section if by_section else shard.sentences.document)[shard.sentence[tokens]]
    return sparse.csr_array((np.ones(len(tokens), bool), (unit_ids[tokens], passage_ids)), shape)
