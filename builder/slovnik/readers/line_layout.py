"""Groups the lines of plain text into paragraphs by detecting hard wrapping, line spacing and verse."""

import re
from collections.abc import Iterator
from itertools import pairwise

from slovnik.readers.outline import (
    BULLET,
    NUMBERING,
    get_section_level,
    has_trailing_function_word,
)

_SENTENCE_END = re.compile(r"[.!?…][»”\"')\]]*$")
_DASH = re.compile(r"(?:[—–]|--?)\s")
_PUNCTUATION = re.compile("[.!?…,]")
_HORIZONTAL_RULE = re.compile(r"[-=_*~#+][-=_*~#+| ]{2,}")

_MAX_WRAP_WIDTH, _MIN_WRAP_WIDTH = 200, 30
_MIN_VERSE_LENGTH, _MAX_VERSE_LENGTH = 10, 70
_VERSE_CONTEXT_LINES = 4
_MIN_LIST_LINES = 8
_MAX_LIST_PUNCTUATION_RATIO = 0.05


class LineLayout:
    """The non-blank lines of a text, with the indentation and spacing that determine paragraph boundaries."""

    def __init__(self, text: str) -> None:
        self.lines: list[str] = []
        self.indents: list[int] = []
        self.blank_counts: list[int] = []
        blank_count = 0
        for raw_line in text.split("\n"):
            line = raw_line.strip()
            if not line or _HORIZONTAL_RULE.fullmatch(line):
                blank_count += 1
                continue
            self.lines.append(line)
            self.indents.append(raw_line.index(line[0]))
            self.blank_counts.append(blank_count)
            blank_count = 0
        self.wrap_width = 0
        self.line_spacing = 0
        self.has_paragraph_markers = False
        self._measure_wrapping()
        self.is_punctuated = [bool(_PUNCTUATION.search(line)) for line in self.lines]
        # A list with one word or phrase per line has almost no punctuation.
        self.has_sentences = sum(self.is_punctuated) > _MAX_LIST_PUNCTUATION_RATIO * len(self.lines)

    def iter_paragraphs(self) -> Iterator[list[str]]:
        start = 0
        for index in range(1, len(self.lines)):
            if not self._is_continuation(index):
                yield self.lines[start:index]
                start = index
        if self.lines:
            yield self.lines[start:]

    def _measure_wrapping(self) -> None:
        """Set `wrap_width` and `line_spacing` if many lines of similar length end in mid-sentence."""
        wrapped_indices = [
            index
            for index, (line, next_line) in enumerate(pairwise(self.lines))
            if next_line[0].islower() and line[-1] not in ".!?…;:" and len(line) >= _MIN_WRAP_WIDTH // 2
        ]
        if len(wrapped_indices) < max(2, len(self.lines) // 8):
            return
        lengths = sorted(len(self.lines[index]) for index in wrapped_indices)
        width = lengths[len(lengths) * 3 // 4]
        if not _MIN_WRAP_WIDTH <= width <= _MAX_WRAP_WIDTH or lengths[len(lengths) // 4] < 0.7 * width:
            return
        self.wrap_width = width
        self.line_spacing = int(
            sum(self.blank_counts[index + 1] > 0 for index in wrapped_indices) > 0.8 * len(wrapped_indices)
        )
        marker_count = sum(blank_count > self.line_spacing for blank_count in self.blank_counts[1:]) + sum(
            indent < next_indent for indent, next_indent in pairwise(self.indents)
        )
        self.has_paragraph_markers = marker_count > len(self.lines) // 40

    def _is_continuation(self, index: int) -> bool:
        previous_line, line = self.lines[index - 1], self.lines[index]
        is_full_width = bool(self.wrap_width) and self._is_full_width(previous_line, line)
        if self.blank_counts[index] > self.line_spacing:
            if self._is_double_spaced_verse(index):
                return True
            return (
                is_full_width
                and self.blank_counts[index] <= 3
                and line[0].islower()
                and previous_line[-1] not in ".!?…;:"
                and not NUMBERING.match(line)
            )
        if previous_line[-1] in "-\xad" and previous_line[-2:-1].isalpha() and line[0].isalpha():
            return True
        is_sentence_end = bool(_SENTENCE_END.search(previous_line[-6:]))
        if (is_sentence_end and not is_full_width and not line[0].islower()) or BULLET.match(line):
            return False
        if NUMBERING.match(line) and (is_sentence_end or previous_line[-1] in ":;" or not is_full_width):
            return False
        if is_full_width:
            return self._is_wrapped_continuation(index, is_sentence_end)
        if self._is_in_word_list(index):
            return False
        if line[0].islower():
            if not self.has_sentences:
                return False
            if is_sentence_end:
                return len(previous_line.rsplit(None, 1)[-1]) <= 4 and previous_line[-1] == "."
            return (previous_line[-1] not in ";:" or self._is_verse(index)) and not get_section_level(previous_line)
        if _DASH.match(line) or get_section_level(line) or get_section_level(previous_line) or previous_line.isupper():
            return False
        return previous_line[-1] == "," or has_trailing_function_word(previous_line) or self._is_verse(index)

    def _is_in_word_list(self, index: int) -> bool:
        """Return whether line `index` is among lines of one word each, at most one of which has punctuation."""
        if " " in self.lines[index]:
            return False
        windows = (
            slice(start, start + _MIN_LIST_LINES) for start in range(max(index + 1 - _MIN_LIST_LINES, 0), index + 1)
        )
        return any(
            sum(" " not in line for line in self.lines[window]) == _MIN_LIST_LINES
            and sum(self.is_punctuated[window]) <= 1
            for window in windows
        )

    def _is_full_width(self, previous_line: str, line: str) -> bool:
        """Return whether appending the first word of `line` to `previous_line` would reach `wrap_width`."""
        return (
            0.9 * self.wrap_width <= len(previous_line) + 1 + len(line.split(None, 1)[0])
            and len(previous_line) <= 1.5 * self.wrap_width
        )

    def _is_wrapped_continuation(self, index: int, is_sentence_end: bool) -> bool:
        previous_line, line = self.lines[index - 1], self.lines[index]
        is_clause_end = is_sentence_end or previous_line[-1] in ":;"
        if line[0].islower():
            return True
        if is_clause_end and (self.indents[index] > self.indents[index - 1] or get_section_level(line)):
            return False
        return not (
            is_clause_end and _DASH.match(line) and (not self.has_paragraph_markers or previous_line[-1] in ":;")
        )

    def _is_double_spaced_verse(self, index: int) -> bool:
        """Return whether line `index` is double-spaced verse, distinguished from headings by uniformly short lines."""
        previous_line = self.lines[index - 1]
        if (
            len(previous_line) > _MAX_VERSE_LENGTH
            or self.blank_counts[index] > 1
            or _SENTENCE_END.search(previous_line[-6:])
        ):
            return False
        context_lines = self.lines[max(0, index - 3) : index + 3]
        return (
            all(_MIN_VERSE_LENGTH <= len(line) <= _MAX_VERSE_LENGTH and not line.isupper() for line in context_lines)
            and all(self.blank_counts[max(1, index - 1) : index + 2])
            and not (
                get_section_level(previous_line)
                or get_section_level(self.lines[index])
                or self.lines[index][0].islower()
            )
            and self._is_verse(index)
        )

    def _is_verse(self, index: int) -> bool:
        """Return whether line `index` is verse: lines are short, and a nearby one is capitalized after a comma."""
        if max(len(self.lines[index - 1]), len(self.lines[index])) > _MAX_VERSE_LENGTH or self.lines[index].isupper():
            return False
        if index == 1 and self.lines[0].count(" ") < 3 and self.lines[0][-1].isalpha():
            return False
        return any(
            self.lines[context_index - 1][-1] in ",;—"
            and len(self.lines[context_index - 1]) <= _MAX_VERSE_LENGTH
            and self.lines[context_index][0].isupper()
            for context_index in range(
                max(1, index - _VERSE_CONTEXT_LINES), min(len(self.lines), index + _VERSE_CONTEXT_LINES + 1)
            )
        )
