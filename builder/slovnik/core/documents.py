"""The format-independent output types of the file readers."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from slovnik.core.errors import SlovnikError

ParagraphKind = Literal["text", "heading", "item"]
BOLD, ITALIC = 1, 2
"""The emphasis flags. Markup for a term, such as `<dfn>`, counts as italic."""
VALUE_SEPARATOR = "; "
"""Separates the items of a metadata field that has several values."""


class UnreadableFileError(SlovnikError):
    """A file to skip. The message gives the cause and the remedy; the caller adds the file's name."""


@dataclass(frozen=True, slots=True)
class Paragraph:
    """One line of clean text. An `item` is a list item or a table cell."""

    text: str
    kind: ParagraphKind = "text"
    level: int = 0
    """The depth of a heading, from 1."""
    page: int = 0
    """The page on which it starts, from 1, in formats that have pages."""
    conllu: str = ""
    """The token lines of a sentence that came annotated; the paragraph is then that one sentence."""
    gaps: Sequence[int] = ()
    """For each omitted code span, formula or image, `count_nonspace_characters` of the text after it."""
    emphasis: bytes = field(default=b"", compare=False)
    """The emphasis flags of each character other than a space, aligned with the end of `text`; empty if all are 0."""


def count_nonspace_characters(text: str) -> int:
    """Return the length of `text` without spaces, which is invariant under whitespace cleanup and splitting."""
    return len(text) - text.count(" ")


@dataclass(frozen=True, slots=True)
class Document:
    part: str
    """The location within the file: an archive member, a table row, or "" for the whole file."""
    format: str
    paragraphs: Iterable[Paragraph]
    """May be lazy: iterate it once, before advancing the reader to the next document."""
    encoding: str = ""
    title: str = ""
    author: str = ""
    date: str = ""
    url: str = ""
    skipped: str = ""
    """Why this member of an archive could not be read."""
    metadata: Mapping[str, str] = field(default_factory=dict)
    """Every other field by its lowercase name, such as `genre`. Set it with `apply_metadata`."""
