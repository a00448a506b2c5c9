"""The files of the shipped term scorers, and the thresholds of the filter."""

from pathlib import Path

import numpy as np

from slovnik.core.arrays import Floats, Ints, Mask
from slovnik.core.language import Language
from slovnik.core.resources.terms import TermThresholds

RANKER_FILE, FILTER_FILE = "terms.npz", "term_filter.npz"
MAX_RARE_FREQUENCY, MIN_FREQUENT_FREQUENCY = 2, 5
SHORT_CORPUS_WORDS = 10_000
"""In a corpus below this size, each repetition of a phrase counts for proportionally more."""


def get_default_model_path(language: Language, file_name: str = RANKER_FILE) -> Path:
    """The generic language has its own term scorers, although its `models_directory` is that of English."""
    return language.directory / "models" / file_name


def compute_min_probabilities(thresholds: TermThresholds, is_phrase: Mask, frequency: Ints, corpus_size: int) -> Floats:
    """Return the filter's threshold for each candidate. That of a phrase falls linearly as its `frequency` rises.

    Most free phrases are rare, and missing a rare term costs less than missing a frequent one.
    """
    scaled_frequency = 1 + (frequency - 1) * max(1, SHORT_CORPUS_WORDS / max(corpus_size, 1))
    phrase_thresholds = np.interp(
        scaled_frequency,
        (MAX_RARE_FREQUENCY, MIN_FREQUENT_FREQUENCY),
        (thresholds.rare_phrase, thresholds.frequent_phrase),
    )
    return np.where(is_phrase, phrase_thresholds, thresholds.word)
