"""Removes the header, credits and licence that Project Gutenberg adds to a book."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from slovnik.core.documents import Paragraph
from slovnik.core.omissions import Omissions

CAUSE = "Project Gutenberg's header and licence"

_START = (
    r"\*{3} ?START OF (?:THE|THIS) (?:COPYRIGHTED )?PROJECT GUTENBERG[^*]{0,300}\*{3}"
    r"|\*END\*? ?THE SMALL PRINT!.{0,200}"
)
_END = r"(?:\*{3} ?END|^[ \t]{0,20}End) OF (?:THE |THIS )?(?:COPYRIGHTED )?PROJECT GUTENBERG"
_MARKER = re.compile(f"(?P<start>{_START})|{_END}", re.IGNORECASE | re.MULTILINE)
_CREDITS = re.compile(r"\s*(?:(?:This )?e-?(?:text|book) (?:was )?)?(?:produced|prepared) by (?:.+\n?){1,8}", re.I)
_FIELD = re.compile(r"^(Title|Author): *(\S.*)", re.MULTILINE)


@dataclass
class GutenbergFilter:
    """Filters the consecutive pieces of one file, which may be several books in a row."""

    omissions: Omissions
    title: str = ""
    author: str = ""
    _is_inside_book: bool | None = None

    def filter_chunk(self, text: str) -> str:
        """Return the book's part of `text`. The first chunk must contain the whole header."""
        markers = _find_markers(text)
        if self._is_inside_book is None:
            self._is_inside_book = not (markers and markers[0]["start"])
            if not self._is_inside_book:
                fields = dict(_FIELD.findall(text, 0, markers[0].start()))
                self.title, self.author = fields.get("Title", ""), fields.get("Author", "")
        segments, offset = [], 0
        for marker in markers:
            segments.append(self._filter_segment(text[offset : marker.start()]))
            self._is_inside_book = bool(marker["start"])
            credits_match = _CREDITS.match(text, marker.end()) if self._is_inside_book else None
            offset = (credits_match or marker).end()
            self.omissions.record_text(CAUSE, text[marker.start() : offset])
        return "\n\n".join([*segments, self._filter_segment(text[offset:])])

    def _filter_segment(self, text: str) -> str:
        if self._is_inside_book:
            return text
        self.omissions.record_text(CAUSE, text)
        return ""


def filter_gutenberg_paragraphs(paragraphs: Iterable[Paragraph], omissions: Omissions) -> Iterator[Paragraph]:
    """Yield the `paragraphs` between the start and end markers, or all of them if there is no marker."""
    marked_paragraphs = [(paragraph, _find_markers(paragraph.text)) for paragraph in paragraphs]
    is_inside_book = not next((markers[0]["start"] for _, markers in marked_paragraphs if markers), None)
    follows_start = False
    for paragraph, markers in marked_paragraphs:
        if is_inside_book and not markers and not (follows_start and _CREDITS.match(paragraph.text)):
            yield paragraph
        else:
            omissions.record_text(CAUSE, paragraph.text)
        follows_start = bool(markers and markers[-1]["start"])
        is_inside_book = follows_start if markers else is_inside_book


def _find_markers(text: str) -> list[re.Match[str]]:
    has_keyword = "GUTENBERG" in text or "Gutenberg" in text or "SMALL PRINT" in text  # faster than the pattern
    return list(_MARKER.finditer(text)) if has_keyword else []
