"""The published lists of rising and falling items, and of the keywords of each facet."""

from dataclasses import dataclass
from typing import NamedTuple

import pandas as pd

from slovnik.corpus.groups import group_by_field
from slovnik.dictionary.index import DictionaryIndex
from slovnik.dictionary.model import GroupFrequency, Link
from slovnik.dictionary.sections.collocations import select_sketch_lines
from slovnik.dictionary.sections.distribution import build_timelines
from slovnik.query.document_matrix import load_rows

ITEM_GROUPS = {"word": "words", "term": "phrases", "phrase": "phrases", "collocation": "collocations"}
"""By the `kind` of an item, the list that it appears in."""
MAX_TRENDS = 40
MAX_KEYWORDS = 20
"""Both limits apply to each list."""


class TrendRow(NamedTuple):
    link: Link
    trend: float
    timeline: tuple[GroupFrequency, ...]


@dataclass(frozen=True)
class ValueKeywords:
    value: str
    document_count: int
    word_count: int
    links_by_group: dict[str, list[Link]]


def build_trend_lists(index: DictionaryIndex) -> dict[str, dict[str, list[TrendRow]]]:
    """Return the most significant trends by item group and then by direction, "rising" or "falling"."""
    table = _select_published(index, index.results.trends.tables.trends)
    table = table.groupby(["group", table["trend"] > 0]).head(MAX_TRENDS)
    counts = index.results.document_counts.tables
    timelines = build_timelines(index, load_rows(counts, table["item"].to_numpy(), len(index.corpus.documents)))
    lists: dict[str, dict[str, list[TrendRow]]] = {
        group: {"rising": [], "falling": []} for group in ITEM_GROUPS.values() if (table["group"] == group).any()
    }
    for group, link, trend, timeline in zip(table["group"], table["link"], table["trend"], timelines, strict=True):
        lists[group]["rising" if trend > 0 else "falling"].append(TrendRow(link, trend, timeline))
    return lists


def build_keyword_lists(index: DictionaryIndex, field: str) -> list[ValueKeywords]:
    """Return the keywords for each value of the facet `field`."""
    table = index.results.facet_keywords.tables.keywords
    table = _select_published(index, table[table["field"] == field]).groupby(["value", "group"]).head(MAX_KEYWORDS)
    links = {key: rows["link"].tolist() for key, rows in table.groupby(["value", "group"])}
    groups = group_by_field(index.corpus, field)
    return [
        ValueKeywords(
            value,
            len(groups.get_documents(group_index)),
            int(groups.word_counts[group_index]),
            {group: links[value, group] for group in ITEM_GROUPS.values() if (value, group) in links},
        )
        for group_index, value in enumerate(groups.labels)
    ]


def _select_published(index: DictionaryIndex, table: pd.DataFrame) -> pd.DataFrame:
    """Return the published rows of `table` with `group` and `link`.

    A collocation links to its own entry, or else to the first entry that shows it.
    """
    lines = index.get_cached(select_sketch_lines).sort_values("side", kind="stable").drop_duplicates("pair")
    table = index.publication.filter_items(table, index.headwords["key"], lines["pair"])
    lines = lines[lines["pair"].isin(table["pair"])]
    entry_ids = dict(zip(lines["pair"].tolist(), index.headwords["id"].take(lines["entry"]), strict=True))
    links = [
        index.links.get(key) or Link(text, index.phrase_ids.get(text) or entry_ids[pair])
        for key, text, pair in zip(*(table[name].tolist() for name in ("key", "text", "pair")), strict=True)
    ]
    return table.assign(group=table["kind"].map(ITEM_GROUPS), link=pd.Series(links, table.index, dtype=object))
