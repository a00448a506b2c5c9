"""Decides which candidates are set phrases, and of what kind."""

from pathlib import Path

import numpy as np
import pandas as pd

from slovnik.analysis.phrases.features import MIN_DISPERSION, PhraseFeatures, match_names
from slovnik.analysis.phrases.grammar import PhraseGrammar, load_phrase_grammar
from slovnik.analysis.phrases.spans import CLOSED_CLASS_ID
from slovnik.core.arrays import Floats, Mask
from slovnik.core.columns import is_in
from slovnik.core.language import Language
from slovnik.core.scorer import compute_sigmoid
from slovnik.core.trained_models import load_trainable_scorer

MODEL_FILE = "phrases.npz"
MIN_PROBABILITY = 0.8
KNOWN_IDIOM_LOG_ODDS = 6
"""Added for a wording in the language's `idioms`. A corpus in which it behaves as a free combination outweighs it."""


def get_default_model_path(language: Language) -> Path:
    return language.models_directory / MODEL_FILE


def compute_prior_log_odds(candidates: pd.DataFrame, grammar: PhraseGrammar) -> Floats:
    """An inflected candidate counts as a known idiom only if it occurs in a form that can be cited."""
    is_known = is_in(candidates["wording"], list(grammar.idioms))
    is_citable = (candidates["is_citable"] | (candidates["pos"] == "")).to_numpy()
    return np.where(is_known & is_citable, float(KNOWN_IDIOM_LOG_ODDS), 0.0)


def predict_probabilities(features: PhraseFeatures, language: Language, model_path: Path | None) -> Floats:
    """Return the probability that each candidate is a set phrase, or 0 if it is not scored."""
    grammar = load_phrase_grammar(language)
    model = load_trainable_scorer(model_path or get_default_model_path(language), list(features.inputs), "phrases")
    is_scored, probabilities = match_scored_candidates(features.table, grammar), np.zeros(len(features.table))
    log_odds = model.predict_log_odds(features.inputs[is_scored])
    probabilities[is_scored] = compute_sigmoid(log_odds + compute_prior_log_odds(features.table[is_scored], grammar))
    return probabilities.round(8)


def match_scored_candidates(candidates: pd.DataFrame, grammar: PhraseGrammar) -> Mask:
    """A name needs less dispersion than other phrases, because its capital is evidence."""
    shape_ids = [shape_id for shape_id, shape in enumerate(grammar.patterns) if not shape.is_annotated]
    is_dispersed = candidates["spread"] + match_names(candidates) >= MIN_DISPERSION
    return np.asarray(is_dispersed & candidates["shape"].isin(shape_ids))


def classify_phrases(candidates: pd.DataFrame, term_keys: pd.Series, grammar: PhraseGrammar) -> pd.Series:
    """Return the kind of each of `candidates`, or "" for a free combination. The term ranker selects `term_keys`."""
    kinds = pd.Series("", candidates.index, dtype="str")
    is_accepted, is_name = candidates["probability"] >= MIN_PROBABILITY, match_names(candidates)
    for shape_id, shape in enumerate(grammar.patterns):
        is_selected = candidates["spread"] >= MIN_DISPERSION if shape.is_annotated else is_accepted
        kinds[is_selected & (candidates["shape"] == shape_id)] = shape.kind
    kinds[is_in(candidates["key"], term_keys)] = "term"
    kinds[is_accepted & is_name] = "name"
    is_closed_class = candidates["shape"] == CLOSED_CLASS_ID
    phrase_indices = candidates["phrase"][is_closed_class]
    kinds[is_closed_class] = [grammar.closed_class_phrases[index].kind for index in phrase_indices]
    return kinds
