"""Extracts the glyphs of a PDF page in content order, with coordinates rotated so that the text is upright."""

import cmath
import ctypes
import math
import unicodedata
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

import pypdfium2.raw as pdfium

from slovnik.core.omissions import Omissions
from slovnik.readers.prose import MONOSPACED_FONT_NAME

_NARROW_LETTERS = frozenset("fijlrtI")
_MIN_UNIFORM_LETTER_COUNT = 12
_COMBINING_MARKS = dict(
    zip(
        "`´ˆ^˜~¯ˉ˘˙¨˚˝ˇ¸˛",
        "\u0300\u0301\u0302\u0302\u0303\u0303\u0304\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328",
        strict=True,
    )
)
_DOTLESS_LETTERS = {"ı": "i", "ȷ": "j"}
# PDFium reports a line-final hyphen as U+0002 or U+FFFE. TeX's bitmap fonts have no Unicode mapping, so their quotes,
# dashes and ligatures are reported by their codes in the T1 and T2A encodings.
_REPLACEMENTS = {0x02: "-", 0xFFFE: "-", 0x7F: "-", 0x10: "“", 0x11: "”", 0x15: "–", 0x16: "—"} | dict(
    enumerate(("ff", "fi", "fl", "ffi", "ffl"), 0x1B)
)
_MAX_LINE_LENGTH = 150
_MAX_SKEW_DEGREES = 10
_MIN_SECONDARY_GLYPH_COUNT = 200
"""Less text than this in a page's secondary direction is a margin stamp or an axis label."""


@dataclass(eq=False, slots=True)
class Font:
    name: str
    letter_widths: dict[str, float] = field(default_factory=dict)
    """The advance width of each letter that the document draws in this font."""

    def is_monospaced(self) -> bool:
        """Decide by the letter widths, and by the name only if too few letters are drawn for that."""
        widths = [width for width in self.letter_widths.values() if width > 0]
        if widths and max(widths) > 1.05 * min(widths):
            return False
        narrow_count = len(_NARROW_LETTERS.intersection(self.letter_widths))
        has_evidence = len(widths) >= _MIN_UNIFORM_LETTER_COUNT or 0 < narrow_count < len(widths)
        return has_evidence or bool(MONOSPACED_FONT_NAME.search(self.name))


@dataclass(slots=True)
class Glyph:
    text: str
    left: float
    right: float
    baseline: float
    font_size: float
    font: Font
    has_explicit_space: bool = False
    """Whether a space character precedes the glyph in the content stream."""
    has_inferred_space: bool = False
    """Whether PDFium inferred a space before the glyph."""


@dataclass(frozen=True, slots=True)
class _TextStyle:
    font: Font
    font_handle: Any
    font_size: float
    quarter_turns: int | None
    """The counter-clockwise rotation of the text, or None if it is diagonal, as a watermark is."""


def extract_glyphs(page: Any, fonts: dict[str, Font], omissions: Omissions) -> list[list[Glyph]]:
    """Return the glyphs of `page` for each text direction, the main one first. Updates `fonts`, keyed by name."""
    initial_turns = page.get_rotation() // 90
    glyphs_by_rotation = _read_glyphs(page, fonts)
    layers: list[list[Glyph]] = []
    for quarter_turns, glyphs in sorted(glyphs_by_rotation.items(), key=lambda item: -len(item[1])):
        if quarter_turns is None or (layers and len(glyphs) < _MIN_SECONDARY_GLYPH_COUNT):
            text = "".join(
                " " * (glyph.has_explicit_space or glyph.has_inferred_space) + glyph.text for glyph in glyphs
            )
            omissions.record_text("watermarks and sideways labels", text)
            continue
        if quarter_turns != initial_turns:
            # PDFium sorts text objects by their displayed position, which reverses the lines of sideways text.
            page.set_rotation(90 * quarter_turns)
            glyphs = _read_glyphs(page, fonts).get(quarter_turns, glyphs)
        layers.append(_combine_accents(glyphs))
    page.close()
    return layers


def _read_glyphs(page: Any, fonts: dict[str, Font]) -> dict[int | None, list[Glyph]]:
    """Return the glyphs of `page`, keyed by `_TextStyle.quarter_turns`."""
    text_page = page.get_textpage()
    handle = text_page.raw
    glyphs_by_rotation: defaultdict[int | None, list[Glyph]] = defaultdict(list)
    styles: dict[bytes, _TextStyle] = {}
    origin_x, origin_y, box = ctypes.c_double(), ctypes.c_double(), pdfium.FS_RECTF()
    has_explicit_space = has_inferred_space = False
    for index in range(text_page.count_chars()):
        code_point = pdfium.FPDFText_GetUnicode(handle, index)
        text = _REPLACEMENTS.get(code_point) or (chr(code_point) if code_point < 0x110000 else " ")
        if text.isspace():
            if not pdfium.FPDFText_IsGenerated(handle, index):
                has_explicit_space = True
            elif text == " ":
                has_inferred_space = True
            continue
        text_object = pdfium.FPDFText_GetTextObject(handle, index)
        style = styles.get(object_address := bytes(text_object))
        if style is None:
            style = styles[object_address] = _read_text_style(handle, index, text_object, fonts)
        if text not in style.font.letter_widths and text.isalpha() and len(text) == 1:
            width = ctypes.c_float()
            pdfium.FPDFFont_GetGlyphWidth(style.font_handle, code_point, 1, width)
            style.font.letter_widths[text] = width.value
        pdfium.FPDFText_GetCharOrigin(handle, index, origin_x, origin_y)
        pdfium.FPDFText_GetLooseCharBox(handle, index, box)
        origin = complex(origin_x.value, origin_y.value) * (1, -1j, -1, 1j)[style.quarter_turns or 0]
        right = (box.right, box.top, -box.left, -box.bottom)[style.quarter_turns or 0]
        if math.isfinite(origin.real + origin.imag + right):
            glyphs_by_rotation[style.quarter_turns].append(
                Glyph(
                    text,
                    origin.real,
                    right,
                    origin.imag,
                    style.font_size,
                    style.font,
                    has_explicit_space,
                    has_inferred_space,
                )
            )
        has_explicit_space = has_inferred_space = False
    text_page.close()
    return glyphs_by_rotation


def _read_text_style(text_page: Any, index: int, text_object: Any, fonts: dict[str, Font]) -> _TextStyle:
    matrix, name_buffer = pdfium.FS_MATRIX(), ctypes.create_string_buffer(128)
    pdfium.FPDFText_GetMatrix(text_page, index, matrix)
    pdfium.FPDFText_GetFontInfo(text_page, index, name_buffer, len(name_buffer), None)
    name = name_buffer.value.decode("latin-1")
    signed_size = pdfium.FPDFText_GetFontSize(text_page, index)
    font_size = round(abs(signed_size * complex(matrix.c, matrix.d)), 1)
    angle = math.degrees(cmath.phase(signed_size * complex(matrix.a, matrix.b)))
    is_upright = math.isfinite(angle + font_size) and abs(math.remainder(angle, 90)) <= _MAX_SKEW_DEGREES
    return _TextStyle(
        fonts.setdefault(name, Font(name)),
        pdfium.FPDFTextObj_GetFont(text_object),
        max(font_size, 0.1),
        round(angle / 90) % 4 if is_upright else None,
    )


def _combine_accents(glyphs: list[Glyph]) -> list[Glyph]:
    """Merge each spacing accent into the letter that it overlaps, which is how TeX typesets «é».

    The accent of a capital is a separate text object, which PDFium may move elsewhere in the line.
    """
    combined_glyphs = []
    for index, glyph in enumerate(glyphs):
        if glyph.text in _COMBINING_MARKS:
            center = (glyph.left + glyph.right) / 2
            for letter in glyphs[max(index - _MAX_LINE_LENGTH, 0) : index + _MAX_LINE_LENGTH]:
                if (
                    letter.text[0].isalpha()
                    and letter.text not in _COMBINING_MARKS
                    and letter.left < center < letter.right
                    and letter.right > glyph.left + 0.2 * glyph.font_size
                    and abs(letter.baseline - glyph.baseline) < 0.5 * letter.font_size
                ):
                    base = _DOTLESS_LETTERS.get(letter.text, letter.text)
                    letter.text = unicodedata.normalize("NFC", base + _COMBINING_MARKS[glyph.text])
                    letter.has_explicit_space |= (
                        glyph.has_explicit_space and letter is glyphs[min(index + 1, len(glyphs) - 1)]
                    )
                    break
            else:
                combined_glyphs.append(glyph)
        else:
            combined_glyphs.append(glyph)
    return combined_glyphs
