"""A log-linear model that predicts the stress of an unlisted word from the letters around each of its vowels."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import zip_longest

import numpy as np

from slovnik.core.arrays import Floats, Ints, Mask
from slovnik.languages.ru.resources import MODELS_DIRECTORY
from slovnik.languages.ru.stress.syllables import VOWELS, count_syllables, get_code_points
from slovnik.languages.ru.stress.table import Entry, load_stress_table

WEIGHTS_FILE = "stress-letters.npz"
HASH_BITS = 21
PADDING = 8
"""The count of spaces around a word, which is also the widest window."""
WINDOWS = (
    *((0, 0), (1, 1), (2, 0), (0, 2), (2, 1), (1, 2), (3, 0), (0, 3), (2, 2), (3, 1), (1, 3), (4, 1), (1, 4)),
    *((3, 2), (2, 3), (3, 3), (5, 2), (2, 5), (4, 4), (0, 5), (0, 7), (6, 1)),
)
"""The counts of letters before and after the vowel."""
ENDING_LENGTHS = (0, 1, 2, 3, 4, 5, 6)
MIN_BASE_LENGTH, MAX_BASE_LENGTH = 4, 10

# Indices into the inputs of a vowel: the letters around it, the last letters of its word, and five scalars.
VOWEL, WORD_END = PADDING, 3 * PADDING + 1
FROM_END, SYLLABLE, IS_BASE_STRESS, BASE_LENGTH, IS_LONG_BASE = range(WORD_END, WORD_END + 5)
TEMPLATES = (
    *([*range(VOWEL - before, VOWEL + after + 1)] for before, after in WINDOWS),
    *([FROM_END, *range(WORD_END - length, WORD_END)] for length in ENDING_LENGTHS),
    *([FROM_END, *range(VOWEL - before, VOWEL + 2), WORD_END - 2, WORD_END - 1] for before in (0, 2)),
    [FROM_END, SYLLABLE],
    [IS_BASE_STRESS, BASE_LENGTH],
    [IS_BASE_STRESS, IS_LONG_BASE, WORD_END - 2, WORD_END - 1],
)
"""The inputs that each feature hashes."""

_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)


@dataclass(frozen=True)
class VowelFeatures:
    """One row for each vowel of some words, in order."""

    indices: Ints
    """The hashed indices of the row's features."""
    word_starts: Ints
    """The first row of each word."""


def extract_features(forms: Sequence[str], get_entry: Callable[[str], Entry | None]) -> VowelFeatures:
    """Each of `forms` is normalized and has a vowel. `get_entry` looks up the words that they end in."""
    padding = " " * PADDING
    letters = get_code_points(padding + padding.join(forms) + padding)
    positions = np.flatnonzero((letters[:, None] == get_code_points(VOWELS)).any(axis=1))
    word_ends = np.cumsum([len(form) + PADDING for form in forms])
    word_ids = np.searchsorted(word_ends, positions)
    counts = np.bincount(word_ids)
    word_starts = np.cumsum(counts) - counts
    syllables = np.arange(len(positions)) - word_starts[word_ids]
    from_end = counts[word_ids] - 1 - syllables
    base_syllables, base_lengths = np.array([_find_base(form, get_entry) for form in forms]).T[:, word_ids]
    is_base_stress = base_syllables == from_end

    inputs = np.hstack(
        [
            letters[positions[:, None] + np.arange(-PADDING, PADDING + 1)],
            letters[word_ends[word_ids, None] + np.arange(-PADDING, 0)],
            np.array([from_end, syllables, is_base_stress, base_lengths, base_lengths > MIN_BASE_LENGTH + 1]).T,
        ]
    ).astype(np.uint64)
    hashes = np.tile(np.arange(1, len(TEMPLATES) + 1, dtype=np.uint64) * _MULTIPLIER, (len(positions), 1))
    for input_indices, has_input in _list_hash_steps():
        hashes = np.where(has_input, (hashes ^ inputs.take(input_indices, axis=1)) * _MULTIPLIER, hashes)
    return VowelFeatures((hashes >> np.uint64(64 - HASH_BITS)).astype(np.int32), word_starts)


@cache
def _list_hash_steps() -> list[tuple[Ints, Mask]]:
    """Return, for each n, the n-th input of every template, and a mask of the templates that have so many."""
    return [(step, step >= 0) for step in np.array(list(zip_longest(*TEMPLATES, fillvalue=-1)))]


def compute_probabilities(features: VowelFeatures, weights: Floats) -> Floats:
    """Return the probability that each vowel is the stressed one of its word."""
    scores, starts = weights[features.indices].sum(axis=1), features.word_starts
    counts = np.diff(starts, append=len(scores))
    odds = np.exp(scores - np.repeat(np.maximum.reduceat(scores, starts), counts))
    return np.asarray(odds / np.repeat(np.add.reduceat(odds, starts), counts))


@lru_cache(maxsize=1 << 16)
def predict_stress(form: str) -> Floats:
    """Return the probability of stress on each syllable of the normalized `form`."""
    return compute_probabilities(extract_features([form], load_stress_table().get_entry), _load_weights())


def _find_base(form: str, get_entry: Callable[[str], Entry | None]) -> tuple[int, int]:
    """Return the stressed syllable, from the end, and the length of the longest listed word that ends `form`."""
    for start in range(2, len(form) - MIN_BASE_LENGTH + 1):
        if (entry := get_entry(form[start:])) and len(entry.readings) == 1:
            from_end = count_syllables(form[start:]) - 1 - entry.readings[0].norm[0][-1]
            return from_end, min(len(form) - start, MAX_BASE_LENGTH)
    return -1, 0


@cache
def _load_weights() -> Floats:
    with np.load(MODELS_DIRECTORY / WEIGHTS_FILE) as arrays:
        return np.asarray(arrays["weights"] * arrays["scale"], np.float32)
