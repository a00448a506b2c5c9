"""Converts between zero-based syllable indices and stress marks."""

import re
from collections.abc import Iterable
from functools import cache

import numpy as np

from slovnik.core.arrays import Ints

ACUTE, GRAVE = "\u0301", "\u0300"
VOWELS = "аеёиоуыэюяАЕЁИОУЫЭЮЯ"
VOWEL_PATTERN = re.compile(f"[{VOWELS}]")
_ACUTE_PATTERN = re.compile(ACUTE)

Syllables = tuple[int, ...]
"""The stressed syllables of one pronunciation: one, or one for each part of a hyphenated word."""


def get_code_points(text: str) -> Ints:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)


def normalize_word(word: str) -> str:
    """Return the key of `word` in the stress table: lowercase, with е for ё."""
    return word.lower().replace("ё", "е")


def count_syllables(word: str) -> int:
    return len(VOWEL_PATTERN.findall(word))


def find_marked_syllables(word: str) -> Syllables:
    return tuple([count_syllables(word[: mark.start()]) - 1 for mark in _ACUTE_PATTERN.finditer(word, 1)])


def add_stress_marks(word: str, syllables: Iterable[int]) -> str:
    """Return `word` with U+0301 after the vowel of each of `syllables`, except after ё, which implies stress."""
    for syllable in syllables:
        match = _compile_syllable_prefix_pattern(syllable).match(word)
        assert match, f"syllable index {syllable} is out of range for {word!r}"
        if word[(end := match.end()) - 1] not in "ёЁ":
            word = word[:end] + ACUTE + word[end:]
    return word


@cache
def _compile_syllable_prefix_pattern(syllable_index: int) -> re.Pattern[str]:
    return re.compile(f"[^{VOWELS}]*[{VOWELS}]" * (syllable_index + 1))
