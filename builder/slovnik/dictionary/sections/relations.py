"""The semantic relations of each entry, and the list of all published relations."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

import pandas as pd

from slovnik.dictionary.curation.relations import KINDS, NO_EVIDENCE
from slovnik.dictionary.index import DictionaryIndex
from slovnik.dictionary.model import Example, Link, Related
from slovnik.dictionary.rows import group_rows
from slovnik.dictionary.sections import Section

MAX_RELATIONS_PER_KIND = 20


def build_relation_sections(index: DictionaryIndex, headwords: Sequence[Any]) -> list[Section]:
    keys = [row.key for row in headwords]
    outgoing, incoming = (group_rows(index.publication.relations, column, keys) for column in ("source", "target"))
    rows_by_key = {key: _select_relations(index, outgoing[key], incoming[key]) for key in keys}
    quotations = index.publication.quote_occurrences(
        occurrence
        for rows in rows_by_key.values()
        for row in rows.values()
        for occurrence in (row.occurrence, row.lead_in)
        if occurrence != NO_EVIDENCE
    )
    return [
        {
            "related": tuple(
                Related(kind, link, row.method, row.confidence, _build_evidence(row, quotations), row.reviewed)
                for (kind, link), row in rows_by_key[key].items()
            )
        }
        for key in keys
    ]


def build_relation_list(index: DictionaryIndex) -> pd.DataFrame:
    """Return every relation of which at least one term has an entry; for the method "nesting", both terms.

    Columns: source_id, source, relation, target_id, target, method, confidence.
    """
    relations = index.publication.relations
    table = relations.assign(
        source_id=index.get_entry_ids(relations["source"]),
        target_id=index.get_entry_ids(relations["target"]),
        source=index.apply_edited_headwords(relations["source"], relations["source_text"]),
        target=index.apply_edited_headwords(relations["target"], relations["target_text"]),
    )[["source_id", "source", "relation", "target_id", "target", "method", "confidence"]]
    has_source, has_target = table["source_id"] != "", table["target_id"] != ""
    keep_mask = (has_source & has_target) | ((has_source | has_target) & (table["method"] != "nesting"))
    return table[keep_mask].reset_index(drop=True)


def _build_evidence(row: Any, quotations: Mapping[int, Example]) -> Example | None:
    """Return the quotation for the relation `row`. A list item is prefixed with the lead-in sentence of its list."""
    example = quotations.get(row.occurrence)
    if not example or row.lead_in == NO_EVIDENCE:
        return example
    lead_in = quotations[row.lead_in].pieces
    lead_in += ("",) * (1 - len(lead_in) % 2)
    return example._replace(pieces=(*lead_in[:-1], f"{lead_in[-1]} … {example.pieces[0]}", *example.pieces[1:]))


def _select_relations(
    index: DictionaryIndex, outgoing_rows: Sequence[Any], incoming_rows: Sequence[Any]
) -> dict[tuple[Any, Link], Any]:
    """Return the first row for each kind and related term. A "nesting" relation requires the term to have an entry."""
    outgoing_rows = [row for row in outgoing_rows if not _is_ordinary_word(index, row.source, row.source_text)]
    candidates = [(KINDS[row.relation][0], row.target, row.target_text, row) for row in outgoing_rows]
    candidates += [(KINDS[row.relation][1], row.source, row.source_text, row) for row in incoming_rows]
    selected_rows: dict[tuple[Any, Link], Any] = {}
    counts: Counter[str] = Counter()
    for kind, related_key, text, row in candidates:
        link = Link(text) if _is_ordinary_word(index, related_key, text) else index.links.get(related_key, Link(text))
        is_within_limit = row.reviewed or counts[kind] < MAX_RELATIONS_PER_KIND
        if is_within_limit and (link.id or row.method != "nesting") and (kind, link) not in selected_rows:
            selected_rows[kind, link] = row
            counts[kind] += 1
    return selected_rows


def _is_ordinary_word(index: DictionaryIndex, key: str, text: str) -> bool:
    """Whether `text` is an initialism, while the entry of its `key` is the word with the same letters: "AID", "aid"."""
    return text.isupper() and key in index.links and index.links[key].text.islower()
