"""The stage that computes the frequency, dispersion and best examples of each word."""

import numpy as np

from slovnik.analysis.results import WordCounts
from slovnik.core.arrays import Ints
from slovnik.corpus.store import Corpus, Shard
from slovnik.linguistics.examples.headword_tokens import match_illustrative_tokens
from slovnik.query.occurrences import encode_spans
from slovnik.runtime.workers import Workers


def count_words(corpus: Corpus, workers: Workers) -> WordCounts:
    from slovnik.query.counting import count_occurrences, open_event_database

    with open_event_database(corpus, _extract_word_events, workers) as database:
        return WordCounts(count_occurrences(database, corpus, ["word"], count_sections=False))


def _extract_word_events(shard: Shard) -> dict[str, Ints]:
    """Return one event per word token. The example quality of a token that is not illustrative is halved."""
    tokens = np.flatnonzero(shard.corpus.is_word[shard.word])
    quality = shard.sentences.quality[shard.sentence[tokens]] >> ~match_illustrative_tokens(shard)[tokens]
    occurrences = encode_spans(shard, tokens, tokens, quality)
    return {"word": shard.word[tokens], "occurrence": occurrences}
