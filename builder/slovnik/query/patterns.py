"""The pattern matcher. It is vectorized over a shard: each partial match is one row of a set of arrays."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from operator import ior

import numpy as np

from slovnik.core.arrays import Ints, Mask
from slovnik.core.pattern_syntax import Condition, Element, Pattern, parse_condition, parse_pattern
from slovnik.corpus.store import Corpus, Shard
from slovnik.query.conditions import ColumnFilter, compile_condition

MAX_FRONTIER_GROWTH = 8
SPARSE_MATCH_DIVISOR = 12
"""When fewer than one token in this many still matches, the remaining clauses are tested on those tokens only."""
MIN_CACHED_SHARD_TOKENS, MAX_CACHED_MASKS = 50_000, 48
MIN_START_DIVISOR = 50

Frontier = dict[str, Ints]
"""Partial matches, as the columns "start", "end" (the next token to read), "limit" (the end of the sentence), and
"<name> start" and "<name> end" for each capture."""


@dataclass(frozen=True)
class Spans:
    """Token ranges `start:end` in a shard. Both are -1 where a capture did not participate in the match."""

    start: Ints
    end: Ints


@dataclass(frozen=True)
class Matches(Spans):
    captures: dict[str, Spans]


def match_condition(condition: Condition | str, shard: Shard, tokens: Ints | None = None) -> Mask:
    """Return a mask of the `tokens` (default: all in `shard`) that match `condition`, such as `NOUN|PROPN&Case=Gen`."""
    if isinstance(condition, str):
        condition = parse_condition(condition)
    if len(shard) < MIN_CACHED_SHARD_TOKENS or (
        tokens is not None and len(tokens) < len(shard) // SPARSE_MATCH_DIVISOR
    ):
        return _evaluate_condition(condition, shard, tokens)
    mask = _get_shard_mask(condition, shard)
    return mask.copy() if tokens is None else mask.take(tokens, mode="wrap")


def _get_shard_mask(condition: Condition, shard: Shard) -> Mask:
    masks = shard.condition_masks
    if (mask := masks.get(condition)) is None:
        if len(masks) >= MAX_CACHED_MASKS:
            masks.clear()
        mask = masks[condition] = _evaluate_condition(condition, shard, None)
    return mask


def _evaluate_condition(condition: Condition, shard: Shard, tokens: Ints | None) -> Mask:
    token_count = len(shard) if tokens is None else len(tokens)
    clauses = compile_condition(shard.corpus, condition)
    if not clauses or not all(clauses):
        return np.full(token_count, not clauses)
    mask = _match_clause(clauses[0], shard, tokens)
    for clause in clauses[1:]:
        if np.count_nonzero(mask) < token_count // SPARSE_MATCH_DIVISOR:
            rows = np.flatnonzero(mask)
            mask[rows] = _match_clause(clause, shard, rows if tokens is None else tokens.take(rows))
        else:
            mask &= _match_clause(clause, shard, tokens)
    return mask


def _match_clause(clause: list[ColumnFilter], shard: Shard, tokens: Ints | None) -> Mask:
    columns = (getattr(shard, column_filter.column) for column_filter in clause)
    values = columns if tokens is None else (column.take(tokens) for column in columns)
    return reduce(ior, map(ColumnFilter.match_values, clause, values))


def has_dependent(condition: Condition | str, shard: Shard) -> Mask:
    """Return a mask of the tokens in `shard` that have a dependent matching `condition`."""
    mask = np.zeros(len(shard), bool)
    dependents = np.flatnonzero(match_condition(condition, shard))
    mask[shard.head[dependents[shard.head[dependents] != dependents]]] = True
    return mask


def match_inflections(condition: Condition, corpus: Corpus) -> Mask:
    """Return a mask of the rows of `corpus.inflections` that can match `condition`.

    The table has no relation column, so a clause that tests a relation matches every row.
    """
    inflections = corpus.inflections
    mask = np.ones(len(inflections), bool)
    for clause in compile_condition(corpus, condition):
        if all(column_filter.column != "relation" for column_filter in clause):
            mask &= np.any(
                [column_filter.match_values(inflections[column_filter.column].to_numpy()) for column_filter in clause],
                axis=0,
            )
    return mask


def find_matches(pattern: Pattern | str, shard: Shard, starts: Ints | None = None) -> Matches:
    """Return all matches of `pattern`, including nested and overlapping ones, sorted by start and then by end.

    `starts` restricts the start tokens. Pass it when the first element of `pattern` matches many tokens.
    """
    if isinstance(pattern, str):
        pattern = parse_pattern(pattern)
    if starts is None:
        starts = np.flatnonzero(_match_start_tokens(pattern, shard))
    frontier = {"start": starts, "end": starts, "limit": shard.bounds[1:].take(shard.sentence.take(starts))}
    frontier = _match_pattern(pattern, shard, frontier)
    del frontier["limit"]
    frontier = _deduplicate_rows(_filter_rows(frontier, frontier["end"] > frontier["start"]))
    capture_names = [column.removesuffix(" start") for column in frontier if column.endswith(" start")]
    captures = {name: Spans(frontier[f"{name} start"], frontier[f"{name} end"]) for name in capture_names}
    return Matches(frontier["start"], frontier["end"], captures)


def _match_start_tokens(pattern: Pattern, shard: Shard) -> Mask:
    """Return a mask of the tokens at which a match of `pattern` can start."""
    mask = np.zeros(len(shard), bool)
    for sequence in pattern.alternatives:
        mask |= _match_sequence_starts(sequence, shard)
    return mask


def _match_sequence_starts(sequence: Sequence[Element], shard: Shard) -> Mask:
    """Test the leading elements of `sequence` whose offset is fixed, until few tokens remain."""
    mask = np.ones(len(shard), bool)
    for offset, element in enumerate(sequence[: len(shard)]):
        if element.body == "^" and not offset:
            mask[:] = False
            mask[shard.bounds[:-1]] = True
        if not element.min_repeats or isinstance(element.body, str):
            break
        if isinstance(element.body, Pattern):
            mask[: len(shard) - offset] &= _match_start_tokens(element.body, shard)[offset:]
            break
        mask[: len(shard) - offset] &= match_condition(element.body, shard)[offset:]
        if element.max_repeats > 1 or np.count_nonzero(mask) < len(shard) // MIN_START_DIVISOR:
            break
    return mask


def _match_pattern(pattern: Pattern, shard: Shard, frontier: Frontier) -> Frontier:
    results = []
    for sequence in pattern.alternatives:
        current_frontier = frontier
        for element in sequence:
            current_frontier = _limit_growth(_match_repeats(element, shard, current_frontier), frontier)
        results.append(current_frontier)
    return _concatenate_frontiers(results)


def _match_repeats(element: Element, shard: Shard, frontier: Frontier) -> Frontier:
    results = [] if element.min_repeats else [frontier]
    if element.name:
        frontier = frontier | {f"{element.name} start": frontier["end"]}
    initial_frontier = frontier
    for _ in range(element.max_repeats):
        frontier = _limit_growth(_match_element(element, shard, frontier), initial_frontier)
        results.append(frontier | {f"{element.name} end": frontier["end"]} if element.name else frontier)
        if not len(frontier["end"]):
            break
    return _concatenate_frontiers(results)


def _match_element(element: Element, shard: Shard, frontier: Frontier) -> Frontier:
    """Advance `frontier` over one repetition of `element`."""
    position, limit = frontier["end"], frontier["limit"]
    if isinstance(element.body, Pattern):
        return _match_pattern(element.body, shard, frontier)
    if not len(position):
        return frontier
    if isinstance(element.body, Condition):
        mask = (position < limit) & match_condition(element.body, shard, np.minimum(position, limit - 1))
        frontier = _filter_rows(frontier, mask)
        return frontier | {"end": frontier["end"] + 1}
    anchor_position = limit if element.body == "$" else shard.bounds[shard.sentence[limit - 1]]
    return _filter_rows(frontier, position == anchor_position)


def _filter_rows(frontier: Frontier, mask: Mask) -> Frontier:
    rows = mask.nonzero()[0]
    return {name: column.take(rows) for name, column in frontier.items()}


def _limit_growth(frontier: Frontier, initial_frontier: Frontier) -> Frontier:
    """Deduplicate `frontier` if it has over `MAX_FRONTIER_GROWTH` times as many rows as `initial_frontier`.

    A pattern such as `X* X* X*` produces exponentially many duplicates, but deduplication needs an expensive sort.
    """
    is_too_large = len(frontier["end"]) > MAX_FRONTIER_GROWTH * len(initial_frontier["end"])
    return _deduplicate_rows(frontier) if is_too_large else frontier


def _deduplicate_rows(frontier: Frontier) -> Frontier:
    order = np.argsort(frontier["start"], kind="stable")
    if np.diff(frontier["start"][order]).all():
        return {name: column[order].astype(np.int64, copy=False) for name, column in frontier.items()}
    matrix = np.stack(list(frontier.values()))
    matrix = matrix[:, np.lexsort(matrix[::-1])]
    is_distinct = np.ones(matrix.shape[1], bool)
    is_distinct[1:] = (matrix[:, 1:] != matrix[:, :-1]).any(axis=0)
    return dict(zip(frontier, matrix[:, is_distinct], strict=True))


def _concatenate_frontiers(frontiers: list[Frontier]) -> Frontier:
    if len(frontiers) == 1:
        return dict(frontiers[0])
    column_names = dict.fromkeys(name for frontier in frontiers for name in frontier)
    return {
        name: np.concatenate(
            [frontier[name] if name in frontier else np.full(len(frontier["end"]), -1) for frontier in frontiers]
        )
        for name in column_names
    }
