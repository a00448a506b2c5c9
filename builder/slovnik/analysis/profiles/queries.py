"""Matching of a query against the corpus, and the profiles of its slots."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from slovnik.analysis.profiles.background import (
    MIN_TAG_CONFIDENCE,
    Background,
    FillerCounts,
    InflectionTable,
    compute_display_mask,
)
from slovnik.analysis.profiles.query_syntax import Query
from slovnik.analysis.profiles.slots import SlotProfiles, profile_slots
from slovnik.core.arrays import Ints
from slovnik.core.language import Language
from slovnik.core.pattern_syntax import Condition, Element, Pattern, parse_condition
from slovnik.corpus.store import NON_WORD_POS, Corpus, Shard
from slovnik.query.occurrences import encode_spans
from slovnik.query.pattern_validation import get_category_names, validate_features
from slovnik.query.patterns import find_matches, match_condition, match_inflections
from slovnik.query.scanning import ItemOccurrences, collect_occurrences
from slovnik.runtime.settings import Thresholds


@dataclass(frozen=True)
class QuerySlot:
    """The fillers with one part of speech in one open position."""

    slot: int
    pos: str
    filler_counts: FillerCounts
    profiles: SlotProfiles


def profile_query(corpus: Corpus, query: Query, thresholds: Thresholds) -> Iterator[QuerySlot]:
    """Yield the slots of `query`, sorted by position and then by descending frequency of the part of speech."""
    validate_features(query.text, corpus)
    inflections, display_mask = InflectionTable.from_corpus(corpus), compute_display_mask(corpus, thresholds)
    ignored_categories = corpus.language.resources.profiles.ignored_categories
    categories = [name for name in get_category_names(corpus) if name not in ignored_categories]
    for slot, (frequency, confident_frequency, example) in _count_fillers(corpus, query).items():
        is_allowed = match_inflections(query.positions[slot - 1], corpus)
        hits_by_pos = np.bincount(inflections.pos, frequency)
        for pos_index in np.argsort(-hits_by_pos, kind="stable")[: np.count_nonzero(hits_by_pos)]:
            rows = np.flatnonzero((inflections.pos == pos_index) & (frequency > 0))
            counts = FillerCounts(np.zeros_like(rows), rows, frequency[rows], confident_frequency[rows], example[rows])
            background = Background(corpus, inflections.parts_of_speech[pos_index], is_allowed)
            profiles = profile_slots(counts, background, categories, thresholds.min_frequency, display_mask)
            yield QuerySlot(slot, background.pos, counts, profiles)


def collect_slot_occurrences(corpus: Corpus, query: Query, slot: int) -> ItemOccurrences:
    """Return the hits of `query`. The item of each is the row of `Corpus.inflections` that fills `slot`."""
    inflections, pattern = InflectionTable.from_corpus(corpus), _build_pattern(query, corpus.language)

    def find_occurrences(shard: Shard) -> ItemOccurrences:
        matches = find_matches(pattern, shard, _find_start_tokens(query, shard))
        rows = inflections.find_rows(shard, matches.captures[str(slot)].start)
        return rows, encode_spans(shard, matches.start, matches.end - 1)

    return collect_occurrences(corpus, find_occurrences)


def _count_fillers(corpus: Corpus, query: Query) -> dict[int, Ints]:
    """Map each slot of `query` to three rows indexed by inflection: frequency, confident frequency and best example.

    This does not use `query.counting`, so that an interactive query does not load DuckDB.
    """
    inflections, pattern = InflectionTable.from_corpus(corpus), _build_pattern(query, corpus.language)
    counts: dict[int, Ints] = {slot: np.zeros((3, len(inflections.word)), np.int64) for slot in query.slots}
    for shard in corpus.iter_shards():
        matches = find_matches(pattern, shard, _find_start_tokens(query, shard))
        occurrences = encode_spans(shard, matches.start, matches.end - 1)
        for slot, (frequency, confident_frequency, example) in counts.items():
            tokens = matches.captures[str(slot)].start
            rows = inflections.find_rows(shard, tokens)
            np.add.at(frequency, rows, 1)
            np.add.at(confident_frequency, rows[shard.tag_confidence[tokens] >= MIN_TAG_CONFIDENCE], 1)
            np.maximum.at(example, rows, occurrences)
    return counts


def _build_pattern(query: Query, language: Language) -> Pattern:
    """Compile `query` to a pattern whose slots match only words, and that skips a comma before a `clause_opener`."""
    word_condition = parse_condition("&".join(f"!{pos}" for pos in NON_WORD_POS))
    clause_opener = parse_condition(language.resources.profiles.clause_opener)
    elements: list[Element] = []
    for position, condition in enumerate(query.positions, 1):
        is_slot = position in query.slots
        name = str(position) if is_slot else ""
        clauses = condition.clauses + word_condition.clauses if is_slot else condition.clauses
        element = Element(Condition(clauses), name=name)
        comma_sequence = (Element(parse_condition(",")), Element(Condition(clauses + clause_opener.clauses), name=name))
        elements.append(Element(Pattern(((element,), comma_sequence))) if elements else element)
    return Pattern((tuple(elements),))


def _find_start_tokens(query: Query, shard: Shard) -> Ints | None:
    """Return the tokens shortly before a match of the first fixed position of `query`, or None to try every token."""
    anchor_index = next((index for index in range(len(query.positions)) if index + 1 not in query.slots), 0)
    if not anchor_index:
        return None
    anchors = np.flatnonzero(match_condition(query.positions[anchor_index], shard))
    is_start = np.zeros(len(shard), bool)
    is_start[np.maximum(anchors[:, None] - np.arange(anchor_index, 2 * anchor_index + 1), 0)] = True
    return np.flatnonzero(is_start)
