"""The editor's senses, labels, equivalents and synonyms."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from slovnik.core.identity import normalize_text
from slovnik.dictionary.curation.decisions import CuratedSense, get_longest_fragment, join_distinct_texts
from slovnik.dictionary.curation.model import SenseEdits
from slovnik.dictionary.curation.term_lists import merge_terms, merge_translations, resolve_statuses
from slovnik.dictionary.index import DictionaryIndex
from slovnik.dictionary.model import Definition, Entry, Equivalent, Link, Sense, Synonym, filter_collocations
from slovnik.dictionary.sections import Section


def build_terminology_sections(index: DictionaryIndex, headwords: Sequence[Any]) -> list[Section]:
    """The fields that the editor gave the entry as a whole."""
    decisions = index.decisions
    return [
        _build_terminology(index, decisions.list_edits(row.key)) if decisions.is_curated(row.key) else {}
        for row in headwords
    ]


def attach_senses(index: DictionaryIndex, key: str, entry: Entry) -> Entry:
    """Return `entry` with the senses of `key`. Each sense shares the rows of `entry` that are assigned to it."""
    curated_senses = index.decisions.senses.get(key)
    if not curated_senses:
        return entry
    senses = tuple(_build_sense(index, key, entry, number, sense) for number, sense in enumerate(curated_senses, 1))
    general_definitions = [definition for definition in entry.definitions if not definition.quotation]
    sense_definitions = [definition for sense in senses for definition in sense.definitions]
    definitions = dict.fromkeys([*general_definitions, *sense_definitions, *entry.definitions])
    return replace(entry, senses=senses, context=None, definitions=tuple(definitions))


def _build_sense(index: DictionaryIndex, key: str, entry: Entry, number: int, sense: CuratedSense) -> Sense:
    edits, pairs = sense.edits, index.results.collocations.tables.pairs
    collocation_ids = set(index.compute_collocation_ids(pairs.take(sense.pair_rows))) if sense.pair_rows else set()
    related_links = {
        index.links.get(related_key) or Link(index.get_headword(related_key)) for related_key in sense.related_keys
    }
    fragments = [get_longest_fragment(text) for text, status in edits.examples.items() if status != "rejected"]
    extracted_definitions = [
        definition
        for definition in entry.definitions
        if definition.quotation and any(fragment and fragment in definition.quotation.text for fragment in fragments)
    ]
    return Sense(
        number,
        definitions=(*([Definition(edits.definition, None)] if edits.definition else []), *extracted_definitions),
        note=edits.note,
        collocations=filter_collocations(entry.collocations, collocation_ids.__contains__, has_hidden_rows=False),
        examples=tuple(index.publication.quote_sense_examples(key, sense.occurrences)),
        related=tuple(relation for relation in entry.related if relation.target in related_links),
        **_build_terminology(index, [edits]),
    )


def _build_terminology(index: DictionaryIndex, edit_list: Sequence[SenseEdits]) -> Section:
    synonyms = resolve_statuses(merge_terms(edits.synonyms for edits in edit_list), has_preferred=True)
    return {
        "subject": join_distinct_texts((edits.subject for edits in edit_list), ", "),
        "usage": join_distinct_texts((edits.usage for edits in edit_list), ", "),
        "equivalents": tuple(
            Equivalent(code, text, status)
            for code, terms in merge_translations(edits.translation for edits in edit_list).items()
            for text, status in resolve_statuses(terms, has_preferred=False).items()
        ),
        "synonyms": tuple(
            Synonym(text, status, index.get_cached(_get_ids_by_headword).get(normalize_text(text), ""))
            for text, status in synonyms.items()
        ),
    }


def _get_ids_by_headword(index: DictionaryIndex) -> dict[str, str]:
    return {normalize_text(link.text): link.id for link in reversed(index.links.values())}
