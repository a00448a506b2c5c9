"""A bidirectional LSTM layer in fixed-point arithmetic.

Weights and activations are integers stored as float32, and their dot products stay below 2^24. The matrix products are
therefore exact, so the output does not depend on the processor or on the other sentences of the batch.
"""

import numpy as np

from slovnik.core.arrays import Floats, Ints
from slovnik.nlp.linear import compile_kernel, compile_subroutine
from slovnik.nlp.matrices import TILE_ROWS, multiply_rows

HIDDEN_SIZE = 48
"""For each direction."""
ACTIVATION_SCALE, WEIGHT_SCALE = 128, 256
"""The integers that represent 1.0."""
_GATE_FACTOR = 1 / (ACTIVATION_SCALE * WEIGHT_SCALE)


def run_lstm(weights: Floats, inputs: Floats, lengths: Ints) -> Floats:
    """Return the forward and the backward hidden state of each row of `inputs`.

    `inputs` holds consecutive sentences, whose `lengths` are positive and in descending order. `weights` is indexed
    [direction, hidden state + input + bias, gate]. The gates are input, forget, cell and output, and the weights of the
    sigmoid gates are halved, because sigmoid(x) = (1 + tanh(x / 2)) / 2.
    """
    step_inputs = np.full((TILE_ROWS, weights.shape[1]), ACTIVATION_SCALE, np.float32)
    gates, cells = (np.empty((TILE_ROWS, size), np.float32) for size in (4 * HIDDEN_SIZE, HIDDEN_SIZE))
    outputs = np.empty((len(inputs), 2, HIDDEN_SIZE), np.float32)
    _run_directions(weights, inputs, np.cumsum(lengths) - lengths, lengths, step_inputs, gates, cells, outputs)
    return outputs.reshape(len(inputs), -1)


@compile_subroutine
def _approximate_tanh(value: np.float32) -> np.float32:
    """Return the [5/4] Padé approximant, which is within 0.002 of tanh and, unlike libm, is the same everywhere."""
    value = min(max(value, np.float32(-3.64)), np.float32(3.64))
    square = value * value
    numerator = value * (np.float32(945) + square * (np.float32(105) + square))
    return numerator / (np.float32(945) + square * (np.float32(420) + np.float32(15) * square))


@compile_kernel
def _run_directions(
    weights: Floats,
    inputs: Floats,
    starts: Ints,
    lengths: Ints,
    step_inputs: Floats,
    gates: Floats,
    cells: Floats,
    outputs: Floats,
) -> None:
    """Fill `outputs` for `TILE_ROWS` sentences at a time. Each has one lane: a row of the three scratch arrays."""
    for direction in range(2):
        for first_sentence in range(0, len(lengths), TILE_ROWS):
            lane_count = min(TILE_ROWS, len(lengths) - first_sentence)
            for lane in range(lane_count):
                for unit in range(HIDDEN_SIZE):
                    cells[lane, unit] = step_inputs[lane, unit] = 0
            for step in range(lengths[first_sentence]):
                while lengths[first_sentence + lane_count - 1] <= step:
                    lane_count -= 1
                for lane in range(lane_count):
                    sentence = first_sentence + lane
                    word_input = inputs[starts[sentence] + (lengths[sentence] - 1 - step if direction else step)]
                    for column in range(len(word_input)):
                        step_inputs[lane, HIDDEN_SIZE + column] = word_input[column]
                multiply_rows(step_inputs, weights[direction], gates)
                for lane in range(lane_count):
                    sentence = first_sentence + lane
                    row = starts[sentence] + (lengths[sentence] - 1 - step if direction else step)
                    _advance_cell(gates[lane], cells[lane], step_inputs[lane], outputs[row, direction])


@compile_subroutine
def _advance_cell(gates: Floats, cell: Floats, step_input: Floats, output: Floats) -> None:
    """Apply `gates` to `cell`, and write the hidden state to `output` and to the start of `step_input`."""
    one, half = np.float32(1), np.float32(0.5)
    for unit in range(4 * HIDDEN_SIZE):
        gates[unit] = _approximate_tanh(gates[unit] * np.float32(_GATE_FACTOR))
    for unit in range(HIDDEN_SIZE):
        cell[unit] = half * (
            (one + gates[HIDDEN_SIZE + unit]) * cell[unit] + (one + gates[unit]) * gates[2 * HIDDEN_SIZE + unit]
        )
    for unit in range(HIDDEN_SIZE):
        output_gate = np.float32(ACTIVATION_SCALE / 2) * (one + gates[3 * HIDDEN_SIZE + unit])
        output[unit] = step_input[unit] = np.rint(output_gate * _approximate_tanh(cell[unit]))
