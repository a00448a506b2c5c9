"""Profiles of the slots directly before and after each word. A neighbor counts only if an arc links it to the word."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, partial
from typing import NamedTuple

import numpy as np
import pandas as pd

from slovnik.analysis.profiles.background import MIN_TAG_CONFIDENCE, Background, FillerCounts, InflectionTable
from slovnik.analysis.profiles.slots import LEXICAL_PARAMETERS, SlotProfiles, profile_slots
from slovnik.analysis.profiles.statistics import MIN_STRICT_LOG_LIKELIHOOD, is_overrepresented, sum_by_group
from slovnik.analysis.profiles.tables import ProfileTables, assign_slot_columns, concat_profiles
from slovnik.core.arrays import Ints, Mask
from slovnik.core.language import Language
from slovnik.corpus.store import Corpus, Shard
from slovnik.query.measures import ContingencyTable
from slovnik.query.occurrences import encode_spans
from slovnik.query.patterns import has_dependent
from slovnik.query.scanning import ItemOccurrences, build_word_mask, collect_occurrences
from slovnik.runtime.workers import Workers

MIN_HITS = 15
MIN_FILLER_HITS = 3
MAX_CATEGORIES = 2
MAX_FILLERS = 5
MIN_DISTINCTIVE_ODDS_RATIO = 3
MIN_DISTINCTIVE_VALUE_RATIO = 0.25
OFFSET_BY_SIDE = {"left": -1, "right": 1}


@dataclass(frozen=True)
class NeighborSlotType:
    headword_pos: str
    offset: int
    pos: str
    categories: tuple[str, ...]


class _BaselineCount(NamedTuple):
    """The frequency of a value in one slot type, summed over all headwords."""

    type_id: int
    parameter: str
    value: str
    baseline_frequency: float
    baseline_total: float


def iter_neighbor_profiles(
    corpus: Corpus, is_headword: Mask, display_mask: Mask, min_frequency: int, workers: Workers
) -> Iterator[ProfileTables]:
    from slovnik.query.counting import open_event_database  # Deferred, so that a profile query does not load DuckDB.

    get_background = cache(partial(Background, corpus))
    min_filler_frequency = max(min_frequency, MIN_FILLER_HITS)
    profiles_by_type: list[SlotProfiles] = []
    baselines: list[_BaselineCount] = []
    with open_event_database(corpus, _extract_neighbor_events, workers) as database:
        database.execute(
            """CREATE TABLE filler_counts AS
            SELECT type_id, word, inflection, count(*) AS frequency, sum(is_confident)::BIGINT AS confident_frequency,
                max(example) AS example
            FROM events GROUP BY ALL"""
        )
        for type_id, slot_type in enumerate(_list_slot_types(corpus.language)):
            query = f"SELECT * EXCLUDE type_id FROM filler_counts WHERE type_id = {type_id}"
            columns = database.sql(query).fetchnumpy()
            word_ids = columns.pop("word")
            is_frequent = is_headword & (np.bincount(word_ids, columns["frequency"], len(is_headword)) >= MIN_HITS)
            if not is_frequent.any():
                continue
            rows = np.flatnonzero(is_frequent[word_ids])
            rows = rows[np.argsort(word_ids[rows].astype(np.int64) << 32 | columns["inflection"][rows])]
            slot_ids = (np.cumsum(is_frequent) - 1)[word_ids[rows]]
            counts = FillerCounts(slot_ids, **{name: column[rows] for name, column in columns.items()})
            background = get_background(slot_type.pos)
            profiles = profile_slots(counts, background, slot_type.categories, min_filler_frequency, display_mask)
            profiles_by_type.append(
                assign_slot_columns(
                    profiles,
                    item=np.flatnonzero(is_frequent),
                    position=slot_type.offset,
                    pos=slot_type.pos,
                    type_id=type_id,
                )
            )
            pooled_counts = FillerCounts(np.zeros_like(word_ids), **columns)
            baselines += _iter_baseline_counts(pooled_counts, background, slot_type, type_id)
    if profiles_by_type:
        yield ProfileTables.from_profiles(
            _select_distinctive_rows(concat_profiles(profiles_by_type), baselines), "neighbour"
        )


def collect_neighbor_occurrences(corpus: Corpus, word_id: int, offset: int, pos: str) -> Ints:
    """Return the hits of the slot at `offset` from the word `word_id` whose fillers have the part of speech `pos`."""
    slot_types = enumerate(_list_slot_types(corpus.language))
    type_ids = [type_id for type_id, slot_type in slot_types if (slot_type.offset, slot_type.pos) == (offset, pos)]

    def find_occurrences(shard: Shard) -> ItemOccurrences:
        events = _extract_neighbor_events(shard)
        rows = np.flatnonzero((events["word"] == word_id) & np.isin(events["type_id"], type_ids))
        return np.zeros_like(rows), events["example"][rows]

    return collect_occurrences(corpus, find_occurrences, build_word_mask(corpus, [word_id]))[1]


def _list_slot_types(language: Language) -> list[NeighborSlotType]:
    return [
        NeighborSlotType(headword_pos, OFFSET_BY_SIDE[side], pos, categories)
        for headword_pos, sides in language.resources.profiles.neighbors.items()
        for side, categories_by_pos in sides.items()
        for pos, categories in categories_by_pos.items()
    ]


def _extract_neighbor_events(shard: Shard) -> dict[str, Ints]:
    inflections = InflectionTable.from_corpus(shard.corpus)
    pos_count = len(inflections.parts_of_speech) + 1  # Index -1 stands for a part of speech that the corpus lacks.
    type_table = np.full((3, pos_count, pos_count), -1, np.int8)
    for type_id, slot_type in enumerate(_list_slot_types(shard.corpus.language)):
        headword_pos, neighbor_pos = map(inflections.get_pos_index, (slot_type.headword_pos, slot_type.pos))
        type_table[slot_type.offset, headword_pos, neighbor_pos] = type_id

    dependents = np.flatnonzero(np.abs(shard.head - np.arange(len(shard))) == 1)
    heads = shard.head[dependents]
    tokens, neighbors = np.concatenate([heads, dependents]), np.concatenate([dependents, heads])
    pos = inflections.pos_by_tag[shard.tag]
    type_ids = type_table[neighbors - tokens, pos[tokens], pos[neighbors]]
    # Skip a left neighbor with a preposition, because the preposition determines its case.
    keep_mask = (type_ids >= 0) & ~((neighbors < tokens) & has_dependent("@case", shard)[neighbors])
    tokens, neighbors, type_ids = tokens[keep_mask], neighbors[keep_mask], type_ids[keep_mask]
    is_confident = shard.tag_confidence[neighbors] >= MIN_TAG_CONFIDENCE
    quality = shard.sentences.quality[shard.sentence[tokens]] >> ~is_confident
    return {
        "type_id": type_ids,
        "word": shard.word[tokens],
        "inflection": inflections.find_rows(shard, neighbors).astype(np.int32),
        "is_confident": is_confident.astype(np.int8),
        "example": encode_spans(shard, np.minimum(tokens, neighbors), np.maximum(tokens, neighbors), quality),
    }


def _iter_baseline_counts(
    pooled_counts: FillerCounts, background: Background, slot_type: NeighborSlotType, type_id: int
) -> Iterator[_BaselineCount]:
    """Yield the frequency in `pooled_counts` of each category value of `slot_type`, except the `unmarked_values`."""
    unmarked_values = background.corpus.language.resources.profiles.unmarked_values
    frequency_by_tag = sum_by_group(
        background.inflections.tag[pooled_counts.inflection], pooled_counts.frequency, len(background.frequency_by_tag)
    )
    for category in background.get_categories(slot_type.categories):
        frequencies = sum_by_group(category.value_by_tag, frequency_by_tag, len(category.values) + 1)[:-1]
        for value, frequency in zip(category.values, frequencies, strict=True):
            if f"{category.name}={value}" not in unmarked_values:
                yield _BaselineCount(type_id, category.name, value, frequency, float(frequencies.sum()))


def _select_distinctive_rows(profiles: SlotProfiles, baselines: list[_BaselineCount]) -> SlotProfiles:
    """Keep the top fillers of `profiles`, and the categories with a stable value overrepresented against `baselines`.

    This drops values that are stable for nearly every headword, such as the genitive after a noun.
    """
    stable_values = profiles.values[
        profiles.values["stable"] & (profiles.values["share"] >= MIN_DISTINCTIVE_VALUE_RATIO)
    ]
    stable_values = stable_values.merge(profiles.slots[["slot", "type_id"]])
    stable_values = stable_values.merge(pd.DataFrame(baselines, columns=_BaselineCount._fields))
    hits = (stable_values["frequency"] / stable_values["share"]).round()
    table = ContingencyTable.from_counts(
        stable_values["frequency"], hits, stable_values["baseline_frequency"], stable_values["baseline_total"]
    )
    distinctive_parameters = stable_values.loc[
        is_overrepresented(table, MIN_DISTINCTIVE_ODDS_RATIO, MIN_STRICT_LOG_LIKELIHOOD), ["slot", "parameter"]
    ].drop_duplicates()

    parameters = profiles.parameters[profiles.parameters["binding"]]
    is_collocation = profiles.slots["verdict"].to_numpy()[parameters["slot"]] == "collocation"
    category_rows = parameters[~is_collocation].merge(distinctive_parameters).groupby("slot").head(MAX_CATEGORIES)
    lemma_rows = parameters[is_collocation & (parameters["parameter"] == "lemma")]

    is_lexical = profiles.values["parameter"].isin(LEXICAL_PARAMETERS)
    top_lemmas = profiles.values[(profiles.values["parameter"] == "lemma") & profiles.values["stable"]]
    top_lemmas = top_lemmas.sort_values("frequency", ascending=False, kind="stable").groupby("slot").head(MAX_FILLERS)
    values = pd.concat([profiles.values[~is_lexical], top_lemmas])
    fillers = profiles.fillers[profiles.fillers["score"] >= MIN_STRICT_LOG_LIKELIHOOD].groupby("slot").head(MAX_FILLERS)
    parameters = pd.concat([category_rows, lemma_rows[lemma_rows["slot"].isin(fillers["slot"])]])
    return SlotProfiles(profiles.slots, parameters, values, fillers)
