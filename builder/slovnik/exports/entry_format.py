"""Shared code of the export formats that are serialized entry by entry."""

import html
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import get_args

from slovnik.dictionary.curation.language_names import resolve_language_code
from slovnik.dictionary.dictionary import Dictionary
from slovnik.dictionary.model import Entry, Equivalent, Source, TermStatus

INVALID_XML_CHARACTERS = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'
PARTS_OF_SPEECH = {
    "NOUN": "noun",
    "PROPN": "properNoun",
    "VERB": "verb",
    "ADJ": "adjective",
    "ADV": "adverb",
    "ADP": "preposition",
}


@dataclass(frozen=True)
class EntryFormat:
    render_header: Callable[[Dictionary], str]
    render_entry: Callable[[Dictionary, Entry], str]
    footer: str

    def render_entries(self, dictionary: Dictionary, entries: Sequence[Entry]) -> str:
        return "".join([self.render_entry(dictionary, entry) for entry in entries])


def escape_xml(text: str) -> str:
    """Escape `text` for element content or an attribute value. Characters that XML forbids become spaces."""
    return html.escape(text if text.isprintable() else INVALID_XML_CHARACTERS.sub(" ", text))


def get_title(dictionary: Dictionary) -> str:
    return dictionary.settings.title or ", ".join(dictionary.corpus.names)


@lru_cache(maxsize=1 << 15)
def format_citation(source: Source) -> str:
    return ". ".join(part.rstrip(".") for part in (source.author, source.title, source.section, source.date) if part)


def group_equivalents(dictionary: Dictionary, equivalents: Iterable[Equivalent]) -> dict[str, list[Equivalent]]:
    """Return the distinct `equivalents` by valid language tag: the editor's by status, then the automatic ones."""
    groups: dict[str, dict[str, Equivalent]] = {}
    for equivalent in equivalents:
        code = resolve_language_code(equivalent.language, dictionary.language)
        groups.setdefault(code, {}).setdefault(equivalent.text, equivalent)
    statuses = get_args(TermStatus)
    return {
        code: sorted(group.values(), key=lambda item: (item.is_automatic, statuses.index(item.status)))
        for code, group in groups.items()
    }
