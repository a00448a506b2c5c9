"""Compiles a token condition into filters on the form, word, tag and relation ids of a corpus."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from slovnik.core.arrays import Ints, Mask
from slovnik.core.columns import is_in
from slovnik.core.pattern_syntax import Condition, TokenTest
from slovnik.corpus.store import Corpus, cache_per_corpus

COLUMN_BY_TEST_KIND = {
    "any": "tag",
    "form": "form",
    "lemma": "word",
    "pos": "tag",
    "feature": "tag",
    "relation": "relation",
}
MAX_COMPARED_RANGES = 5
"""Up to this many id ranges, comparing a column with each range is faster than a lookup table."""
MAX_CACHED_TABLE_SIZE = 5000


@dataclass(frozen=True)
class ColumnFilter:
    """A set of values of a shard column. To save memory, `ids` is the smaller of the set and its complement."""

    column: str
    size: int
    ids: Ints
    negated: bool
    ranges: list[tuple[int, int]] | None
    """The start and stop of each run in `ids`, or None if there are many. The tags of a part of speech are one run."""

    @classmethod
    def from_mask(cls, column: str, mask: Mask) -> "ColumnFilter":
        negated = 2 * np.count_nonzero(mask) > len(mask)
        ids = np.flatnonzero(~mask if negated else mask)
        gaps = np.flatnonzero(ids[1:] - ids[:-1] > 1)
        ranges = None
        if len(gaps) < MAX_COMPARED_RANGES:
            starts, ends = ids[:1].tolist() + ids[gaps + 1].tolist(), ids[gaps].tolist() + ids[-1:].tolist()
            ranges = [(start, end + 1) for start, end in zip(starts, ends, strict=True)]
        return cls(column, len(mask), ids, bool(negated), ranges)

    def match_values(self, values: Ints) -> Mask:
        if self.ranges is None or max(len(values), self.size) < MAX_CACHED_TABLE_SIZE:
            lookup_table = self._cached_table if self.size < MAX_CACHED_TABLE_SIZE else self._build_lookup_table()
            return lookup_table.take(values, mode="wrap")
        in_range = np.zeros(len(values), bool)
        for start, stop in self.ranges:
            in_range |= values == start if stop == start + 1 else (values >= start) & (values < stop)
        return ~in_range if self.negated else in_range

    @cached_property
    def _cached_table(self) -> Mask:
        return self._build_lookup_table()

    def _build_lookup_table(self) -> Mask:
        lookup_table = np.full(self.size, self.negated)
        lookup_table[self.ids] = not self.negated
        return lookup_table


@cache_per_corpus
def compile_condition(corpus: Corpus, condition: Condition) -> list[list[ColumnFilter]]:
    """Return `condition` in conjunctive normal form: a token must match at least one filter of every inner list.

    Clauses that test only the same column are merged, and the cheapest clauses come first.
    """
    merged_masks: dict[str, Mask] = {}
    multi_column_clauses = []
    for clause in condition.clauses:
        masks = _build_clause_masks(corpus, clause)
        if len(masks) == 1:
            [(column, mask)] = masks.items()
            merged_masks[column] = mask & merged_masks[column] if column in merged_masks else mask
        else:
            multi_column_clauses.append([ColumnFilter.from_mask(column, mask) for column, mask in masks.items()])
    single_column_clauses = [[ColumnFilter.from_mask(column, mask)] for column, mask in merged_masks.items()]
    return sorted(
        single_column_clauses + multi_column_clauses,
        key=lambda filters: sum(column_filter.ranges is None for column_filter in filters),
    )


@cache_per_corpus
def find_ids_by_spelling(corpus: Corpus, column: str, normalized_text: str) -> Ints:
    """Return the ids of the forms (`column` is "form") or words ("word") that normalize to `normalized_text`."""
    spellings, ids = _sort_spellings(corpus, column)
    return ids[bisect_left(spellings, normalized_text, key=str) : bisect_right(spellings, normalized_text, key=str)]


@cache_per_corpus
def _sort_spellings(corpus: Corpus, column: str) -> tuple[pa.Array, Ints]:
    spellings = pa.array((corpus.forms if column == "form" else corpus.words)["folded"])
    order = pc.sort_indices(spellings)
    return spellings.take(order), order.to_numpy().astype(np.int32)


def _build_clause_masks(corpus: Corpus, clause: tuple[TokenTest, ...]) -> dict[str, Mask]:
    """Return a mask of the matching ids for each column that `clause` tests."""
    vocabularies = {"form": corpus.forms, "word": corpus.words, "tag": corpus.tags, "relation": corpus.relations}
    columns = {COLUMN_BY_TEST_KIND[test.kind] for test in clause}
    masks = {column: np.zeros(len(vocabularies[column]), bool) for column in columns}
    for test in clause:
        mask, ids = masks[COLUMN_BY_TEST_KIND[test.kind]], _find_matching_ids(corpus, test)
        if test.negated:
            previous_values = mask[ids]
            mask[:], mask[ids] = True, previous_values
        else:
            mask[ids] = True
    return masks


@cache_per_corpus
def _match_tags(corpus: Corpus, category: str, values: tuple[str, ...]) -> Mask:
    return is_in(corpus.tags[category], values)


def _find_matching_ids(corpus: Corpus, test: TokenTest) -> Ints | Mask:
    """Return the ids that match `test`, as indices or as a mask. `test.negated` is ignored."""
    match test.kind:
        case "form" | "lemma":
            return np.concatenate(
                [find_ids_by_spelling(corpus, COLUMN_BY_TEST_KIND[test.kind], value) for value in test.values]
            )
        case "pos":
            return _match_tags(corpus, "pos", test.values)
        case "feature" if test.category in corpus.tags:
            return _match_tags(corpus, test.category, test.values)
        case "relation":
            return np.array([bool({name, name.partition(":")[0]} & {*test.values}) for name in corpus.relations], bool)
    return np.full(len(corpus.tags), test.kind == "any")
