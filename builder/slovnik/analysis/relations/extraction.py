"""Generation of candidate relations in one shard, from cues and from definitions."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product

import pandas as pd

from slovnik.analysis.relations.attachment import MAX_PREPOSITIONS, find_attachment_sites, iter_genus_extents
from slovnik.analysis.relations.lists import (
    ListMember,
    extract_member,
    find_members_after_colon,
    find_members_backward,
    find_members_forward,
    has_same_case,
)
from slovnik.corpus.store import Shard
from slovnik.linguistics.cues import Cue, CueMatch, find_cue_matches
from slovnik.linguistics.noun_phrases import Chunks, NounPhrase
from slovnik.query.occurrences import decode_position

CAPTURES = {
    "genus": ("species", "genus"),
    "whole": ("part", "whole"),
    "synonym": ("term", "synonym"),
    "cause": ("cause", "effect"),
}
"""The capture names of the source and the target in the cues of each relation."""
LIST_CAPTURES = ("species", "part", "cause", "effect")
MAX_WORDS = 7
NO_TAG = -1


@dataclass(frozen=True)
class Argument:
    """One reading of one member of a capture. The readings of a member exclude each other."""

    member: ListMember
    conjunct_token: int = -1
    """The head of the noun's full phrase, which has the case of its conjuncts: «виды» in «иные виды счетов»."""
    member_index: int = 0
    """The distance from the cue, in members."""
    member_count: int = 1
    site_index: int = 0
    """The distance from the cue, in the nouns that the cue may attach to."""
    site_count: int = 1
    omitted_word_count: int = 0
    """The number of words of the noun's full phrase that this reading omits."""


@dataclass(frozen=True)
class Candidate:
    source: Argument
    target: Argument
    relation: str
    method: str
    pattern: str
    is_custom: bool
    """Whether a user's cue matched."""
    match_position: int
    """The corpus position of the match. With `pattern`, it identifies the match."""
    cue_tag: int = NO_TAG
    """The tag id of the first word of the cue, which may agree with an argument."""
    is_subject_missing: bool = False
    definition_confidence: float = 0


def extract_candidates(cues: Mapping[str, Sequence[Cue]], definitions: pd.DataFrame, shard: Shard) -> list[Candidate]:
    """Return the candidates of `cues`, keyed by relation name, and of those `definitions` that lie in `shard`."""
    chunks = Chunks(shard)
    relation_by_cue_id = {id(cue): relation for relation, relation_cues in cues.items() for cue in relation_cues}
    candidates = [
        candidate
        for matches in find_cue_matches([cue for relation_cues in cues.values() for cue in relation_cues], chunks)
        for match in matches
        if not match.is_nonassertive()
        for candidate in _extract_from_match(match, relation_by_cue_id[id(match.cue)])
    ]
    candidates += _extract_from_definitions(chunks, definitions)
    return [candidate for candidate in candidates if not _is_circular(candidate)]


def _is_circular(candidate: Candidate) -> bool:
    """Return whether the two ends are the same, or the genus is the species with a restriction added."""
    source, target = candidate.source.member.phrase, candidate.target.member.phrase
    is_restriction = source.words[source.head] == target.words[target.head] and set(source.words) <= set(target.words)
    return source.key == target.key or (candidate.relation == "genus" and is_restriction)


def _extract_from_definitions(chunks: Chunks, definitions: pd.DataFrame) -> Iterator[Candidate]:
    """Yield a candidate from each defined term to its genus or whole."""
    first_token = chunks.shard.first_token

    def build_member(occurrence: int, words: Sequence[int], head: int) -> ListMember:
        first = int(decode_position(occurrence)) - first_token
        return ListMember(chunks.build_phrase(first, first + len(words) - 1, first + head))

    positions = decode_position(definitions["occurrence"])
    for row in definitions[(positions >= first_token) & (positions < first_token + len(chunks.shard))].itertuples():
        source = Argument(build_member(row.occurrence, row.words, row.head))
        broader = Argument(build_member(row.broader_occurrence, row.broader_words, row.broader_head))
        relation, position = "whole" if row.whole else "genus", int(decode_position(row.occurrence))
        for target in [broader] if row.whole or row.is_custom else _vary_genus(chunks, broader):
            if not target.member.phrase.is_generic:
                candidate = Candidate(source, target, relation, "definition", row.pattern, row.is_custom, position)
                yield replace(candidate, definition_confidence=row.confidence)


def _extract_from_match(match: CueMatch, relation: str) -> Iterator[Candidate]:
    """Yield a candidate for each pair of readings of a source and a target in `match`."""
    units, cue, is_subject_missing = match.units, match.cue, _is_subject_missing(match)
    if cue.is_custom and is_subject_missing:
        return
    sources, targets = (_find_arguments(match, capture_name) for capture_name in CAPTURES[relation])
    cue_units = (unit for unit in match.span if not any(unit in capture for capture in match.captures.values()))
    cue_tag = next(
        (int(units.shard.tag[unit]) for unit in cue_units if not units.match_condition(unit, "PUNCT")), NO_TAG
    )
    position = units.shard.first_token + int(units.first[match.span[0]])
    for source, target in product(sources, targets):
        if "conjunct" not in cue.checks or has_same_case(units.chunks, source.conjunct_token, target.conjunct_token):
            yield Candidate(
                source, target, relation, "pattern", cue.name, cue.is_custom, position, cue_tag, is_subject_missing
            )


def _find_arguments(match: CueMatch, capture_name: str) -> list[Argument]:
    """Return every reading of the phrase that `capture_name` captures, and of the phrases coordinated with it."""
    readings = _find_member_readings(match, capture_name)
    if "enumeration" in match.cue.checks and capture_name in LIST_CAPTURES and len(readings) < 2:
        return []
    arguments = [
        Argument(
            member, member.phrase.first + member.phrase.head, member_index, len(readings), site_index, len(members)
        )
        for member_index, members in enumerate(readings)
        for site_index, member in enumerate(members)
    ]
    if capture_name == "genus":
        variants = [_vary_genus(match.units.chunks, argument) for argument in arguments]
        arguments = [variant for group in variants for variant in group[: 1 if match.cue.is_custom else None]]
    return [
        argument
        for argument in arguments
        if _is_concept(capture_name, argument.member.phrase)
        and (not match.cue.is_custom or _is_self_contained(capture_name, argument.member))
    ]


def _vary_genus(chunks: Chunks, argument: Argument) -> list[Argument]:
    phrases = list(iter_genus_extents(chunks, argument.member.phrase))
    return [
        replace(
            argument,
            member=replace(argument.member, phrase=phrase),
            omitted_word_count=len(phrases[0].words) - len(phrase.words),
        )
        for phrase in phrases
    ]


def _find_member_readings(match: CueMatch, capture_name: str) -> list[list[ListMember]]:
    """Return a list for each member of the capture, with an item for each noun that the cue may attach to."""
    units, span = match.units, match.captures[capture_name]
    is_match_start, allows_list = span[0] == match.span[0], capture_name in LIST_CAPTURES
    if units.match_condition(span[0], '":"|"—"'):
        return [[member] for member in find_members_after_colon(units, span[0])]
    if allows_list and span.stop == match.span.stop:
        return [[member] for member in find_members_forward(units, span)]
    has_singular_verb = any(units.match_condition(unit, "VerbForm=Fin&Number=Sing") for unit in match.span)
    if allows_list and is_match_start and not has_singular_verb:
        members = find_members_backward(units, span)
    else:
        members = [(span, member)] if (member := extract_member(units, span)) else []
    if not (is_match_start and "attachment" in match.cue.checks):
        return [[member] for _, member in members]
    max_prepositions = 0 if allows_list else MAX_PREPOSITIONS
    return [
        [replace(member, phrase=phrase) for phrase in find_attachment_sites(units, member_span[0], max_prepositions)]
        for member_span, member in members
    ]


def _is_concept(capture_name: str, phrase: NounPhrase) -> bool:
    """Return whether `phrase` can name a concept. A genus keeps its meaning after "such" or "other"."""
    is_anaphoric = phrase.is_anaphoric and capture_name != "genus"
    return not (phrase.is_generic or phrase.is_truncated or is_anaphoric) and len(phrase.words) <= MAX_WORDS


def _is_self_contained(capture_name: str, member: ListMember) -> bool:
    """Return whether `member` can fill `capture_name` in a user's cue, which no model scores.

    A genus stays valid without its restriction; a species does not.
    """
    if member.lacks_complement or member.is_elliptical:
        return False
    if capture_name == "genus":
        return member.is_complete or not member.is_bare_action
    return member.is_complete or (
        capture_name != "species" and (len(member.phrase.words) > 1 or capture_name in ("whole", "term"))
    )


def _is_subject_missing(match: CueMatch) -> bool:
    """Return whether the first capture of `match` is the object of a preposition rather than the cue's subject.

    In «ограничения прав на землю повлекут…», «землю» is not the cause.
    """
    units, first_capture = match.units, min(match.captures.values(), key=lambda span: span[0])
    if first_capture[0] != match.span[0]:
        return False
    cue_span = range(first_capture.stop, max(span[0] for span in match.captures.values()))
    rules = units.chunks.corpus.language.resources.relations
    if not cue_span or units.match_condition(cue_span[0], rules.relative_clause_start):
        return False
    return units.is_preceded_by(first_capture[0], "ADP") and any(
        units.match_condition(unit, "VerbForm=Fin|Variant=Short") for unit in cue_span
    )
