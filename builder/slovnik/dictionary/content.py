"""Decides which words have enough content for a page. The others are pageless: only searched and tabulated."""

from collections.abc import Collection

import numpy as np
import pandas as pd

from slovnik.analysis.collocations.sketches import SIDES
from slovnik.core.arrays import Mask
from slovnik.core.columns import is_in
from slovnik.core.identity import compute_stable_id
from slovnik.dictionary.analysis_results import AnalysisResults
from slovnik.dictionary.curation.decisions import Decisions
from slovnik.dictionary.publication.filter import PublicationFilter
from slovnik.runtime.settings import Settings


def find_content_keys(results: AnalysisResults, candidates: pd.DataFrame, publication: PublicationFilter) -> set[str]:
    """Return the keys of the terms, and of the words that have a publishable collocation, definition, relation,
    government pattern, equivalent, variant or stress conflict."""
    word_keys, terms, variants = results.corpus.words["key"], results.terms.tables.terms, publication.variants
    variants, marks = variants[variants["kind"] != "yo"], results.stress_marks.tables.marks
    key_columns = (
        terms.loc[terms["is_term"], "key"],
        _find_collocation_keys(results, publication),
        publication.definitions["key"],
        _find_relation_keys(candidates, publication.relations),
        word_keys.take(publication.profiles.government["word"]),
        publication.equivalents["key"],
        variants["preferred_key"],
        variants["variant_key"],
        word_keys.take(marks.loc[marks["verdict"] == "conflict", "word"]),
    )
    return {key for column in key_columns for key in column.tolist()}


def match_page_rows(table: pd.DataFrame, content_keys: Collection[str], settings: Settings) -> Mask:
    """Return a mask of the candidates in `table` that get a page: the phrases and the words in `content_keys`.

    If those are fewer than `min_entries`, the first other rows fill the difference.
    """
    has_content = (table["word"] < 0).to_numpy() | is_in(table.index, list(content_keys))
    shortfall = min(settings.min_entries, settings.max_entries) - has_content.sum()
    return np.asarray(has_content | (np.cumsum(~has_content) <= shortfall))


def select_pageless_words(
    candidates: pd.DataFrame,
    headwords: pd.DataFrame,
    decisions: Decisions,
    publication: PublicationFilter,
    settings: Settings,
) -> pd.DataFrame:
    """Return the rows of `candidates` that lack a page only because they lack content, with the columns key and id.

    If `max_entries` is reached, words with a lower priority than every automatic entry are omitted. A site
    without the word table has no pageless words.
    """
    keep_mask = candidates["is_eligible"] & candidates["is_within_thresholds"] & (candidates["word"] >= 0)
    keep_mask &= ~is_in(candidates.index, [*headwords["key"].tolist(), *decisions.merged])
    keep_mask &= "tables" not in settings.hidden_site_sections
    if len(headwords) >= settings.max_entries:
        is_automatic_entry = is_in(candidates.index, headwords["key"])
        is_automatic_entry &= ~is_in(candidates.index, list(decisions.entries))
        keep_mask &= np.arange(len(candidates)) < np.flatnonzero(is_automatic_entry).max(initial=0)
    table = publication.filter_entries(candidates[keep_mask]).reset_index(names="key")
    ids = [compute_stable_id(settings.language, key) for key in table["key"].tolist()]
    return table.assign(id=pd.array(ids, "str"))


def _find_collocation_keys(results: AnalysisResults, publication: PublicationFilter) -> pd.Series:
    pairs = results.collocations.tables.pairs
    words = np.concatenate([pairs[f"{side}_member"][publication.match_entry_pairs(side)] for side in SIDES])
    word_keys = results.corpus.words["key"]
    return word_keys.take(np.unique(words[words < len(word_keys)]))


def _find_relation_keys(candidates: pd.DataFrame, relations: pd.DataFrame) -> pd.Series:
    """An entry shows a relation of the method "nesting" only if the other term has an entry too."""
    entry_keys = candidates.index[candidates["is_eligible"] & candidates["is_within_thresholds"]]
    has_entries = is_in(relations["source"], entry_keys) & is_in(relations["target"], entry_keys)
    relations = relations[has_entries | (relations["method"] != "nesting")]
    return pd.concat([relations["source"], relations["target"]])
