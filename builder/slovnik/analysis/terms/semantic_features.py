"""Features of the term scorers that come from the vectors of the lexical prior."""

import numpy as np

from slovnik.analysis.terms.statistics import CandidateStatistics
from slovnik.core.arrays import Floats, Ints
from slovnik.linguistics.lexical_prior import UNKNOWN_ROW, load_prior
from slovnik.linguistics.prior_rows import find_prior_rows

VECTOR_DIMENSIONS = 64
"""The leading principal components of a word's vector that are features."""
VECTOR_SCALE = 3
"""Keeps the standard deviation of a component near the least that `fit_scorer` standardizes."""
TOPIC_WORD_COUNT = 200
TOPIC_NEIGHBOR_COUNT = 5


def compute_vector_features(statistics: CandidateStatistics) -> dict[str, Floats]:
    """Return the vectors of each candidate's head and outermost modifier, and their cosine similarity.

    The outermost modifier is the one that most often makes a free phrase: "[remaining] valence electron". A single word
    has the zero vector as its modifier, and so has a word that the prior lacks.
    """
    candidates, prior = statistics.candidates, load_prior(statistics.corpus.language)
    rows = find_prior_rows(statistics.corpus)
    distances = np.abs(np.arange(candidates.words.shape[1]) - candidates.head[:, None]) * statistics.content_mask
    modifier_words = candidates.words[np.arange(len(distances)), distances.argmax(axis=1)]
    head_rows = rows[candidates.head_word]
    modifier_rows = np.where(distances.any(axis=1), rows[modifier_words], UNKNOWN_ROW)
    heads, modifiers = prior.get_vectors(head_rows), prior.get_vectors(modifier_rows)
    columns: dict[str, Floats] = {"modifier_similarity": np.einsum("ij,ij->i", heads, modifiers)}
    for name, vectors in (("head", heads), ("modifier", modifiers)):
        components = np.zeros((VECTOR_DIMENSIONS, len(vectors)), np.float32)
        components[: vectors.shape[1]] = VECTOR_SCALE * vectors[:, :VECTOR_DIMENSIONS].T
        columns |= {f"{name}_vector_{index}": component for index, component in enumerate(components)}
    return columns


def compute_topic_features(statistics: CandidateStatistics, word_ids: Ints) -> dict[str, Floats]:
    """Return the similarity of each of `word_ids` to the `TOPIC_WORD_COUNT` key nouns of the corpus.

    `topic_neighbors` is its mean cosine with the nearest of them, and `topic_centroid` its cosine with their mean.
    """
    lexicon, prior = statistics.lexicon, load_prior(statistics.corpus.language)
    rows = find_prior_rows(statistics.corpus)
    is_eligible = lexicon.is_nominal & lexicon.is_allowed & (lexicon.canonical_word == np.arange(len(rows)))
    nouns = np.flatnonzero(is_eligible & (rows != UNKNOWN_ROW))
    keyness = np.sqrt(lexicon.frequency[nouns]) * np.log(lexicon.weirdness[nouns])
    topic_rows = rows[nouns[np.argsort(-keyness, kind="stable")[:TOPIC_WORD_COUNT]]]
    vectors, topic_vectors = (prior.get_vectors(ids).astype(np.float64) for ids in (rows[word_ids], topic_rows))
    similarities = (vectors @ topic_vectors.T) * (rows[word_ids, None] != topic_rows)
    nearest_similarities, centroid = np.sort(similarities)[:, -TOPIC_NEIGHBOR_COUNT:], topic_vectors.sum(axis=0)
    return {
        "has_vector": (rows[word_ids] != UNKNOWN_ROW).astype(np.float64),
        "topic_neighbors": VECTOR_SCALE * nearest_similarities.sum(axis=1) / TOPIC_NEIGHBOR_COUNT,
        "topic_centroid": VECTOR_SCALE * vectors @ centroid / max(float(np.linalg.norm(centroid)), 1),
    }
