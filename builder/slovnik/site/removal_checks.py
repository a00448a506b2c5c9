"""Aborts a build that would retire published URLs because a corpus is missing or the language is wrong."""

from __future__ import annotations

from collections.abc import Collection
from itertools import chain, product
from pathlib import Path
from string import ascii_lowercase
from typing import TYPE_CHECKING

from slovnik.core.errors import SlovnikError
from slovnik.core.identity import compute_stable_id, get_entry_url, get_key_words, normalize_text
from slovnik.dictionary.urls import LIVE, PublishedPage, UrlRegistry

if TYPE_CHECKING:
    from slovnik.corpus.store import Corpus

MAX_UNATTESTED_RATIO = 0.05
"""For a registry without corpus names: the ratio of entries that may become unattested without confirmation."""
MAX_LISTED_HEADWORDS = 5
CONFIRMATION_HINT = (
    "The site was not changed. If the removal is intended, run `slovnik build --allow-removal` once, "
    "and keep the updated {registry_name}."
)


def get_corpus_names(corpus: Corpus) -> list[str]:
    """Return the names of the corpora that have at least one word."""
    return [name for name, word_count in zip(corpus.names, corpus.sizes, strict=True) if word_count]


def check_language(registry_file: Path, url_registry: UrlRegistry, language_code: str) -> None:
    """Raise `SlovnikError` if the entry URLs in `url_registry` hash a language other than `language_code`."""
    live_entries = _get_live_entries(url_registry)
    other_codes = ("".join(letters) for length in (2, 3) for letters in product(ascii_lowercase, repeat=length))
    for published_code in chain([language_code], other_codes):
        if all(page.url == get_entry_url(compute_stable_id(published_code, page.key)) for page in live_entries):
            if published_code == language_code:
                return
            raise SlovnikError(
                f"{registry_file}: the dictionary was published with language «{published_code}», and this build uses "
                f"«{language_code}», which would retire all {len(live_entries):,} entry URLs. "
                "Correct --lang or «language:». " + CONFIRMATION_HINT.format(registry_name=registry_file.name)
            )


def check_corpora(
    registry_file: Path,
    url_registry: UrlRegistry,
    published_names: Collection[str],
    corpus: Corpus,
    retained_keys: Collection[str],
) -> None:
    """Raise `SlovnikError` if a published corpus is missing from `corpus`.

    `published_names` are the corpora of the last build, if recorded. `retained_keys` are the keys that have an entry
    or a successor in this build, so that a new lemma is not mistaken for a removed text.
    """
    corpus_names = get_corpus_names(corpus)
    missing_names = sorted(set(published_names) - set(corpus_names))
    if published_names and not missing_names:
        return
    live_entries = _get_live_entries(url_registry)
    lost_entries = [page for page in live_entries if page.key not in retained_keys]
    unattested_entries = _find_unattested_entries(lost_entries, corpus)
    if missing_names:
        is_renamed = not unattested_entries and not set(corpus_names) <= set(published_names)
        if is_renamed:
            return
        cause = "; ".join(f"the published corpus «{name}» is missing or has no readable text" for name in missing_names)
    elif len(unattested_entries) > MAX_UNATTESTED_RATIO * len(live_entries):
        cause = "a published corpus appears to be missing or empty"
    else:
        return
    if unattested_entries:
        headwords = ", ".join(page.headword for page in unattested_entries[:MAX_LISTED_HEADWORDS])
        cause += (
            f". Published entries that no longer occur in the texts: {len(unattested_entries):,}, including {headwords}"
        )
    raise SlovnikError(
        f"{registry_file}: {cause}. Restore the texts; `slovnik corpus` lists the files that are read. "
        + CONFIRMATION_HINT.format(registry_name=registry_file.name)
    )


def _get_live_entries(url_registry: UrlRegistry) -> list[PublishedPage]:
    return [page for page in url_registry.values() if page.key and page.state == LIVE]


def _find_unattested_entries(entries: list[PublishedPage], corpus: Corpus) -> list[PublishedPage]:
    """Return the `entries` whose key and headword each contain a word that is not a lemma or form in `corpus`."""
    if not entries:
        return []
    vocabulary = {*corpus.words["folded"], *corpus.forms["folded"]}
    return [
        page
        for page in entries
        if not vocabulary.issuperset(get_key_words(normalize_text(page.key)))
        and not vocabulary.issuperset(normalize_text(page.headword).split())
    ]
