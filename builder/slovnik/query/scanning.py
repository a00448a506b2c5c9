"""Collects every occurrence of some items, by running a per-shard finder on the sentences that can contain them."""

from collections.abc import Callable, Sequence

import numpy as np
import pandas as pd

from slovnik.core.arrays import Ints, Mask
from slovnik.corpus.store import Corpus, Shard
from slovnik.query.occurrences import QUALITY_SHIFT, load_cached_shard
from slovnik.query.sentence_selection import select_sentences

type ItemOccurrences = tuple[Ints, Ints]
"""Two columns of equal length: the index of an item, and one of its occurrences."""

MAX_SELECTED_RATIO = 0.1
"""If a larger fraction of a shard's tokens are anchor words, copying their sentences costs more than it saves."""


def collect_occurrences(
    corpus: Corpus, find_occurrences: Callable[[Shard], ItemOccurrences], anchor_mask: Mask | None = None
) -> ItemOccurrences:
    """Run `find_occurrences` on every shard. The result is sorted by item and position, and has no quality bits.

    With `anchor_mask`, indexed by word id, a sentence without any of those words may be skipped. `find_occurrences`
    must then read nothing across a sentence boundary.
    """
    batches = [np.zeros((2, 0), np.int64)]
    for shard_index in range(corpus.shard_count):
        shard = load_cached_shard(corpus, shard_index)
        anchors = None if anchor_mask is None else np.flatnonzero(anchor_mask[shard.word])
        if anchors is None or len(anchors) > MAX_SELECTED_RATIO * len(shard):
            batches.append(np.array(find_occurrences(shard), np.int64))
        elif len(anchors):
            selection = select_sentences(shard, anchors)
            items, occurrences = find_occurrences(selection.shard)
            batches.append(np.array([items, selection.restore_occurrences(occurrences)], np.int64))
    items, occurrences = np.concatenate(batches, axis=1)
    occurrences &= (1 << QUALITY_SHIFT) - 1
    order = np.lexsort((occurrences, items))
    return items[order], occurrences[order]


def match_event_keys(item_keys: Ints, event_keys: Ints, occurrences: Ints) -> ItemOccurrences:
    """Assign each of `occurrences` to the item whose key, in the distinct `item_keys`, equals its event key."""
    items = pd.Index(item_keys).get_indexer(pd.Index(event_keys))
    return items[items >= 0], occurrences[items >= 0]


def select_rarest_words(corpus: Corpus, phrases: Sequence[Ints]) -> Ints:
    """Return the least frequent word id of each of `phrases`."""
    frequency = corpus.words["frequency"].to_numpy()
    return np.array([word_ids[frequency[word_ids].argmin()] for word_ids in map(np.asarray, phrases)], np.int64)


def build_word_mask(corpus: Corpus, word_ids: Ints | list[int]) -> Mask:
    mask = np.zeros(len(corpus.words), bool)
    mask[word_ids] = True
    return mask
