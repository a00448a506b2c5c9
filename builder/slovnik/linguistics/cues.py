"""Cue patterns for definitions and relations. A cue matches a sequence in which each noun phrase is one unit."""

import dataclasses
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from slovnik.core.arrays import Floats, Ints, concatenate_ranges
from slovnik.core.errors import SlovnikError
from slovnik.core.language import Language
from slovnik.core.pattern_syntax import Condition, Element, Pattern, TokenTest, parse_pattern
from slovnik.core.resources.base import CueDefinition
from slovnik.corpus.store import Corpus, Shard
from slovnik.linguistics.noun_phrases import Chunks, NounPhrase
from slovnik.query.counting import count_events, open_event_database
from slovnik.query.patterns import Matches, Spans, find_matches, match_condition
from slovnik.runtime.workers import Workers

MIN_PUBLISHED_CONFIDENCE = 0.5
"""The minimum confidence of a published abbreviation."""
CUSTOM_CUE_CONFIDENCE = 0.9

NARRATIVE_RATES = (0.004, 0.012)
"""Narrative markers per word. A document is expository at or below the first rate and narrative from the second."""
NARRATIVE_WEIGHT = 0.5
PRIOR_WORD_COUNT = 1000


@dataclass(frozen=True)
class Cue:
    name: str
    pattern: Pattern
    confidence: float
    checks: frozenset[str] = frozenset()
    """The names of additional checks on a match. The resource file that defines the cue documents them."""
    is_custom: bool = False


class ChunkSequence:
    """`sentences` as a sequence of units. A noun phrase is one unit, with the annotation of its head.

    A noun or modifier that matches one of `lexical_tests` is split from its phrase and becomes a separate unit.
    """

    def __init__(self, chunks: Chunks, sentences: Ints, lexical_tests: tuple[TokenTest, ...] = ()) -> None:
        shard = chunks.shard
        tokens = concatenate_ranges(shard.bounds[sentences], shard.bounds[sentences + 1])
        include_brackets = any("(" in test.values for test in lexical_tests)
        tokens = tokens[~chunks.is_ignored[tokens] & (include_brackets | ~chunks.is_bracketed[tokens])]
        is_separate = chunks.is_noun[tokens] | chunks.is_modifier[tokens] | chunks.is_determiner[tokens]
        is_separate &= match_condition(Condition((lexical_tests,)), shard, tokens)
        is_separate |= chunks.is_linker[tokens] & np.roll(is_separate, 1)
        follows_gap = np.diff(tokens, prepend=-2) > 1
        is_unit_start = ~chunks.is_continuation[tokens] | is_separate | np.roll(is_separate, 1) | follows_gap
        is_unit_start |= chunks.is_linker[tokens] & np.roll(is_separate, -1)
        starts = np.flatnonzero(is_unit_start)
        self.chunks, self.first, self.last = chunks, tokens[starts], tokens[np.roll(starts, -1) - 1]
        head_indices, self.head = np.flatnonzero(chunks.is_head[tokens])[::-1], self.last.copy()
        self.head[np.cumsum(is_unit_start)[head_indices] - 1] = tokens[head_indices]  # the first head is written last
        bounds = np.append(np.flatnonzero(np.diff(shard.sentence[self.head], prepend=-1)), len(self.head))
        self.shard: Shard = dataclasses.replace(
            shard,
            form=shard.form[self.head],
            word=shard.word[self.head],
            tag=shard.tag[self.head],
            relation=shard.relation[self.head],
            sentence=np.repeat(np.arange(len(bounds) - 1), np.diff(bounds)),
            bounds=bounds,
        )
        self._mask_cache: dict[str, memoryview] = {}

    def match_condition(self, unit: int, condition: str) -> bool:
        if condition not in self._mask_cache:
            self._mask_cache[condition] = match_condition(condition, self.shard).data
        return bool(self._mask_cache[condition][unit])

    def is_preceded_by(self, unit: int, condition: str) -> bool:
        return unit > self.get_sentence_range(unit)[0] and self.match_condition(unit - 1, condition)

    def get_sentence_range(self, unit: int) -> range:
        sentence = self.shard.sentence[unit]
        return range(self.shard.bounds[sentence], self.shard.bounds[sentence + 1])

    def is_noun(self, unit: int) -> bool:
        return bool(self.chunks.is_noun[self.head[unit]])

    def extract_phrase(self, span: range) -> NounPhrase | None:
        return self.chunks.extract_phrase(int(self.first[span[0]]), int(self.last[span[-1]]))


@dataclass(frozen=True)
class CueMatch:
    cue: Cue
    units: ChunkSequence
    span: range
    captures: Mapping[str, range]
    confidence: float

    def is_nonassertive(self) -> bool:
        """Return whether the match is negated, hedged or part of a question."""
        units, sentence = self.units, self.units.get_sentence_range(self.span[0])
        rules = units.chunks.corpus.language.resources.noun_phrases
        cue_units = [unit for unit in self.span if not any(unit in capture for capture in self.captures.values())]
        preceding_units = range(max(self.span[0] - 3, sentence[0]), self.span[0])
        has_verb = any(units.match_condition(unit, "VERB|AUX") for unit in cue_units)
        return (
            any(units.match_condition(unit, rules.negation) for unit in (*preceding_units[-1:], *cue_units))
            or (has_verb and any(units.match_condition(unit, rules.hedge) for unit in preceding_units))
            or (has_verb and units.match_condition(sentence[-1], '"?"'))
        )


@dataclass(frozen=True)
class CueMatches:
    """The matches of one cue in a shard. `spans` holds unit indices."""

    cue: Cue
    units: ChunkSequence
    spans: Matches

    def get_match(self, row: int) -> CueMatch:
        captures = {name: range(spans.start[row], spans.end[row]) for name, spans in self.spans.captures.items()}
        span = range(self.spans.start[row], self.spans.end[row])
        return CueMatch(self.cue, self.units, span, captures, self.cue.confidence)

    def __iter__(self) -> Iterator[CueMatch]:
        return map(self.get_match, range(len(self.spans.start)))


def parse_language_cues(definitions: Sequence[CueDefinition], language: Language) -> list[Cue]:
    return [
        Cue(cue.name, parse_cue_pattern(cue.pattern, language), cue.confidence, frozenset(cue.checks))
        for cue in definitions
    ]


def parse_custom_cues(
    pattern_texts: Sequence[str], capture_names: Sequence[str], setting_name: str, language: Language
) -> list[Cue]:
    """Parse the user's `pattern_texts`, each of which must capture exactly `capture_names`.

    Raises `SlovnikError` naming `setting_name` if a pattern is invalid.
    """
    cues = []
    for text in pattern_texts:
        try:
            pattern = parse_cue_pattern(text, language)
        except SlovnikError as error:
            raise SlovnikError(f"{setting_name} has an invalid pattern. {error}") from None
        if {element.name for element in _iter_elements(pattern)} - {""} != set(capture_names):
            expected_captures = " and ".join(f"{name}:" for name in capture_names)
            raise SlovnikError(
                f"{setting_name}: «{text}» must capture {expected_captures} and nothing else, "
                f"as in {capture_names[0]}:NOUN."
            )
        if not _select_anchor(pattern):
            raise SlovnikError(
                f"{setting_name}: «{text}» would match anywhere. Add a required word or punctuation mark."
            )
        cues.append(Cue(text, pattern, CUSTOM_CUE_CONFIDENCE, is_custom=True))
    return cues


def find_cue_matches(cues: Sequence[Cue], chunks: Chunks) -> Iterator[CueMatches]:
    """Yield the longest matches of each of `cues` that has any."""
    shard = chunks.shard
    anchors = [_select_anchor(cue.pattern) for cue in cues]
    anchor_tokens = np.flatnonzero(match_condition(Condition((sum(anchors, ()),)), shard)) if cues else np.arange(0)
    for cue, anchor in zip(cues, anchors, strict=True):
        if len(tokens := anchor_tokens[match_condition(Condition((anchor,)), shard, anchor_tokens)]):
            units = ChunkSequence(
                chunks, np.flatnonzero(np.bincount(shard.sentence[tokens])), _collect_lexical_tests(cue.pattern)
            )
            if len((matches := _select_longest_matches(find_matches(cue.pattern, units.shard))).start):
                yield CueMatches(cue, units, matches)


def _select_longest_matches(matches: Matches) -> Matches:
    """Drop each match that has an empty capture or lies within another. Of equal matches, keep the longest captures."""
    lengths = [spans.end - spans.start for spans in matches.captures.values()]
    rows = np.lexsort((-np.sum(lengths, axis=0), -matches.end, matches.start))
    rows = rows[np.all(lengths, axis=0)[rows]]
    ends = matches.end[rows]
    rows = rows[ends > np.append(0, np.maximum.accumulate(ends))[:-1]]
    captures = {name: Spans(spans.start[rows], spans.end[rows]) for name, spans in matches.captures.items()}
    return Matches(matches.start[rows], matches.end[rows], captures)


def match_cues(
    cues: Sequence[Cue], chunks: Chunks, document_weights: Floats, min_confidence: float
) -> Iterator[CueMatch]:
    """Yield each cue's longest matches in the documents where its weighted confidence reaches `min_confidence`."""
    shard = chunks.shard
    for matches in find_cue_matches(cues, chunks):
        for match in matches:
            document = shard.sentences.document[shard.sentence[match.units.head[match.span[0]]]]
            # Custom cues are not down-weighted in narrative documents.
            confidence = round(match.confidence * (1 if match.cue.is_custom else float(document_weights[document])), 2)
            if confidence >= min_confidence:
                yield dataclasses.replace(match, confidence=confidence)


def parse_cue_pattern(text: str, language: Language) -> Pattern:
    return parse_pattern(_expand_macros(text, language.resources.noun_phrases.pieces))


def _expand_macros(text: str, macros: Mapping[str, str]) -> str:
    """Recursively replace each `{name}` in `text` with `macros[name]`. Unknown names are left unchanged."""
    return re.sub(
        r"\{(\w+)\}", lambda match: _expand_macros(macros[match[1]], macros) if match[1] in macros else match[0], text
    )


def _iter_elements(pattern: Pattern) -> Iterator[Element]:
    for sequence in pattern.alternatives:
        for element in sequence:
            yield element
            if isinstance(element.body, Pattern):
                yield from _iter_elements(element.body)


def _is_lexical_test(test: TokenTest) -> bool:
    return test.kind in ("form", "lemma") and not test.negated


def _collect_lexical_tests(pattern: Pattern) -> tuple[TokenTest, ...]:
    conditions = [element.body for element in _iter_elements(pattern) if isinstance(element.body, Condition)]
    tests = (test for condition in conditions for clause in condition.clauses for test in clause)
    return tuple(filter(_is_lexical_test, tests))


@cache
def _select_anchor(pattern: Pattern) -> tuple[TokenTest, ...]:
    """Return lexical tests of which every match of `pattern` satisfies at least one, or () if there are none."""
    anchor: tuple[TokenTest, ...] = ()
    for sequence in pattern.alternatives:
        candidates: list[tuple[TokenTest, ...]] = []
        for element in sequence:
            if element.min_repeats and isinstance(element.body, Pattern):
                candidates.append(_select_anchor(element.body))
            elif element.min_repeats and isinstance(element.body, Condition):
                candidates += [clause for clause in element.body.clauses if all(map(_is_lexical_test, clause))]
        if not any(candidates):
            return ()
        anchor += max(filter(None, candidates), key=_estimate_selectivity)
    return anchor


def _estimate_selectivity(tests: tuple[TokenTest, ...]) -> int:
    """Return the length of the shortest word in `tests`, as longer words are rarer. A comma counts as 0."""
    return min(0 if value == "," else len(value) for test in tests for value in test.values)


def compute_document_weights(corpus: Corpus, workers: Workers) -> Floats:
    """Return the factor for cue confidence in each document, from 1 (expository) down to `NARRATIVE_WEIGHT`.

    In narrative text, a cue match such as «жизнь — это сон» is usually figurative.
    """
    with open_event_database(corpus, _extract_narrative_events, workers) as database:
        counts = count_events(database, ["document"])
    marker_counts = np.bincount(counts["document"], counts["frequency"], len(corpus.documents))
    word_counts = corpus.documents["words"].to_numpy()
    prior_rate = marker_counts.sum() / (word_counts.sum() + PRIOR_WORD_COUNT)
    rates = (marker_counts + prior_rate * PRIOR_WORD_COUNT) / (word_counts + PRIOR_WORD_COUNT)
    return np.asarray(np.interp(rates, NARRATIVE_RATES, (1, NARRATIVE_WEIGHT)))


def _extract_narrative_events(shard: Shard) -> dict[str, Ints]:
    """Return one event per narrative marker, such as «я», «ты» or «!»."""
    is_marker = match_condition(shard.corpus.language.resources.noun_phrases.narrative, shard)
    return {"document": shard.sentences.document[shard.sentence[is_marker]]}
