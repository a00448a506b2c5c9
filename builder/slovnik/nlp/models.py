"""Loads and saves the trained annotation models of a language."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from slovnik.core.arrays import Ints
from slovnik.nlp.embeddings import Embeddings, create_embeddings
from slovnik.nlp.labeler import Labeler
from slovnik.nlp.linear import Features
from slovnik.nlp.matrices import pack_weights
from slovnik.nlp.network import Classifier, Mixing, Network
from slovnik.nlp.parser import Parser
from slovnik.nlp.prediction import Predictors
from slovnik.nlp.tagger import Tagger

_EMBEDDING_NAMES = ("spelling_inputs", "reading_inputs", "punctuation_inputs", "reading_outputs")
_MATRIX_NAMES = ("lower_weights", "upper_weights", "projection_weights")
_CLASSIFIER_NAMES = ("transition_classifier", "relation_classifier")
_DECISION_NAMES = ("tag", "head", "label")


@dataclass(frozen=True)
class Calibration:
    """The held-out accuracy, in percent, for each interval between consecutive `margins`."""

    margins: Ints
    percents: Ints

    def get_confidence(self, margins: Ints) -> Ints:
        return self.percents[np.searchsorted(self.margins, margins, side="right")]


@dataclass(frozen=True)
class Models:
    predictors: Predictors
    relations: list[str]
    tag_calibration: Calibration
    head_calibration: Calibration
    label_calibration: Calibration


def load_models(directory: Path) -> Models:
    arrays: dict[str, Any] = {}
    for name in ("network", "tagger", "parser"):
        with np.load(directory / f"{name}.npz") as archive:
            arrays |= archive
    network = Network._make(
        [
            *(_read_embeddings(arrays, name) for name in _EMBEDDING_NAMES),
            *(pack_weights(arrays[name]) for name in _MATRIX_NAMES),
            *(Classifier(arrays[f"{name}_biases"], arrays[f"{name}_weights"]) for name in _CLASSIFIER_NAMES),
        ]
    )
    relations = arrays["relations"].tolist()
    tag_beam, head_beam = arrays["tag_beam"].tolist(), arrays["head_beam"].tolist()
    tag_mixing, head_mixing, label_mixing = (Mixing(*arrays[f"{name}_mixing"].tolist()) for name in _DECISION_NAMES)
    word_features, path_features, head_features, label_features = (
        _read_features(arrays, name) for name in ("word", "path", "head", "label")
    )
    predictors = Predictors(
        network,
        Tagger(word_features, path_features, arrays["tag_weights"], tag_beam[0], tag_beam[1], tag_mixing),
        Parser(
            head_features,
            arrays["head_weights"],
            head_beam[0],
            head_beam[1],
            head_mixing,
            network.transition_classifier,
        ),
        Labeler(label_features, arrays["label_weights"], len(relations), label_mixing, network.relation_classifier),
        _read_embeddings(arrays, "lemma"),
    )
    calibrations = (Calibration(arrays[f"{name}_margins"], arrays[f"{name}_percents"]) for name in _DECISION_NAMES)
    return Models(predictors, relations, *calibrations)


def _read_features(arrays: Mapping[str, Ints], prefix: str) -> Features:
    return Features(arrays[f"{prefix}_sources"], arrays[f"{prefix}_terms"])


def _read_embeddings(arrays: Mapping[str, Ints], prefix: str) -> Embeddings:
    return create_embeddings(_read_features(arrays, prefix), arrays[f"{prefix}_keys"], arrays[f"{prefix}_vectors"])


def save_models(models: Models, directory: Path) -> None:
    network, tagger, parser, labeler, lemma_vectors = models.predictors
    arrays: dict[str, Any] = {name: getattr(network, name).astype(np.int16) for name in _MATRIX_NAMES}
    for name in _EMBEDDING_NAMES:
        arrays |= _list_embedding_arrays(name, getattr(network, name))
    for name in _CLASSIFIER_NAMES:
        arrays |= _prefix_keys(name, **getattr(network, name)._asdict())
    np.savez_compressed(directory / "network.npz", **arrays)

    arrays = _prefix_keys("tag", weights=tagger.weights, mixing=tagger.mixing, **vars(models.tag_calibration))
    arrays |= _list_embedding_arrays("lemma", lemma_vectors)
    arrays |= _prefix_keys("word", **tagger.word_features._asdict())
    arrays |= _prefix_keys("path", **tagger.path_features._asdict())
    np.savez_compressed(directory / "tagger.npz", tag_beam=[tagger.width, tagger.max_score_gap], **arrays)

    arrays = {"relations": models.relations, "head_beam": [parser.width, parser.max_score_gap]}
    for name, model, calibration in (
        ("head", parser, models.head_calibration),
        ("label", labeler, models.label_calibration),
    ):
        arrays |= _prefix_keys(
            name, weights=model.weights, mixing=model.mixing, **model.features._asdict(), **vars(calibration)
        )
    np.savez_compressed(directory / "parser.npz", **arrays)


def _list_embedding_arrays(prefix: str, embeddings: Embeddings) -> dict[str, Any]:
    return _prefix_keys(prefix, **embeddings.features._asdict(), keys=embeddings.keys, vectors=embeddings.vectors)


def _prefix_keys(prefix: str, **arrays: object) -> dict[str, Any]:
    return {f"{prefix}_{name}": array for name, array in arrays.items()}
