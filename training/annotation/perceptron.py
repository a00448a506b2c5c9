"""Averaged perceptrons for the tagger, the parser and the labeler.

The tagger and the parser use max-violation updates (Huang, Fayong and Guo): the predicted and the gold path are updated
up to the step at which the predicted score exceeds the gold score most. Cost-augmented decoding enforces a margin.
"""

from typing import NamedTuple

import numpy as np

from slovnik.core.arrays import Ints
from slovnik.nlp import labeler, parser, tagger
from slovnik.nlp.beam import ACTION, MAX_MARGIN, PARENT, SCORE, STEP, Beam, create_beam
from slovnik.nlp.linear import MAX_OUTCOMES, Integer, ScoringBuffers, compile_kernel, create_buffers, hash_features
from slovnik.nlp.network import PERCEPTRON_ONLY, Classifier, Encoding, Mixing, ReadingScores
from slovnik.nlp.tagged_words import TaggedWords
from training.annotation.features import compile_features

FORBIDDEN_SCORE = -MAX_MARGIN
TAGGER_MARGIN, PARSER_MARGIN, LABELER_MARGIN = 30, 30, 20
TAGGER_WIDTH, PARSER_WIDTH = 4, 6
TAGGER_MAX_SCORE_GAP, PARSER_MAX_SCORE_GAP = 60, 80
RUN_TIME_PARSER_WIDTH = 4
"""These prune the beams at run time."""
TAGGER_MIXING, PARSER_MIXING, LABELER_MIXING = Mixing(30, 90), Mixing(30, 60), Mixing(30, 45)


class Hyperparameters(NamedTuple):
    """The settings that differ by language. A size is a number of weights."""

    language_code: str
    tagger_size: int
    parser_size: int
    labeler_size: int
    min_lexical_frequency: int = 0
    """The tagger keeps no weights for the form or lemma of a rarer word, and so relies on its priors and context."""


class PerceptronState(NamedTuple):
    weights: Ints
    weighted_updates: Ints
    """The sum of each weight's updates, each multiplied by `step_count` at the time of the update."""
    step_count: Ints


def _create_state(weight_count: int) -> PerceptronState:
    return PerceptronState(np.zeros(weight_count, np.int32), np.zeros(weight_count, np.int64), np.ones(1, np.int64))


def _compute_averaged_weights(state: PerceptronState) -> Ints:
    """Return the averaged weights of `state`, quantized to int8."""
    average = state.weights - state.weighted_updates / state.step_count[0]
    weights: Ints = np.round(average).clip(-127, 127).astype(np.int8)
    return weights


def train_tagger(
    settings: Hyperparameters, tagger_input: tagger.TaggerInput, expected: Ints, order: Ints
) -> tagger.Tagger:
    """Train a tagger on the sentence indices in `order`, in which a sentence appears once per epoch."""
    state = _create_state(settings.tagger_size)
    word_features, path_features = (
        compile_features(settings.language_code, section, tagger.POSITIONS, tagger.SCALAR_FEATURES)
        for section in ("word", "path")
    )
    model = tagger.Tagger(word_features, path_features, state.weights, TAGGER_WIDTH, MAX_MARGIN, PERCEPTRON_ONLY)
    max_steps = int(np.diff(tagger_input.bounds).max())
    predicted_beam, gold_beam = (
        create_beam(max_steps, TAGGER_WIDTH, 6 * TAGGER_MARGIN, TAGGER_MARGIN),
        create_beam(max_steps, 2, MAX_MARGIN // 2, FORBIDDEN_SCORE),
    )
    zero_scores = ReadingScores(np.zeros_like(expected), np.zeros(MAX_OUTCOMES, np.int32))
    _run_tagger_updates(
        model, state, tagger_input, zero_scores, expected, order, predicted_beam, gold_beam, create_buffers()
    )
    return model._replace(
        weights=_compute_averaged_weights(state), max_score_gap=TAGGER_MAX_SCORE_GAP, mixing=TAGGER_MIXING
    )


def train_parser(
    settings: Hyperparameters, words: TaggedWords, actions: Ints, order: Ints, classifier: Classifier
) -> parser.Parser:
    """Train a parser on the gold `actions` of the sentence indices in `order`. `classifier` is not used."""
    state = _create_state(settings.parser_size)
    model = parser.Parser(
        compile_features(settings.language_code, "parser", parser.POSITIONS, parser.SCALAR_FEATURES),
        state.weights,
        PARSER_WIDTH,
        MAX_MARGIN,
        PERCEPTRON_ONLY,
        classifier,
    )
    order = order[(np.diff(words.bounds)[order] > 1) & (actions.take(2 * words.bounds[order], mode="clip") >= 0)]
    max_steps = 2 * int(np.diff(words.bounds).max())
    predicted_beam, gold_beam = (
        create_beam(max_steps, PARSER_WIDTH, 12 * PARSER_MARGIN, PARSER_MARGIN),
        create_beam(max_steps, 1, 0, FORBIDDEN_SCORE),
    )
    empty_encoding = Encoding(np.zeros((0, 0), np.int8), np.zeros(0, np.int64))
    _run_parser_updates(
        model, state, words, empty_encoding, 1 << actions.clip(0), order, predicted_beam, gold_beam, create_buffers()
    )
    return model._replace(
        weights=_compute_averaged_weights(state),
        width=RUN_TIME_PARSER_WIDTH,
        max_score_gap=PARSER_MAX_SCORE_GAP,
        mixing=PARSER_MIXING,
    )


def train_labeler(
    settings: Hyperparameters, words: TaggedWords, heads: Ints, labels: Ints, order: Ints, classifier: Classifier
) -> labeler.Labeler:
    state = _create_state(settings.labeler_size)
    features = compile_features(settings.language_code, "labeler", labeler.POSITIONS, labeler.SCALAR_FEATURES)
    model = labeler.Labeler(features, state.weights, len(classifier.weights), LABELER_MIXING, classifier)
    _run_labeler_updates(
        model, state, words, heads, labels, labeler.compute_tree_context(words.rows, heads), order, create_buffers()
    )
    return model._replace(weights=_compute_averaged_weights(state))


@compile_kernel
def _update_weights(
    state: PerceptronState, buffers: ScoringBuffers, feature_count: Integer, class_index: int, delta: int
) -> None:
    for index in range(feature_count):
        state.weights[buffers.weight_offsets[index] + class_index] += delta
        state.weighted_updates[buffers.weight_offsets[index] + class_index] += delta * state.step_count[0]


@compile_kernel
def _set_gold_actions(predicted_beam: Beam, gold_beam: Beam, expected: Ints, start: int, step_count: int) -> None:
    for step in range(step_count):
        predicted_beam.gold_actions[step] = gold_beam.gold_actions[step] = expected[start + step]


@compile_kernel
def _find_max_violation_step(predicted_beam: Beam, gold_beam: Beam, step_count: int) -> int:
    """Return the step at which the score of `predicted_beam` exceeds that of `gold_beam` most, or 0 if none."""
    violation_step, max_violation = 0, 1
    for step in range(1, step_count + 1):
        violation = (
            predicted_beam.nodes[predicted_beam.best_nodes[step], SCORE]
            - gold_beam.nodes[gold_beam.best_nodes[step], SCORE]
        )
        if violation >= max_violation:
            violation_step, max_violation = step, violation
    return violation_step


@compile_kernel
def _run_tagger_updates(
    model: tagger.Tagger,
    state: PerceptronState,
    tagger_input: tagger.TaggerInput,
    reading_scores: ReadingScores,
    expected: Ints,
    order: Ints,
    predicted_beam: Beam,
    gold_beam: Beam,
    buffers: ScoringBuffers,
) -> None:
    rows, weight_count = tagger_input.rows, len(state.weights)
    for sentence in order:
        start, end = tagger_input.bounds[sentence], tagger_input.bounds[sentence + 1]
        _set_gold_actions(predicted_beam, gold_beam, expected, start, end - start)
        tagger.run_beam_search(model, tagger_input, reading_scores, start, end, predicted_beam, buffers)
        tagger.run_beam_search(model, tagger_input, reading_scores, start, end, gold_beam, buffers)
        step = _find_max_violation_step(predicted_beam, gold_beam, end - start)
        for beam, delta in ((gold_beam, 1), (predicted_beam, -1)):
            node = beam.best_nodes[step]
            while node:
                token, parent = start + beam.nodes[node, STEP] - 1, beam.nodes[node, PARENT]
                tagger.extract_context_features(tagger_input, token, start, end, buffers)
                row = tagger_input.first[token] + beam.nodes[node, ACTION]
                tagger.extract_word_features(rows, row, buffers)
                tagger.extract_path_features(rows, row, beam.nodes, parent, buffers)
                for features in (model.word_features, model.path_features):
                    _update_weights(state, buffers, hash_features(features, rows, weight_count, buffers), 0, delta)
                node = parent
        state.step_count[0] += 1


@compile_kernel
def _run_parser_updates(
    model: parser.Parser,
    state: PerceptronState,
    words: TaggedWords,
    encoding: Encoding,
    expected: Ints,
    order: Ints,
    predicted_beam: Beam,
    gold_beam: Beam,
    buffers: ScoringBuffers,
) -> None:
    for sentence in order:
        start, end = words.bounds[sentence], words.bounds[sentence + 1]
        transition_count = 2 * (end - start) - 1
        _set_gold_actions(predicted_beam, gold_beam, expected, 2 * start, transition_count)
        parser.run_beam_search(model, words.rows, encoding, start, end, predicted_beam, buffers)
        parser.run_beam_search(model, words.rows, encoding, start, end, gold_beam, buffers)
        step = _find_max_violation_step(predicted_beam, gold_beam, transition_count)
        for beam, delta in ((gold_beam, 1), (predicted_beam, -1)):
            node = beam.best_nodes[step]
            while node:
                parent = beam.nodes[node, PARENT]
                if beam.nodes[parent, parser.BELOW]:
                    parser.extract_state_features(words.rows, end, beam.nodes, parent, buffers)
                    feature_count = hash_features(model.features, words.rows, len(state.weights), buffers)
                    _update_weights(state, buffers, feature_count, beam.nodes[node, ACTION], delta)
                node = parent
        state.step_count[0] += 1


@compile_kernel
def _run_labeler_updates(
    model: labeler.Labeler,
    state: PerceptronState,
    words: TaggedWords,
    heads: Ints,
    labels: Ints,
    tree_context: Ints,
    order: Ints,
    buffers: ScoringBuffers,
) -> None:
    scores = buffers.scores
    for sentence in order:
        start, end = words.bounds[sentence], words.bounds[sentence + 1]
        for word in range(start, end):
            tree_context[word, labeler.ASSIGNED_RELATIONS] = 0
        for word in range(start, end):
            gold_label = labels[word]
            if not heads[word] or not gold_label:
                continue
            feature_count = labeler.score_labels(model, words.rows, heads, tree_context, word, buffers)
            best_incorrect_label = 1 + (gold_label == 1)
            for relation in range(1, model.relation_count):
                if relation != gold_label and scores[relation] > scores[best_incorrect_label]:
                    best_incorrect_label = relation
            if scores[gold_label] < scores[best_incorrect_label] + LABELER_MARGIN:
                _update_weights(state, buffers, feature_count, gold_label, 1)
                _update_weights(state, buffers, feature_count, best_incorrect_label, -1)
            labeler.set_label(
                heads,
                tree_context,
                word,
                best_incorrect_label if scores[best_incorrect_label] > scores[gold_label] else gold_label,
            )
        state.step_count[0] += 1
