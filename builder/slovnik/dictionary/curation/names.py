"""Parses the names by which the curation files refer to entries and collocations."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from slovnik.core.identity import FROZEN
from slovnik.core.pattern_syntax import PARTS_OF_SPEECH

QUALIFIED_NAME = re.compile(r"(.+?) ?\(([A-Za-z][^()\s]*)\)")
QUALIFIERS = (*PARTS_OF_SPEECH, "X", FROZEN)
ACUTE = "\u0301"


def normalize_input(text: str) -> str:
    """Return `text` in NFC, without soft hyphens and with whitespace collapsed."""
    return " ".join(unicodedata.normalize("NFC", text).replace("\u00ad", "").split())


@dataclass(frozen=True)
class EntryName:
    """A key of a curation file, split into its text and an optional qualifier: «рабочий (NOUN)»."""

    text: str
    qualifier: str = ""

    @classmethod
    def from_key(cls, key: str) -> "EntryName":
        """Parse `key`, accepting any qualifier, such as the relation of a collocation."""
        key = normalize_input(key)
        match = QUALIFIED_NAME.fullmatch(key)
        return cls(match[1], match[2]) if match else cls(key)

    @classmethod
    @lru_cache(maxsize=100_000)
    def from_entry_key(cls, key: str) -> "EntryName":
        """Parse `key`. A parenthesized suffix that is not in QUALIFIERS stays in the text: «процессор (CPU)»."""
        name = cls.from_key(key)
        qualifier = name.qualifier.upper()
        return cls(name.text, qualifier) if qualifier in QUALIFIERS else cls(normalize_input(key))
