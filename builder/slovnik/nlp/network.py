"""A small neural network that scores readings, transitions and relations from the context of the whole sentence.

Two LSTM layers encode each word as one int8 vector, of which each kind of decision reads its own columns. Punctuation
is an input of the adjacent words. A score is a logit minus the highest logit of the decision, so it is at most 0.
"""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from slovnik.core.arrays import Floats, Ints, concatenate_ranges
from slovnik.nlp.embeddings import EMBEDDING_SCALE, Embeddings, embed_rows
from slovnik.nlp.linear import MAX_OUTCOMES, Integer, ScoringBuffers, compile_kernel, compile_subroutine
from slovnik.nlp.lstm import ACTIVATION_SCALE, WEIGHT_SCALE, run_lstm
from slovnik.nlp.matrices import TILE_ROWS, multiply_rows, multiply_vector
from slovnik.nlp.readings import ROLE, Role
from slovnik.nlp.tagged_words import TaggedWords, build_tagged_words, get_distance_bucket
from slovnik.nlp.vocabulary import Readings

READING_SIZE, TRANSITION_SIZE, RELATION_SIZE = 32, 48, 32
TOP_COLUMN, SECOND_COLUMN, NEXT_COLUMN = (READING_SIZE + index * TRANSITION_SIZE for index in range(3))
CHILD_COLUMN, HEAD_COLUMN, VECTOR_SIZE = (NEXT_COLUMN + TRANSITION_SIZE + index * RELATION_SIZE for index in range(3))
"""A word's vector holds its reading query, then its hidden-layer input for each position in a parser state or arc."""
VECTOR_SCALE = 16
LOGIT_SCALE = VECTOR_SCALE * EMBEDDING_SCALE
MAX_INPUT = 8 * ACTIVATION_SCALE
_CHUNK_WORD_COUNT = 2000
"""Enough words to amortize the Python calls, and few enough for the activations to stay in the processor's cache."""


class Classifier(NamedTuple):
    """A ReLU layer over a sum of word vectors, and a linear output layer."""

    biases: Ints
    """Indexed [distance bucket, hidden unit]."""
    weights: Ints
    """Indexed [outcome, hidden unit]."""


class Network(NamedTuple):
    spelling_inputs: Embeddings
    reading_inputs: Embeddings
    punctuation_inputs: Embeddings
    reading_outputs: Embeddings
    lower_weights: Floats
    upper_weights: Floats
    projection_weights: Floats
    """Maps the sum of both layers' hidden states to a word's vector. The last row is the bias."""
    transition_classifier: Classifier
    relation_classifier: Classifier


class Mixing(NamedTuple):
    """How a perceptron's scores are combined with the network's."""

    weight: int
    """The perceptron score that equals a logit of 1."""
    decisive_margin: int
    """An outcome that the network scores this far below its best, after weighting, is not scored by the perceptron."""


PERCEPTRON_ONLY = Mixing(0, 1)


class Encoding(NamedTuple):
    vectors: Ints
    """Row 0 is the zero vector of the null word and of punctuation."""
    vector_rows: Ints
    """The row in `vectors` of each token or, after `select_words`, of each word."""


class ReadingScores(NamedTuple):
    """The scores of the readings of token `i` start at `scores[offsets[i]]`."""

    offsets: Ints
    scores: Ints


def build_input_words(readings: Readings, form_ids: Ints, bounds: Ints) -> TaggedWords:
    """Return the tokens that the network encodes: those with a reading other than punctuation."""
    is_word = readings.rows[:, ROLE] != Role.PUNCTUATION
    word_rows = np.maximum.reduceat(np.arange(len(is_word)) * is_word, readings.bounds[:-1])
    return build_tagged_words(readings.rows, np.maximum(word_rows, readings.bounds[:-1])[form_ids], bounds)


def encode_tokens(network: Network, readings: Readings, form_ids: Ints, bounds: Ints) -> Encoding:
    words = build_input_words(readings, form_ids, bounds)
    spelling_vectors = embed_rows(network.spelling_inputs, readings.rows[readings.bounds[:-1]])
    spelling_vectors += embed_rows(network.reading_inputs, readings.rows, readings.bounds)
    vectors = np.zeros((len(words.rows), VECTOR_SIZE), np.int8)
    tile_inputs = np.full((TILE_ROWS, len(network.projection_weights)), ACTIVATION_SCALE, np.float32)
    tile_outputs = np.empty((TILE_ROWS, network.projection_weights.shape[1]), np.float32)
    lengths = np.diff(words.bounds)
    order = np.argsort(-lengths, kind="stable")[: np.count_nonzero(lengths)]
    chunk_indices = np.cumsum(lengths[order]) // _CHUNK_WORD_COUNT
    for start, end in pairwise(np.flatnonzero(np.diff(chunk_indices, prepend=-1, append=-1))):
        sentences = order[start:end]
        rows = concatenate_ranges(words.bounds[sentences], words.bounds[sentences + 1])
        inputs = embed_rows(network.punctuation_inputs, words.rows.take(rows, axis=0))
        inputs += spelling_vectors.take(form_ids[words.tokens[rows - 1]], axis=0)
        inputs *= ACTIVATION_SCALE // EMBEDDING_SCALE
        states = run_lstm(
            network.lower_weights, inputs.clip(-MAX_INPUT, MAX_INPUT).astype(np.float32), lengths[sentences]
        )
        states += run_lstm(network.upper_weights, states, lengths[sentences])
        _project_states(network.projection_weights, states, rows, tile_inputs, tile_outputs, vectors)
    vector_rows = np.zeros(len(form_ids), np.int64)
    vector_rows[words.tokens] = np.arange(1, len(vectors))
    return Encoding(vectors, vector_rows)


def select_words(encoding: Encoding, words: TaggedWords) -> Encoding:
    """Return the `encoding` of tokens, indexed by the rows of `words` instead."""
    return Encoding(encoding.vectors, np.append(0, encoding.vector_rows[words.tokens]))


def score_readings(network: Network, encoding: Encoding, rows: Ints, first: Ints, last: Ints) -> ReadingScores:
    """Score the readings `rows[first[i]:last[i]]` of each token `i`."""
    offsets = np.append(0, np.cumsum(last - first))
    reading_scores = ReadingScores(offsets, np.zeros(offsets[-1], np.int32))
    _fill_reading_scores(encoding, embed_rows(network.reading_outputs, rows), first, reading_scores)
    return reading_scores


@compile_kernel
def _project_states(
    weights: Floats, states: Floats, rows: Ints, tile_inputs: Floats, tile_outputs: Floats, vectors: Ints
) -> None:
    """Write the quantized projections of `states` to `vectors[rows]`. `tile_inputs` ends with the bias input."""
    factor = np.float32(VECTOR_SCALE / (ACTIVATION_SCALE * WEIGHT_SCALE))
    for first_word in range(0, len(rows), TILE_ROWS):
        word_count = min(TILE_ROWS, len(rows) - first_word)
        for lane in range(word_count):
            state = states[first_word + lane]
            for column in range(len(state)):
                tile_inputs[lane, column] = state[column]
        multiply_rows(tile_inputs, weights, tile_outputs)
        for lane in range(word_count):
            projection, vector = tile_outputs[lane], vectors[rows[first_word + lane]]
            for column in range(VECTOR_SIZE):
                value = np.rint(projection[column] * factor)
                vector[column] = np.int32(min(max(value, np.float32(-127)), np.float32(127)))


@compile_kernel
def _fill_reading_scores(encoding: Encoding, reading_vectors: Ints, first: Ints, reading_scores: ReadingScores) -> None:
    for token in range(len(first)):
        scores = reading_scores.scores[reading_scores.offsets[token] : reading_scores.offsets[token + 1]]
        if len(scores) == 1:
            continue
        query = encoding.vectors[encoding.vector_rows[token]]
        best_logit = -(1 << 30)
        for index in range(len(scores)):
            reading_vector = reading_vectors[first[token] + index]
            logit = 0
            for column in range(READING_SIZE):
                logit += query[column] * reading_vector[column]
            scores[index], best_logit = logit, max(logit, best_logit)
        for index in range(len(scores)):
            scores[index] -= best_logit


@compile_subroutine
def compute_transition_logits(
    classifier: Classifier, encoding: Encoding, top_word: Integer, second_word: Integer, next_word: Integer
) -> tuple[int, int, int]:
    """Return the logits of SHIFT, LEFT and RIGHT for the two words on top of the stack and the next word to shift."""
    vectors, vector_rows = encoding
    top, second, following = (
        vectors[vector_rows[top_word]],
        vectors[vector_rows[second_word]],
        vectors[vector_rows[next_word]],
    )
    biases, weights = classifier.biases[get_distance_bucket(top_word - second_word)], classifier.weights
    shift_logit = left_logit = right_logit = np.int32(0)
    for unit in range(TRANSITION_SIZE):
        activation = np.int32(
            top[TOP_COLUMN + unit] + second[SECOND_COLUMN + unit] + following[NEXT_COLUMN + unit] + biases[unit]
        )
        activation = max(activation, np.int32(0))
        shift_logit = np.int32(shift_logit + activation * np.int32(weights[0, unit]))
        left_logit = np.int32(left_logit + activation * np.int32(weights[1, unit]))
        right_logit = np.int32(right_logit + activation * np.int32(weights[2, unit]))
    return int(shift_logit), int(left_logit), int(right_logit)


@compile_kernel
def get_arc_bucket(word: Integer, head: Integer) -> Integer:
    return 2 * get_distance_bucket(abs(word - head)) + (word < head)


@compile_subroutine
def compute_relation_logits(
    classifier: Classifier, weights: Floats, encoding: Encoding, word: Integer, head: Integer, buffers: ScoringBuffers
) -> None:
    """Write the logit of each relation between `word` and `head` to `buffers.logits`.

    `weights` is the transpose of `classifier.weights`, from `pack_weights`.
    """
    activations = buffers.activations
    child_vector, head_vector = (
        encoding.vectors[encoding.vector_rows[word]],
        encoding.vectors[encoding.vector_rows[head]],
    )
    biases = classifier.biases[get_arc_bucket(word, head)]
    for unit in range(RELATION_SIZE):
        activations[unit] = np.int32(
            max(child_vector[CHILD_COLUMN + unit] + head_vector[HEAD_COLUMN + unit] + biases[unit], 0)
        )
    multiply_vector(activations, weights, buffers.products)
    for relation in range(MAX_OUTCOMES):
        buffers.logits[relation] = np.int32(buffers.products[relation])
