"""Formats sentences as examples: highlights the occurrence, removes list markers and truncates at clause boundaries."""

import re
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from slovnik.core.arrays import Ints
from slovnik.core.language import Language
from slovnik.corpus.store import Corpus
from slovnik.query.occurrences import compute_highlight_offsets, locate_occurrences

MAX_PREFERRED_LENGTH = 220
"""In characters. A longer sentence is truncated if it has a suitable clause boundary."""
MAX_EXCERPT_LENGTH = 400
"""A longer excerpt is truncated at any word boundary."""
MIN_PREFERRED_LENGTH = 50
ELLIPSIS = "…"
TRUNCATION_COSTS = {"semicolon": (30, 10), "coordinated": (50, 20), "subordinate": (130, 30), "comma": (150, 110)}
"""The cost of truncating at each kind of boundary, before and after the occurrence, in characters of excess length."""


class Quotations(NamedTuple):
    pieces: list[tuple[str, ...]]
    """The text segments of each sentence. Segments at odd indices are highlighted."""
    documents: Ints
    sections: Ints
    pages: Ints


def extract_quotations(corpus: Corpus, occurrences: ArrayLike, truncate: bool = True) -> Quotations:
    occurrence_count = np.size(occurrences)
    segments: list[tuple[str, ...]] = [()] * occurrence_count
    sections, pages = np.zeros((2, occurrence_count), np.int64)
    for batch in locate_occurrences(corpus, occurrences, cache_shards=True):
        sentence_ids, sentences = batch.shard.sentence[batch.first], batch.shard.sentences
        sections[batch.rows], pages[batch.rows] = sentences.section[sentence_ids], sentences.page[sentence_ids]
        offset_rows = zip(*(column.tolist() for column in compute_highlight_offsets(batch)), strict=True)
        texts = sentences.text.take(sentence_ids).to_pylist()
        for row, text, offsets in zip(batch.rows.tolist(), texts, offset_rows, strict=True):
            segments[row] = _split_segments(text, offsets, truncate, corpus.language)
    return Quotations(segments, corpus.sections["document"].to_numpy()[sections], sections, pages)


def _split_segments(text: str, offsets: tuple[int, ...], truncate: bool, language: Language) -> tuple[str, ...]:
    """Split `text` at `offsets`, a row of `compute_highlight_offsets`."""
    match_start, match_end = offsets[0], offsets[-1]
    prefix, suffix = text[:match_start], text[match_end:]
    if truncate:
        list_marker = _compile_list_marker_pattern(language).match(prefix)
        text_start = list_marker.end() if list_marker else 0
        prefix = prefix[text_start:]
        if len(text) - text_start > MAX_PREFERRED_LENGTH:
            start, end = _select_excerpt(text, text_start, match_start, match_end, language)
            prefix = (ELLIPSIS if start > text_start else "") + text[start:match_start]
            suffix = text[match_end:end] + (ELLIPSIS if end < len(text) else "")
    if offsets[1] < 0 and offsets[3] < 0:
        return prefix, text[match_start:match_end], suffix
    return prefix, *[text[start:end] for start, end in pairwise([offset for offset in offsets if offset >= 0])], suffix


def _select_excerpt(
    text: str, text_start: int, match_start: int, match_end: int, language: Language
) -> tuple[int, int]:
    """Return the bounds of the excerpt around `match_start:match_end` with the lowest truncation and length cost."""
    search_start, search_end = max(text_start, match_start - MAX_EXCERPT_LENGTH), match_end + MAX_EXCERPT_LENGTH
    start_candidates, end_candidates = [(text_start, 0)], [(len(text), 0)]
    for boundary in _compile_boundary_pattern(language).finditer(text, search_start, search_end):
        if boundary.lastgroup and boundary.end() <= match_start:
            start_candidates.append((boundary.end(), TRUNCATION_COSTS[boundary.lastgroup][0]))
        elif boundary.lastgroup and boundary.start() >= match_end:
            end_candidates.append((boundary.start(), TRUNCATION_COSTS[boundary.lastgroup][1]))
    _, start, negated_end = min(
        (start_cost + end_cost + _compute_length_cost(end - start), start, -end)
        for start, start_cost in start_candidates
        for end, end_cost in end_candidates
    )
    end = -negated_end
    if end - start > MAX_EXCERPT_LENGTH:
        margin = MAX_PREFERRED_LENGTH // 2
        if match_start - start > margin:
            start = text.find(" ", match_start - margin, match_start) + 1 or match_start
        if end - match_end > margin:
            end = max(text.rfind(" ", match_end, match_end + margin), match_end)
    return start, end


def _compute_length_cost(length: int) -> int:
    return max(length - MAX_PREFERRED_LENGTH, 4 * (MIN_PREFERRED_LENGTH - length), 0)


@cache
def _compile_list_marker_pattern(language: Language) -> re.Pattern[str]:
    letter = language.resources.examples.list_letter
    item_number = r"\d{1,3}(?:[.-]\d{1,3})*"
    return re.compile(rf"(?:[-–—•*·▪]+\s*|\(?(?:{item_number}|{letter})\)\s+|{item_number}\.\s+)+")


@cache
def _compile_boundary_pattern(language: Language) -> re.Pattern[str]:
    """Compile a pattern whose named groups are the keys of `TRUNCATION_COSTS`.

    Bracketed and quoted text matches without a group, so that boundaries inside it are skipped.
    """
    rules = language.resources.examples
    coordinators, subordinators = "|".join(rules.coordinators), "|".join(rules.subordinators)
    return re.compile(
        r"\([^()]{0,200}\)|«[^«»]{0,80}»|;(?P<semicolon>\s)|"
        rf",\s(?:(?P<subordinate>(?=(?:{subordinators})\b))|(?P<coordinated>(?=(?:{coordinators})\s))|(?P<comma>))"
    )
