"""The divergence from the background and the stable values of one parameter, computed for many slots at once."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from slovnik.analysis.profiles import statistics
from slovnik.analysis.profiles.background import Background, Category, FillerCounts
from slovnik.analysis.profiles.statistics import divide_counts, sum_by_group
from slovnik.core.arrays import Floats, Ints, Mask
from slovnik.query.measures import ContingencyTable

MIN_ABSENT_VALUE_RATIO = 0.05
"""A value with this corpus share gets a row even if its frequency in the slot is 0."""
MIN_WORD_ODDS_RATIO = 5
MIN_WORD_HITS = 3
MIN_TOKENS_OUTSIDE_SLOT = 5

type Columns = dict[str, np.ndarray]
"""Rows of a table. A DataFrame for each parameter would cost more than its statistics."""


@dataclass(frozen=True)
class GrammaticalParameter:
    """A grammatical category. The matrices have one row per slot and one column per value."""

    category: Category
    value_by_filler: Ints
    """The value index of each row of the `FillerCounts`."""
    frequency: Floats
    is_stable: Mask
    divergence: Floats

    @classmethod
    def from_filler_counts(
        cls, category: Category, counts: FillerCounts, background: Background
    ) -> "GrammaticalParameter":
        value_by_filler = category.value_by_tag[background.inflections.tag[counts.inflection]]
        frequency = _sum_by_value(category, counts, value_by_filler, counts.frequency)
        top_value = frequency.argmax(axis=1)[counts.slot]
        has_top_reading = (category.reading_bits[counts.inflection] >> top_value & 1).astype(bool)
        is_ambiguous = (value_by_filler != top_value) & has_top_reading
        ambiguous_frequency = _sum_by_value(category, counts, value_by_filler, counts.frequency * is_ambiguous)
        confident_frequency = _sum_by_value(category, counts, value_by_filler, counts.confident_frequency)
        confident_frequency *= ambiguous_frequency <= statistics.MAX_AMBIGUOUS_RATIO * frequency
        is_stable = statistics.find_stable_values(frequency, confident_frequency, category.corpus_frequency)
        is_stable &= np.array(category.values) != ""
        divergence = _compute_divergence(category, frequency, counts.hits)
        return cls(category, value_by_filler, frequency, is_stable, divergence)

    def discount_divergence(self, counts: FillerCounts, weights: Floats, discount: Floats) -> "GrammaticalParameter":
        """Return a copy whose divergence is capped at its value under `weights`, then multiplied by `discount`."""
        frequency = np.ceil(_sum_by_value(self.category, counts, self.value_by_filler, weights).round(6))
        hits = np.maximum(sum_by_group(counts.slot, weights, counts.slot_count), frequency.sum(axis=1))
        divergence = np.minimum(self.divergence, _compute_divergence(self.category, frequency, hits))
        return replace(self, divergence=divergence * discount)

    def build_rows(self) -> Columns:
        corpus_share = self.category.corpus_frequency / self.category.corpus_frequency.sum()
        is_marked = np.array(self.category.values) != ""
        has_marked_value = self.frequency[:, is_marked].any(axis=1, keepdims=True)
        is_relevant = (self.frequency > 0) | (corpus_share >= MIN_ABSENT_VALUE_RATIO)
        slot_ids, value_ids = np.nonzero(is_relevant & is_marked & has_marked_value)
        frequency, is_stable = self.frequency[slot_ids, value_ids], self.is_stable[slot_ids, value_ids]
        share = divide_counts(frequency, self.frequency.sum(axis=1)[slot_ids])
        values = np.array(self.category.values, object)[value_ids]
        return _build_value_rows(
            slot_ids, self.category.name, values, frequency, share, corpus_share[value_ids], is_stable
        )


@dataclass(frozen=True)
class LexicalParameter:
    """The lemma or the form. The arrays have one row per slot and word, or per slot and spelling."""

    name: str
    slot: Ints
    id: Ints
    row_by_filler: Ints
    """Maps each row of the `FillerCounts` to a row of these arrays."""
    frequency: Floats
    share: Floats
    corpus_share: Floats
    is_stable: Mask
    divergence: Floats
    """Indexed by slot."""

    @classmethod
    def from_filler_counts(
        cls, name: str, id_by_inflection: Ints, counts: FillerCounts, background: Background
    ) -> "LexicalParameter":
        """Aggregate `counts` by slot and by the word or spelling id in `id_by_inflection`."""
        corpus_frequency = background.count_by_id(id_by_inflection)
        row_by_filler, keys = pd.factorize(counts.slot * len(corpus_frequency) + id_by_inflection[counts.inflection])
        slot_ids, value_ids = np.divmod(keys, len(corpus_frequency))
        frequency, hits = sum_by_group(row_by_filler, counts.frequency, len(keys)), counts.hits[slot_ids]
        # If the slot contains nearly all tokens of its part of speech, compare it with the whole corpus instead.
        exhausts_background = (background.size - hits < MIN_TOKENS_OUTSIDE_SLOT) & background.is_unrestricted
        reference_size = np.where(exhausts_background, background.corpus.size, background.size)
        corpus_share = corpus_frequency[value_ids] / reference_size
        is_stable = frequency >= MIN_WORD_HITS
        table = ContingencyTable.from_counts(
            frequency[is_stable], hits[is_stable], corpus_frequency[value_ids[is_stable]], reference_size[is_stable]
        )
        is_stable[is_stable] = statistics.is_overrepresented(
            table, MIN_WORD_ODDS_RATIO, statistics.MIN_STRICT_LOG_LIKELIHOOD
        )
        kl_divergence = statistics.compute_kl_divergence(slot_ids, frequency, corpus_share, counts.slot_count)
        divergence = statistics.normalize_divergence(kl_divergence, int(np.count_nonzero(corpus_frequency)))
        share = frequency / hits
        return cls(name, slot_ids, value_ids, row_by_filler, frequency, share, corpus_share, is_stable, divergence)

    def build_rows(self, text_by_id: pd.Series, row_mask: Mask) -> Columns:
        frequency, share, corpus_share = self.frequency[row_mask], self.share[row_mask], self.corpus_share[row_mask]
        values, is_stable = np.asarray(text_by_id.array.take(self.id[row_mask]), object), self.is_stable[row_mask]
        return _build_value_rows(self.slot[row_mask], self.name, values, frequency, share, corpus_share, is_stable)


def _sum_by_value(category: Category, counts: FillerCounts, value_by_filler: Ints, weights: ArrayLike) -> Floats:
    """Sum `weights` into a slot-by-value matrix, dropping the fillers to which `category` does not apply."""
    column_count = len(category.values) + 1
    sums = sum_by_group(counts.slot * column_count + value_by_filler, weights, counts.slot_count * column_count)
    return sums.reshape(-1, column_count)[:, :-1]


def _compute_divergence(category: Category, frequency: Floats, hits: Floats) -> Floats:
    slot_ids, value_ids = np.nonzero(frequency)
    corpus_share = category.corpus_frequency / category.corpus_frequency.sum()
    kl_divergence = statistics.compute_kl_divergence(
        slot_ids, frequency[slot_ids, value_ids], corpus_share[value_ids], len(hits)
    )
    # Weight by the share of `hits` to which `category` applies: infinitives, for example, have no tense.
    coverage = divide_counts(frequency.sum(axis=1), hits)
    return statistics.normalize_divergence(kl_divergence * coverage, len(category.values))


def _build_value_rows(
    slot_ids: Ints,
    parameter: str,
    values: np.ndarray,
    frequency: Floats,
    share: Floats,
    corpus_share: Floats,
    is_stable: Mask,
) -> Columns:
    return {
        "slot": slot_ids,
        "parameter": np.full(len(slot_ids), parameter, object),
        "value": values,
        "frequency": frequency.astype(np.int64),
        "share": share,
        "corpus_share": corpus_share,
        "ratio": share / corpus_share,
        "stable": is_stable,
    }
