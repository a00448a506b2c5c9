"""Scores each sentence by the probability that it is a good dictionary example."""

from functools import cache
from pathlib import Path

import numpy as np
import pyarrow.compute as pc

from slovnik.core.arrays import Ints, Mask
from slovnik.core.language import Language
from slovnik.core.scorer import Scorer, load_scorer
from slovnik.corpus.store import HEADING, Corpus, Shard, cache_per_corpus
from slovnik.linguistics.examples.features import compute_sentence_features

MODEL_FILE = "examples.npz"
MAX_QUALITY = 255
MAX_EXAMPLE_LENGTH = 220
"""In characters. A longer sentence is quoted as an excerpt."""
EXCERPT_FACTOR = 0.8
VERSE_FACTOR = 0.8
"""For a sentence in which several common words have a capital, as in lines of verse. The labels have too few."""
UNQUOTABLE_FACTOR = 0.02
"""For a heading, a sentence with omitted code, formulas or images, and one with an offensive word."""


def compute_sentence_quality(shard: Shard, paragraph_positions: Ints) -> Ints:
    """Return the quality of each sentence in `shard`: its probability, scaled to the range from 0 to `MAX_QUALITY`."""
    features = compute_sentence_features(shard, paragraph_positions)
    probabilities = _load_model(shard.corpus.language).predict_probabilities(features)
    length_ratios = MAX_EXAMPLE_LENGTH / pc.utf8_length(shard.sentences.text).to_numpy().clip(1)
    probabilities *= np.where(length_ratios < 1, EXCERPT_FACTOR * np.sqrt(length_ratios), 1)
    probabilities *= np.where(np.expm1(features["inner_capital_count"]).round() > 1, VERSE_FACTOR, 1)
    probabilities *= np.where(match_unquotable_sentences(shard), UNQUOTABLE_FACTOR, 1)
    return np.asarray(np.rint(MAX_QUALITY * probabilities), np.uint8)


def match_unquotable_sentences(shard: Shard) -> Mask:
    has_offensive_word = np.logical_or.reduceat(is_offensive(shard.corpus)[shard.word], shard.bounds[:-1])
    return np.asarray((shard.sentences.kind == HEADING) | shard.sentences.gapped | has_offensive_word)


@cache_per_corpus
def is_offensive(corpus: Corpus) -> Mask:
    """Return a mask, indexed by word id, of the slurs and obscenities."""
    patterns = corpus.language.resources.examples.offensive
    return np.asarray(corpus.words["folded"].str.fullmatch("|".join(patterns)))


def get_example_model_path(language: Language) -> Path:
    return language.directory / "models" / MODEL_FILE


@cache
def _load_model(language: Language) -> Scorer:
    return load_scorer(get_example_model_path(language))
