"""Hyphenated compounds that the tokenizer split into several tokens."""

import numpy as np

from slovnik.core.arrays import Mask
from slovnik.corpus.store import Corpus, Shard, cache_per_corpus


def match_joining_hyphens(shard: Shard) -> Mask:
    """Match the hyphens that have a word directly on each side, as in "low-income"."""
    hyphens = np.flatnonzero(_match_hyphen_forms(shard.corpus)[shard.form[1:-1]]) + 1
    is_word, mask = shard.corpus.is_word, np.zeros(len(shard), bool)
    mask[hyphens] = (
        (shard.start[hyphens] == shard.end[hyphens - 1])
        & (shard.end[hyphens] == shard.start[hyphens + 1])
        & is_word[shard.word[hyphens - 1]]
        & is_word[shard.word[hyphens + 1]]
    )
    return mask


@cache_per_corpus
def _match_hyphen_forms(corpus: Corpus) -> Mask:
    return np.asarray(corpus.forms["text"] == "-")
