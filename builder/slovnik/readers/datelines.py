"""Finds the date of a document in a dateline: an opening line such as «Москва, 4 марта 2015 г.»."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from itertools import chain, islice

from slovnik.core.documents import Document, Paragraph
from slovnik.readers.dates import get_month_numbers, parse_date

MAX_DATELINE_PARAGRAPHS = 4
"""A dateline is among this many opening paragraphs."""
_MAX_DATELINE_CHARACTERS = 160
_MAX_PREFIX_WORDS = 5
_YEAR = re.compile(r"[12]\d{3}")
# The date may be followed by a word for "year" and a time, and then ends the line or precedes a dash or an agency.
_SUFFIX = re.compile(r"(?: ?[^\W\d]{1,4}\b)?\.?(?:,? \d\d?:\d\d)?\)?(?:\.?$| ?[—–/(|]| --? )")


def apply_dateline(document: Document) -> Document:
    """Return `document` with the date of its dateline, unless it has a date already."""
    if document.date:
        return document
    paragraphs = iter(document.paragraphs)
    opening = list(islice(paragraphs, MAX_DATELINE_PARAGRAPHS))
    return replace(document, paragraphs=chain(opening, paragraphs), date=find_dateline(opening))


def find_dateline(paragraphs: Iterable[Paragraph]) -> str:
    """Return the date, as written, of the first of `paragraphs` that is or starts with a dateline; otherwise ""."""
    for paragraph in paragraphs:
        text = paragraph.text[:_MAX_DATELINE_CHARACTERS]
        match = _compile_date_pattern().search(text) if _YEAR.search(text) and paragraph.kind != "item" else None
        if (
            match
            and _is_dateline_prefix(text[: match.start()])
            and _SUFFIX.match(paragraph.text, match.end())
            and parse_date(match[0])
        ):
            return match[0]
    return ""


@cache
def _compile_date_pattern() -> re.Pattern[str]:
    month = f"(?:{'|'.join(map(re.escape, get_month_numbers()))})\\.?"
    day, year = r"\d\d?(?:-?[^\W\d]{1,2})?", _YEAR.pattern
    return re.compile(
        rf"(?<![\w./-])(?:(?:{day} {month}|{month} {day}),? {year}|\d\d?([./])\d\d?\1{year}|{year}-\d\d-\d\d)(?!\d)",
        re.IGNORECASE,
    )


def _is_dateline_prefix(prefix: str) -> bool:
    """Whether `prefix` is empty, or is a location, a name or a label: it is short and not the start of a sentence."""
    words = prefix.split()
    if not words:
        return True
    is_name = len(words) > 1 and all(word[0].isupper() for word in words)
    return len(words) <= _MAX_PREFIX_WORDS and (is_name or words[-1][-1] in ",:|·") and not words[-1][0].islower()


def is_date_line(text: str) -> bool:
    """Whether `text` is a dateline and nothing else, with at most a location before the date."""
    match = _compile_date_pattern().search(text[:_MAX_DATELINE_CHARACTERS])
    suffix = match and _is_dateline_prefix(text[: match.start()]) and _SUFFIX.match(text, match.end())
    return bool(suffix and suffix.end() == len(text))
