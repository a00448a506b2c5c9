"""Mapping from an offset in an extracted paragraph to a line and column in the source file.

A reader joins lines and drops markup, but keeps the letters in order, so the letters alone are aligned.
"""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache

import numpy as np

from slovnik.core.arrays import Ints

_WORD_PATTERN = re.compile(r"[^\W_]+")
_FENCED_CODE_PATTERN = re.compile(r"^ {0,3}(```|~~~).*?^ {0,3}\1|<!--.*?-->", re.DOTALL | re.MULTILINE)
_LINK_TARGET_PATTERN = re.compile(r"(?<=\])\([^()\n]*\)")


class SourceMap:
    def __init__(self, raw_text: str, paragraphs: Sequence[str], is_markdown: bool) -> None:
        self.paragraphs = paragraphs
        self.line_starts = np.array([0, *(match.end() for match in re.finditer("\n", raw_text))])
        for markup_pattern in (_FENCED_CODE_PATTERN, _LINK_TARGET_PATTERN) if is_markdown else ():
            raw_text = markup_pattern.sub(lambda match: " " * len(match[0]), raw_text)
        self.letters, self.offsets = _extract_letters(raw_text)
        self.letter_indices: list[Ints] = []
        cursor = 0
        for paragraph in paragraphs:
            self.letter_indices.append(self._align_paragraph(paragraph, cursor))
            cursor = int(self.letter_indices[-1][-1]) + 1 if len(self.letter_indices[-1]) else cursor

    def get_line_and_column(self, paragraph_index: int, paragraph_offset: int) -> tuple[int, int]:
        letter_index = np.searchsorted(_extract_letters(self.paragraphs[paragraph_index])[1], paragraph_offset)
        offset = self.offsets.take(self.letter_indices[paragraph_index].take(letter_index, mode="clip"), mode="clip")
        line = int(np.searchsorted(self.line_starts, offset, "right"))
        return line, int(offset - self.line_starts[line - 1]) + 1

    def _align_paragraph(self, paragraph: str, cursor: int) -> Ints:
        """Return the index in `self.letters` of each letter of `paragraph`, searching from `cursor`."""
        letters = _extract_letters(paragraph)[0]
        if self.letters.startswith(letters, cursor):
            return np.arange(cursor, cursor + len(letters))
        words = [_extract_letters(word)[0] for word in _WORD_PATTERN.findall(paragraph)]
        # A reader may reorder footnotes, so a failed search is repeated from index 0.
        end = max(self._find_subsequence_end(words, cursor), 0) or self._find_subsequence_end(words, 0)
        if end < 0:
            return np.full(len(letters), max(cursor - 1, 0))
        index_ranges = []
        for word in reversed(words):
            end = self.letters.rfind(word, 0, end)
            index_ranges.append(np.arange(end, end + len(word)))
        return np.concatenate(index_ranges[::-1])

    def _find_subsequence_end(self, words: list[str], cursor: int) -> int:
        """Return the end index of the earliest in-order match of `words` in `self.letters` from `cursor`, or -1."""
        for word in words:
            if (start := self.letters.find(word, cursor)) < 0:
                return -1
            cursor = start + len(word)
        return cursor


@cache
def _normalize_character(character: str) -> str:
    """Return the letters and digits in the NFKD decomposition of `character`, or "" if it is not alphanumeric."""
    if not _WORD_PATTERN.match(character):
        return ""
    return "".join(_WORD_PATTERN.findall(unicodedata.normalize("NFKD", character)))


def _extract_letters(text: str) -> tuple[str, Ints]:
    """Return the normalized letters and digits of `text`, and the offset in `text` of each."""
    decompositions = list(map(_normalize_character, text))
    offsets = np.repeat(np.arange(len(text)), list(map(len, decompositions))) if text else np.empty(0, int)
    return "".join(decompositions), offsets
