"""The embedding layers of the network in training, and the pretrained lemma vectors."""

from typing import NamedTuple

import numpy as np

from slovnik.core.arrays import Floats, Ints
from slovnik.linguistics.lexical_prior import LexicalPrior
from slovnik.nlp.embeddings import (
    EMBEDDING_SCALE,
    UNKNOWN_KEY,
    Embeddings,
    create_embeddings,
    find_vector_indices,
    hash_rows,
)
from slovnik.nlp.homographs import UNIT_NORM
from slovnik.nlp.linear import Features
from slovnik.nlp.vocabulary import Vocabulary
from training.annotation.features import compile_features
from training.annotation.sparse_layers import SparseTable, create_table

INPUT_SIZE = 64
LEXICAL_FEATURE = 0
"""The index of the form among the `spelling_inputs`, and of the lemma among the `reading_inputs`."""
_PRETRAINED_SIZE, _SIMILARITY_SIZE = 96, 64


class EmbeddingLayer(NamedTuple):
    features: Features
    keys: Ints
    table: SparseTable


class LemmaVectors(NamedTuple):
    """Pretrained vectors, with the feature hash of each one's lemma."""

    keys: Ints
    vectors: Floats


def compile_row_features(section: str) -> Features:
    return compile_features("network", section, ("this",), ())


def build_lemma_vectors(prior: LexicalPrior, vocabulary: Vocabulary) -> LemmaVectors:
    """Return the principal components of the vectors in `prior`, keyed by the lemmas as `vocabulary` spells them."""
    readings = vocabulary.get_readings(prior.lemmas[1:])
    hashes = hash_rows(compile_row_features("lemma_vectors"), readings.rows).ravel()
    keys, rows = np.unique(hashes, return_index=True)
    prior_rows = prior.find_rows(readings.lemmas[row] for row in rows)
    vectors = prior.get_vectors(prior_rows[prior_rows > 0])
    vectors -= vectors.mean(axis=0)
    vectors = vectors @ np.linalg.eigh(vectors.T @ vectors).eigenvectors[:, -_PRETRAINED_SIZE:]
    return LemmaVectors(keys[prior_rows > 0], vectors / vectors.std())


def quantize_lemma_vectors(lemma_vectors: LemmaVectors) -> Embeddings:
    """Return the leading components of `lemma_vectors`, with the norm that `rescore_homographs` expects."""
    vectors = lemma_vectors.vectors[:, -_SIMILARITY_SIZE:]
    vectors = np.rint(UNIT_NORM * vectors / np.linalg.norm(vectors, axis=1, keepdims=True)).astype(np.int8)
    keys = np.append(lemma_vectors.keys, np.uint32(UNKNOWN_KEY))
    return create_embeddings(compile_row_features("lemma_vectors"), keys, np.pad(vectors, ((0, 1), (0, 0))))


def create_layer(
    section: str, rows: Ints, row_counts: Ints | Floats, min_count: int, size: int, extra_keys: Ints | None = None
) -> EmbeddingLayer:
    """Return zero vectors for `extra_keys` and for the features of `rows` whose `row_counts` sum to `min_count`."""
    features = compile_row_features(section)
    keys, key_indices = np.unique(hash_rows(features, rows).ravel(), return_inverse=True)
    keys = keys[np.bincount(key_indices, row_counts.repeat(len(features.terms))) >= min_count]
    keys = np.append(keys if extra_keys is None else np.union1d(keys, extra_keys), np.uint32(UNKNOWN_KEY))
    indices = find_vector_indices(create_embeddings(features, keys, keys), rows)
    return EmbeddingLayer(features, keys, create_table(indices, np.zeros((len(keys), size))))


def create_pretrained_table(layer: EmbeddingLayer, lemma_vectors: LemmaVectors) -> SparseTable:
    """Return a table with the vector indices of the lemma feature of `layer`, and with `lemma_vectors` as vectors."""
    vectors = np.zeros((len(layer.keys), lemma_vectors.vectors.shape[1]), np.float32)
    vectors[np.searchsorted(layer.keys, lemma_vectors.keys)] = lemma_vectors.vectors
    return create_table(layer.table.indices[:, [LEXICAL_FEATURE]].copy(), vectors)


def quantize_layer(layer: EmbeddingLayer) -> Embeddings:
    vectors = np.rint(layer.table.vectors * EMBEDDING_SCALE).clip(-127, 127).astype(np.int8)
    return create_embeddings(layer.features, layer.keys, vectors)
