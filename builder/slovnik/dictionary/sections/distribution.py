"""An entry's frequency in each period and for each value of a facet."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy import sparse

from slovnik.core.columns import find_indices
from slovnik.corpus.groups import DocumentGroups, group_by_field, group_by_period
from slovnik.dictionary.curation.merge_counts import count_merges
from slovnik.dictionary.index import DictionaryIndex
from slovnik.dictionary.model import CorpusFrequency, FacetChart, GroupFrequency
from slovnik.dictionary.sections import Section
from slovnik.query.document_matrix import load_rows

MAX_CHART_VALUES = 12


def build_distribution_sections(index: DictionaryIndex, headwords: Sequence[Any]) -> list[Section]:
    if index.results.document_counts.tables.items.empty:
        return [{} for _ in headwords]
    matrix = _count_entries_by_document(index, [row.key for row in headwords])
    timelines, trends = build_timelines(index, matrix), index.get_cached(_get_entry_trends)
    charts_by_facet = [
        _build_facet_charts(name, group_by_field(index.corpus, field), matrix)
        for field, name in index.facets.items()
        if field != "date"
    ]
    return [
        {
            "timeline": timelines[row_index],
            "trend": trends.get(row.key, 0.0),
            "facets": tuple(charts[row_index] for charts in charts_by_facet if charts[row_index].values),
        }
        for row_index, row in enumerate(headwords)
    ]


def build_timelines(index: DictionaryIndex, matrix: sparse.csr_array) -> list[tuple[GroupFrequency, ...]]:
    """Return the frequency by period for each row of `matrix`, whose columns are documents."""
    return _compute_group_frequencies(group_by_period(index.corpus), matrix)


def _get_entry_trends(index: DictionaryIndex) -> dict[str, float]:
    table = index.publication.filter_items(index.results.trends.tables.trends, index.headwords["key"], ())
    return dict(zip(table["key"].tolist(), table["trend"].tolist(), strict=True))


def _compute_group_frequencies(groups: DocumentGroups, matrix: sparse.csr_array) -> list[tuple[GroupFrequency, ...]]:
    """A row is () if it occurs in no group, or if there are fewer than 2 groups."""
    frequencies = (matrix @ groups.membership).toarray()
    rates = frequencies * 1e6 / groups.word_counts
    follows_gap = [False, *(np.diff(groups.positions) > 1).tolist()]
    return [
        tuple(map(GroupFrequency, groups.labels, row, row_rates, follows_gap)) if len(row) > 1 and any(row) else ()
        for row, row_rates in zip(frequencies.tolist(), rates.tolist(), strict=True)
    ]


def _build_facet_charts(name: str, groups: DocumentGroups, matrix: sparse.csr_array) -> list[FacetChart]:
    """With more than `MAX_CHART_VALUES` groups, a chart has those with the most occurrences, by descending rate."""
    charts = []
    for values in _compute_group_frequencies(groups, matrix):
        if len(values) > MAX_CHART_VALUES:
            top_values = sorted(values, key=lambda value: -value.frequency)[:MAX_CHART_VALUES]
            values = tuple(
                sorted((value for value in top_values if value.frequency), key=lambda value: -value.per_million)
            )
        charts.append(FacetChart(name, tuple(CorpusFrequency(*value[:3]) for value in values), len(groups.labels)))
    return charts


def _count_entries_by_document(index: DictionaryIndex, keys: Sequence[str]) -> sparse.csr_array:
    """Return a matrix of `keys` by documents. Merged entries, and phrases that no analysis lists, are recounted."""
    counts, document_count = index.results.document_counts.tables, len(index.corpus.documents)
    item_ids = find_indices(counts.items["key"], keys).copy()
    recounts = index.get_cached(_recount_entries)
    item_ids[[key in recounts for key in keys]] = -1
    matrix = load_rows(counts, item_ids, document_count)
    cells = [
        (row, document_id, frequency)
        for row, key in enumerate(keys)
        for document_id, frequency in recounts.get(key, {}).items()
    ]
    rows, columns, frequencies = np.array(cells, np.int64).reshape(-1, 3).T
    return sparse.csr_array(matrix + sparse.csr_array((frequencies, (rows, columns)), shape=matrix.shape))


def _recount_entries(index: DictionaryIndex) -> dict[str, dict[int, int]]:
    """Count for all entries at once, because `count_merges` scans the corpus once per call and memoizes."""
    headwords, items = index.headwords, index.results.document_counts.tables.items
    keys = headwords["key"][(find_indices(items["key"], headwords["key"]) < 0) & (headwords["frequency"] > 0)]
    merged_counts = index.decisions.merge_counts
    unmerged_keys = {key: key for key in keys.tolist() if key not in merged_counts}
    recounts = {**count_merges(index.corpus, index.candidates, unmerged_keys), **merged_counts}
    return {key: counts.by_document for key, counts in recounts.items()}
