"""The alphabetical index."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Sequence
from itertools import batched
from math import ceil
from typing import NamedTuple

from rapidfuzz.distance import Prefix

from slovnik.core.collation import compute_sort_keys, find_initial_letters
from slovnik.core.language import Language
from slovnik.core.normalization import strip_accents
from slovnik.core.output_files import SiteFile
from slovnik.dictionary.dictionary import Dictionary
from slovnik.dictionary.interface import get_interface
from slovnik.dictionary.model import Link
from slovnik.site import routes
from slovnik.site.pages import PageLink, paginate_rows, render_page, render_section
from slovnik.site.shell import Shell

MAX_ENTRIES_PER_PAGE = 900
MIN_PAGER_PREFIX_LENGTH = 4
NON_LETTER_LABEL = "0–9"
MAX_LETTERS = 120
"""With more initials than this, as in Chinese, each section of the index covers a range of them."""


class IndexRow(NamedTuple):
    link: Link
    label: str
    """The part of speech, if another entry has the same headword; otherwise ""."""


class Letter(NamedTuple):
    label: str
    url: str
    is_foreign: bool


def _assign_letters(dictionary: Dictionary) -> dict[str, Letter]:
    """Map each headword to its letter, in index order: the language's alphabet, foreign letters, then digits."""
    language = dictionary.language
    initials = find_initial_letters(dictionary.headwords["headword"].tolist(), language.code)
    initial_counts = Counter(filter(None, initials.values()))
    sort_keys, foreign_initials = (
        compute_sort_keys(initial_counts, language.code),
        _find_foreign(initial_counts, language),
    )
    sorted_initials = sorted(initial_counts, key=lambda initial: (initial in foreign_initials, sort_keys[initial]))
    letters: dict[str, Letter] = {}
    for group in batched(sorted_initials, ceil(len(sorted_initials) / MAX_LETTERS) or 1, strict=False):
        url = f"alphabet/{''.join(f'u{ord(character):04x}' for character in group[0])}.html"
        letters |= dict.fromkeys(
            group, Letter(_format_label(group[0], initial_counts), url, group[0] in foreign_initials)
        )
    letters[""] = Letter(NON_LETTER_LABEL, "alphabet/digits.html", False)
    ranks = {initial: rank for rank, initial in enumerate(letters)}
    return {text: letters[initials[text]] for text in sorted(initials, key=lambda text: ranks[initials[text]])}


def _find_foreign(initial_counts: Counter[str], language: Language) -> set[str]:
    """Return the initials outside the alphabet of `language` or, if it declares none, outside the commonest script."""
    if language.has_annotator:
        return {initial for initial in initial_counts if initial not in language.resources.interface.alphabet}
    scripts = {initial: unicodedata.name(initial[0], "").partition(" ")[0] for initial in initial_counts}
    script_counts = Counter(scripts[initial] for initial in sorted(initial_counts.elements()))
    return {initial for initial, script in scripts.items() if script != script_counts.most_common(1)[0][0]}


def _format_label(initial: str, initials: Container[str]) -> str:
    """Capitalize `initial`. In an alphabet with a dotless «ı», the capital of «i» has a dot."""
    return "İ" if initial == "i" and "ı" in initials else initial.title()


def build_letter_links(dictionary: Dictionary) -> list[Letter]:
    return list(dict.fromkeys(_assign_letters(dictionary).values()))


def format_page_ranges(bounds: Sequence[str]) -> list[str]:
    """Return a label for each page, given the first and the last headword of each in `bounds`.

    A headword is cut to the shortest prefix that distinguishes it from the adjacent `bounds`. A cut inside any word of
    a phrase but the first is extended to the end of that word.
    """
    prefixes = []
    for index, headword in enumerate(bounds):
        neighbors = [*bounds[max(index - 1, 0) : index], *bounds[index + 1 : index + 2]]
        common_length = max(Prefix.similarity(headword, other, processor=strip_accents) for other in neighbors)
        prefix = headword[: max(MIN_PAGER_PREFIX_LENGTH, common_length + 1)]
        prefixes.append(prefix + headword[len(prefix) :].partition(" ")[0] if " " in prefix else prefix)
    return [f"{first} – {last}" for first, last in batched(prefixes, 2, strict=True)]


def render_alphabet_pages(dictionary: Dictionary, shell: Shell) -> Iterator[SiteFile]:
    interface, headwords = get_interface(shell.interface), dictionary.headwords
    columns = (headwords[column].tolist() for column in ("headword", "id", "kind", "pos"))
    letter_by_headword = _assign_letters(dictionary)
    sort_keys = compute_sort_keys(letter_by_headword, dictionary.language.code)
    keyed_rows = [
        (
            sort_keys[headword],
            IndexRow(Link(headword, entry_id), interface.get_kind_label(kind, pos) if is_homonym else ""),
        )
        for headword, entry_id, kind, pos, is_homonym in zip(
            *columns, headwords["headword"].duplicated(False), strict=True
        )
    ]
    rows_by_letter = defaultdict(list)
    for _, row in sorted(keyed_rows):
        rows_by_letter[letter_by_headword[row.link.text]].append(row)
    letters, title = list(dict.fromkeys(letter_by_headword.values())), interface.text.sections.alphabet[0]
    if not letters:
        yield render_section(shell, "alphabet", "alphabet.html")
    for letter, rows in rows_by_letter.items():
        row_pages = paginate_rows(rows, ceil(len(rows) / ceil(len(rows) / MAX_ENTRIES_PER_PAGE)))
        bounds = [row.link.text for page_rows in row_pages for row in (page_rows[0], page_rows[-1])]
        pager = [
            PageLink(label, routes.get_page_url(letter.url, page_number))
            for page_number, label in enumerate(format_page_ranges(bounds), 1)
        ]
        description = f"{title}: {letter.label}, {interface.format_count(len(rows), 'entries')}."
        for page_link, page_rows in zip(pager, row_pages, strict=True):
            context = {"letters": letters, "letter": letter, "pager": pager, "rows": page_rows, "total": len(rows)}
            yield render_page(shell, page_link.url, "alphabet.html", f"{title}: {letter.label}", description, **context)
            if page_link.url == letters[0].url:
                yield render_section(shell, "alphabet", "alphabet.html", **context)
