"""Runs the network, the tagger, the parser and the labeler over a batch of sentences."""

from dataclasses import dataclass
from typing import NamedTuple

from slovnik.core.arrays import Ints
from slovnik.nlp.embeddings import Embeddings
from slovnik.nlp.homographs import rescore_homographs
from slovnik.nlp.labeler import Labeler, predict_labels
from slovnik.nlp.network import Network, encode_tokens, score_readings, select_words
from slovnik.nlp.parser import Parser, predict_heads
from slovnik.nlp.tagged_words import TaggedWords, build_tagged_words
from slovnik.nlp.tagger import Tagger, build_tagger_input, predict_tags
from slovnik.nlp.vocabulary import Readings


class Predictors(NamedTuple):
    network: Network
    tagger: Tagger
    parser: Parser
    labeler: Labeler
    lemma_vectors: Embeddings


@dataclass(frozen=True)
class Predictions:
    """The reading row of each token, and the head and relation index of each row of `words`, with their margins."""

    reading_rows: Ints
    tag_margins: Ints
    words: TaggedWords
    heads: Ints
    head_margins: Ints
    labels: Ints
    label_margins: Ints


def predict_annotation(predictors: Predictors, readings: Readings, form_ids: Ints, bounds: Ints) -> Predictions:
    """Annotate the tokens `form_ids`, which index `readings`. Sentence `i` is `bounds[i]:bounds[i + 1]`."""
    network, tagger, parser, labeler, lemma_vectors = predictors
    text = build_tagger_input(readings, form_ids, bounds)
    encoding = encode_tokens(network, readings, form_ids, text.bounds)
    reading_scores = score_readings(network, encoding, text.rows, text.first, text.last)
    rescore_homographs(lemma_vectors, text, reading_scores)
    reading_rows, tag_margins = predict_tags(tagger, text, reading_scores)
    words = build_tagged_words(text.rows, reading_rows, text.bounds)
    encoding = select_words(encoding, words)
    heads, head_margins = predict_heads(parser, words, encoding)
    labels, label_margins = predict_labels(labeler, words.rows, encoding, heads)
    return Predictions(reading_rows, tag_margins, words, heads, head_margins, labels, label_margins)
