"""Annotates split sentences with lemmas, tags and dependency trees."""

from functools import cache

import numpy as np
import pyarrow as pa

from slovnik.core.arrays import Ints
from slovnik.core.language import Language
from slovnik.core.sentences import Annotation, Sentences
from slovnik.nlp.labeler import predict_labels
from slovnik.nlp.models import Models, load_models
from slovnik.nlp.network import VECTOR_SIZE, Encoding, build_input_words
from slovnik.nlp.parser import predict_heads
from slovnik.nlp.prediction import predict_annotation
from slovnik.nlp.punctuation import CLOSING_PUNCTUATION, OPENING_PUNCTUATION, compute_token_heads
from slovnik.nlp.readings import TAG_INDEX
from slovnik.nlp.sentence_splitter import split_sentences
from slovnik.nlp.vocabulary import Vocabulary
from slovnik.runtime.memory import register_cache


def annotate_sentences(sentences: Sentences, language: Language) -> Annotation:
    """Annotate each of `sentences` independently of the rest of the batch."""
    return annotate_with_models(_load_language_models(language), get_vocabulary(language), sentences)


def preload_annotator(language: Language) -> None:
    """Load the models and the kernels of `language`, the parser's first.

    A process that annotates starts with the network and the tagger, so on a first run each compiles about half.
    """
    predictors = _load_language_models(language).predictors
    sentences = split_sentences([language.sample_sentence], language)
    words = build_input_words(
        get_vocabulary(language).get_readings(sentences.spellings), sentences.form, sentences.bounds.astype(np.int64)
    )
    encoding = Encoding(np.zeros((1, VECTOR_SIZE), np.int8), np.zeros(len(words.rows), np.int64))
    heads, _ = predict_heads(predictors.parser, words, encoding)
    predict_labels(predictors.labeler, words.rows, encoding, heads)
    annotate_sentences(sentences, language)


@register_cache
@cache
def get_vocabulary(language: Language) -> Vocabulary:
    return Vocabulary(language.morphology.get_readings)


@cache
def _load_language_models(language: Language) -> Models:
    return load_models(language.models_directory)


def annotate_with_models(models: Models, vocabulary: Vocabulary, sentences: Sentences) -> Annotation:
    readings = vocabulary.get_readings(sentences.spellings)
    predictions = predict_annotation(models.predictors, readings, sentences.form, sentences.bounds)
    reading_rows, words = predictions.reading_rows, predictions.words

    relation_indices = np.full(len(reading_rows), len(models.relations))
    relation_indices[words.tokens] = predictions.labels[1:]
    head_confidence = np.full(len(reading_rows), 100, np.uint8)
    head_confidence[words.tokens] = (
        models.head_calibration.get_confidence(predictions.head_margins[1:])
        * models.label_calibration.get_confidence(predictions.label_margins[1:])
        // 100
    )
    is_opening, is_closing = (
        np.array([spelling in punctuation for spelling in sentences.spellings], bool)[sentences.form]
        for punctuation in (OPENING_PUNCTUATION, CLOSING_PUNCTUATION)
    )
    tag_indices = readings.rows[:, TAG_INDEX][reading_rows]
    return Annotation(
        lemma=_build_dictionary_array(readings.lemmas, reading_rows),
        pos=_build_dictionary_array([tag.pos for tag in readings.tags], tag_indices),
        features=_build_dictionary_array([tag.features for tag in readings.tags], tag_indices),
        head=compute_token_heads(words, predictions.heads, sentences.bounds.astype(np.int64), is_opening, is_closing),
        relation=_build_dictionary_array([*models.relations, "punct"], relation_indices),
        tag_confidence=models.tag_calibration.get_confidence(predictions.tag_margins).astype(np.uint8),
        head_confidence=head_confidence,
    )


def _build_dictionary_array(values: list[str], indices: Ints) -> pa.DictionaryArray:
    """Return `values[indices]`. The dictionary is in order of first use, so it is independent of the cache state."""
    encoded_indices = pa.array(indices).dictionary_encode()
    encoded_values = pa.array(
        [values[index] for index in encoded_indices.dictionary.to_pylist()], pa.string()
    ).dictionary_encode()
    return encoded_values.take(encoded_indices.indices)
