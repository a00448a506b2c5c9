"""Training of the network on readings, transitions and relations at once, and its conversion to fixed point."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from slovnik.core.arrays import Floats, Ints, concatenate_ranges
from slovnik.nlp import network
from slovnik.nlp.embeddings import EMBEDDING_SCALE
from slovnik.nlp.lstm import ACTIVATION_SCALE, HIDDEN_SIZE, WEIGHT_SCALE
from slovnik.nlp.matrices import pack_weights
from training.annotation.examples import Examples, Trees
from training.annotation.network_inputs import (
    INPUT_SIZE,
    LEXICAL_FEATURE,
    LemmaVectors,
    create_layer,
    create_pretrained_table,
    quantize_layer,
)
from training.annotation.sparse_layers import (
    add_mean_gradients,
    add_mean_vectors,
    apply_gradients,
    backpropagate_reading_loss,
)

_DENSE_LEARNING_RATE, _SPARSE_LEARNING_RATE = 8e-3, 0.08
_WARMUP_STEP_COUNT = 60
_SORTED_BATCH_COUNT = 250
"""The number of consecutive batches whose sentences are sorted by length together."""
_MIN_INPUT_COUNT, _MIN_OUTPUT_COUNT = 5, 12
_DISTANCE_BUCKET_COUNT = 9
_MAX_VECTOR_VALUE = 127 / network.VECTOR_SCALE
_MAX_EXACT_FLOAT32 = 1 << 24


class NetworkSettings(NamedTuple):
    batch_word_count: int
    dropout: float
    word_dropout: float
    """The probability that a word loses its form and lemma vectors; half of those lose the pretrained vector too."""


class DenseLayers(nn.Module):  # type: ignore[misc, unused-ignore]
    def __init__(self, pretrained_size: int, relation_count: int, dropout: float) -> None:
        super().__init__()
        self.pretrained_projection = nn.Linear(pretrained_size, INPUT_SIZE, bias=False)
        self.lower, self.upper = (
            nn.LSTM(size, HIDDEN_SIZE, bidirectional=True) for size in (INPUT_SIZE, 2 * HIDDEN_SIZE)
        )
        self.projection = nn.Linear(2 * HIDDEN_SIZE, network.VECTOR_SIZE)
        self.transition_biases = nn.Parameter(torch.zeros(_DISTANCE_BUCKET_COUNT, network.TRANSITION_SIZE))
        self.transition_output = nn.Linear(network.TRANSITION_SIZE, 3, bias=False)
        self.relation_biases = nn.Parameter(torch.zeros(2 * _DISTANCE_BUCKET_COUNT, network.RELATION_SIZE))
        self.relation_output = nn.Linear(network.RELATION_SIZE, relation_count, bias=False)
        # Slicing one mask at a random offset is much faster than sampling a mask for each batch.
        self._dropout_mask = nn.functional.dropout(torch.ones(1 << 23), dropout)

    def _apply_dropout(self, values: Tensor) -> Tensor:
        offset = int(torch.randint(len(self._dropout_mask) - values.numel(), ()))
        return values * self._dropout_mask[offset : offset + values.numel()].view_as(values)

    def forward(self, inputs: Tensor, slots: Tensor, shape: tuple[int, int]) -> tuple[Tensor, ...]:
        """Return the parts of each word's vector, after a zero row. `slots` index a time-major batch of `shape`."""
        padded_inputs = inputs.new_zeros(shape[0] * shape[1], INPUT_SIZE).index_copy(0, slots, inputs)
        lower_states = self.lower(self._apply_dropout(padded_inputs).view(*shape, -1))[0]
        states = lower_states + self.upper(self._apply_dropout(lower_states))[0]
        vectors = self.projection(self._apply_dropout(states.flatten(0, 1).index_select(0, slots)))
        vectors = nn.functional.pad(
            nn.functional.hardtanh(vectors, -_MAX_VECTOR_VALUE, _MAX_VECTOR_VALUE), (0, 0, 1, 0)
        )
        sizes = [network.READING_SIZE, *[network.TRANSITION_SIZE] * 3, *[network.RELATION_SIZE] * 2]
        return tuple(vectors.split(sizes, 1))


def _compute_classifier_loss(parts: tuple[Tensor, ...], biases: Tensor, output: nn.Linear, decisions: Ints) -> Tensor:
    """Return the cross-entropy of `decisions`, whose columns are a row of each of `parts`, a bucket and the outcome."""
    *indices, outcomes = torch.from_numpy(decisions.T.astype(np.int64, order="C"))
    first_input, *other_inputs = (
        table.index_select(0, index) for table, index in zip((*parts, biases), indices, strict=True)
    )
    return nn.functional.cross_entropy(output(sum(other_inputs, first_input).relu()), outcomes, reduction="sum")


class NetworkTrainer:
    def __init__(
        self, settings: NetworkSettings, examples: Examples, trees: Trees, lemma_vectors: LemmaVectors, seed: int
    ) -> None:
        torch.manual_seed(seed)
        torch.set_flush_denormal(True)
        self._settings, self._examples, self._trees = settings, examples, trees
        self._rng = np.random.default_rng(seed)
        readings = examples.readings
        self._words = network.build_input_words(readings, examples.form_ids, examples.text.bounds)
        spelling_counts = np.bincount(examples.form_ids)
        row_counts = np.append(0, spelling_counts.repeat(np.diff(readings.bounds)))
        row_shares = row_counts / np.append(1, np.diff(readings.bounds).repeat(np.diff(readings.bounds)))
        self._input_layers = (
            create_layer(
                "spelling_inputs", readings.rows[readings.bounds[:-1]], spelling_counts, _MIN_OUTPUT_COUNT, INPUT_SIZE
            ),
            create_layer("reading_inputs", readings.rows, row_shares, _MIN_INPUT_COUNT, INPUT_SIZE, lemma_vectors.keys),
            create_layer(
                "punctuation_inputs", self._words.rows, np.ones(len(self._words.rows)), _MIN_INPUT_COUNT, INPUT_SIZE
            ),
        )
        self._output_layer = create_layer(
            "reading_outputs", readings.rows, row_shares, _MIN_OUTPUT_COUNT, network.READING_SIZE
        )
        self._pretrained_table = create_pretrained_table(self._input_layers[1], lemma_vectors)
        self._dense_layers = DenseLayers(lemma_vectors.vectors.shape[1], len(trees.relations), settings.dropout)
        self._optimizer = torch.optim.AdamW(
            self._dense_layers.parameters(), betas=(0.9, 0.98), weight_decay=0.02, fused=True
        )
        self._word_tokens = np.append(-1, trees.words.tokens)
        self._batch_rows = np.zeros(len(examples.form_ids) + 1, np.int64)
        self.predicted_rows = examples.text.first.copy()
        """Each token's best reading when it was last trained on. Dropout gives these errors like those on new text."""

    def train(self, order: Ints) -> None:
        """Train on the sentence indices in `order`, in which a sentence appears once per epoch."""
        batches = list(self._iter_batches(order))
        for step, sentences in enumerate(batches):
            self._train_batch(sentences, min((step + 1) / _WARMUP_STEP_COUNT, 1, 1.5 * (1 - step / len(batches))))

    def _iter_batches(self, order: Ints) -> Iterator[Ints]:
        lengths, word_count = np.diff(self._words.bounds), self._settings.batch_word_count
        window_count = max(1, lengths[order].sum() // (word_count * _SORTED_BATCH_COUNT))
        for window in np.array_split(order, window_count):
            sentences = window[np.argsort(lengths[window], kind="stable")]
            batch_indices = np.cumsum(lengths[sentences]) // word_count
            batches = np.split(sentences, np.flatnonzero(np.diff(batch_indices)) + 1)
            yield from (np.unique(batches[index]) for index in self._rng.permutation(len(batches)))

    def _train_batch(self, sentences: Ints, learning_rate_factor: float) -> None:
        text, trees, layers = self._examples.text, self._trees, self._dense_layers
        starts, ends = self._words.bounds[sentences], self._words.bounds[sentences + 1]
        rows = concatenate_ranges(starts, ends)
        tokens = self._words.tokens[rows - 1]
        form_ids, first, last = self._examples.form_ids[tokens], text.first[tokens], text.last[tokens]

        dropout_draws = self._rng.random((len(rows), 1)) / self._settings.word_dropout
        feature_weights = np.ones((len(rows), 8), np.float32)
        feature_weights[:, [LEXICAL_FEATURE]] = dropout_draws > 1
        lookups = [
            (self._input_layers[0].table, form_ids, form_ids + 1, feature_weights),
            (self._input_layers[1].table, first, last, feature_weights),
            (self._input_layers[2].table, rows, rows + 1, np.ones_like(feature_weights)),
        ]
        embedded = np.zeros((len(rows), INPUT_SIZE), np.float32)
        for lookup in lookups:
            add_mean_vectors(*lookup, embedded)
        pretrained = np.zeros((len(rows), self._pretrained_table.vectors.shape[1]), np.float32)
        add_mean_vectors(self._pretrained_table, first, last, (dropout_draws > 0.5).astype(np.float32), pretrained)

        inputs = torch.from_numpy(embedded).requires_grad_()
        lengths = ends - starts
        slots = (rows - starts.repeat(lengths)) * len(sentences) + np.arange(len(sentences)).repeat(lengths)
        queries, *parts = layers(
            inputs + layers.pretrained_projection(torch.from_numpy(pretrained)) / 4,
            torch.from_numpy(slots),
            (int(lengths.max()), len(sentences)),
        )
        queries = queries[1:]
        query_gradients, self.predicted_rows[tokens] = backpropagate_reading_loss(
            self._output_layer.table, first, last, self._examples.expected[tokens], queries.detach().numpy().copy()
        )
        self._batch_rows[tokens] = np.arange(1, len(tokens) + 1)
        word_rows = concatenate_ranges(trees.words.bounds[sentences], trees.words.bounds[sentences + 1])
        loss = (
            (queries * torch.from_numpy(query_gradients)).sum()
            + _compute_classifier_loss(
                tuple(parts[:3]),
                layers.transition_biases,
                layers.transition_output,
                self._select_decisions(trees.transitions, word_rows),
            )
            + _compute_classifier_loss(
                tuple(parts[3:]),
                layers.relation_biases,
                layers.relation_output,
                self._select_decisions(trees.arcs, word_rows),
            )
        )
        self._optimizer.zero_grad()
        loss.backward()
        self._optimizer.param_groups[0]["lr"] = _DENSE_LEARNING_RATE * learning_rate_factor
        self._optimizer.step()
        for lookup in lookups:
            add_mean_gradients(*lookup, inputs.grad.numpy())
        for layer in (*self._input_layers, self._output_layer):
            apply_gradients(layer.table, _SPARSE_LEARNING_RATE * learning_rate_factor)

    def _select_decisions(self, decisions: Ints, word_rows: Ints) -> Ints:
        """Return the `decisions` of `word_rows`, with their word rows replaced by rows of the current batch."""
        selected = decisions[word_rows].reshape(-1, decisions.shape[-1])
        selected = selected[selected[:, 0] > 0]
        selected[:, :-2] = self._batch_rows[self._word_tokens[selected[:, :-2]]]
        return selected

    def export_network(self) -> network.Network:
        weights = {name: value.numpy() for name, value in self._dense_layers.state_dict().items()}
        spelling_layer, reading_layer, punctuation_layer = self._input_layers
        pretrained_vectors = self._pretrained_table.vectors @ weights["pretrained_projection.weight"].T / 4
        reading_table = reading_layer.table._replace(vectors=reading_layer.table.vectors + pretrained_vectors)
        layers = (spelling_layer, reading_layer._replace(table=reading_table), punctuation_layer, self._output_layer)
        return network.Network._make(
            [
                *map(quantize_layer, layers),
                _export_lstm(weights, "lower"),
                _export_lstm(weights, "upper"),
                _quantize_weights(np.vstack([weights["projection.weight"].T, weights["projection.bias"]]), 2),
                _export_classifier(weights, "transition"),
                _export_classifier(weights, "relation"),
            ]
        )


def _export_lstm(weights: dict[str, Floats], name: str) -> Floats:
    directions = [
        np.vstack(
            [
                weights[f"{name}.weight_hh_{suffix}"].T,
                weights[f"{name}.weight_ih_{suffix}"].T,
                weights[f"{name}.bias_hh_{suffix}"] + weights[f"{name}.bias_ih_{suffix}"],
            ]
        )
        for suffix in ("l0", "l0_reverse")
    ]
    max_inputs = np.ones((len(directions[0]), 1))
    max_inputs[HIDDEN_SIZE:-1] = network.MAX_INPUT / ACTIVATION_SCALE if name == "lower" else 1
    return _quantize_weights(np.stack(directions) * np.repeat([0.5, 0.5, 1, 0.5], HIDDEN_SIZE), max_inputs)


def _quantize_weights(weights: Floats, max_inputs: Floats | float) -> Floats:
    """Return `weights` in fixed point, after checking that products with inputs up to `max_inputs` are exact."""
    quantized = pack_weights(np.rint(weights * WEIGHT_SCALE))
    if (np.abs(quantized) * max_inputs * ACTIVATION_SCALE).sum(axis=-2).max() >= _MAX_EXACT_FLOAT32:
        raise ValueError("a dot product of the network can exceed 2^24; raise the weight decay or lower WEIGHT_SCALE")
    return quantized


def _export_classifier(weights: dict[str, Floats], name: str) -> network.Classifier:
    return network.Classifier(
        np.rint(weights[f"{name}_biases"] * network.VECTOR_SCALE).astype(np.int16),
        np.rint(weights[f"{name}_output.weight"] * EMBEDDING_SCALE).astype(np.int16),
    )
