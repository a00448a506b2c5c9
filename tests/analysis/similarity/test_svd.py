import numpy as np
import pytest
from scipy import sparse

from slovnik.analysis.similarity.svd import compute_truncated_svd
from slovnik.analysis.similarity.vectors import center_vectors


@pytest.mark.parametrize(("unit_count", "context_count"), [(5, 3), (40, 300), (300, 20)])
def test_compute_truncated_svd_matches_exact_svd_for_small_matrix(unit_count, context_count):
    weights = np.random.default_rng(0).random((unit_count, context_count), np.float32) ** 8
    singular_vectors, singular_values, _ = np.linalg.svd(
        weights / np.linalg.norm(weights, axis=1, keepdims=True), full_matrices=False
    )
    expected, actual = (
        center_vectors(singular_vectors * singular_values**0.5),
        compute_truncated_svd(sparse.csr_array(weights)),
    )
    assert np.allclose(actual @ actual.T, expected @ expected.T, atol=0.02)


def test_compute_truncated_svd_returns_zeros_for_empty_matrix():
    assert not compute_truncated_svd(sparse.csr_array((4, 1), dtype=np.float32)).any()
