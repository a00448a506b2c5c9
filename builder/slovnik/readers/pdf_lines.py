"""Converts the pages of a PDF to lines of text, replacing note markers and inline code with placeholders."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from slovnik.core.omissions import Omissions
from slovnik.readers.emphasis import Run, parse_emphasis
from slovnik.readers.markup import CODE_CAUSE
from slovnik.readers.paragraphs import GAP_PLACEHOLDER, NOTE_PLACEHOLDER
from slovnik.readers.pdf_columns import remove_line_numbers, separate_columns
from slovnik.readers.pdf_glyphs import Font, extract_glyphs
from slovnik.readers.pdf_rows import Row, Span, build_rows
from slovnik.readers.superscripts import format_exponent

_NOTE_MARKER = re.compile(r"[\[(]?(?:\d{1,3}(?:\s*[,–−-]\s*\d{1,3})*|[*∗†‡]+)[\])]?")
_T2A_CHARACTERS = {code: bytes([code]).decode("cp1251") for code in range(0xC0, 0x100)} | str.maketrans(
    "\x9c\x9d\xbc\xbe\xbf", "\u0401№\u0451«»"
)
_LATIN_LETTER = re.compile("[A-Za-z]")


@dataclass(frozen=True, slots=True)
class PdfLine:
    text: str
    page: int
    left: float
    right: float
    baseline: float
    font_size: float
    is_code: bool
    """Whether the entire line is monospaced, in a document whose body text is not."""
    is_footnote_start: bool
    runs: tuple[Run, ...] = ()


def extract_lines(pdf: Any, omissions: Omissions) -> list[list[PdfLine]]:
    """Return the lines of each page of `pdf` in reading order."""
    fonts: dict[str, Font] = {}
    page_numbers, layers = [], []
    for page_index in range(len(pdf)):
        for glyphs in extract_glyphs(pdf[page_index], fonts, omissions):
            page_numbers.append(page_index + 1)
            layers.append(build_rows(glyphs))
    spans = [span for rows in layers for row in rows for fragment in row for span in fragment.spans]
    _decode_cyrillic_bitmap_fonts([span for span in spans if not span.font.name])
    code_fonts = _find_code_fonts(spans)
    pages: list[list[PdfLine]] = [[] for _ in range(len(pdf))]
    for page_number, rows in zip(page_numbers, remove_line_numbers(layers), strict=True):
        pages[page_number - 1] += (
            _build_line(row, page_number, code_fonts, omissions) for row in separate_columns(rows)
        )
    return pages


def _decode_cyrillic_bitmap_fonts(spans: list[Span]) -> None:
    """Decode `spans`, which are in TeX's unnamed bitmap fonts, as T2A if most letters are in its Cyrillic range."""
    letters = [character for span in spans for character in span.text if character.isalpha()]
    if 2 * sum("À" <= letter <= "ÿ" for letter in letters) > len(letters):
        for span in spans:
            span.text = span.text.translate(_T2A_CHARACTERS)


def _find_code_fonts(spans: Iterable[Span]) -> set[Font]:
    """Return the monospaced fonts, or none if they set most of the text, as in a typescript."""
    character_counts: Counter[Font] = Counter()
    for span in spans:
        character_counts[span.font] += len(span.text)
    fonts = {font for font in character_counts if font.is_monospaced()}
    return fonts if sum(character_counts[font] for font in fonts) < character_counts.total() / 2 else set()


def _iter_spans(row: Row) -> Iterator[Span]:
    for index, fragment in enumerate(row):
        first_span, *other_spans = fragment.spans
        yield replace(first_span, text=" " + first_span.text) if index else first_span
        yield from other_spans


def _build_line(row: Row, page_number: int, code_fonts: set[Font], omissions: Omissions) -> PdfLine:
    main_fragment = max(row, key=lambda fragment: len(fragment.text))
    spans = list(_iter_spans(row))
    if row[0].font_size < 0.8 * main_fragment.font_size and _NOTE_MARKER.fullmatch(row[0].text):
        spans[0] = replace(spans[0], is_superscript=True)  # a footnote's number in a hanging indent
    is_code = all(span.font in code_fonts for span in spans if any(map(str.isalpha, span.text))) and any(
        span.font in code_fonts for span in spans
    )
    text, runs = "", []
    for (is_superscript, is_inline_code), group in groupby(
        spans, lambda span: (span.is_superscript, span.font in code_fonts and not is_code)
    ):
        group_runs = [(span.text, parse_emphasis(span.font.name)) for span in group]
        span_text = "".join(run_text for run_text, _ in group_runs)
        if is_superscript and (exponent := format_exponent(span_text, text[-10:])):
            span_text = exponent.lstrip()
        elif is_superscript and _NOTE_MARKER.fullmatch(span_text.strip()):
            span_text = NOTE_PLACEHOLDER
        elif is_inline_code and _LATIN_LETTER.search(span_text):
            omissions.record_text(CODE_CAUSE, span_text)
            span_text = span_text.replace(span_text.strip(), GAP_PLACEHOLDER)
        text += span_text
        runs += [(span_text, 0)] if is_superscript or is_inline_code else group_runs
    return PdfLine(
        text,
        page_number,
        row[0].left,
        row[-1].right,
        main_fragment.baseline,
        main_fragment.font_size,
        is_code,
        text.startswith(NOTE_PLACEHOLDER),
        tuple(runs),
    )
