"""The lexical units of the thesaurus: content words and multiword terms above a frequency threshold."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from slovnik.analysis.results import Terms
from slovnik.core.arrays import Ints
from slovnik.corpus.store import Corpus, Shard
from slovnik.query.sequences import find_sequences, find_span_heads

CONTENT_POS = ("NOUN", "PROPN", "VERB", "ADJ", "ADV", "X")
FREQUENCY_THRESHOLD_DIVISOR = 600_000
MIN_FREQUENCY_RANGE = (3, 8)
"""The bounds of the minimum frequency of a word, which grows with the corpus size."""
MIN_TERM_FREQUENCY = 10
MAX_UNITS = 50_000
NONE = -1


@dataclass(frozen=True)
class LexicalUnits:
    table: pd.DataFrame
    """Columns: key, text, pos, frequency, words. Sorted by descending frequency."""


@dataclass(frozen=True)
class UnitTokens:
    """Arrays indexed by the tokens of a shard. `word` and `term` hold a row of `LexicalUnits.table`, or NONE."""

    word: Ints
    term: Ints
    """Set at the head of each multiword term. Among overlapping terms, the longest takes precedence."""
    span: Ints
    """The index of the term's head, for every token of a multiword term."""

    @property
    def unit_sequence(self) -> Ints:
        """The unit of each token, with a multiword term replacing its constituent words."""
        return np.where(self.span == NONE, self.word, self.term)


@dataclass(frozen=True)
class UnitFinder:
    words: Ints
    word_units: Ints
    terms: Sequence[Sequence[int]]
    term_units: Ints

    @classmethod
    def from_units(cls, units: LexicalUnits) -> "UnitFinder":
        is_single_word = units.table["words"].map(len).to_numpy() == 1
        words = np.array([words[0] for words in units.table["words"][is_single_word]], np.int64)
        terms = [words.tolist() for words in units.table["words"][~is_single_word]]
        return cls(words, np.flatnonzero(is_single_word), terms, np.flatnonzero(~is_single_word))

    def find_units(self, shard: Shard) -> UnitTokens:
        """Map the tokens of `shard` to word units and to non-overlapping term units, longest match first."""
        unit_by_word = np.full(len(shard.corpus.is_word), NONE, np.int32)
        unit_by_word[self.words] = self.word_units
        term, span = np.full((2, len(shard)), NONE, np.int32)
        matches = find_sequences(self.terms, shard)
        last_offsets = matches.last - matches.first
        for last_offset in np.unique(last_offsets)[::-1]:
            rows = np.flatnonzero(last_offsets == last_offset)
            rows = rows[np.argsort(matches.first[rows], kind="stable")]
            rows = rows[(span[matches.first[rows, None] + np.arange(last_offset + 1)] == NONE).all(axis=1)]
            rows = rows[np.diff(matches.first[rows], prepend=-last_offset - 1) > last_offset]
            heads = find_span_heads(shard, matches.first[rows], matches.last[rows])
            term[heads] = self.term_units[matches.sequence[rows]]
            span[matches.first[rows, None] + np.arange(last_offset + 1)] = heads[:, None]
        return UnitTokens(unit_by_word[shard.word], term, span)


def select_units(corpus: Corpus, terms: Terms) -> LexicalUnits:
    """Return the `MAX_UNITS` most frequent content words of `corpus` and multiword `terms`."""
    min_frequency = np.clip(corpus.size // FREQUENCY_THRESHOLD_DIVISOR, *MIN_FREQUENCY_RANGE)
    words = corpus.words.rename(columns={"lemma": "text"})
    words = words[words["pos"].isin(CONTENT_POS) & (words["frequency"] >= min_frequency)]
    # Require a non-final letter in the language's script or, for foreign words, in the Latin script.
    words = words[words["text"].str.contains(f"[{corpus.language.letter_class}].")]
    phrases = terms.terms[terms.terms["is_term"] & (terms.terms["frequency"] >= MIN_TERM_FREQUENCY)]
    tables = (words.assign(words=words.index.to_numpy()[:, None].tolist()), phrases[phrases["words"].map(len) > 1])
    table = pd.concat([table[["key", "text", "pos", "frequency", "words"]] for table in tables])
    return LexicalUnits(
        table.sort_values(["frequency", "key"], ascending=[False, True], ignore_index=True).head(MAX_UNITS)
    )
