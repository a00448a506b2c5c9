"""The editor's curation files and their resolution to entries. docs/reference/curation-files.md describes their format.

A build reads these files and never writes them.
"""

from slovnik.dictionary.curation.model import (
    ENTRIES_FILE,
    LEMMAS_FILE,
    VERDICTS,
    Curation,
    EntryEdits,
)
from slovnik.dictionary.curation.names import EntryName, normalize_input
from slovnik.dictionary.curation.parsing import parse_curation
from slovnik.dictionary.curation.term_lists import format_translations, parse_translations

__all__ = [
    "ENTRIES_FILE",
    "LEMMAS_FILE",
    "VERDICTS",
    "Curation",
    "EntryEdits",
    "EntryName",
    "format_translations",
    "normalize_input",
    "parse_curation",
    "parse_translations",
]
