"""Extraction of list members: conjuncts within a sentence, or list items in the paragraphs after a colon."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

import numpy as np

from slovnik.core.resources.relations import RelationRules
from slovnik.corpus.store import HEADING, ITEM
from slovnik.linguistics.cues import ChunkSequence
from slovnik.linguistics.noun_phrases import Chunks, NounPhrase, get_category_codes, get_generic_nouns
from slovnik.query.patterns import match_condition

MAX_MEMBERS = 30
LIST_MARKER_PATTERN = re.compile(r"(?:\d[\d.]*|[^\W\d])([.)])\s|([-–—•*·])\s")
DIRECT_CASE_CONDITION = "!Case=Gen,Dat,Ins,Loc"


@dataclass(frozen=True)
class ListMember:
    phrase: NounPhrase
    is_complete: bool = True
    """Whether no restrictive modifier follows `phrase`, unlike in «земли, в пределах которых…»."""
    lacks_complement: bool = False
    """Whether a required complement follows `phrase`: «обязанность [выплатить]», «состоит из логики[:]»."""
    is_bare_action: bool = False
    """Whether `phrase` is an action noun without its object: «введение», «способ введения [в оборот]»."""
    is_elliptical: bool = False
    """Whether `phrase` shares the complement of a later conjunct: «[создание] и использование баз»."""


def extract_member(units: ChunkSequence, span: range) -> ListMember | None:
    """Return the list member at `span`, or None if it is not a noun phrase."""
    phrase = units.extract_phrase(span)
    if not phrase:
        return None

    def is_followed_by(condition: str) -> bool:
        return span.stop in units.get_sentence_range(span[0]) and units.match_condition(span.stop, condition)

    lacks_complement = (
        (is_followed_by('":"') and units.is_preceded_by(span[0], "ADP"))
        or (is_followed_by("Case=Gen&!PRON") and len(phrase.words) == phrase.head + 1)
        or is_followed_by(_get_rules(units).required_complement)
    )
    is_shell_noun = units.chunks.get_lemma(phrase.first) in get_generic_nouns(units.chunks.corpus.language)
    is_bare = len(phrase.words) == 1 + (is_shell_noun and is_followed_by("ADP"))
    is_bare_action = is_bare and _is_action_noun(units, phrase.last)
    return ListMember(phrase, _is_complete(units, span), lacks_complement, is_bare_action)


def _get_rules(units: ChunkSequence) -> RelationRules:
    return units.chunks.corpus.language.resources.relations


def _is_complete(units: ChunkSequence, span: range) -> bool:
    """Return whether `span` ends at a phrase boundary with no restrictive modifier after it."""
    following_units = range(span.stop, units.get_sentence_range(span[0]).stop)
    if not following_units:
        return True
    rules = _get_rules(units)
    if units.match_condition(following_units[0], ","):
        lookahead_units = [
            unit for unit in following_units[1:4] if not units.match_condition(unit, rules.restriction_prefix)
        ]
        has_relative_clause = any(units.match_condition(unit, rules.agreeing_relative) for unit in following_units[1:5])
        return not has_relative_clause and not (
            lookahead_units and units.match_condition(lookahead_units[0], rules.restriction)
        )
    return units.match_condition(following_units[0], rules.boundary)


def has_same_case(chunks: Chunks, left_token: int, right_token: int) -> bool:
    """Return whether the two tokens have equal cases, both have a direct case, or either has none."""
    tokens = np.array([left_token, right_token])
    cases = get_category_codes(chunks.corpus, "Case")[chunks.shard.tag[tokens]]
    return bool(
        cases[0] == cases[1] or not cases.all() or match_condition(DIRECT_CASE_CONDITION, chunks.shard, tokens).all()
    )


def find_members_forward(units: ChunkSequence, span: range) -> list[ListMember]:
    """Return the phrase at `span` and the conjuncts that follow it."""
    rules, stop = _get_rules(units), units.get_sentence_range(span[0]).stop
    preposition = units.shard.word[span[0] - 1] if units.is_preceded_by(span[0], "ADP") else -1
    spans, is_list_closed = [_extend_over_prepositional_phrase(units, span, stop)], False
    while len(spans) < MAX_MEMBERS:
        unit = separator_unit = spans[-1].stop
        if unit >= stop or not units.match_condition(unit, rules.separator):
            break
        has_conjunction = not units.match_condition(unit, "PUNCT")
        unit += 1
        if _starts_multiword_conjunction(units, unit, stop):
            unit, has_conjunction = unit + len(rules.multiword_conjunction), True
        while unit < stop and (units.match_condition(unit, rules.conjunction) or units.shard.word[unit] == preposition):
            unit, has_conjunction = unit + 1, True
        if (
            len(spans) == 1
            and unit == separator_unit + 2
            and units.match_condition(separator_unit, ",")
            and units.match_condition(separator_unit + 1, "CCONJ")
        ):
            break  # The comma closes a parenthetical: «работники, в том числе руководители, и работодатели».
        if (
            unit >= stop
            or not units.is_noun(unit)
            or not _has_compatible_case(units, span[0], unit)
            or (is_list_closed and not has_conjunction)
        ):
            break
        next_span = _extend_over_prepositional_phrase(units, range(unit, unit + 1), stop)
        if (
            next_span.stop < stop
            and units.match_condition(next_span.stop, "VerbForm=Fin|AUX")
            and units.match_condition(separator_unit, "PUNCT")
        ):
            break
        spans.append(next_span)
        is_list_closed = has_conjunction and not _shares_complement(units, spans[-2], next_span)
    return [member for _, member in _extract_members(units, spans)]


def _starts_multiword_conjunction(units: ChunkSequence, start: int, stop: int) -> bool:
    """Return whether the language's `multiword_conjunction` begins at unit `start` and ends before `stop`."""
    conditions = _get_rules(units).multiword_conjunction
    return 0 < len(conditions) <= stop - start and all(map(units.match_condition, range(start, stop), conditions))


def _has_compatible_case(units: ChunkSequence, first_unit: int, next_unit: int) -> bool:
    """Return whether the case of `next_unit` allows coordination with `first_unit`.

    A genitive singular is often mistagged as a nominative plural («шума и вибрации»), so the dependency parse takes
    precedence there.
    """
    is_case_ambiguous = units.match_condition(first_unit, "Case=Gen") and units.match_condition(
        next_unit, f"{DIRECT_CASE_CONDITION}&Number=Plur&@conj"
    )
    return has_same_case(units.chunks, units.head[first_unit], units.head[next_unit]) or (
        is_case_ambiguous and units.chunks.shard.head[units.head[next_unit]] == units.head[first_unit]
    )


def find_members_backward(units: ChunkSequence, span: range) -> list[tuple[range, ListMember]]:
    """Return the phrase at `span` and the conjuncts that precede it, nearest first, each with its units.

    The first conjunct may be the last noun of its unit, as in «продажа домов, квартир и иных помещений».
    """
    chunks, spans = units.chunks, [span]
    while len(spans) < MAX_MEMBERS and (unit := spans[-1][0] - 2) >= units.get_sentence_range(span[0])[0]:
        is_separated = units.match_condition(unit + 1, _get_rules(units).separator + "&!;")
        if not (is_separated and units.is_noun(unit)):
            break
        if not any(has_same_case(chunks, units.head[span[0]], token) for token in (units.head[unit], units.last[unit])):
            break
        spans.append(range(unit, unit + 1))
    return _extract_members(units, spans[::-1])[::-1]


def _extend_over_prepositional_phrase(units: ChunkSequence, span: range, stop: int) -> range:
    """Extend `span` over a dependent prepositional phrase before a separator or `stop`: «договор [о залоге]»."""
    end = span.stop + 2
    if end > stop or not (units.match_condition(span.stop, "ADP") and units.is_noun(span.stop + 1)):
        return span
    if units.match_condition(end - 1, units.chunks.corpus.language.resources.noun_phrases.pieces["adverbial"]):
        return span
    is_dependent = units.first[span[0]] <= units.chunks.shard.head[units.head[end - 1]] <= units.last[span[-1]]
    return range(span[0], end) if is_dependent and (end == stop or units.match_condition(end, "PUNCT|CCONJ")) else span


def _is_action_noun(units: ChunkSequence, token: int) -> bool:
    return units.chunks.get_lemma(token).endswith(_get_rules(units).action_endings)


def _shares_complement(units: ChunkSequence, left_span: range, right_span: range) -> bool:
    """Return whether both spans are headed by action nouns and share the complement in `right_span`."""
    has_only_right_complement = (
        units.head[left_span[0]] == units.last[left_span[-1]] and units.head[right_span[0]] < units.last[right_span[-1]]
    )
    return (
        bool(has_only_right_complement)
        and _is_action_noun(units, units.head[left_span[0]])
        and _is_action_noun(units, units.head[right_span[0]])
    )


def _shares_head(units: ChunkSequence, first_span: range, later_span: range) -> bool:
    """Return whether `later_span` may be another object of the preposition in `first_span`: «плату за воду, газ»."""
    if (
        len(first_span) == 1
        or not units.match_condition(first_span[-2], "ADP")
        or units.is_preceded_by(later_span[0], ";")
    ):
        return False
    return bool(units.shard.word[first_span[0]] != units.shard.word[later_span[0]]) and has_same_case(
        units.chunks, units.head[first_span[-1]], units.head[later_span[0]]
    )


def _extract_members(units: ChunkSequence, spans: list[range]) -> list[tuple[range, ListMember]]:
    """Return each of the coordinated `spans` that is a member of the list, with that member."""

    def is_elliptical(index: int) -> bool:
        return any(_shares_complement(units, spans[index], later_span) for later_span in spans[index + 1 : index + 4])

    return [
        (span, replace(member, is_elliptical=is_elliptical(index)))
        for index, span in enumerate(spans)
        if not _shares_head(units, spans[0], span) and (member := extract_member(units, span))
    ]


def find_members_after_colon(units: ChunkSequence, colon: int) -> list[ListMember]:
    """Return the members of the list after the unit `colon`, in the same sentence or in the following paragraphs."""
    if colon + 1 in units.get_sentence_range(colon):
        return find_members_forward(units, range(colon + 1, colon + 2)) if units.is_noun(colon + 1) else []
    members = []
    sentence = int(units.chunks.shard.sentence[units.head[colon]])
    for item in islice(_iter_list_items(units.chunks, sentence), MAX_MEMBERS):
        if len(item.head) and item.is_noun(0):
            member = extract_member(item, _extend_over_prepositional_phrase(item, range(1), len(item.head)))
            if member and not (
                len(item.head) > 2 and item.match_condition(1, _get_rules(item).separator + "|VERB|AUX")
            ):
                members.append(member)
    return members


def _iter_list_items(chunks: Chunks, sentence: int) -> Iterator[ChunkSequence]:
    """Yield the first sentence of each paragraph after `sentence`, while the paragraphs have the same list style."""
    list_style, document = None, chunks.shard.sentences.document[sentence]
    for item_chunks, first_sentence in _iter_following_paragraphs(chunks, sentence):
        sentences = item_chunks.shard.sentences
        text: str = sentences.text[first_sentence].as_py()
        marker = LIST_MARKER_PATTERN.match(text)
        item_style = (
            (marker[1] or marker[2])
            if marker
            else "item"
            if sentences.kind[first_sentence] == ITEM
            else text[0].islower()
        )
        list_style = list_style or item_style
        if (
            not item_style
            or item_style != list_style
            or sentences.document[first_sentence] != document
            or sentences.kind[first_sentence] == HEADING
        ):
            return
        yield ChunkSequence(item_chunks, np.array([first_sentence]))
        if text.endswith(":") or (item_style is True and text.endswith(".")):
            return


def _iter_following_paragraphs(chunks: Chunks, sentence: int) -> Iterator[tuple[Chunks, int]]:
    """Yield the chunks and the first sentence index of each paragraph after `sentence`, across shard boundaries."""
    corpus, paragraph = chunks.corpus, chunks.shard.sentences.paragraph[sentence]
    while True:
        paragraphs = chunks.shard.sentences.paragraph
        while (first_sentence := int(np.searchsorted(paragraphs, paragraph, "right"))) < len(paragraphs):
            paragraph = paragraphs[first_sentence]
            yield chunks, first_sentence
        next_shard_index = corpus.shard_starts.index(chunks.shard.first_token) + 1
        if next_shard_index == corpus.shard_count:
            return
        chunks = Chunks(corpus.load_shard(next_shard_index))
