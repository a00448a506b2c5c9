"""The editor's decisions, indexed by entry keys, pair rows and occurrences instead of names."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from slovnik.core.identity import normalize_text
from slovnik.core.language import Language
from slovnik.dictionary.curation.language_names import resolve_language_code
from slovnik.dictionary.curation.merge_counts import MergeCounts
from slovnik.dictionary.curation.model import CuratedEntry, EntryEdits, SenseEdits
from slovnik.dictionary.curation.names import normalize_input

KeyPath = tuple[str, ...]
"""The YAML keys that lead to a decision in entries.yml."""


@dataclass
class CuratedSense:
    """A sense with the rows that are assigned to it and not rejected there."""

    key_path: KeyPath
    edits: SenseEdits
    pair_rows: list[int] = field(default_factory=list)
    related_keys: list[str] = field(default_factory=list)
    occurrences: list[int] = field(default_factory=list)


@dataclass
class Decisions:
    """Every mapping is by entry key unless its docstring says otherwise."""

    entries: dict[str, CuratedEntry] = field(default_factory=dict)
    headwords: dict[str, str] = field(default_factory=dict)
    """The editor's text, where it replaces the generated headword."""
    merged: dict[str, str] = field(default_factory=dict)
    """The final target of each merge that involves a phrase, and of each duplicate of a curated phrase.

    A merge of two words is a lemma correction instead.
    """
    abbreviations: dict[str, str] = field(default_factory=dict)
    """The part of `merged` that is automatic: the entry that each abbreviation shares with its full form."""
    merge_counts: dict[str, MergeCounts] = field(default_factory=dict)
    """By target key. Covers the variants that the editor listed, and `abbreviations`."""
    merged_entries: dict[str, list[CuratedEntry]] = field(default_factory=dict)
    """By target key, the curated entries of its variants, unless they are rejected."""
    senses: dict[str, list[CuratedSense]] = field(default_factory=dict)
    """In display order: the entry's own, then those of the variants that are merged into it."""
    collocations: dict[int, str] = field(default_factory=dict)
    """The status by row of `Sketches.pairs`."""
    relations: dict[tuple[str, str], str] = field(default_factory=dict)
    """The verdict or kind, by the keys of the curated entry and of the related entry."""
    chosen_examples: dict[str, dict[int, str]] = field(default_factory=lambda: defaultdict(dict))
    """The status, pinned or accepted, by occurrence."""
    rejected_examples: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    """A substring of each rejected sentence."""
    key_paths: dict[int | tuple[str, str], list[KeyPath]] = field(default_factory=lambda: defaultdict(list))
    """By key of `collocations` or `relations`, its locations in entries.yml, which may be under either member."""
    unmatched: list[str] = field(default_factory=list)
    """A warning for each decision that matches nothing in the corpus."""

    def get_keys_by_status(self, status: str) -> list[str]:
        return [key for key, entry in self.entries.items() if entry.edits.status == status]

    def is_curated(self, key: str) -> bool:
        return key in self.entries or key in self.merged_entries

    def list_abbreviation_keys(self, key: str) -> list[str]:
        return [short_key for short_key, target_key in self.abbreviations.items() if target_key == key]

    def list_entries(self, key: str) -> list[CuratedEntry]:
        """Return the curated entry of `key`, followed by those of the variants merged into it."""
        return [entry for entry in (self.entries.get(key), *self.merged_entries.get(key, ())) if entry]

    def list_edits(self, key: str) -> list[EntryEdits]:
        return [entry.edits for entry in self.list_entries(key)]

    def get_definitions(self, key: str) -> list[str]:
        return _get_distinct_texts(edits.definition for edits in self.list_edits(key))

    def get_first_definition(self, key: str) -> str:
        """Return the editor's definition of the entry `key`, or else that of its first defined sense, or ""."""
        edit_list = [*self.list_edits(key), *(sense.edits for sense in self.senses.get(key, ()))]
        return next((edits.definition for edits in edit_list if edits.definition), "")

    def get_note(self, key: str) -> str:
        return join_distinct_texts((edits.note for edits in self.list_edits(key)), "\n")

    def get_equivalent_statuses(self, key: str, language: Language) -> dict[tuple[str, str], str]:
        """Map each equivalent in the entry `key` or its senses to its status in entries.yml, which may be "rejected".

        The keys are those of `identify_equivalent`. No automatic equivalent with such a key may be published.
        """
        return {
            identify_equivalent(code, text, language): status
            for entry_edits in self.list_edits(key)
            for _, edits in entry_edits.list_scopes()
            for code, terms in edits.translation.items()
            for text, status in terms.items()
        }


def identify_equivalent(code: str, text: str, language: Language) -> tuple[str, str]:
    """Return the language code without subtags and the normalized `text`. `language` is that of the dictionary."""
    return resolve_language_code(code, language).partition("-")[0].lower(), normalize_text(text)


def get_longest_fragment(example: str) -> str:
    """Return the longest substring of `example` that contains no ellipsis."""
    return max((fragment.strip() for fragment in normalize_input(example).split("…")), key=len)


def join_distinct_texts(texts: Iterable[str], separator: str) -> str:
    return separator.join(_get_distinct_texts(texts))


def _get_distinct_texts(texts: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, texts)))
