"""Dimensionality reduction of a sparse context matrix by randomized truncated SVD."""

import numpy as np
from scipy import sparse

from slovnik.analysis.similarity.vectors import center_vectors
from slovnik.core.arrays import Floats

DIMENSIONS = 128
POWER_ITERATIONS = 3
CONTEXT_BATCH_SIZE = 50_000
MIN_EIGENVALUE_RATIO = 1e-9


def compute_truncated_svd(weights: sparse.csr_array) -> Floats:
    """Return dense row embeddings of `weights` with `DIMENSIONS` columns, by randomized truncated SVD.

    The iteration runs in the row space only, because there are far fewer units than contexts. The Nyström method
    obtains the singular vectors from the last power iteration.
    """
    row_norms = np.sqrt(weights.power(2).sum(axis=1))
    transposed = weights.T.tocsr()
    transposed.data /= np.maximum(row_norms, 1e-9)[transposed.indices]
    projection = np.random.default_rng(0).standard_normal((len(row_norms), DIMENSIONS), np.float32)
    for _ in range(POWER_ITERATIONS):
        basis = projection @ _compute_scaled_eigenvectors(projection, projection, -0.5)
        blocks = (
            transposed[start : start + CONTEXT_BATCH_SIZE] for start in range(0, weights.shape[1], CONTEXT_BATCH_SIZE)
        )
        projection = sum((block.T @ (block @ basis) for block in blocks), np.zeros_like(basis))
    factor = projection @ _compute_scaled_eigenvectors(basis, projection, -0.5)
    return center_vectors(factor @ _compute_scaled_eigenvectors(factor, factor, -0.25))


def _compute_scaled_eigenvectors(left: Floats, right: Floats, exponent: float) -> Floats:
    """Return the eigenvectors of `left.T @ right`, each scaled by its eigenvalue to the power `exponent`.

    Eigenvectors whose relative eigenvalue is at most `MIN_EIGENVALUE_RATIO` are set to zero.
    """
    eigenvalues, eigenvectors = np.linalg.eigh(left.T.astype(np.float64) @ right)
    is_significant = eigenvalues > MIN_EIGENVALUE_RATIO * eigenvalues[-1]
    return np.asarray(eigenvectors * is_significant * np.where(is_significant, eigenvalues, 1) ** exponent, np.float32)
