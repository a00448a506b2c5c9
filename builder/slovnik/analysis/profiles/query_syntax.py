"""Parsing and validation of a profile query: a pattern of two to four tokens, at least one of them an open slot."""

from dataclasses import dataclass

from slovnik.core.pattern_syntax import Condition, Element, PatternError, TokenTest, normalize_pattern, parse_pattern
from slovnik.corpus.store import NON_WORD_POS

MIN_POSITIONS, MAX_POSITIONS = 2, 4


@dataclass(frozen=True)
class Query:
    text: str
    positions: tuple[Condition, ...]
    slots: tuple[int, ...]
    """The open positions, 1-based."""


def parse_query(text: str) -> Query:
    text = normalize_pattern(text)
    elements, *extra_alternatives = parse_pattern(text).alternatives
    if extra_alternatives:
        slash_offset = text.rindex("/", 0, extra_alternatives[0][0].position)
        message = "A query allows no «/». To match either of two words, write word1|word2."
        raise PatternError(text, slash_offset, message)
    conditions = tuple(_extract_condition(text, element) for element in elements)
    if not MIN_POSITIONS <= len(conditions) <= MAX_POSITIONS:
        offset = len(text) + 1 if len(conditions) < MIN_POSITIONS else elements[MAX_POSITIONS].position
        message = (
            f"A query requires {MIN_POSITIONS} to {MAX_POSITIONS} positions, as in «VERB ADP X»; "
            f"this query has {len(conditions)}."
        )
        raise PatternError(text, offset, message)
    tests_by_position = list(enumerate(map(get_token_tests, conditions), 1))
    slots = [position for position, tests in tests_by_position if any(test.kind == "any" for test in tests)]
    slots = slots or [position for position, tests in tests_by_position if all(map(_is_grammatical_test, tests))]
    if not slots:
        message = "The query has no open slot. Write a capital X in the position to profile."
        raise PatternError(text, elements[-1].position, message)
    return Query(text, conditions, tuple(slots))


def get_token_tests(condition: Condition) -> list[TokenTest]:
    return [test for clause in condition.clauses for test in clause]


def _is_grammatical_test(test: TokenTest) -> bool:
    return test.kind in ("pos", "feature", "relation") and (test.negated or test.values[0] not in NON_WORD_POS)


def _extract_condition(query_text: str, element: Element) -> Condition:
    """Return the condition of `element`. Raise `PatternError` if it is a capture, a group or a repetition."""
    if element.name:
        raise PatternError(query_text, element.position, "A query allows no named captures. Mark the open slot with X.")
    if not isinstance(element.body, Condition):
        raise PatternError(query_text, element.position, "A query allows no groups, ^ or $: each position is one word.")
    if (element.min_repeats, element.max_repeats) != (1, 1):
        message = "A query allows no ?, * or +: each position is exactly one word."
        raise PatternError(query_text, element.end - 1, message)
    return element.body
