"""The order of concordance lines, their sentences and their contexts. All text passes the publication filter."""

from typing import NamedTuple

import numpy as np

from slovnik.core.arrays import Ints
from slovnik.corpus.store import Corpus, cache_per_corpus
from slovnik.dictionary.dictionary import Dictionary
from slovnik.dictionary.model import Example
from slovnik.query.concordance import SortOrder, argsort_hits
from slovnik.query.occurrences import DISTANCE_BITS, decode_position

LINES_PER_PAGE = 20


class SentenceTable(NamedTuple):
    """One value for each sentence of the corpus, by its corpus-wide index."""

    first_token: Ints
    document: Ints


@cache_per_corpus
def get_sentence_table(corpus: Corpus) -> SentenceTable:
    columns = [
        (shard.bounds[:-1].astype(np.int64) + shard.first_token, shard.sentences.document)
        for shard in corpus.iter_shards()
    ]
    return SentenceTable(*map(np.concatenate, zip(*columns, strict=True)))


def get_hit_sentences(corpus: Corpus, hits: Ints) -> Ints:
    return np.asarray(np.searchsorted(get_sentence_table(corpus).first_token, decode_position(hits), side="right") - 1)


def argsort_lines(dictionary: Dictionary, hits: Ints, order: SortOrder) -> Ints:
    """Like `argsort_hits`, but rejected sentences come last in a sort by context, which would reveal their words."""
    indices = argsort_hits(dictionary.corpus, hits, order)
    if order == "document":
        return indices
    is_rejected = dictionary.publication.match_rejected_sentences(hits)
    rejected_indices = np.flatnonzero(is_rejected)
    return np.concatenate([indices[~is_rejected[indices]], rejected_indices[np.argsort(hits[rejected_indices])]])


def quote_sentences(dictionary: Dictionary, sentences: Ints) -> list[Example | None]:
    """Return each of the `sentences` whole, or None if it is rejected."""
    occurrences = (get_sentence_table(dictionary.corpus).first_token[sentences] << 2 * DISTANCE_BITS).tolist()
    return list(map(dictionary.publication.quote_occurrences(occurrences, truncate=False).get, occurrences))


def quote_context(dictionary: Dictionary, sentence: int, radius: int) -> tuple[list[str | None], list[str | None]]:
    """Return up to `radius` sentences of the same document before `sentence`, and after it."""
    documents = get_sentence_table(dictionary.corpus).document
    sentences = np.arange(max(sentence - radius, 0), min(sentence + radius + 1, len(documents)))
    sentences = sentences[documents[sentences] == documents[sentence]]
    texts = [example.text if example else None for example in quote_sentences(dictionary, sentences)]
    return texts[: sentence - sentences[0]], texts[sentence - sentences[0] + 1 :]
