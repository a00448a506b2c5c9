"""A shard reduced to some of its sentences, so that a pass that concerns few tokens does not read the rest."""

from dataclasses import dataclass, replace

import numpy as np

from slovnik.core.arrays import Ints, concatenate_ranges
from slovnik.corpus.store import Shard, ShardSentences
from slovnik.query.occurrences import DISTANCE_BITS, decode_position


@dataclass(frozen=True)
class SentenceSelection:
    shard: Shard
    """Code that is given it must read nothing across a sentence boundary."""
    source_tokens: Ints
    """The index of each token in the original shard."""

    def find_tokens(self, source_tokens: Ints) -> Ints:
        """Return the index in `shard` of each of `source_tokens`, which must be selected."""
        return np.searchsorted(self.source_tokens, source_tokens)

    def get_positions(self, tokens: Ints) -> Ints:
        """Return the corpus position of each of the `tokens` of `shard`."""
        return np.asarray(self.source_tokens[tokens] + self.shard.first_token)

    def restore_occurrences(self, occurrences: Ints) -> Ints:
        """Return the `occurrences`, which were encoded in `shard`, with their corpus positions. 0 stays 0."""
        tokens = np.maximum(decode_position(occurrences) - self.shard.first_token, 0)
        shifts = (self.source_tokens[tokens] - tokens) * (occurrences != 0)
        return np.asarray(occurrences + (shifts << 2 * DISTANCE_BITS))


def select_sentences(shard: Shard, anchors: Ints) -> SentenceSelection:
    """Select the sentences of the tokens `anchors`. Without any, select the first, because a shard is never empty."""
    sentence_ids = np.flatnonzero(np.bincount(shard.sentence[anchors] if len(anchors) else [0]))
    starts, stops = shard.bounds[sentence_ids], shard.bounds[sentence_ids + 1]
    tokens = concatenate_ranges(starts, stops).astype(np.int64)
    columns = {
        name: column[tokens]
        for name, column in vars(shard).items()
        if isinstance(column, np.ndarray) and name != "bounds"
    }
    columns["head"] = (columns["head"] - tokens + np.arange(len(tokens))).astype(shard.head.dtype)
    columns["sentence"] = np.repeat(np.arange(len(sentence_ids), dtype=shard.sentence.dtype), stops - starts)
    columns["bounds"] = np.concatenate([[0], np.cumsum(stops - starts)])
    sentences = ShardSentences(**{name: column.take(sentence_ids) for name, column in vars(shard.sentences).items()})
    return SentenceSelection(replace(shard, sentences=sentences, **columns), tokens)  # type: ignore[arg-type]
