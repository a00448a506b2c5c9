"""Encodes a token span of the corpus as one integer, so that a better example compares greater.

The bit fields, most significant first, are the sentence quality, the corpus position of the first token, the offset
of the last token, and the offset of one more highlighted token (0 if the whole span is highlighted).
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from slovnik.core.arrays import Ints
from slovnik.corpus.store import Corpus, Shard, cache_per_corpus

DISTANCE_BITS = 9
POSITION_BITS = 36
MAX_DISTANCE = (1 << DISTANCE_BITS) - 1
QUALITY_SHIFT = POSITION_BITS + 2 * DISTANCE_BITS
MAX_CACHED_TOKENS = 10_000_000

_load_memoized_shard = cache_per_corpus(Corpus.load_shard)


@dataclass(frozen=True)
class ShardOccurrences:
    """The occurrences that lie in one shard, decoded to token indices of that shard."""

    shard: Shard
    rows: Ints
    """Their indices in the array passed to `locate_occurrences`."""
    first: Ints
    last: Ints
    middle: Ints
    """Equal to `first` where the whole span is highlighted."""


def encode_spans(shard: Shard, first: Ints, last: Ints, quality: Ints | None = None) -> Ints:
    """Encode the spans from token `first` to token `last`, inclusive. `quality` (0 to 255) overrides the sentence's."""
    if quality is None:
        quality = shard.sentences.quality[shard.sentence[first]]
    last_offset = np.minimum(last - first, MAX_DISTANCE).astype(np.int64)
    return _pack_span(quality.astype(np.int64), first.astype(np.int64) + shard.first_token, last_offset)


def encode_span(shard: Shard, first: int, last: int) -> int:
    """Return `encode_spans` of one span, without the overhead of arrays."""
    quality, position = shard.sentences.quality.item(shard.sentence[first]), int(first) + shard.first_token
    return int(_pack_span(quality, position, min(int(last - first), MAX_DISTANCE)))


def _pack_span[Field: (int, Ints)](quality: Field, position: Field, last_offset: Field) -> Field:
    return quality << QUALITY_SHIFT | position << 2 * DISTANCE_BITS | last_offset << DISTANCE_BITS


def encode_pairs(
    shard: Shard, head: Ints, dependent: Ints, marker: Ints | None = None, quality: Ints | None = None
) -> Ints:
    """Encode token pairs in either order, with an optional third token `marker`, such as a preposition.

    For a pair that has no marker, `marker` must equal `head`.
    """
    marker = head if marker is None else marker
    first, last = np.minimum(np.minimum(head, dependent), marker), np.maximum(np.maximum(head, dependent), marker)
    middle = head + dependent + marker - first - last
    middle_offset: Ints = np.minimum(np.where(middle == first, last, middle) - first, MAX_DISTANCE)
    return encode_spans(shard, first, last, quality) | middle_offset


def decode_position(occurrences: ArrayLike) -> Ints:
    return (np.asarray(occurrences, np.int64) >> 2 * DISTANCE_BITS) & ((1 << POSITION_BITS) - 1)


def decode_quality(occurrences: ArrayLike) -> Ints:
    return np.asarray(occurrences, np.int64) >> QUALITY_SHIFT


def load_cached_shard(corpus: Corpus, shard_index: int) -> Shard:
    """Load a shard, and keep it for later calls if `corpus` has at most `MAX_CACHED_TOKENS` tokens."""
    is_cached = corpus.shard_starts[-1] <= MAX_CACHED_TOKENS
    return replace(_load_memoized_shard(corpus, shard_index)) if is_cached else corpus.load_shard(shard_index)


def locate_occurrences(
    corpus: Corpus, occurrences: ArrayLike, cache_shards: bool = False
) -> Iterator[ShardOccurrences]:
    """Decode `occurrences` in one batch per shard, so that only one shard is loaded at a time.

    `cache_shards` loads them with `load_cached_shard`.
    """
    load_shard = load_cached_shard if cache_shards else Corpus.load_shard
    codes = np.asarray(occurrences, np.int64)
    positions = decode_position(codes)
    order = np.argsort(positions, kind="stable")
    bounds = np.searchsorted(positions[order], corpus.shard_starts)
    for shard_index in np.flatnonzero(np.diff(bounds)):
        shard, rows = load_shard(corpus, int(shard_index)), order[bounds[shard_index] : bounds[shard_index + 1]]
        first = positions[rows] - shard.first_token
        last = first + ((codes[rows] >> DISTANCE_BITS) & MAX_DISTANCE)
        yield ShardOccurrences(shard, rows, first, last, first + (codes[rows] & MAX_DISTANCE))


def compute_highlight_offsets(batch: ShardOccurrences) -> tuple[Ints, ...]:
    """Return six columns of character offsets: the match start, the bounds of two gaps (-1 if absent) and its end."""
    shard, first, middle, last = batch.shard, batch.first, batch.middle, batch.last
    # Adjacent highlighted tokens form one segment, so a gap has offsets only if it contains a token.
    has_left_gap, has_right_gap = middle > first + 1, (middle > first) & (last > middle + 1)
    return (
        shard.start[first],
        *np.where(has_left_gap, [shard.end[first], shard.start[middle]], -1),
        *np.where(has_right_gap, [shard.end[middle], shard.start[last]], -1),
        shard.end[last],
    )
