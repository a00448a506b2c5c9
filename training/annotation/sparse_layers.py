"""Trainable embedding tables. Their passes are numba kernels, as PyTorch's sparse gradients cost more than the LSTM."""

from typing import NamedTuple

import numba
import numpy as np

from slovnik.core.arrays import Floats, Ints, Mask

_INITIAL_SQUARED_GRADIENT = 0.003
"""Damps the first AdaGrad steps of a vector, so that a rare feature does not memorize its examples."""

_compile_kernel = numba.njit(cache=True, fastmath=True, error_model="numpy")


class SparseTable(NamedTuple):
    indices: Ints
    """For each row of readings, the index into `vectors` of each of its features."""
    vectors: Floats
    """The last vector belongs to unknown features and stays zero."""
    gradients: Floats
    has_gradient: Mask
    squared_gradients: Floats
    """AdaGrad's accumulator, with one value per vector."""


def create_table(indices: Ints, vectors: Floats) -> SparseTable:
    vectors = vectors.astype(np.float32)
    vectors[-1] = 0
    squared_gradients = np.full(len(vectors), _INITIAL_SQUARED_GRADIENT, np.float32)
    return SparseTable(indices, vectors, np.zeros_like(vectors), np.zeros(len(vectors), bool), squared_gradients)


@_compile_kernel
def add_mean_vectors(table: SparseTable, first: Ints, last: Ints, feature_weights: Floats, outputs: Floats) -> None:
    """Add to `outputs[i]` the mean over the rows `first[i]:last[i]` of their weighted feature vectors."""
    for item in range(len(first)):
        output = outputs[item]
        for feature in range(table.indices.shape[1]):
            weight = np.float32(feature_weights[item, feature] / (last[item] - first[item]))
            for row in range(first[item], last[item]):
                vector = table.vectors[table.indices[row, feature]]
                for column in range(len(output)):
                    output[column] += weight * vector[column]


@_compile_kernel
def add_mean_gradients(table: SparseTable, first: Ints, last: Ints, feature_weights: Floats, gradients: Floats) -> None:
    """Backpropagate the `gradients` of the outputs of `add_mean_vectors`."""
    for item in range(len(first)):
        for feature in range(table.indices.shape[1]):
            weight = np.float32(feature_weights[item, feature] / (last[item] - first[item]))
            for row in range(first[item], last[item]):
                _add_gradient(table, table.indices[row, feature], weight, gradients[item])


@numba.njit(inline="always")
def _add_gradient(table: SparseTable, index: int, weight: np.float32, gradient: Floats) -> None:
    table.has_gradient[index] = True
    for column in range(len(gradient)):
        table.gradients[index, column] += weight * gradient[column]


@_compile_kernel
def backpropagate_reading_loss(
    table: SparseTable, first: Ints, last: Ints, expected: Ints, queries: Floats
) -> tuple[Floats, Ints]:
    """Return the gradients of `queries` and the best rows, for a softmax over the readings `first[i]:last[i]`.

    The loss is the negative log of the total probability of the readings in the bit mask `expected[i]`.
    """
    query_gradients, best_rows = np.zeros_like(queries), first.copy()
    vectors = np.empty((np.max(last - first), queries.shape[1]), np.float32)
    scores = np.empty(len(vectors))
    for item in range(len(first)):
        reading_count, query = last[item] - first[item], queries[item]
        if reading_count == 1:
            continue
        for reading in range(reading_count):
            vector = vectors[reading]
            vector[:] = 0
            for feature in range(table.indices.shape[1]):
                feature_vector = table.vectors[table.indices[first[item] + reading, feature]]
                for column in range(len(query)):
                    vector[column] += feature_vector[column]
            logit = np.float32(0)
            for column in range(len(query)):
                logit += vector[column] * query[column]
            scores[reading] = logit
        best_reading = np.argmax(scores[:reading_count])
        best_rows[item] += best_reading
        best_logit, total, expected_total = scores[best_reading], 0.0, 0.0
        for reading in range(reading_count):
            scores[reading] = np.exp(scores[reading] - best_logit)
            total += scores[reading]
            expected_total += scores[reading] * (expected[item] >> reading & 1)
        for reading in range(reading_count):
            error = np.float32(scores[reading] * (1 / total - (expected[item] >> reading & 1) / expected_total))
            if abs(error) < 1e-3:
                continue
            for column in range(len(query)):
                query_gradients[item, column] += error * vectors[reading, column]
            for feature in range(table.indices.shape[1]):
                _add_gradient(table, table.indices[first[item] + reading, feature], error, query)
    return query_gradients, best_rows


@_compile_kernel
def apply_gradients(table: SparseTable, learning_rate: float) -> None:
    """Take an AdaGrad step for each vector that has a gradient, and clear the gradients."""
    for index in np.flatnonzero(table.has_gradient[:-1]):
        vector, gradient = table.vectors[index], table.gradients[index]
        squared_norm = np.float32(0)
        for column in range(len(vector)):
            squared_norm += gradient[column] * gradient[column]
        table.squared_gradients[index] += squared_norm / len(vector)
        step_size = np.float32(learning_rate / np.sqrt(table.squared_gradients[index]))
        for column in range(len(vector)):
            vector[column] -= step_size * gradient[column]
            gradient[column] = 0
        table.has_gradient[index] = False
