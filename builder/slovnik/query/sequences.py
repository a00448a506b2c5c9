"""Finds thousands of exact word id sequences in one pass over a shard."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np
import pandas as pd

from slovnik.core.arrays import Ints, concatenate_ranges
from slovnik.corpus.store import Shard

HASH_BASE = np.uint64(0x9E3779B97F4A7C15)


@dataclass(frozen=True)
class SequenceMatches:
    sequence: Ints
    """An index into the list passed to `find_sequences`."""
    first: Ints
    last: Ints


def find_sequences(sequences: Sequence[Sequence[int]], shard: Shard) -> SequenceMatches:
    """Return the matches of `sequences` within the sentences of `shard`, shortest first.

    All sequences are matched together, one word at a time, by comparing polynomial hashes of their prefixes.
    """
    lengths = np.array([len(word_ids) for word_ids in sequences], np.int64)
    max_length = lengths.max(initial=0)
    # Ids are incremented, so that word 0 contributes to the hash.
    padded_ids = np.ones((len(sequences), max_length), np.uint64)
    padded_ids[np.arange(max_length) < lengths[:, None]] += np.fromiter(chain.from_iterable(sequences), np.uint64)
    is_first_word = np.zeros(max(int(shard.word.max(initial=0)), int(padded_ids.max(initial=0))) + 1, bool)
    is_first_word[padded_ids[:, :1] - 1] = True
    starts = np.flatnonzero(is_first_word.take(shard.word))
    prefix_hashes, span_hashes = np.zeros(len(sequences), np.uint64), np.zeros(len(starts), np.uint64)
    matches = [np.empty((0, 3), np.int64)]
    for offset in range(max_length):
        in_sentence = starts + offset < shard.bounds[shard.sentence[starts] + 1]
        starts, prefix_hashes = starts[in_sentence], prefix_hashes * HASH_BASE + padded_ids[:, offset]
        span_hashes = span_hashes[in_sentence] * HASH_BASE + (shard.word[starts + offset] + 1).astype(np.uint64)
        is_prefix = pd.Series(span_hashes).isin(prefix_hashes[lengths > offset]).to_numpy() if offset else slice(None)
        starts, span_hashes = starts[is_prefix], span_hashes[is_prefix]
        if len(complete_sequences := np.flatnonzero(lengths == offset + 1)):
            hashes, sequence_groups = np.unique(prefix_hashes[complete_sequences], return_inverse=True)
            span_groups = pd.Index(hashes).get_indexer(span_hashes)
            rows = np.flatnonzero(span_groups >= 0)
            rows = rows[np.argsort(span_groups[rows].astype(np.min_scalar_type(len(hashes))), kind="stable")]
            bounds = np.searchsorted(span_groups[rows], np.arange(len(hashes) + 1))
            first = starts[rows[concatenate_ranges(bounds[sequence_groups], bounds[sequence_groups + 1])]]
            sequence_indices = np.repeat(complete_sequences, np.diff(bounds)[sequence_groups])
            matches.append(np.stack([sequence_indices, first, first + offset], axis=1))
    return SequenceMatches(*np.concatenate(matches).T)


def find_span_heads(shard: Shard, first: Ints, last: Ints) -> Ints:
    """Return, for each span from `first` to `last`, the first token that is a root or has its governor outside it."""
    heads = last.copy()
    for offset in reversed(range((last - first).max(initial=0))):
        token = np.minimum(first + offset, last)
        governor = shard.head[token]
        heads = np.where((governor < first) | (governor > last) | (governor == token), token, heads)
    return heads
