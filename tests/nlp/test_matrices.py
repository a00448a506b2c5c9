import numpy as np
import pytest

from slovnik.nlp.matrices import TILE_ROWS, multiply_rows, multiply_vector, pack_weights


@pytest.mark.parametrize(("input_size", "output_size"), [(1, 1), (32, 45), (145, 192), (97, 240)])
def test_multiply_rows_and_multiply_vector_equal_integer_product(input_size, output_size):
    rng = np.random.default_rng(1)
    inputs, weights = (rng.integers(-128, 128, shape) for shape in ((TILE_ROWS, input_size), (input_size, output_size)))
    packed_weights = pack_weights(weights)
    outputs = np.empty((TILE_ROWS, packed_weights.shape[1]), np.float32)
    multiply_rows(inputs.astype(np.float32), packed_weights, outputs)
    np.testing.assert_array_equal(outputs[:, :output_size], inputs @ weights)
    multiply_vector(inputs[1].astype(np.float32), packed_weights, outputs[0])
    np.testing.assert_array_equal(outputs[0], outputs[1])
