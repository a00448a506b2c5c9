"""Groups the glyphs of a PDF page into rows of fragments, restoring word spaces and attaching drop capitals."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise
from statistics import median

from slovnik.readers.hyphens import is_known_word
from slovnik.readers.pdf_glyphs import Font, Glyph

# Distances are in ems.
MIN_FRAGMENT_GAP = 0.7
_MIN_WORD_GAP = 0.1
_MIN_OVERHUNG_WORD_GAP = 0.035
_MAX_LETTER_SPACING = 0.35
_MAX_BASELINE_SHIFT = 0.55
_MIN_SUPERSCRIPT_SHIFT = 0.15
_MAX_SUPERSCRIPT_SIZE_RATIO = 0.85
_MIN_DROP_CAPITAL_SIZE_RATIO = 1.7


@dataclass(slots=True)
class Span:
    text: str
    font: Font
    is_superscript: bool


@dataclass(eq=False, slots=True)
class Fragment:
    """A horizontal run of words with no gap of `MIN_FRAGMENT_GAP` or more, which could be a gutter."""

    spans: list[Span]
    left: float
    right: float
    baseline: float
    font_size: float

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)


type Row = list[Fragment]
"""Fragments that are drawn consecutively on one baseline, from left to right."""


def build_rows(glyphs: list[Glyph]) -> list[Row]:
    body_font_size = _get_main_font_size(glyphs)
    rows = [
        sorted(map(_build_fragment, _split_at_gaps(row_glyphs)), key=lambda fragment: fragment.left)
        for row_glyphs in _split_into_rows(glyphs, body_font_size)
    ]
    return [row for row in rows if not _attach_drop_capital(row, rows, body_font_size)]


def _get_main_font_size(glyphs: Iterable[Glyph]) -> float:
    return Counter(glyph.font_size for glyph in glyphs).most_common(1)[0][0]


def _split_into_rows(glyphs: list[Glyph], body_font_size: float) -> Iterator[list[Glyph]]:
    """Yield the runs of `glyphs` that share a baseline. A dropped capital is a row of its own."""
    start, reference = 0, glyphs[0]
    for index, glyph in enumerate(glyphs):
        if glyph.baseline != reference.baseline or glyph.font_size != reference.font_size:
            smaller_size, larger_size = sorted((glyph.font_size, reference.font_size))
            em = min(larger_size, max(1.5 * smaller_size, body_font_size))
            if abs(glyph.baseline - reference.baseline) > _MAX_BASELINE_SHIFT * em or (
                larger_size >= _MIN_DROP_CAPITAL_SIZE_RATIO * max(smaller_size, body_font_size)
            ):
                yield glyphs[start:index]
                start, reference = index, glyph
            elif glyph.font_size >= reference.font_size:
                reference = glyph
    yield glyphs[start:]


def _split_at_gaps(glyphs: list[Glyph]) -> Iterator[list[Glyph]]:
    start = 0
    for index, (previous_glyph, glyph) in enumerate(pairwise(glyphs), 1):
        em = max(previous_glyph.font_size, glyph.font_size)
        if glyph.left - previous_glyph.right >= MIN_FRAGMENT_GAP * em or glyph.right < previous_glyph.left - 2 * em:
            yield glyphs[start:index]
            start = index
    yield glyphs[start:]


def _build_fragment(glyphs: list[Glyph]) -> Fragment:
    letters = [glyph for glyph in glyphs if glyph.text.isalpha()] or [max(glyphs, key=lambda glyph: glyph.font_size)]
    font_size = _get_main_font_size(letters)
    baseline = next(glyph.baseline for glyph in letters if glyph.font_size == font_size)
    max_superscript_size = _MAX_SUPERSCRIPT_SIZE_RATIO * font_size
    min_superscript_baseline = baseline + _MIN_SUPERSCRIPT_SHIFT * font_size
    spans: list[Span] = []
    for (font, is_superscript), group in groupby(
        zip(glyphs, _find_word_starts(glyphs, font_size), strict=True),
        lambda pair: (
            pair[0].font,
            pair[0].font_size < max_superscript_size and pair[0].baseline > min_superscript_baseline,
        ),
    ):
        text = "".join(" " + glyph.text if is_word_start else glyph.text for glyph, is_word_start in group)
        spans.append(Span(text, font, is_superscript))
    return Fragment(spans, glyphs[0].left, glyphs[-1].right, baseline, font_size)


def _find_word_starts(glyphs: list[Glyph], font_size: float) -> list[bool]:
    """Return whether a space precedes each of `glyphs`.

    TeX draws no space characters, and PDFium infers none from the narrow gaps of a tightly set line.
    """
    gaps = [(glyph.left - previous_glyph.right) / font_size for previous_glyph, glyph in pairwise(glyphs)]
    letter_spacing = median(gaps) if len(gaps) > 5 else 0
    if abs(letter_spacing) > _MAX_LETTER_SPACING:
        letter_spacing = 0
    has_explicit_spaces = any(glyph.has_explicit_space for glyph in glyphs[1:])
    is_word_start = [False]
    for index, (gap, glyph) in enumerate(zip(gaps, glyphs[1:], strict=True)):
        # The box of an «f» or of an italic letter overhangs a following space.
        can_overhang = glyph.has_inferred_space or glyphs[index].text.endswith("f")
        is_gap = gap > max(letter_spacing, -0.05) + (_MIN_OVERHUNG_WORD_GAP if can_overhang else _MIN_WORD_GAP)
        if is_gap and gap < _MAX_LETTER_SPACING and has_explicit_spaces:
            adjacent_gaps = gaps[max(index - 1, 0) : index] + gaps[index + 1 : index + 2]
            is_gap = all(abs(adjacent_gap - gap) > 0.4 * gap for adjacent_gap in adjacent_gaps)  # else letter spacing
        elif is_gap and not glyph.has_inferred_space:
            is_gap = glyph.text not in ".,;:!?)]»”’" and glyphs[index].text not in "([«“"  # else italic correction
        is_word_start.append(is_gap or glyph.has_explicit_space)
    return is_word_start


def _attach_drop_capital(row: Row, rows: list[Row], body_font_size: float) -> bool:
    """If `row` is a drop capital, prepend it to the first line beside it and return True."""
    capital = row[0]
    letter = capital.text.lstrip('«“"‘„—– ')
    if len(row) > 1 or len(letter) > 1 or not letter.isupper():
        return False
    if capital.font_size < _MIN_DROP_CAPITAL_SIZE_RATIO * body_font_size:
        return False
    adjacent_fragments = [
        fragment
        for other_row in rows
        for fragment in other_row
        if capital.font_size >= _MIN_DROP_CAPITAL_SIZE_RATIO * fragment.font_size
        and capital.left + fragment.font_size / 2 < fragment.left < capital.right + 2 * fragment.font_size
        and -0.6 * fragment.font_size < fragment.baseline - capital.baseline < 0.75 * capital.font_size
    ]
    if not adjacent_fragments:
        return False
    first_line = max(adjacent_fragments, key=lambda fragment: fragment.baseline)
    is_indented = first_line.left > min(fragment.left for fragment in adjacent_fragments) + 0.15 * first_line.font_size
    word = first_line.text.partition(" ")[0].rstrip(".,;:!?").lower()
    is_separate_word = is_indented or (
        not is_known_word(letter.lower() + word) and is_known_word(letter.lower()) and is_known_word(word)
    )
    first_line.spans.insert(0, Span(capital.text + " " * is_separate_word, capital.spans[0].font, False))
    for fragment in adjacent_fragments:
        fragment.left = capital.left
    return True
