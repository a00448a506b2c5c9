"""Embedding tables, which map the hashed features of a row of readings to int8 vectors."""

from typing import NamedTuple

import numpy as np

from slovnik.core.arrays import Ints
from slovnik.nlp.linear import Features, ScoringBuffers, compile_kernel, create_buffers, hash_features

EMBEDDING_SCALE = 32
"""The stored value that represents 1.0."""
UNKNOWN_KEY = (1 << 32) - 1
_BUCKET_SHIFT = 16


class Embeddings(NamedTuple):
    features: Features
    keys: Ints
    """The feature hashes in ascending order. The last is `UNKNOWN_KEY`, whose vector is zero."""
    vectors: Ints
    bucket_starts: Ints
    """For each value of the upper 16 bits of a hash, the index in `keys` at which its search starts."""


def create_embeddings(features: Features, keys: Ints, vectors: Ints) -> Embeddings:
    first_keys = np.arange(0, UNKNOWN_KEY, 1 << _BUCKET_SHIFT, dtype=np.uint32)
    return Embeddings(features, keys, vectors, np.searchsorted(keys, first_keys).astype(np.uint32))


def hash_rows(features: Features, rows: Ints) -> Ints:
    """Return the hash of each of `features` for each of `rows`."""
    hashes = np.empty((len(rows), len(features.terms)), np.uint32)
    _fill_hashes(features, rows, create_buffers(), hashes)
    return hashes


def find_vector_indices(embeddings: Embeddings, rows: Ints) -> Ints:
    """Return the index into `embeddings.vectors` of each feature of each of `rows`."""
    indices = hash_rows(embeddings.features, rows)
    _replace_hashes_with_indices(embeddings.keys, embeddings.bucket_starts, indices.reshape(-1))
    return indices


def embed_rows(embeddings: Embeddings, rows: Ints, bounds: Ints | None = None) -> Ints:
    """Return the sum of the feature vectors of each of `rows`, or its mean over each `bounds[i]:bounds[i + 1]`."""
    bounds = np.arange(len(rows) + 1) if bounds is None else bounds
    means = np.zeros((len(bounds) - 1, embeddings.vectors.shape[1]), np.int16)
    _average_vectors(embeddings.vectors, find_vector_indices(embeddings, rows), bounds, means)
    return means


@compile_kernel
def _fill_hashes(features: Features, rows: Ints, buffers: ScoringBuffers, hashes: Ints) -> None:
    for row in range(len(rows)):
        buffers.positions[0] = row
        for feature in range(hash_features(features, rows, np.int64(UNKNOWN_KEY), buffers)):
            hashes[row, feature] = buffers.weight_offsets[feature]


@compile_kernel
def _replace_hashes_with_indices(keys: Ints, bucket_starts: Ints, hashes: Ints) -> None:
    for position in range(len(hashes)):
        index = np.int64(bucket_starts[hashes[position] >> _BUCKET_SHIFT])
        while keys[index] < hashes[position]:
            index += 1
        hashes[position] = index if keys[index] == hashes[position] else len(keys) - 1


@compile_kernel
def _average_vectors(vectors: Ints, indices: Ints, bounds: Ints, means: Ints) -> None:
    for group in range(len(means)):
        mean, row_count = means[group], bounds[group + 1] - bounds[group]
        for row in range(bounds[group], bounds[group + 1]):
            for feature in range(indices.shape[1]):
                vector = vectors[indices[row, feature]]
                for column in range(len(mean)):
                    mean[column] += vector[column]
        if row_count > 1:
            for column in range(len(mean)):
                mean[column] = np.int16(np.rint(np.float32(mean[column]) / np.float32(row_count)))
