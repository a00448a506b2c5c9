"""The probability that a collocations dictionary would print a pair, and the choice of the rows that entries show."""

from pathlib import Path

import numpy as np
import pandas as pd

from slovnik.analysis.collocations.candidates import Candidates
from slovnik.analysis.collocations.grammar import load_sketch_grammar
from slovnik.core.arrays import Floats, Mask
from slovnik.core.language import Language
from slovnik.core.scorer import Scorer, load_scorer
from slovnik.core.trained_models import load_trainable_scorer
from slovnik.runtime.settings import CollocationSettings

MODEL_NAME = "collocations.npz"
SCORE_DECIMALS = 3


def get_model_path(language: Language) -> Path:
    return language.directory / "models" / MODEL_NAME


def load_collocation_scorer(language: Language, options: CollocationSettings, feature_names: list[str]) -> Scorer:
    """Load `options.model`, or else the scorer of `language`."""
    if options.model is None:
        return load_scorer(get_model_path(language))
    return load_trainable_scorer(options.model, feature_names, "collocations")


def score_candidates(language: Language, options: CollocationSettings, candidates: Candidates) -> pd.DataFrame:
    """Return `score` and `publishable` for each candidate. The score is 0 if and only if the pair is excluded.

    The scorer has seen no relation that a project adds, so a pair of one is publishable unless its MI is negative.
    """
    pairs, features = candidates.pairs, candidates.features
    probabilities = load_collocation_scorer(language, options, list(features)).predict_probabilities(features)
    scores = np.where(pairs["is_excluded"], 0, probabilities.round(SCORE_DECIMALS).clip(10**-SCORE_DECIMALS))
    built_in_names = language.resources.collocations.relations
    is_custom = np.array([name not in built_in_names for name in load_sketch_grammar(language, options).relations])
    is_publishable = np.where(is_custom[pairs["relation"]], pairs["mi"] >= 0, scores >= options.min_score)
    return pd.DataFrame({"score": scores, "publishable": is_publishable & ~pairs["is_excluded"]})


def match_duplicate_texts(pairs: pd.DataFrame, scores: Floats, is_publishable: Mask) -> Mask:
    """Among the `is_publishable` pairs whose texts differ at most in case, match all but the most frequent.

    The score breaks a tie. Duplicates arise when a form has two lemmas, when a word is tagged as a name in titles, and
    when two pairs are cited with the same larger unit.
    """
    table = pairs[["text", "frequency"]].assign(score=scores)[is_publishable]
    table = table.sort_values(["frequency", "score"], ascending=False, kind="stable")
    return np.asarray(pairs.index.isin(table.index[table["text"].str.lower().duplicated()]))
