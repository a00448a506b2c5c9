"""Vectorized queries over all dependency trees of a shard."""

import numpy as np

from slovnik.core.arrays import Ints, Mask
from slovnik.corpus.store import Shard
from slovnik.linguistics.hyphens import match_joining_hyphens
from slovnik.query.patterns import match_condition

NONE = -1


class DependencyTree:
    def __init__(self, shard: Shard) -> None:
        self.shard = shard
        self.is_word = shard.corpus.is_word[shard.word]
        self.is_joiner = match_joining_hyphens(shard)
        self._has_word_head = self.is_word & self.is_word[shard.head] & (shard.head != np.arange(len(shard)))
        self._cumulative_punctuation = np.cumsum(~self.is_word, dtype=np.int32)
        self._last_child_cache: dict[str, Ints] = {}

    def find_dependents(self, condition: str) -> Ints:
        """Return the indices of the word tokens that match `condition` and whose head is another word."""
        return np.flatnonzero(match_condition(condition, self.shard) & self._has_word_head)

    def find_last_child(self, condition: str) -> Ints:
        """Return the index of each token's last child that matches `condition`, or NONE."""
        if condition not in self._last_child_cache:
            last_child = np.full(len(self.shard), NONE, np.int32)
            children = self.find_dependents(condition).astype(np.int32)
            np.maximum.at(last_child, self.shard.head[children], children)
            self._last_child_cache[condition] = last_child
        return self._last_child_cache[condition]

    def has_punctuation_between(self, first_tokens: Ints, second_tokens: Ints) -> Mask:
        return np.asarray(self._cumulative_punctuation[first_tokens] != self._cumulative_punctuation[second_tokens])
