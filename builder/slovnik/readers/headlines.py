"""Finds the title of a plain text that starts with a headline."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, islice

from slovnik.core.documents import Document, Paragraph
from slovnik.readers.datelines import is_date_line
from slovnik.readers.outline import MAX_HEADING_LEVEL, get_section_level

MAX_OPENING_PARAGRAPHS = 6
"""Body text starts within this many paragraphs, after a subtitle, a byline, a date and captions."""
_MAX_HEADLINE_CHARACTERS = 200
_MIN_PUNCTUATED_HEADLINE_WORDS = 4
"""A shorter sentence is more likely a greeting or dialogue."""
_HEADLINE_START = re.compile(r"[«“\"'‘]?[^\W_]")
_OUTLINE_LABEL = re.compile(r"(?:\d+(?:\.\d+)*[.)]|\d+(?:\.\d+)+|[IVXLХ]+\.)(?: |$)|[\dIVXLХ]+$")
_CLOSING_PUNCTUATION = "»”\"')"


def apply_headline(document: Document) -> Document:
    """Return `document` with its first line as the title, if that line is a headline followed by body text.

    Minor headings between the headline and the body are captions or credits. They become items, so that no example
    is cited by one.
    """
    paragraphs = iter(document.paragraphs)
    opening = list(islice(paragraphs, MAX_OPENING_PARAGRAPHS))
    title_index = int(bool(opening) and is_date_line(opening[0].text))
    body_index = next((index for index in range(title_index + 1, len(opening)) if _is_body(opening[index])), 0)
    if body_index and _is_headline(opening[title_index:]):
        headline = opening[title_index]
        document = replace(document, title=headline.text)
        opening[title_index] = replace(headline, kind="heading", level=headline.level or MAX_HEADING_LEVEL)
        opening[title_index + 1 : body_index] = map(_demote_caption, opening[title_index + 1 : body_index])
    return replace(document, paragraphs=chain(opening, paragraphs))


def _is_body(paragraph: Paragraph) -> bool:
    return paragraph.kind == "text" and paragraph.text.rstrip(_CLOSING_PUNCTUATION).endswith(tuple(".!?…:"))


def _is_headline(paragraphs: Sequence[Paragraph]) -> bool:
    text = paragraphs[0].text
    if len(text) > _MAX_HEADLINE_CHARACTERS or paragraphs[0].kind == "item" or not _HEADLINE_START.match(text):
        return False
    if text.split()[0].islower() or get_section_level(text) or _OUTLINE_LABEL.match(text):
        return False
    # An uppercase line above another heading is often the name of the issuing body.
    if text.isupper() and paragraphs[1].kind == "heading" and not get_section_level(paragraphs[1].text):
        return False
    last_character = text.rstrip(_CLOSING_PUNCTUATION)[-1]
    if last_character not in ".?!":
        return last_character not in ",;:…—–-"
    # A sentence with a period is body text, unless a caption separates it from the rest of the text.
    if last_character == "." and not _is_caption(paragraphs[1]):
        return False
    return len(text.split()) >= _MIN_PUNCTUATED_HEADLINE_WORDS and not re.search(r"\w{3}[.!?] ", text)


def _is_caption(paragraph: Paragraph) -> bool:
    return paragraph.level == MAX_HEADING_LEVEL and not _OUTLINE_LABEL.match(paragraph.text)


def _demote_caption(paragraph: Paragraph) -> Paragraph:
    return replace(paragraph, kind="item", level=0) if _is_caption(paragraph) else paragraph
