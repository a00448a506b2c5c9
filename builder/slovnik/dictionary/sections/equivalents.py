"""Equivalents from parallel texts: evidence for the editor's, and the confident ones that the editor did not list."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from slovnik.core.columns import get_rows, is_in
from slovnik.core.identity import normalize_text
from slovnik.dictionary.curation.language_names import resolve_language_code
from slovnik.dictionary.index import DictionaryIndex
from slovnik.dictionary.model import AlignedExample, Entry, Equivalent, Example, Link


class ReverseRow(NamedTuple):
    """An equivalent or a synonym, from which a reader finds `entry`."""

    language: str
    text: str
    entry: Link
    is_automatic: bool


def attach_equivalents(index: DictionaryIndex, keys: Sequence[str], entries: Sequence[Entry]) -> list[Entry]:
    """Return `entries`, whose keys are `keys`, with their automatic equivalents and the evidence for the editor's."""
    rows_by_key = index.get_cached(_group_rows)
    examples = index.publication.quote_occurrences(
        (row.occurrence for key in keys for row in rows_by_key.get(key, ())), truncate=False
    )
    return [
        _attach_rows(index, entry, rows_by_key[key], examples) if key in rows_by_key else entry
        for key, entry in zip(keys, entries, strict=True)
    ]


def list_reverse_rows(index: DictionaryIndex) -> list[ReverseRow]:
    """Return every published equivalent, and every synonym of the editor's under the dictionary's own language."""
    rows = [row for key in index.decisions.entries if key in index.links for row in _iter_curated_rows(index, key)]
    for key, pairs in index.get_cached(_group_rows).items():
        rows += (
            ReverseRow(pair.language, pair.equivalent, index.links[key], True) for pair in pairs if pair.is_automatic
        )
    shows_equivalents = "equivalents" not in index.settings.hidden_entry_sections
    return [row for row in dict.fromkeys(rows) if shows_equivalents or row.language == index.language.code]


def _iter_curated_rows(index: DictionaryIndex, key: str) -> Iterator[ReverseRow]:
    for entry_edits in index.decisions.list_edits(key):
        for _, edits in entry_edits.list_scopes():
            for code, terms in (*edits.translation.items(), (index.language.code, edits.synonyms)):
                language_code = _get_language_code(index, code)
                for text, status in terms.items():
                    if status != "rejected":
                        yield ReverseRow(language_code, text, index.links[key], False)


def _group_rows(index: DictionaryIndex) -> dict[str, list[Any]]:
    """Map the key of an entry to its rows of `PublicationFilter.equivalents`."""
    table = index.publication.equivalents
    rows_by_key = defaultdict(list)
    for row in get_rows(table[is_in(table["key"], index.headwords["key"])]):
        rows_by_key[row.key].append(row)
    return dict(rows_by_key)


def _attach_rows(index: DictionaryIndex, entry: Entry, rows: Sequence[Any], examples: dict[int, Example]) -> Entry:
    evidence = {
        (row.language, normalize_text(row.equivalent)): Equivalent(
            row.language,
            row.equivalent,
            is_automatic=row.is_automatic,
            frequency=row.frequency,
            example=AlignedExample(examples[row.occurrence], tuple(row.translation))
            if row.occurrence in examples
            else None,
        )
        for row in rows
    }

    def add_evidence(equivalent: Equivalent) -> Equivalent:
        match = evidence.get((_get_language_code(index, equivalent.language), normalize_text(equivalent.text)))
        return replace(equivalent, frequency=match.frequency, example=match.example) if match else equivalent

    automatic_equivalents = (equivalent for equivalent in evidence.values() if equivalent.is_automatic)
    return replace(
        entry,
        equivalents=(*map(add_evidence, entry.equivalents), *automatic_equivalents),
        senses=tuple(replace(sense, equivalents=tuple(map(add_evidence, sense.equivalents))) for sense in entry.senses),
    )


def _get_language_code(index: DictionaryIndex, code: str) -> str:
    return resolve_language_code(code, index.language).partition("-")[0].lower()
