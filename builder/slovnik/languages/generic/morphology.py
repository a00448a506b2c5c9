"""Morphology without a lexicon. Every spelling counts as a word, so none is ever reported as a typo."""

from collections.abc import Sequence

from slovnik.core.arrays import Floats, Mask
from slovnik.core.tags import Reading, Tag

MIN_DICTIONARY_FREQUENCY = 1e-6
"""The relative frequency in general text from which a lemma is assumed to be in a general dictionary."""


def get_readings(spelling: str) -> list[Reading]:
    return [(spelling, Tag("X", ""), 0)]


def is_known_word(word: str) -> bool:
    return True


def is_established_word(word: str) -> bool:
    return True


def is_guessed_lemma(spelling: str, reading: Reading) -> bool:
    return True


def match_dictionary_lemmas(lemmas: Sequence[str], reference_shares: Floats) -> Mask:
    return reference_shares >= MIN_DICTIONARY_FREQUENCY
