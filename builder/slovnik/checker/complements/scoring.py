"""The probability of each candidate correction, and the choice of those that are reported."""

from collections.abc import Callable, Mapping
from pathlib import Path

import pandas as pd

from slovnik.checker.complements.candidates import OFFERED_COLUMNS, Candidates
from slovnik.checker.complements.counts import ComplementCounts
from slovnik.checker.complements.extraction import KEY_COLUMNS
from slovnik.checker.complements.frame_candidates import find_frame_candidates
from slovnik.checker.complements.text_links import TextLinks
from slovnik.checker.complements.word_candidates import find_word_candidates
from slovnik.core.language import Language
from slovnik.core.scorer import load_scorer

FINDER_BY_KIND: Mapping[str, Callable[[TextLinks, ComplementCounts], Candidates]] = {
    "word": find_word_candidates,
    "frame": find_frame_candidates,
}
MIN_PROBABILITY_BY_KIND = {"word": 0.75, "frame": 0.8}
"""The scorers are calibrated for a text with one error in 100 words."""
MAX_ERROR_PROBABILITY = 0.98
"""Bounds the odds that the repetitions of a phrase have to outweigh."""
UNPENALIZED_COUNT, REPETITION_EXPONENT = 3, 1.5
"""The odds of an error are divided by a power of the phrase's further repetitions: it may be the text's usage."""


def get_scorer_path(language: Language, kind: str) -> Path:
    return language.models_directory / f"checker_{kind}s.npz"


def score_candidates(text: TextLinks, counts: ComplementCounts) -> pd.DataFrame:
    """Return the rows of both kinds of `Candidates`, with the columns kind and probability."""
    tables = []
    for kind, find_candidates in FINDER_BY_KIND.items():
        rows, features = find_candidates(text, counts)
        probability = load_scorer(get_scorer_path(counts.language, kind)).predict_probabilities(features)
        tables.append(rows.assign(kind=kind, probability=probability))
    return pd.concat(tables, ignore_index=True)


def rank_corrections(candidates: pd.DataFrame) -> pd.DataFrame:
    """Return the best of the scored `candidates` for each noun, by descending error_probability.

    The corrections of one noun exclude one another, so their probabilities add up to that of an error.
    """
    candidates = candidates.sort_values("probability", ascending=False, kind="stable")
    new_heads = candidates["offered_head"].where(candidates["kind"] == "word", -1)
    candidates = candidates[~candidates.assign(offered_head=new_heads).duplicated(["token", *OFFERED_COLUMNS])]
    probability = candidates.groupby("token")["probability"].transform("sum").clip(upper=MAX_ERROR_PROBABILITY)
    repeat_count = candidates.groupby(KEY_COLUMNS)["token"].transform("nunique") - UNPENALIZED_COUNT + 1
    odds_divisor = repeat_count.clip(lower=1) ** REPETITION_EXPONENT
    rows = candidates.assign(error_probability=probability / (probability + (1 - probability) * odds_divisor))
    return rows.drop_duplicates("token").sort_values("error_probability", ascending=False, kind="stable")
