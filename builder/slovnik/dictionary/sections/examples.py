"""The examples of an entry: those that the editor pinned or accepted, then automatically selected ones."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from typing import Any

from slovnik.dictionary.index import DictionaryIndex
from slovnik.dictionary.model import Entry, Example
from slovnik.dictionary.sections import Section
from slovnik.linguistics.examples.selection import select_examples

FALLBACK_SCORE_RATIO = 0.75
"""The share of `site.min_example_score` that suffices for a context."""


def build_example_sections(index: DictionaryIndex, headwords: Sequence[Any]) -> list[Section]:
    options = index.settings.site
    example_lists = _select_entry_examples(index, headwords, options.examples, options.min_example_score)
    return [{"examples": examples} for examples in example_lists]


def attach_fallback_contexts(index: DictionaryIndex, headwords: Sequence[Any], entries: Sequence[Entry]) -> list[Entry]:
    """Give each of `entries` that would otherwise quote no sentence its best one, as a context and not an example."""
    options, result = index.settings.site, list(entries)
    if "examples" in index.settings.hidden_entry_sections:
        return result
    bare_indices = [entry_index for entry_index, entry in enumerate(entries) if not _has_sentence(entry)]
    bare_rows = [headwords[entry_index] for entry_index in bare_indices]
    min_score = FALLBACK_SCORE_RATIO * options.min_example_score
    example_lists = _select_entry_examples(index, bare_rows, min(options.examples, 1), min_score)
    for entry_index, examples in zip(bare_indices, example_lists, strict=True):
        result[entry_index] = replace(entries[entry_index], context=next(iter(examples), None))
    return result


def _has_sentence(entry: Entry) -> bool:
    rows = (entry.collocations, entry.headword_collocations, entry.government)
    return any((entry.examples, entry.definitions, entry.context, *rows))


def _select_entry_examples(
    index: DictionaryIndex, headwords: Sequence[Any], max_count: int, min_score: float
) -> list[tuple[Example, ...]]:
    curated_examples = index.publication.quote_curated_examples([row.key for row in headwords])
    occurrence_lists = [list(map(int, row.examples)) for row in headwords]
    quotations = index.publication.quote_unreviewed_occurrences(chain.from_iterable(occurrence_lists))
    example_lists = []
    for row, occurrences in zip(headwords, occurrence_lists, strict=True):
        candidates = ((occurrence, quotations[occurrence]) for occurrence in occurrences if occurrence in quotations)
        example_lists.append(tuple(select_examples(curated_examples[row.key], candidates, max_count, min_score)))
    return example_lists
