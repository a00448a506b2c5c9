"""Co-occurrence counts of specified lemma pairs, with no frequency threshold."""

from collections.abc import Collection
from functools import partial

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from slovnik.core.arrays import Ints
from slovnik.core.id_pairs import find_sorted_indices, pack_id_pairs
from slovnik.corpus.store import Corpus, Shard
from slovnik.runtime.workers import Workers

MAX_PAIR_DISTANCE = 3

CooccurrenceCounts = dict[tuple[int, int], list[int]]
"""Maps two lemma ids in text order to a count per distance up to `MAX_PAIR_DISTANCE`, then a count of longer arcs."""


def count_cooccurrences(
    corpus: Corpus,
    lemma_by_word: Ints,
    pairs: Collection[tuple[int, int]],
    excluded_sentences: list[str],
    workers: Workers,
) -> CooccurrenceCounts:
    """Count `pairs` outside `excluded_sentences`, so that an input text that is also in `corpus` is not evidence."""
    valid_pairs = sorted(pair for pair in pairs if min(pair) >= 0)
    pair_keys = pack_id_pairs(*np.array(valid_pairs, np.int64).reshape(-1, 2).T)
    counts = np.zeros((len(pair_keys), MAX_PAIR_DISTANCE + 1), np.int64)
    count_shard = partial(_count_shard_pairs, lemma_by_word, pair_keys, excluded_sentences)
    for shard_counts in corpus.map_shards(count_shard, workers) if valid_pairs else ():
        counts += shard_counts
    return dict.fromkeys(pairs, [0] * (MAX_PAIR_DISTANCE + 1)) | dict(zip(valid_pairs, counts.tolist(), strict=True))


def _count_shard_pairs(lemma_by_word: Ints, pair_keys: Ints, excluded_sentences: list[str], shard: Shard) -> Ints:
    lemma_ids, tokens = lemma_by_word[shard.word], np.arange(len(shard))
    is_included = ~np.asarray(pc.is_in(shard.sentences.text, pa.array(excluded_sentences, shard.sentences.text.type)))
    distant_dependents = tokens[np.abs(shard.head - tokens) > MAX_PAIR_DISTANCE]
    distant_heads = shard.head[distant_dependents]
    token_pairs = [(tokens[:-distance], tokens[distance:]) for distance in range(1, MAX_PAIR_DISTANCE + 1)]
    token_pairs.append((np.minimum(distant_dependents, distant_heads), np.maximum(distant_dependents, distant_heads)))
    counts = []
    for left, right in token_pairs:
        keep_mask = (shard.sentence[left] == shard.sentence[right]) & is_included[shard.sentence[left]]
        rows = find_sorted_indices(pair_keys, pack_id_pairs(lemma_ids[left[keep_mask]], lemma_ids[right[keep_mask]]))
        counts.append(np.bincount(rows[rows >= 0], minlength=len(pair_keys)))
    return np.column_stack(counts)
