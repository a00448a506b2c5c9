"""The two learned scorers of a pair: whether a reader sees why its words belong together, and their synonymy."""

import numpy as np
import pandas as pd

from slovnik.analysis.similarity.features import PairFeatureExtractor
from slovnik.core.arrays import Floats
from slovnik.core.language import Language
from slovnik.core.scorer import load_scorer

RELATEDNESS_FILE_NAME = "relatedness.npz"
INTERCHANGEABILITY_FILE_NAME = "interchangeability.npz"
MIN_RELATEDNESS = 0.75
MIN_NEAR_SYNONYM_SCORE = 0.4


def select_reliable_pairs(
    candidates: pd.DataFrame, extractor: PairFeatureExtractor, language: Language
) -> pd.DataFrame:
    """Return the `candidates` that reach `MIN_RELATEDNESS`, with the column interchangeability.

    The near-synonyms of a unit come first, the most interchangeable at the top. The other pairs keep their order.
    """
    features = extractor.compute_features(candidates)
    scorer = load_scorer(language.models_directory / RELATEDNESS_FILE_NAME)
    is_reliable = scorer.predict_probabilities(add_candidate_features(features, candidates)) >= MIN_RELATEDNESS
    pairs = candidates[is_reliable]
    interchangeability = predict_interchangeability(features[is_reliable], language)
    synonym_score = interchangeability * (interchangeability >= MIN_NEAR_SYNONYM_SCORE)
    order = np.lexsort((-synonym_score, pairs["unit"], pd.factorize(pairs["kind"])[0]))
    return pairs.assign(interchangeability=interchangeability).iloc[order]


def add_candidate_features(features: pd.DataFrame, candidates: pd.DataFrame) -> pd.DataFrame:
    """Add the inputs of the relatedness scorer that describe the search which proposed each of `candidates`."""
    ranks = candidates.groupby(["kind", "unit"]).cumcount()
    return features.assign(kind=candidates["kind"].astype("category"), rank=np.log1p(ranks))


def predict_interchangeability(features: pd.DataFrame, language: Language) -> Floats:
    return load_scorer(language.models_directory / INTERCHANGEABILITY_FILE_NAME).predict_probabilities(features)
