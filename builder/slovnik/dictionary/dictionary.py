"""The facade through which the site, the exports and the preview read a dictionary."""

import uuid
from collections.abc import Sequence
from functools import cached_property
from typing import Any, cast

import pandas as pd

from slovnik.analysis.results import Vectors
from slovnik.core.stems import Stem
from slovnik.corpus.groups import group_by_period
from slovnik.dictionary.analysis_results import AnalysisResults
from slovnik.dictionary.curation.decisions import Decisions
from slovnik.dictionary.curation.model import Curation
from slovnik.dictionary.entries import assemble_entries
from slovnik.dictionary.index import DictionaryIndex
from slovnik.dictionary.model import DocumentSummary, Entry, Link, QueryProfile, SemanticClass
from slovnik.dictionary.publication.filter import PublicationFilter
from slovnik.dictionary.reverse_index import ReverseEntry, build_reverse_index
from slovnik.dictionary.sections import (
    abbreviations,
    collocations,
    comparison,
    definitions,
    documents,
    equivalents,
    forms,
    known_words,
    phrases,
    profiles,
    relations,
    searchable_collocations,
    similarity,
    stress,
    terms,
    trends,
    variants,
)
from slovnik.dictionary.sections.collocations import CollocationRanking
from slovnik.runtime.memo import Memo
from slovnik.runtime.settings import Settings

_unpickled_dictionaries: dict[str, "Dictionary"] = {}
"""The dictionary that this process unpickled last, by instance id."""


class _IndexAttribute[Value]:
    """A descriptor that forwards reads and writes to the attribute of the same name of `Dictionary.index`."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, dictionary: "Dictionary", owner: type) -> Value:
        return cast("Value", getattr(dictionary.index, self._name))

    def __set__(self, dictionary: "Dictionary", value: Value) -> None:
        setattr(dictionary.index, self._name, value)


class Dictionary:
    """Delegates to `DictionaryIndex` and the section builders, which document the tables and methods.

    Tables are computed on first access. An instance pickles as its inputs; a worker recomputes each table once.
    """

    candidates = _IndexAttribute[pd.DataFrame]()
    decisions = _IndexAttribute[Decisions]()
    publication = _IndexAttribute[PublicationFilter]()
    content_keys = _IndexAttribute[set[str]]()
    headwords = _IndexAttribute[pd.DataFrame]()
    ids = _IndexAttribute[dict[str, str]]()
    links = _IndexAttribute[dict[str, Link]]()
    links_by_id = _IndexAttribute[dict[str, Link]]()
    phrase_ids = _IndexAttribute[dict[str, str]]()
    word_links = _IndexAttribute[list[Link]]()
    document_ids = _IndexAttribute[list[str]]()
    definitions = _IndexAttribute[pd.DataFrame]()
    alternative_definitions = _IndexAttribute[pd.DataFrame]()
    facets = _IndexAttribute[dict[str, str]]()
    memo = _IndexAttribute[Memo]()
    members = _IndexAttribute[pd.DataFrame]()

    def __init__(self, settings: Settings, results: AnalysisResults, curation: Curation) -> None:
        self.index = index = DictionaryIndex(settings, results, curation)
        self.settings, self.results, self.curation = settings, results, curation
        self.corpus, self.language, self.interface_language = index.corpus, index.language, index.interface_language
        self.get_pairs = index.get_pairs
        self.get_relation_label = index.get_relation_label
        self.get_renamed_keys = index.get_renamed_keys
        self.compute_collocation_ids = index.compute_collocation_ids
        self._instance_id = uuid.uuid4().hex
        self._stems: dict[tuple[str, str], list[Stem]] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle_dictionary, (self._instance_id, self.settings, self.results, self.curation)

    def build_entries(self, ids: Sequence[str]) -> list[Entry]:
        """Pass a few hundred `ids` per call: each call scans every table once."""
        return assemble_entries(self.index, ids)

    def get_stems(self, word: str, pos: str) -> list[Stem]:
        """Return the stems of all forms of `word`, generated on first use. `pos` may be "" for any part of speech."""
        if (word, pos) not in self._stems:
            self._stems[word, pos] = self.language.inflection.generate_stems(word, pos)
        return self._stems[word, pos]

    @property
    def has_periods(self) -> bool:
        return len(group_by_period(self.corpus).labels) > 1

    def build_trend_lists(self) -> dict[str, dict[str, list[trends.TrendRow]]]:
        return trends.build_trend_lists(self.index)

    def build_keyword_lists(self, field: str) -> list[trends.ValueKeywords]:
        return trends.build_keyword_lists(self.index, field)

    @cached_property
    def first_definitions(self) -> list[str]:
        return definitions.list_first_definitions(self.index)

    @property
    def sketch_lines(self) -> pd.DataFrame:
        return self.index.get_cached(collocations.select_sketch_lines)

    @cached_property
    def collocations(self) -> pd.DataFrame:
        return collocations.build_collocation_list(self.index)

    @cached_property
    def collocation_ranking(self) -> CollocationRanking:
        return collocations.build_collocation_ranking(self.index)

    @property
    def terms(self) -> pd.DataFrame:
        return self.index.get_cached(terms.build_term_list)

    @cached_property
    def phrases(self) -> pd.DataFrame:
        return phrases.build_phrase_list(self.index)

    @property
    def selected_relations(self) -> pd.DataFrame:
        return self.publication.relations

    @cached_property
    def relations(self) -> pd.DataFrame:
        return relations.build_relation_list(self.index)

    @property
    def variant_pairs(self) -> pd.DataFrame:
        return self.index.get_cached(variants.build_variant_pairs)

    @variant_pairs.setter
    def variant_pairs(self, table: pd.DataFrame) -> None:
        self.index.cache[variants.build_variant_pairs] = table

    @cached_property
    def reverse_rows(self) -> list[equivalents.ReverseRow]:
        return equivalents.list_reverse_rows(self.index)

    @cached_property
    def reverse_index(self) -> dict[str, list[ReverseEntry]]:
        return build_reverse_index(self.reverse_rows, self.language.code)

    @cached_property
    def forms(self) -> pd.DataFrame:
        return forms.build_searchable_forms(self.index)

    @cached_property
    def pageless_words(self) -> pd.DataFrame:
        return known_words.build_pageless_word_list(self.index)

    @property
    def abbreviation_forms(self) -> list[tuple[str, str, int]]:
        return abbreviations.list_abbreviation_forms(self.index)

    @property
    def known_forms(self) -> dict[str, int]:
        return known_words.count_known_forms(self.index)

    @property
    def searchable_collocations(self) -> pd.DataFrame:
        return searchable_collocations.build_searchable_collocations(self.index)

    @property
    def collocate_counts(self) -> pd.DataFrame:
        return comparison.build_collocate_counts(self.index)

    @property
    def max_unlisted_counts(self) -> list[int | None]:
        return comparison.list_max_unlisted_counts(self.index)

    @cached_property
    def stress_report(self) -> pd.DataFrame:
        return stress.build_stress_report(self.index)

    @cached_property
    def vectors(self) -> Vectors:
        return similarity.select_entry_vectors(self.index)

    @cached_property
    def classes(self) -> tuple[SemanticClass, ...]:
        return self.index.get_cached(similarity.build_semantic_classes)

    @cached_property
    def queries(self) -> tuple[QueryProfile, ...]:
        return () if "queries" in self.settings.hidden_site_sections else profiles.build_query_profiles(self.index)

    @cached_property
    def documents(self) -> tuple[DocumentSummary, ...]:
        return documents.build_document_summaries(self.index)


def _unpickle_dictionary(
    instance_id: str, settings: Settings, results: AnalysisResults, curation: Curation
) -> Dictionary:
    """Return the previous instance, with its computed tables, if it has the same `instance_id`."""
    dictionary = _unpickled_dictionaries.get(instance_id) or Dictionary(settings, results, curation)
    _unpickled_dictionaries.clear()
    _unpickled_dictionaries[instance_id] = dictionary
    return dictionary
