"""The reverse index: the equivalents of each language in alphabetical order, each with its entries."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from slovnik.core.collation import compute_sort_keys
from slovnik.dictionary.model import Link
from slovnik.dictionary.sections.equivalents import ReverseRow


class ReverseEntry(NamedTuple):
    text: str
    entries: tuple[Link, ...]
    is_automatic: bool
    """True if the editor has confirmed it for none of `entries`."""


def build_reverse_index(rows: Iterable[ReverseRow], language_code: str) -> dict[str, list[ReverseEntry]]:
    """Group `rows` by their language code, excluding `language_code`, which is that of the dictionary."""
    groups: dict[str, dict[str, list[ReverseRow]]] = defaultdict(lambda: defaultdict(list))
    for row in sorted(rows):
        if row.language != language_code:
            groups[row.language][row.text].append(row)
    return {
        code: [
            ReverseEntry(
                text,
                tuple(dict.fromkeys(row.entry for row in rows_by_text[text])),
                all(row.is_automatic for row in rows_by_text[text]),
            )
            for text in sorted(rows_by_text, key=compute_sort_keys(rows_by_text, code).__getitem__)
        ]
        for code, rows_by_text in groups.items()
    }
