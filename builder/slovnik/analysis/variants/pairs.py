"""The variant pair that every detector yields, and its conversion to and from a table."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np
import pandas as pd

from slovnik.core.arrays import Ints
from slovnik.core.columns import get_rows

VariantKind = Literal["spelling", "yo", "hyphen", "transliteration", "layout", "typo", "term", "abbreviation"]


@dataclass(frozen=True, eq=False)
class VariantForm:
    key: str
    text: str
    by_corpus: Ints
    selector: str
    """What was counted; see `format_selector`."""

    @cached_property
    def frequency(self) -> int:
        return int(self.by_corpus.sum())


@dataclass(frozen=True)
class VariantPair:
    preferred: VariantForm
    variant: VariantForm
    kind: VariantKind
    strength: float = 0
    """If several pairs have the same variant, the one with the highest strength is used."""


def format_selector(
    method: Literal["word", "form", "word_forms", "splits", "phrase", "postposed_phrase"], ids: Iterable[int]
) -> str:
    """Serialize the occurrences of a form as the `method` of `collect_variant_occurrences` and its argument `ids`."""
    return " ".join([method, *map(str, ids)])


def sort_by_frequency(first: VariantForm, second: VariantForm) -> tuple[VariantForm, VariantForm]:
    """Return the more frequent form first. A tie is broken by `text`."""
    is_sorted = (-first.frequency, first.text) <= (-second.frequency, second.text)
    return (first, second) if is_sorted else (second, first)


def build_pair_table(pairs: Sequence[VariantPair]) -> pd.DataFrame:
    """Return one row for each of `pairs`, with the columns of both tables of `Variants` and `strength`."""
    forms_by_side = {"preferred": [pair.preferred for pair in pairs], "variant": [pair.variant for pair in pairs]}
    table = pd.DataFrame({side: [form.text for form in forms] for side, forms in forms_by_side.items()}, dtype="str")
    table["kind"] = pd.Series([pair.kind for pair in pairs], dtype="str")
    for side, forms in forms_by_side.items():
        table[f"{side}_frequency"] = np.array([form.frequency for form in forms], np.int64)
    for side, forms in forms_by_side.items():
        table[f"{side}_key"] = pd.Series([form.key for form in forms], dtype="str")
        table[f"{side}_by_corpus"] = pd.Series([form.by_corpus.tolist() for form in forms], dtype=object)
        table[f"{side}_selector"] = pd.Series([form.selector for form in forms], dtype="str")
    return table.assign(strength=np.array([pair.strength for pair in pairs], float))


def parse_pair_table(table: pd.DataFrame) -> list[VariantPair]:
    return [
        VariantPair(
            VariantForm(row.preferred_key, row.preferred, row.preferred_by_corpus, row.preferred_selector),
            VariantForm(row.variant_key, row.variant, row.variant_by_corpus, row.variant_selector),
            row.kind,
            row.strength,
        )
        for row in get_rows(table)
    ]
