"""Filler counts and the background distribution that they are compared with, both over `Corpus.inflections`."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from slovnik.analysis.profiles.statistics import compute_diversity, sum_by_group
from slovnik.core.arrays import Floats, Ints, Mask
from slovnik.corpus.store import Corpus, Shard, cache_per_corpus
from slovnik.linguistics.citation.lexicon import get_spelling_ids
from slovnik.query.word_lookup import match_stop_words
from slovnik.runtime.settings import Thresholds

MIN_TAG_CONFIDENCE = 70
"""On the tagger's scale of 0 to 100."""
MIN_READING_RATIO = 0.03
MAX_VALUES = 62
"""A category with more values is ignored, so that a set of values fits in a 64-bit mask."""


@dataclass(frozen=True)
class FillerCounts:
    """One row per slot and inflection. Slot ids start at 0, and each slot contains one part of speech."""

    slot: Ints
    inflection: Ints
    frequency: Ints
    confident_frequency: Ints
    """The number of hits whose tag confidence reaches `MIN_TAG_CONFIDENCE`."""
    example: Ints
    """The occurrence with the highest quality."""

    @cached_property
    def slot_count(self) -> int:
        return int(self.slot.max(initial=-1)) + 1

    @cached_property
    def hits(self) -> Floats:
        return sum_by_group(self.slot, self.frequency, self.slot_count)


class InflectionTable:
    """`Corpus.inflections` as arrays."""

    def __init__(self, corpus: Corpus) -> None:
        self.corpus = corpus
        self.word, self.form, self.tag, self.frequency = (
            corpus.inflections[name].to_numpy(np.int64) for name in ("word", "form", "tag", "frequency")
        )
        self.pos_by_tag, pos_names = pd.factorize(corpus.tags["pos"], sort=True)
        self.parts_of_speech: list[str] = pos_names.tolist()
        self.pos = self.pos_by_tag[self.tag]
        self._value_cache: dict[str, tuple[Ints, list[str]]] = {}

    @staticmethod
    @cache_per_corpus
    def from_corpus(corpus: Corpus) -> "InflectionTable":
        return InflectionTable(corpus)

    def find_rows(self, shard: Shard, tokens: Ints) -> Ints:
        keys = self._encode_keys(shard.word[tokens].astype(np.int64), shard.form[tokens], shard.tag[tokens])
        return np.asarray(self._key_index.get_indexer(keys))

    def get_pos_index(self, pos: str) -> int:
        return self.parts_of_speech.index(pos) if pos in self.parts_of_speech else -1

    @cached_property
    def spelling(self) -> Ints:
        """The spelling id of each row, which all capitalizations of a form share."""
        return np.asarray(get_spelling_ids(self.corpus)[self.form], np.int64)

    def get_category_values(self, category: str) -> tuple[Ints, list[str]]:
        """Return each tag's index into the sorted values of `category`, and those values."""
        if category not in self._value_cache:
            value_by_tag, values = pd.factorize(self.corpus.tags[category], sort=True)
            self._value_cache[category] = value_by_tag, values.tolist()
        return self._value_cache[category]

    def compute_homograph_ids(self, rows: Ints) -> Ints:
        """Return a group id for each of the `rows`. Rows with the same word and spelling share an id."""
        return np.asarray(pd.factorize(self.word[rows] * len(self.corpus.forms) + self.spelling[rows])[0])

    def compute_reading_bits(self, value_by_tag: Ints, rows: Ints, homograph_ids: Ints) -> Ints:
        """Return, for each of the `rows`, a bit mask of the values with `MIN_READING_RATIO` of its homograph group."""
        values, frequency = value_by_tag[self.tag[rows]], self.frequency[rows]
        min_frequency = MIN_READING_RATIO * sum_by_group(homograph_ids, frequency, 0)
        bit_masks = np.zeros(len(rows), np.int64)
        for value in np.flatnonzero(np.bincount(values)):
            indices = np.flatnonzero(values == value)
            value_frequency = sum_by_group(homograph_ids[indices], frequency[indices], len(min_frequency))
            bit_masks[np.flatnonzero(value_frequency >= min_frequency)] |= 1 << value
        return bit_masks[homograph_ids]

    @cached_property
    def _key_index(self) -> pd.Index:
        return pd.Index(self._encode_keys(self.word, self.form, self.tag))

    def _encode_keys(self, word_ids: Ints, form_ids: Ints, tag_ids: Ints) -> Ints:
        return (word_ids * len(self.corpus.forms) + form_ids) * len(self.corpus.tags) + tag_ids


@dataclass(frozen=True)
class Category:
    name: str
    values: list[str]
    """A privative feature, such as Variant=Short, has "" as its second value."""
    value_by_tag: Ints
    """An index into `values`, or `len(values)` where the category does not apply."""
    corpus_frequency: Floats
    reading_bits: Ints
    """Indexed by inflection; see `InflectionTable.compute_reading_bits`."""


class Background:
    """The reference distribution of a slot: all inflections with the part of speech `pos` that are in `is_allowed`."""

    def __init__(self, corpus: Corpus, pos: str, is_allowed: Mask | bool = True) -> None:
        self.corpus, self.pos, self.inflections = corpus, pos, InflectionTable.from_corpus(corpus)
        pos_mask = self.inflections.pos == self.inflections.get_pos_index(pos)
        self.rows = np.flatnonzero(pos_mask & is_allowed)
        self.is_unrestricted = len(self.rows) == np.count_nonzero(pos_mask)
        self.frequency, self.tag = self.inflections.frequency[self.rows], self.inflections.tag[self.rows]
        self.size = int(self.frequency.sum())
        self.frequency_by_tag = sum_by_group(self.tag, self.frequency, len(corpus.tags))
        self._category_cache: dict[str, Category | None] = {}

    def count_by_id(self, id_by_inflection: Ints, tag_mask: Mask | None = None) -> Floats:
        """Sum the frequencies by word or spelling id. If `tag_mask` is given, only its tags are counted."""
        frequency = self.frequency if tag_mask is None else self.frequency * tag_mask[self.tag]
        return sum_by_group(id_by_inflection[self.rows], frequency, 0)

    @cached_property
    def diversity(self) -> float:
        word_counts = self.count_by_id(self.inflections.word)
        return float(compute_diversity(np.zeros(len(word_counts), np.int64), word_counts, 1)[0])

    def get_categories(self, names: Sequence[str]) -> list[Category]:
        """Return the categories in `names` that apply to this part of speech."""
        for name in names:
            if name not in self._category_cache:
                self._category_cache[name] = self._build_category(name) if name in self.corpus.tags else None
        return [category for name in names if (category := self._category_cache[name])]

    @cached_property
    def _homograph_ids(self) -> Ints:
        return self.inflections.compute_homograph_ids(self.rows)

    def _build_category(self, name: str) -> Category | None:
        code_by_tag, values = self.inflections.get_category_values(name)
        attested_codes = np.unique(code_by_tag[self.frequency_by_tag > 0]).tolist()
        attested_codes = [code for code in attested_codes if values[code] or len(attested_codes) == 2]
        value_count = len(attested_codes)
        if not 0 < value_count <= MAX_VALUES:
            return None
        value_by_code = np.full(len(values), value_count)
        value_by_code[attested_codes] = np.arange(value_count)
        value_by_tag, reading_bits = value_by_code[code_by_tag], np.zeros(len(self.inflections.word), np.int64)
        reading_bits[self.rows] = self.inflections.compute_reading_bits(value_by_tag, self.rows, self._homograph_ids)
        corpus_frequency = sum_by_group(value_by_tag, self.frequency_by_tag, value_count + 1)[:-1]
        return Category(name, [values[code] for code in attested_codes], value_by_tag, corpus_frequency, reading_bits)


def compute_display_mask(corpus: Corpus, thresholds: Thresholds) -> Mask:
    """Return a mask, by word id, of the words that `stop_words` and `max_frequency` in `thresholds` do not exclude."""
    mask: Mask = corpus.is_word & np.asarray(corpus.words["frequency"] <= (thresholds.max_frequency or np.inf))
    return mask & ~match_stop_words(corpus, thresholds)
