"""The table of inflections that the decisions read and revise."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from slovnik.core.arrays import Floats, Ints
from slovnik.core.columns import get_rows, is_in, sort_table
from slovnik.core.identity import build_entry_key
from slovnik.core.language import Language
from slovnik.core.tags import Tag
from slovnik.corpus.vocabulary import normalize_tokens
from slovnik.corpus.words.contexts import COUNT_COLUMNS
from slovnik.nlp.reference_frequencies import load_frequency_list

CONTENT_POS = ("NOUN", "PROPN", "ADJ", "VERB", "ADV")

type Row = Any
"""A row of `WordTable.rows` as a named tuple."""


class Revision(NamedTuple):
    """A new analysis of the row of `WordTable.rows` with the label `row_id`."""

    row_id: int
    lemma: str
    pos: str
    features: str


@dataclass(frozen=True)
class WordTable:
    rows: pd.DataFrame
    """One row for each inflection, indexed by row_id.

    Columns: row_id, text, folded, lemma, pos, features (categorical), key, is_predicted (by the tagger, not given in
    the input), is_revised, and COUNT_COLUMNS.
    """
    predicted_count: int
    """The length of `predicted_rows`, which come first."""
    language: Language
    oov_shares: dict[str, float] = field(default_factory=dict)
    """The reference share of each lemma seen so far, or NaN if the lexicon has it. All revisions share this cache."""

    @classmethod
    def from_rows(cls, rows: pd.DataFrame, language: Language) -> "WordTable":
        """The index of `rows` becomes their row_id."""
        is_revisable = rows["is_predicted"].to_numpy() & is_in(rows["pos"], [*CONTENT_POS, "X"])
        rows = rows.assign(row_id=rows.index, is_revised=False, features=rows["features"].astype("category"))
        return cls(rows.take(np.argsort(~is_revisable, kind="stable")), int(is_revisable.sum()), language)

    @cached_property
    def predicted_rows(self) -> pd.DataFrame:
        """The rows that a decision may revise: content words and foreign words that the tagger analyzed."""
        return self.rows.iloc[: self.predicted_count]

    @cached_property
    def _factorized_keys(self) -> tuple[Ints, pd.Index]:
        word_indices, keys = pd.factorize(self.predicted_rows["key"], sort=True)
        return word_indices, keys

    @property
    def word_indices(self) -> Ints:
        """The row of `words` for each of `predicted_rows`."""
        return self._factorized_keys[0]

    def sum_by_word(self, counts: pd.Series) -> Ints:
        """Return the total of `counts`, which has a value for each of `predicted_rows`, for each of `words`."""
        return np.bincount(self.word_indices, counts).astype(np.int64)

    @cached_property
    def words(self) -> pd.DataFrame:
        """By key of `predicted_rows`: COUNT_COLUMNS, pos and lemma (in lowercase)."""
        keys = self._factorized_keys[1]
        counts = {name: self.sum_by_word(self.predicted_rows[name]) for name in COUNT_COLUMNS}
        parts = pc.split_pattern(pa.array(keys, pa.large_string()), "/", max_splits=1, reverse=True)
        lemmas, pos = (pd.array(pc.list_element(parts, index), "str") for index in range(2))
        return pd.DataFrame(counts | {"lemma": lemmas, "pos": pos}, keys.rename("key"), copy=False)

    @cached_property
    def oov_words(self) -> pd.DataFrame:
        """The rows of `words` with a native lemma that is not in the lexicon, and its reference_share."""
        is_native = self.words["lemma"].str.fullmatch(self.language.headword_pattern)
        words = self.words[is_native & self.words["pos"].isin(CONTENT_POS)]
        lemmas = words["lemma"].tolist()
        if new_lemmas := list(set(lemmas).difference(self.oov_shares)):
            shares = self.get_reference_shares(new_lemmas)
            is_listed = self.language.morphology.match_dictionary_lemmas(new_lemmas, shares)
            self.oov_shares.update(zip(new_lemmas, np.where(is_listed, np.nan, shares).tolist(), strict=True))
        shares = np.array([self.oov_shares[lemma] for lemma in lemmas], float)
        return words.assign(reference_share=shares)[~np.isnan(shares)]

    def group_rows(self, keys: Iterable[str]) -> dict[str, list[Row]]:
        """Map each of `keys` to its `predicted_rows`, in an order that depends only on their content."""
        rows = self.predicted_rows[is_in(self.predicted_rows["key"], list(keys))].astype({"features": "str"})
        rows = sort_table(
            rows, frequency="descending", **dict.fromkeys(("key", "text", "lemma", "features"), "ascending")
        )
        rows_by_key = defaultdict(list)
        for row in get_rows(rows):
            rows_by_key[row.key].append(row)
        return rows_by_key

    def get_reference_shares(self, texts: Iterable[str]) -> Floats:
        """Return the relative frequency of each of `texts` in general language."""
        spellings = normalize_tokens(pa.array(texts, pa.string()))
        return load_frequency_list(self.language).yo_normalized_list.get_relative_frequencies(spellings)

    def apply_revisions(self, revisions: Iterable[Revision]) -> "WordTable":
        changes = pd.DataFrame(list(revisions), columns=Revision._fields).set_index("row_id")
        if changes.empty:
            return self
        changes["key"] = [build_entry_key([row.lemma], row.pos) for row in get_rows(changes)]
        sources = np.arange(len(self.rows))
        sources[self.rows.index.get_indexer(changes.index)] = len(self.rows) + np.arange(len(changes))
        columns = {
            name: pd.concat([self.rows[name], changes[name].astype("str")]).array.take(sources)
            for name in ("lemma", "pos", "key")
        }
        features = pd.api.types.union_categoricals([self.rows["features"], changes["features"].astype("category")])
        is_revised = self.rows["is_revised"] | (sources >= len(self.rows))
        return replace(self, rows=self.rows.assign(**columns, features=features.take(sources), is_revised=is_revised))


def revise_row(row: Row, readings: Iterable[tuple[str, Tag]]) -> Revision:
    """Return the first of `readings` that shares the most features with the tagger's analysis of `row`."""
    features = set(row.features.split("|"))
    lemma, tag = max(readings, key=lambda reading: len(features.intersection(reading[1].features.split("|"))))
    return Revision(row.row_id, lemma, tag.pos, tag.features)


def group_readings(readings: Iterable[tuple[str, Tag]]) -> dict[str, list[tuple[str, Tag]]]:
    """Group `readings` by entry key."""
    readings_by_key = defaultdict(list)
    for lemma, tag in readings:
        readings_by_key[build_entry_key([lemma], tag.pos)].append((lemma, tag))
    return dict(readings_by_key)
