"""Scoring of candidate relations with the language's models, and the choice among the readings of a statement."""

from functools import cache

import numpy as np
import pandas as pd

from slovnik.analysis.relations.candidates import MEMBER_COLUMNS, SITE_COLUMNS
from slovnik.analysis.relations.features import compute_statement_features
from slovnik.analysis.relations.nesting import compute_nesting_features
from slovnik.analysis.results import Definitions, Terms
from slovnik.core.arrays import Floats
from slovnik.core.language import Language
from slovnik.core.scorer import Scorer, load_scorer
from slovnik.corpus.store import Corpus
from slovnik.linguistics.cues import CUSTOM_CUE_CONFIDENCE
from slovnik.runtime.workers import Workers

STATEMENT_MODEL_FILE = "relations.npz"
NESTING_MODEL_FILE = "nesting.npz"
MIN_STATEMENT_CONFIDENCE = 0.87
MIN_NESTING_CONFIDENCE = 0.9
MIN_DOUBTFUL_CONFIDENCE = 0.4
"""The minimum confidence of a relation that `slovnik relations --doubtful` lists."""


@cache
def _load_model(language: Language, file_name: str) -> Scorer:
    return load_scorer(language.directory / "models" / file_name)


def score_statements(
    corpus: Corpus, candidates: pd.DataFrame, definitions: Definitions, terms: Terms, workers: Workers
) -> pd.DataFrame:
    """Return the best reading of each statement in `candidates`, with the columns confidence and is_confident."""
    confidence, is_scored = np.full(len(candidates), CUSTOM_CUE_CONFIDENCE), ~candidates["is_custom"].to_numpy()
    if is_scored.any():
        scored_candidates = candidates[is_scored].reset_index(drop=True)
        features = compute_statement_features(corpus, scored_candidates, definitions, terms, workers)
        confidence[is_scored] = _load_model(corpus.language, STATEMENT_MODEL_FILE).predict_probabilities(features)
    table = candidates.assign(confidence=confidence.round(2))
    return select_readings(table.assign(is_confident=~is_scored | (table["confidence"] >= MIN_STATEMENT_CONFIDENCE)))


def select_readings(candidates: pd.DataFrame) -> pd.DataFrame:
    """Keep one of the `candidates` of each statement: the most probable noun, with its longest confident extent."""
    table = candidates.assign(extent=candidates["target_length"] * candidates["is_confident"])
    table = table.sort_values(["extent", "confidence"], ascending=False, kind="stable").drop_duplicates(SITE_COLUMNS)
    table = table.sort_values("confidence", ascending=False, kind="stable").drop_duplicates(MEMBER_COLUMNS)
    return table.drop(columns="extent").sort_index()


def score_nested_pairs(corpus: Corpus, pairs: pd.DataFrame, definitions: Definitions, terms: Terms) -> pd.DataFrame:
    """Add the columns confidence and is_confident to `pairs`, the result of `list_nested_pairs`."""
    confidence: Floats = np.zeros(len(pairs))
    if len(pairs):
        features = compute_nesting_features(corpus, pairs, definitions, terms)
        confidence = _load_model(corpus.language, NESTING_MODEL_FILE).predict_probabilities(features).round(2)
    return pairs.assign(confidence=confidence, is_confident=confidence >= MIN_NESTING_CONFIDENCE)
