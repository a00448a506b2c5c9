"""Grammatical profiles and government patterns, for entries and for query pages."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from operator import attrgetter
from typing import Any

from slovnik.core.identity import compute_stable_id
from slovnik.dictionary.index import DictionaryIndex
from slovnik.dictionary.model import Example, Filler, Government, Parameter, ProfileValue, QueryProfile, SlotProfile
from slovnik.dictionary.rows import group_rows
from slovnik.dictionary.sections import Section

MAX_HEADWORD_SLOT_EXAMPLES = 1
MAX_QUERY_SLOT_EXAMPLES = 8


def build_profile_sections(index: DictionaryIndex, headwords: Sequence[Any]) -> list[Section]:
    profiles, words = index.publication.profiles, [row.word for row in headwords]
    values_by_word = group_rows(profiles.values[profiles.values["subject"] == "word"], "item", words)
    slots_by_word = _build_slots_by_item(index, "neighbour", words, MAX_HEADWORD_SLOT_EXAMPLES)
    government = group_rows(profiles.government, "word", words)
    quotations = index.publication.quote_occurrences(row.occurrence for rows in government.values() for row in rows)
    return [
        {
            "profile": _build_parameters(values_by_word[word]),
            "surroundings": slots_by_word[word],
            "government": tuple(
                Government(
                    index.word_links[row.preposition] if row.preposition >= 0 else None,
                    row.complement,
                    row.frequency,
                    row.share,
                    quotations.get(row.occurrence),
                )
                for row in government[word]
            ),
        }
        for word in words
    ]


def build_query_profiles(index: DictionaryIndex) -> tuple[QueryProfile, ...]:
    """Return a profile for each distinct query of the setting `profiles.queries`."""
    queries = index.publication.filter_queries(index.settings.profiles.queries)
    slots_by_query = _build_slots_by_item(index, "query", range(len(queries)), MAX_QUERY_SLOT_EXAMPLES)
    query_indices = {query: query_index for query_index, query in enumerate(queries)}
    return tuple(
        QueryProfile(
            compute_stable_id(index.language.code, f"{query}/QUERY"),
            query,
            slots := slots_by_query[query_index],
            sum(slot.hits for slot in slots if slot.slot == slots[0].slot),
        )
        for query, query_index in query_indices.items()
    )


def _build_parameters(value_rows: Sequence[Any]) -> tuple[Parameter, ...]:
    return tuple(
        Parameter(
            name,
            divergence,
            tuple(
                ProfileValue(row.value, row.frequency, row.share, row.corpus_share, row.ratio, row.stable)
                for row in rows
            ),
        )
        for (name, divergence), rows in groupby(value_rows, lambda row: (row.parameter, row.divergence))
    )


def _build_slots_by_item(
    index: DictionaryIndex, subject: str, items: Sequence[int], max_examples: int
) -> dict[int, tuple[SlotProfile, ...]]:
    """`items` are word ids if `subject` is "neighbour", and query indices if it is "query"."""
    profiles = index.publication.profiles
    values_by_item, fillers_by_item = (
        group_rows(table[table["item"].isin(items) & (table["subject"] == subject)], "item", items)
        for table in (profiles.values, profiles.fillers)
    )
    fillers_by_slot = {
        (item, *slot): list(slot_rows)
        for item, rows in fillers_by_item.items()
        for slot, slot_rows in groupby(rows, lambda row: (row.slot, row.pos))
    }
    occurrence_lists = [[row.occurrence for row in rows] for rows in fillers_by_slot.values()]
    quotations = index.publication.quote_first_occurrences(occurrence_lists, max_examples)
    # A query slot with too few hits has fillers but no values, so the query slots have a table of their own.
    slot_rows = group_rows(profiles.query_slots, "item", items) if subject == "query" else values_by_item
    return {
        item: tuple(
            _iter_slot_profiles(index, slot_rows[item], values_by_item[item], fillers_by_slot, quotations, max_examples)
        )
        for item in items
    }


def _iter_slot_profiles(
    index: DictionaryIndex,
    slot_rows: Sequence[Any],
    value_rows: Sequence[Any],
    fillers_by_slot: Mapping[tuple[Any, ...], list[Any]],
    quotations: Mapping[int, Example],
    max_examples: int,
) -> Iterator[SlotProfile]:
    get_slot_key = attrgetter("item", "slot", "pos")
    values_by_slot = {slot_key: list(rows) for slot_key, rows in groupby(value_rows, get_slot_key)}
    for slot_key, (slot_row, *_) in groupby(slot_rows, get_slot_key):
        fillers = fillers_by_slot.get(slot_key, [])
        yield SlotProfile(
            slot_row.slot,
            slot_row.pos,
            slot_row.hits,
            slot_row.verdict,
            _build_parameters(values_by_slot.get(slot_key, [])),
            tuple(Filler(index.word_links[row.word], row.frequency, row.ratio, row.score) for row in fillers),
            tuple(quotations[row.occurrence] for row in fillers if row.occurrence in quotations)[:max_examples],
        )
