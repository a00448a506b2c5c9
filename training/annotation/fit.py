"""Training and confidence calibration of the models of a language."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from slovnik.core.arrays import Ints, Mask
from slovnik.languages import get_language
from slovnik.linguistics.lexical_prior import load_prior
from slovnik.nlp.models import Calibration, Models
from slovnik.nlp.prediction import Predictors, predict_annotation
from slovnik.nlp.readings import CASE, LEMMA, POS, ROLE, Role
from slovnik.nlp.tagged_words import build_tagged_words
from slovnik.nlp.vocabulary import Vocabulary
from training.annotation.examples import (
    Examples,
    build_examples,
    build_trees,
    compute_word_heads,
    encode_gold_labels,
    mask_rare_words,
)
from training.annotation.network import NetworkSettings, NetworkTrainer
from training.annotation.network_inputs import build_lemma_vectors, quantize_lemma_vectors
from training.annotation.perceptron import Hyperparameters, train_labeler, train_parser, train_tagger
from training.annotation.treebanks import Sentence

SEED = 1


class Source(NamedTuple):
    sentences: Sequence[Sentence]
    network_epochs: int
    perceptron_epochs: int


def fit_models(
    network_settings: NetworkSettings,
    settings: Hyperparameters,
    sources: Sequence[Source],
    held_out_sentences: Sequence[Sentence],
    vocabulary: Vocabulary,
) -> Models:
    """Train the network and the three perceptrons on `sources`, and calibrate them on `held_out_sentences`."""
    rng = np.random.default_rng(SEED)
    examples = build_examples([sentence for source in sources for sentence in source.sentences], vocabulary)
    trees = build_trees(examples)
    epoch_counts = np.repeat([source[1:] for source in sources], [len(source.sentences) for source in sources], axis=0)
    network_order, order = (_build_training_order(counts, rng) for counts in epoch_counts.T)

    lemma_vectors = build_lemma_vectors(load_prior(get_language(settings.language_code)), vocabulary)
    trainer = NetworkTrainer(network_settings, examples, trees, lemma_vectors, SEED)
    trainer.train(network_order)
    network = trainer.export_network()

    # The parser and the labeler train on predicted readings, except where those would change the words of `trees`.
    is_punctuation = examples.text.rows[:, ROLE] == Role.PUNCTUATION
    keeps_words = is_punctuation[trainer.predicted_rows] == is_punctuation[examples.expected_rows]
    reading_rows = np.where(keeps_words, trainer.predicted_rows, examples.expected_rows)
    words = build_tagged_words(examples.text.rows, reading_rows, examples.text.bounds)
    predictors = Predictors(
        network,
        train_tagger(
            settings, mask_rare_words(examples.text, settings.min_lexical_frequency), examples.expected, order
        ),
        train_parser(settings, words, trees.actions, order, network.transition_classifier),
        train_labeler(settings, words, trees.heads.clip(0), trees.labels, order, network.relation_classifier),
        quantize_lemma_vectors(lemma_vectors),
    )
    return calibrate_models(predictors, trees.relations, build_examples(held_out_sentences, vocabulary))


def calibrate_models(predictors: Predictors, relations: list[str], examples: Examples) -> Models:
    """Return the models with calibrations that map their margins to their accuracy on the held-out `examples`."""
    predictions = predict_annotation(predictors, examples.readings, examples.form_ids, examples.text.bounds)
    is_head_correct = predictions.heads == compute_word_heads(examples, predictions.words)
    is_label_correct = predictions.labels == encode_gold_labels(examples, predictions.words, relations)
    return Models(
        predictors,
        relations,
        _fit_calibration(predictions.tag_margins, _match_correct_tags(examples, predictions.reading_rows)),
        _fit_calibration(predictions.head_margins, is_head_correct),
        _fit_calibration(predictions.label_margins[is_head_correct], is_label_correct[is_head_correct]),
    )


def _build_training_order(epoch_counts: Ints, rng: np.random.Generator) -> Ints:
    """Return shuffled sentence indices, each repeated by its entry in `epoch_counts` and spaced evenly."""
    sentence_indices = np.arange(len(epoch_counts)).repeat(epoch_counts)
    epoch_indices = np.arange(len(sentence_indices)) - (np.cumsum(epoch_counts) - epoch_counts)[sentence_indices]
    return sentence_indices[
        np.argsort((epoch_indices + rng.random(len(sentence_indices))) / epoch_counts[sentence_indices], kind="stable")
    ]


def _match_correct_tags(examples: Examples, predicted_rows: Ints) -> Mask:
    """Return a mask of the `predicted_rows` that are gold readings or have the gold lemma, part of speech and case."""
    rows = examples.text.rows[:, [LEMMA, POS, CASE]]
    is_correct: Mask = (examples.expected >> (predicted_rows - examples.text.first) & 1 == 1) | (
        rows[predicted_rows] == rows[examples.expected_rows]
    ).all(axis=1)
    return is_correct


def _fit_calibration(margins: Ints, is_correct: Mask) -> Calibration:
    """Fit a monotonic mapping from quantile bins of `margins` to accuracy in percent."""
    bin_edges = np.unique(
        np.quantile(margins, [0.015, 0.03, 0.05, 0.08, 0.12, 0.17, 0.23, 0.3, 0.4, 0.55, 0.7]).astype(np.int64)
    )
    bins = np.searchsorted(bin_edges, margins, side="right")
    accuracies = (np.bincount(bins, is_correct, len(bin_edges) + 1) + 0.5) / (
        np.bincount(bins, minlength=len(bin_edges) + 1) + 1
    )
    return Calibration(bin_edges, np.maximum.accumulate(np.round(100 * accuracies)).astype(np.int64))
