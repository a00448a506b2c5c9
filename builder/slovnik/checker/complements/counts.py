"""Counts of complements in the corpus and in general texts, and the estimates that follow from them."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd

from slovnik.checker.complements.extraction import KEY_COLUMNS, OCCURRENCE_FRAME
from slovnik.checker.complements.lexicon import load_lexicon
from slovnik.core.arrays import Floats, Ints
from slovnik.core.language import Language
from slovnik.linguistics.lexical_prior import UNKNOWN_ROW, load_prior

GENERAL_COUNTS_FILE_NAME = "complements.parquet"
ID_BITS = 21
FRAME_SMOOTHING = 5.0
"""The pseudo-count with which a word's distribution over frames backs off to that of all words."""
MAX_NEIGHBOR_COUNT = 300
SIMILARITY_SHARPNESS = 8.0


class Totals(NamedTuple):
    corpus: Floats
    combined: Floats
    """The count in the corpus and the general texts together."""
    types: Floats
    """The number of distinct complements in `combined`."""


def get_general_counts_path(language: Language) -> Path:
    return language.models_directory / GENERAL_COUNTS_FILE_NAME


def load_general_counts(language: Language) -> pd.DataFrame:
    return pd.read_parquet(get_general_counts_path(language), read_dictionary=KEY_COLUMNS)


class ComplementCounts:
    """Each input table is a result of `count_rows`. The id of a lemma or a frame is its index in `names`."""

    def __init__(
        self,
        language: Language,
        corpus_tables: Sequence[pd.DataFrame],
        general_tables: Sequence[pd.DataFrame],
    ) -> None:
        self.language, self.lexicon, tables = language, load_lexicon(language), [*corpus_tables, *general_tables]
        vocabularies = [table[name].cat.categories for table in tables for name in KEY_COLUMNS]
        names = pd.Index([OCCURRENCE_FRAME], dtype="str").append(vocabularies).unique().tolist()
        self.names = pd.Index(sorted({*names, *map(self.lexicon.get_lexeme, names)}), dtype=object)
        self._vector_rows = self._find_vector_rows(self.names)
        lexeme_ids = self.encode(list(map(self.lexicon.get_lexeme, self.names.tolist())))
        heads, frames, nouns = (
            np.concatenate([self.encode(table[name].cat.categories)[table[name].cat.codes] for table in tables])
            for name in KEY_COLUMNS
        )
        rows, keys = pd.factorize(_pack_ids([lexeme_ids[heads], frames, nouns]))
        counts, corpus_row_count = np.concatenate([table["count"] for table in tables]), sum(map(len, corpus_tables))
        shifts = {"head": 2 * ID_BITS, "frame": ID_BITS, "noun": 0}
        self.table = pd.DataFrame({name: keys >> shift & (1 << ID_BITS) - 1 for name, shift in shifts.items()}).assign(
            corpus=np.bincount(rows[:corpus_row_count], counts[:corpus_row_count], len(keys)),
            combined=np.bincount(rows, counts, len(keys)),
        )
        self._totals_by_columns: dict[tuple[str, ...], tuple[pd.Index, Floats]] = {}

    def encode(self, names: Sequence[str] | pd.Series | pd.Index) -> Ints:
        """Return the ids of `names`. A name that no table has gets a new id."""
        index = pd.Index(names, dtype=object)
        ids = np.asarray(self.names.get_indexer(index), np.int64)
        if (is_new := ids < 0).any():
            new_ids, new_names = index[is_new].factorize(sort=True)
            ids[is_new] = len(self.names) + new_ids
            self.names = pd.Index([*self.names, *new_names], dtype=object)
            self._vector_rows = np.append(self._vector_rows, self._find_vector_rows(new_names))
        return ids

    def decode(self, ids: Ints) -> list[str]:
        return list(self.names.to_numpy()[ids])

    def get_totals(self, **ids_by_column: Ints) -> Totals:
        """Sum the rows that match the given ones of `KEY_COLUMNS`, for each position in the arguments."""
        columns = tuple(ids_by_column)
        if columns not in self._totals_by_columns:
            rows, keys = pd.factorize(_pack_ids([self.table[name].to_numpy() for name in columns]))
            weights = (self.table["corpus"], self.table["combined"], None)
            sums = np.array([np.bincount(rows, weight, len(keys) + 1) for weight in weights], float)
            self._totals_by_columns[columns] = pd.Index(keys), sums
        index, sums = self._totals_by_columns[columns]
        return Totals(*sums[:, index.get_indexer(pd.Index(_pack_ids(list(ids_by_column.values()))))])

    def get_occurrences(self, heads: Ints) -> Totals:
        return self.get_totals(head=heads, frame=np.full(len(heads), self.names.get_loc(OCCURRENCE_FRAME)))

    def estimate_frame_share(self, heads: Ints, frames: Ints) -> Floats:
        """Return the smoothed number of complements in each of `frames` for one occurrence of its head."""
        default_share = (self.get_totals(frame=frames).combined + 1) / self._occurrence_count
        count = self.get_totals(head=heads, frame=frames).combined + FRAME_SMOOTHING * default_share
        return np.asarray(count / (self.get_occurrences(heads).combined + FRAME_SMOOTHING))

    def estimate_noun_share(self, frames: Ints, nouns: Ints) -> Floats:
        """Return the smoothed probability of each of `nouns` given its frame."""
        default_share = (self.get_occurrences(nouns).combined + 1) / self._occurrence_count
        frame_count = self.get_totals(frame=frames).combined
        count = self.get_totals(frame=frames, noun=nouns).combined / (frame_count + FRAME_SMOOTHING)
        return np.asarray(count + default_share / np.log(frame_count + 3))

    def estimate_log_probability(self, heads: Ints, frames: Ints, nouns: Ints) -> Floats:
        """Return the log probability that a head has the complement, with Witten-Bell smoothing over the nouns."""
        slot = self.get_totals(head=heads, frame=frames)
        count = self.get_totals(head=heads, frame=frames, noun=nouns).combined
        noun_share = (count + (slot.types + 1) * self.estimate_noun_share(frames, nouns)) / (
            slot.combined + slot.types + 1
        )
        return np.asarray(np.log(self.estimate_frame_share(heads, frames) * noun_share))

    def compute_similarity(self, left_ids: Ints, right_ids: Ints) -> Floats:
        left_vectors, right_vectors = (self._get_vectors(ids) for ids in (left_ids, right_ids))
        return np.asarray(np.einsum("ij,ij->i", left_vectors, right_vectors))

    def compute_neighbor_support(self, column: str, ids: Ints, **context_ids: Ints) -> tuple[Floats, Floats]:
        """Compare each of `ids` with the other words that fill `column` beside `context_ids`.

        Return the highest similarity, and the logarithm of the number of such words, weighted by their similarity.
        """
        groups, keys = pd.factorize(_pack_ids(list(context_ids.values())))
        table_keys = _pack_ids([self.table[name].to_numpy() for name in context_ids])
        fillers = self.table.assign(group=pd.Index(keys).get_indexer(pd.Index(table_keys)))
        fillers = fillers[fillers["group"] >= 0].sort_values(["group", "combined", column], ascending=[1, 0, 1])
        filler_ids, filler_starts = fillers[column].to_numpy(), fillers["group"].searchsorted(range(len(keys) + 1))
        order = np.argsort(groups, kind="stable")
        starts = np.searchsorted(groups[order], np.arange(len(keys) + 1))
        max_similarity, support = np.zeros(len(ids)), np.zeros(len(ids))
        for group in np.flatnonzero(np.diff(filler_starts)):
            rows = order[starts[group] : starts[group + 1]]
            neighbors = filler_ids[filler_starts[group] : filler_starts[group + 1]][:MAX_NEIGHBOR_COUNT]
            similarity = self._get_vectors(ids[rows]) @ self._get_vectors(neighbors).T
            similarity[ids[rows, None] == neighbors] = 0
            max_similarity[rows] = similarity.max(axis=1)
            support[rows] = np.exp(SIMILARITY_SHARPNESS * (similarity - 1)).sum(axis=1)
        return max_similarity, np.log(support + np.exp(-SIMILARITY_SHARPNESS))

    def _get_vectors(self, ids: Ints) -> Floats:
        return np.asarray(self._vectors[self._vector_rows[ids]])

    def _find_vector_rows(self, names: pd.Index) -> Ints:
        rows = pd.Index(load_prior(self.language).lemmas, dtype=object).get_indexer(names)
        return np.where(rows < 0, UNKNOWN_ROW, rows)

    @cached_property
    def _vectors(self) -> Floats:
        prior = load_prior(self.language)
        return prior.get_vectors(np.arange(len(prior.lemmas)))

    @cached_property
    def _occurrence_count(self) -> float:
        return float(self.get_totals(frame=self.encode([OCCURRENCE_FRAME])).combined[0]) + 1


def _pack_ids(columns: Sequence[Ints]) -> Ints:
    keys = np.zeros(len(columns[0]), np.int64)
    for column in columns:
        keys = keys << ID_BITS | column
    return keys
