"""A word of a collocation together with the attested tokens before and after it: «молочной железы»."""

from itertools import islice
from typing import NamedTuple

import numpy as np

from slovnik.core.arrays import Ints, Mask, concatenate_ranges
from slovnik.corpus.store import HEADING, Corpus, Shard
from slovnik.linguistics.citation.inflector import Token
from slovnik.linguistics.citation.lexicon import get_lexicon, has_significant_capital
from slovnik.query.occurrences import decode_quality, encode_pairs, locate_occurrences
from slovnik.query.patterns import match_condition

MAX_EXTENT = 7
"""The largest number of tokens on either side of the word."""


class UnitToken(NamedTuple):
    token: Token
    agrees: bool
    """Whether it is a modifier that is inflected with the word."""
    separator: str
    """The space before it, or "" in a hyphenated compound."""


class Unit(NamedTuple):
    tokens: list[UnitToken]
    word_index: int


def encode_units(shard: Shard, tokens: Ints, left_extents: Ints, right_extents: Ints) -> Ints:
    """Encode each of `tokens` with its neighbors as an occurrence that highlights its first, own and last token.

    Bit 0 of the quality tells whether the token is the first one, which the offsets alone leave ambiguous.
    """
    first = tokens - np.minimum(left_extents, MAX_EXTENT)
    quality = (shard.sentences.quality[shard.sentence[tokens]] & 0xFE) | (first == tokens)
    return encode_pairs(shard, first, tokens + right_extents, tokens, quality)


def read_units(corpus: Corpus, samples: Ints, has_left: Mask, has_right: Mask) -> list[Unit | None]:
    """Decode `samples` from `encode_units`, keeping the sides that the masks select. It is None if neither does."""
    lexicon, modifier_condition = get_lexicon(corpus), corpus.language.resources.citation.modifier
    units: list[Unit | None] = [None] * len(samples)
    selected_rows = np.flatnonzero(has_left | has_right)
    for batch in locate_occurrences(corpus, samples[selected_rows]):
        shard, rows = batch.shard, selected_rows[batch.rows]
        words = np.where(decode_quality(samples[rows]) & 1, batch.first, batch.middle)
        first, last = np.where(has_left[rows], batch.first, words), np.where(has_right[rows], batch.last, words)
        tokens, word_tokens = concatenate_ranges(first, last + 1), np.repeat(words, last - first + 1)
        agrees = (tokens < word_tokens) & match_condition(modifier_condition, shard, tokens)
        agrees &= lexicon.case[shard.tag[tokens]] == lexicon.case[shard.tag[word_tokens]]
        columns = (shard.word[tokens], shard.form[tokens], shard.tag[tokens], has_name_capital(shard, tokens))
        unit_tokens = map(
            UnitToken,
            map(lexicon.build_token, *(column.tolist() for column in columns)),
            agrees.tolist(),
            np.where(shard.start[tokens] == shard.end[tokens - 1], "", " ").tolist(),
        )
        for row, length, word_index in zip(rows.tolist(), last - first + 1, (words - first).tolist(), strict=True):
            units[row] = Unit(list(islice(unit_tokens, length)), word_index)
    return units


def has_name_capital(shard: Shard, tokens: Ints) -> Mask:
    """Like `has_significant_capital`, but false in a heading and in a label, which ends without punctuation."""
    sentences = shard.sentence[tokens]
    is_label = shard.corpus.is_word[shard.word[shard.bounds[sentences + 1] - 1]]
    return np.asarray(has_significant_capital(shard, tokens) & (shard.sentences.kind[sentences] != HEADING) & ~is_label)
