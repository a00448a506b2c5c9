"""Resolves merges of single words, which are implemented as lemma corrections, and builds the errors of merges."""

from collections.abc import Mapping, Sequence

from slovnik.core.errors import SlovnikError
from slovnik.core.identity import normalize_text
from slovnik.core.language import Language
from slovnik.core.messages import Message
from slovnik.dictionary.curation.model import CuratedEntry
from slovnik.dictionary.curation.names import EntryName
from slovnik.query.word_lookup import tokenize_text


def find_word_merges(entries: Sequence[CuratedEntry], language: Language) -> dict[str, CuratedEntry]:
    """Map each normalized word that is merged into a word to the last single-word entry in its chain of merges.

    Raises SlovnikError if a word is a variant of two entries, or if the chain is a cycle.
    """

    def get_merge_key(name: EntryName) -> str:
        """A word is merged under every part of speech, so only a phrase keeps its qualifier."""
        return normalize_text(name.text) + ("" if _is_word(name.text, language) else name.qualifier)

    parents: dict[str, CuratedEntry] = {}
    for entry in entries:
        for variant in entry.edits.variants:
            merge_key = get_merge_key(EntryName.from_entry_key(variant))
            if merge_key != get_merge_key(entry.parsed_name) and parents.setdefault(merge_key, entry) is not entry:
                raise make_shared_variant_error(variant, parents[merge_key], entry)
    targets = {}
    for merge_key, parent in parents.items():
        chain = [parent]
        while next_parent := parents.get(get_merge_key(chain[-1].parsed_name)):
            if next_parent in chain:
                raise make_merge_cycle_error(chain[chain.index(next_parent) :])
            chain.append(next_parent)
        word_entries = [entry for entry in chain if _is_word(entry.parsed_name.text, language)]
        if word_entries and _is_word(merge_key, language):
            targets[merge_key] = word_entries[-1]
    return targets


def is_word_merge(variant: str, entry: CuratedEntry, targets: Mapping[str, CuratedEntry], language: Language) -> bool:
    """Whether `variant` is merged by a lemma correction. `targets` is the result of `find_word_merges`."""
    text = EntryName.from_entry_key(variant).text
    return _is_word(text, language) and (normalize_text(text) in targets or _is_word(entry.parsed_name.text, language))


def make_shared_variant_error(variant: str, first_entry: CuratedEntry, second_entry: CuratedEntry) -> SlovnikError:
    cause = Message(
        "shared_variant",
        "«{variant}» is a variant of both «{first}» and «{second}». Remove it from one of them.",
        variant=variant,
        first=first_entry.key,
        second=second_entry.key,
    )
    return second_entry.build_error(cause, "variants")


def make_merge_cycle_error(cycle: Sequence[CuratedEntry]) -> SlovnikError:
    cause = Message(
        "merge_cycle",
        "{first} and «{last}» list each other as variants. "
        "Choose the entry to keep, and remove it from the other's variants.",
        first=", ".join(f"«{entry.key}»" for entry in cycle[:-1]),
        last=cycle[-1].key,
    )
    return cycle[0].build_error(cause, "variants")


def _is_word(text: str, language: Language) -> bool:
    return len(tokenize_text(text, language)) == 1
