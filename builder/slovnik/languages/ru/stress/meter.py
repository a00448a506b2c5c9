"""Detects the meter of verse, which disambiguates its homographs."""

import math
from dataclasses import dataclass

import numpy as np

from slovnik.core.arrays import Ints, Mask
from slovnik.languages.ru.stress.syllables import VOWELS, get_code_points

METERS = ((2, 0), (2, 1), (3, 0), (3, 1), (3, 2))
"""The length of the foot and its strong syllable: trochee, iamb, dactyl, amphibrach, anapaest."""
OFF_BEAT_PROBABILITY = 0.025
"""The proportion of polysyllabic words in verse that are stressed on a metrically weak syllable."""
MIN_VERSE_LOG_ODDS = 5.0
"""The minimum log-likelihood ratio of verse to prose."""
CONTEXT_LINE_COUNT = 4
MAX_LINE_SYLLABLES = 18


@dataclass(frozen=True)
class Beats:
    """Syllable `n` of a token is strong if `(n + phase) % foot == 0`. In prose the foot is 1, so every syllable is."""

    foot: Ints
    phase: Ints


def compute_meter_weight(syllable: int, foot: int, phase: int) -> float:
    """Return the relative likelihood of stress on `syllable` of a token with the `foot` and `phase` of `Beats`."""
    return 1 if (syllable + phase) % foot == 0 else OFF_BEAT_PROBABILITY


def _sum_line_windows(line_scores: Ints, is_group_start: Mask) -> Ints:
    """Sum `line_scores` over `CONTEXT_LINE_COUNT` lines on each side of every line, within its group."""
    line_indices, group_ids = np.arange(len(line_scores)), np.cumsum(is_group_start)
    window_starts = np.maximum(line_indices - CONTEXT_LINE_COUNT, np.searchsorted(group_ids, group_ids))
    window_ends = np.minimum(line_indices + CONTEXT_LINE_COUNT + 1, np.searchsorted(group_ids, group_ids, "right"))
    cumulative_scores = np.concatenate([np.zeros((1, len(METERS)), np.int64), np.cumsum(line_scores, axis=0)])
    return np.asarray(cumulative_scores[window_ends] - cumulative_scores[window_starts])


def find_beats(text: str, text_starts: Ints, token_starts: Ints, stressed_syllables: Ints) -> Beats:
    """Detect the meter at each token of `text`, the concatenation of the texts that begin at `text_starts`.

    `stressed_syllables` holds each token's stressed syllable index, or -1 if it is ambiguous.
    """
    code_points = get_code_points(text)
    cumulative_vowel_counts = np.concatenate([[0], np.cumsum(np.isin(code_points, get_code_points(VOWELS)))])
    line_starts = np.union1d(np.flatnonzero(code_points == ord("\n")) + 1, np.append(text_starts, 0))
    syllable_counts = np.diff(cumulative_vowel_counts[np.append(line_starts, len(code_points))])
    line_indices = np.searchsorted(line_starts, token_starts, "right") - 1
    syllable_offsets = cumulative_vowel_counts[token_starts] - cumulative_vowel_counts[line_starts[line_indices]]

    is_short = syllable_counts <= MAX_LINE_SYLLABLES
    has_known_stress = (stressed_syllables >= 0) & is_short[line_indices]
    # Fixed-point log-likelihood ratios (x 1000), so that sums are exact and independent of the other texts.
    line_scores = np.zeros((len(line_starts), len(METERS)), np.int64)
    for column, (foot_length, strong_syllable) in enumerate(METERS):
        on_beat_score, off_beat_score = (
            1000 * math.log((1 - OFF_BEAT_PROBABILITY) * foot_length),
            1000 * math.log(OFF_BEAT_PROBABILITY * foot_length / (foot_length - 1)),
        )
        is_on_beat = (syllable_offsets + stressed_syllables)[has_known_stress] % foot_length == strong_syllable
        np.add.at(
            line_scores[:, column],
            line_indices[has_known_stress],
            np.where(is_on_beat, round(on_beat_score), round(off_beat_score)),
        )
    is_text_start = np.isin(line_starts, text_starts)
    # Score per stanza and per text: a stanza may adjoin another meter, or be too short to classify.
    window_scores = np.maximum(
        _sum_line_windows(line_scores, is_text_start | (syllable_counts == 0)),
        _sum_line_windows(line_scores, is_text_start),
    )
    is_verse = is_short & (window_scores.max(axis=1) >= 1000 * MIN_VERSE_LOG_ODDS)
    foot_lengths, strong_syllables = np.array(METERS)[window_scores.argmax(axis=1)].T
    foot_lengths = np.where(is_verse, foot_lengths, 1)[line_indices]
    return Beats(foot_lengths, (syllable_offsets - strong_syllables[line_indices]) % foot_lengths)
