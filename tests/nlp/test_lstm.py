import numpy as np

from slovnik.nlp.lstm import ACTIVATION_SCALE, HIDDEN_SIZE, WEIGHT_SCALE, run_lstm
from slovnik.nlp.matrices import pack_weights

INPUT_SIZE = 16
LENGTHS = np.array([9, 9, 4, 2, 2, 1, 1])


def generate_layer_and_inputs():
    rng = np.random.default_rng(1)
    weights = rng.normal(0, 0.15 * WEIGHT_SCALE, (2, HIDDEN_SIZE + INPUT_SIZE + 1, 4 * HIDDEN_SIZE))
    inputs = rng.normal(0, ACTIVATION_SCALE, (LENGTHS.sum(), INPUT_SIZE))
    return pack_weights(np.rint(weights)), np.rint(inputs).astype(np.float32)


def run_reference_lstm(weights, inputs):
    hidden, cell, outputs = np.zeros(HIDDEN_SIZE), np.zeros(HIDDEN_SIZE), []
    for vector in inputs:
        gates = (np.concatenate([hidden, vector, [1]]) @ weights).reshape(4, -1)
        input_gate, forget_gate, _, output_gate = 1 / (1 + np.exp(-2 * gates))
        cell = forget_gate * cell + input_gate * np.tanh(gates[2])
        hidden = output_gate * np.tanh(cell)
        outputs.append(hidden)
    return np.array(outputs)


def test_run_lstm_approximates_floating_point_lstm():
    weights, inputs = generate_layer_and_inputs()
    forward, backward = weights / WEIGHT_SCALE
    expected = [
        np.hstack([run_reference_lstm(forward, sentence), run_reference_lstm(backward, sentence[::-1])[::-1]])
        for sentence in np.split(inputs / ACTIVATION_SCALE, np.cumsum(LENGTHS)[:-1])
    ]
    np.testing.assert_allclose(run_lstm(weights, inputs, LENGTHS) / ACTIVATION_SCALE, np.vstack(expected), atol=0.03)


def test_run_lstm_is_independent_of_batch():
    weights, inputs = generate_layer_and_inputs()
    sentences = np.split(inputs, np.cumsum(LENGTHS)[:-1])
    expected = np.vstack([run_lstm(weights, sentence, np.array([len(sentence)])) for sentence in sentences])
    np.testing.assert_array_equal(run_lstm(weights, inputs, LENGTHS), expected)
