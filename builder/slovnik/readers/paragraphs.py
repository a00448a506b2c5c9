"""Normalizes extracted text into paragraphs: resolves placeholders and splits overlong text."""

import re
from collections.abc import Iterator
from itertools import accumulate

from slovnik.core import limits
from slovnik.core.documents import Paragraph, ParagraphKind, count_nonspace_characters
from slovnik.core.normalization import clean_text

GAP_PLACEHOLDER = "\ufffc"
"""Replaces omitted code, a formula or an image."""
NOTE_PLACEHOLDER = "\ufffb"
"""Replaces omitted content that is not part of the sentence's syntax, such as a footnote marker."""

_OMISSION = f"[{GAP_PLACEHOLDER}{NOTE_PLACEHOLDER}]"
_ENCLOSED_OMISSION = re.compile(f'[(\\[«"“][\\s,;]*{_OMISSION}[\\s,;{GAP_PLACEHOLDER}{NOTE_PLACEHOLDER}]*[)\\]»"”]')
_OMISSION_SEQUENCE = re.compile(f"{_OMISSION}(?:[\\s,/]*{_OMISSION})+")
_OMISSION_AT_PUNCTUATION = re.compile(f"(?<!\\s)\\s*{_OMISSION}\\s*(?=[.,;:!?)»])|(?<=[(«]){_OMISSION}\\s*")
_ENDING_AFTER_OMISSION = re.compile(f"({_OMISSION})[-'’][a-zа-яё]{{1,3}}\\b")
_NOTE_MARKER = re.compile(r"\[(?<=[^\s\[]\[)(?:\d{1,4}|\*+)\]|\{(?<=\S\{)\d{1,4}\}")
_SENTENCE_END = re.compile(r"(?s:.*)(?:[^\W\d_]{4}[.!?…]|[!?…])[»”\"]?\s(?=[—–«\"A-ZА-ЯЁ])")


def normalize_paragraphs(
    raw_text: str, kind: ParagraphKind = "text", level: int = 0, page: int = 0
) -> Iterator[Paragraph]:
    """Yield `raw_text` as normalized paragraphs: none if it is blank, several if it exceeds the length limit."""
    if "[" in raw_text or "{" in raw_text:
        raw_text = _NOTE_MARKER.sub("", raw_text)
    gaps: tuple[int, ...] = ()
    if GAP_PLACEHOLDER in raw_text or NOTE_PLACEHOLDER in raw_text:
        raw_text = _ENCLOSED_OMISSION.sub(_collapse_omissions, _ENDING_AFTER_OMISSION.sub(r"\1", raw_text))
        raw_text = _OMISSION_SEQUENCE.sub(_collapse_omissions, raw_text)
        gaps = tuple(
            accumulate(
                count_nonspace_characters(clean_text(segment)) for segment in raw_text.split(GAP_PLACEHOLDER)[:0:-1]
            )
        )
        raw_text = (
            _OMISSION_AT_PUNCTUATION.sub("", raw_text).replace(GAP_PLACEHOLDER, " ").replace(NOTE_PLACEHOLDER, " ")
        )
        if not any(map(str.isalnum, raw_text)):
            return
    text, start = clean_text(raw_text), 0
    remaining_count = count_nonspace_characters(text) if gaps else 0
    while len(text) - start > limits.MAX_PARAGRAPH_CHARACTERS:
        end = start + find_split_offset(text[start : start + limits.MAX_PARAGRAPH_CHARACTERS])
        remaining_count -= count_nonspace_characters(text[start:end])
        paragraph_gaps = tuple(gap - remaining_count for gap in gaps if gap > remaining_count)
        gaps = tuple(gap for gap in gaps if gap <= remaining_count)
        yield Paragraph(text[start:end].strip(), "text", 0, page, gaps=paragraph_gaps)
        start = end
    if text:
        yield Paragraph(text[start:].strip(), kind, level, page, gaps=gaps)


def _collapse_omissions(match: re.Match[str]) -> str:
    """Return one placeholder for `match`. An omission in brackets is parenthetical, so it does not count as a gap."""
    return GAP_PLACEHOLDER if GAP_PLACEHOLDER in match[0] and match[0][0] not in "([" else NOTE_PLACEHOLDER


def find_split_offset(text: str) -> int:
    """Return the last sentence boundary in the second half of `text`, else the last word boundary, else its length."""
    midpoint = len(text) // 2
    sentence_match = _SENTENCE_END.match(text, midpoint)
    return (
        sentence_match.end()
        if sentence_match
        else max(text.rfind(" ", midpoint), text.rfind("\n", midpoint)) + 1 or len(text)
    )
