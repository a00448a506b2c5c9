"""Reads plain text, in which a line may be a paragraph, a hard-wrapped part of one, or a line of verse."""

import html
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, groupby, islice
from pathlib import PurePosixPath
from typing import IO

from slovnik.core.decoding import decode_stream
from slovnik.core.documents import Document, Paragraph
from slovnik.core.normalization import clean_text
from slovnik.readers.gutenberg import GutenbergFilter
from slovnik.readers.headlines import apply_headline
from slovnik.readers.hyphens import LineJoiner
from slovnik.readers.input_file import InputFile
from slovnik.readers.line_layout import LineLayout
from slovnik.readers.outline import (
    BULLET,
    MAX_HEADING_LEVEL,
    NUMBERING,
    get_heading_level,
    get_section_level,
)
from slovnik.readers.paragraphs import find_split_offset, normalize_paragraphs

_CHUNK_CHARACTERS = 1 << 18
_LINE_BREAKS = "\f\v\x85\u2028\u2029"
_LAST_SENTENCE_LINE = re.compile(r"(?s:.*)[.!?…]\n")
# Text editors emit these for characters outside the file's encoding: «m&#233;chant».
_NUMERIC_CHARACTER_REFERENCE = re.compile(r"&#\d{3,5};")
_BYLINE = re.compile(r"(?:[А-ЯЁA-Z](?:[а-яёa-z]+ |\. ?)){1,2}[А-ЯЁA-Z][а-яёa-z]+(?:-[А-ЯЁA-Z][а-яёa-z]+)?")
_MAX_CONSECUTIVE_HEADINGS = 4
_MAX_TITLE_LENGTH = 200


def read_plain(file: InputFile) -> Iterator[Document]:
    with decode_stream(file.stream, file.encoding) as stream:
        gutenberg = GutenbergFilter(file.omissions)
        paragraphs = chain.from_iterable(map(parse_plain_text, map(gutenberg.filter_chunk, _read_chunks(stream))))
        first_paragraphs = list(islice(paragraphs, 4))
        document = Document(
            "", "TXT", chain(first_paragraphs, paragraphs), stream.encoding, gutenberg.title, gutenberg.author
        )
        yield document if document.title else _infer_title(document, first_paragraphs, file.name)


def parse_plain_text(text: str) -> Iterator[Paragraph]:
    for line_break in _LINE_BREAKS:
        text = text.replace(line_break, "\n")
    text = _NUMERIC_CHARACTER_REFERENCE.sub(lambda match: html.unescape(match[0]), text)
    joiner = LineJoiner(text)
    paragraphs = chain.from_iterable(
        classify_paragraphs(joiner.join_lines(lines) if len(lines) > 1 else lines[0], len(lines))
        for lines in LineLayout(text).iter_paragraphs()
    )
    for is_minor_heading, group in groupby(paragraphs, lambda paragraph: paragraph.level == MAX_HEADING_LEVEL):
        group_paragraphs = list(group)
        is_list = is_minor_heading and len(group_paragraphs) > _MAX_CONSECUTIVE_HEADINGS
        yield from (
            (replace(paragraph, kind="item", level=0) for paragraph in group_paragraphs)
            if is_list
            else group_paragraphs
        )


def classify_paragraphs(text: str, line_count: int, page: int = 0) -> Iterator[Paragraph]:
    """Yield the paragraphs of `text`, inferring each kind from its content. Bullets are stripped; numbering is not."""
    bullet_match = BULLET.match(text)
    for paragraph in normalize_paragraphs(
        text[bullet_match.end() :] if bullet_match else text, "item" if bullet_match else "text", 0, page
    ):
        text = paragraph.text
        if not bullet_match and (level := get_heading_level(text) if line_count == 1 else get_section_level(text)):
            yield replace(paragraph, kind="heading", level=level)
        elif text.startswith(("- ", "– ", "— ")) and (text[2].islower() or text[-1] == ";" or text[-1].isalpha()):
            yield replace(paragraph, text=text[2:], kind="item")
        elif (number_match := NUMBERING.match(text)) and (")" in number_match[0] or text[-1] not in ".:"):
            yield replace(paragraph, kind="item")
        else:
            yield paragraph


def _read_chunks(stream: IO[str]) -> Iterator[str]:
    """Yield chunks of bounded size from `stream`, split at a paragraph boundary or else a sentence boundary."""
    buffer = ""
    while block := stream.read(_CHUNK_CHARACTERS):
        buffer += block
        if len(block) == _CHUNK_CHARACTERS:
            midpoint = len(buffer) // 2
            line_match = _LAST_SENTENCE_LINE.match(buffer, midpoint)
            split_offset = buffer.rfind("\n\n", midpoint) + 1 or (
                line_match.end() if line_match else find_split_offset(buffer)
            )
            yield buffer[:split_offset]
            buffer = buffer[split_offset:]
    yield buffer


def _infer_title(document: Document, first_paragraphs: list[Paragraph], file_name: str) -> Document:
    """Return `document` with the title and author inferred from `first_paragraphs`.

    The title is a line that matches `file_name`, an uppercase line after a byline, or a headline.
    """
    texts = [paragraph.text for paragraph in first_paragraphs]
    file_stem = clean_text(PurePosixPath(file_name).stem)
    author = texts[0] if len(texts) > 1 and _BYLINE.fullmatch(texts[0]) else ""
    matches_stem = [_normalize_title(text) == _normalize_title(file_stem) for text in texts]
    if any(matches_stem):
        title = texts[matches_stem.index(True)]
        return replace(
            document, title=file_stem if title.isupper() else title, author="" if matches_stem[0] else author
        )
    is_title = [
        paragraph.kind == "heading"
        and not get_section_level(text)
        and not text[0].isdigit()
        and bool(text.strip("IVXLХ."))
        for paragraph, text in zip(first_paragraphs, texts, strict=True)
    ]
    if author and is_title[1] and texts[1].isupper():
        return replace(document, title=texts[1], author=author)
    if is_title[:2] == [True, True] and _is_letterhead(texts[0], texts[1]):
        return replace(document, title=texts[1])
    return document if author else apply_headline(document)


def _is_letterhead(line: str, title: str) -> bool:
    """Return whether `line` is an uppercase issuer name that `title` repeats.

    For example, «РОССИЙСКАЯ ФЕДЕРАЦИЯ» before «Кодекс Российской Федерации».
    """
    return line.isupper() and all(word[:-2] in title.upper() for word in line.split()) and len(line.split()) > 1


def _normalize_title(text: str) -> str:
    return "".join(filter(str.isalnum, text[:_MAX_TITLE_LENGTH])).lower().replace("ё", "е")
