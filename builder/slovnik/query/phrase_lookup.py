"""Corpus-wide queries for phrases that are specified as sequences of word ids."""

from collections.abc import Sequence
from functools import partial

import numpy as np
import pandas as pd
import pyarrow.compute as pc

from slovnik.core.arrays import Ints
from slovnik.corpus.store import Corpus, Shard
from slovnik.query.counting import count_occurrences, open_event_database
from slovnik.query.occurrences import encode_spans
from slovnik.query.sequences import find_sequences
from slovnik.runtime.workers import Workers


def count_sequences(corpus: Corpus, sequences: Sequence[tuple[int, ...]], workers: Workers) -> pd.DataFrame:
    """Return the result of `count_occurrences` keyed by `sequence`, an index into `sequences`."""
    if not sequences:
        counts = pd.DataFrame(columns=["sequence", "frequency", "documents", "sections"], dtype="int64")
        return counts.assign(by_corpus=None, examples=None)
    with open_event_database(corpus, partial(_extract_sequence_events, sequences), workers) as database:
        return count_occurrences(database, corpus, ["sequence"])


def _extract_sequence_events(sequences: Sequence[Sequence[int]], shard: Shard) -> dict[str, Ints]:
    matches = find_sequences(sequences, shard)
    return {"sequence": matches.sequence, "occurrence": encode_spans(shard, matches.first, matches.last)}


def find_sentences(corpus: Corpus, queries: Sequence[tuple[Sequence[int], str]]) -> list[int | None]:
    """Return, for each `(word_ids, quotation)` in `queries`, the first occurrence in a sentence containing `quotation`.

    If the sentence has only the first of `word_ids`, the occurrence is that token. None means no match.
    """
    occurrences: list[int | None] = [None] * len(queries)
    for shard in corpus.iter_shards() if queries else ():
        tokens = np.flatnonzero(np.isin(shard.word, [word_ids[0] for word_ids, _ in queries]))
        first_word_ids = shard.word[tokens]
        for query_index, (word_ids, quotation) in enumerate(queries):
            if occurrences[query_index] is not None:
                continue
            starts = tokens[first_word_ids == word_ids[0]]
            has_quotation = pc.match_substring(shard.sentences.text.take(shard.sentence[starts]), quotation)
            if len(starts := starts[has_quotation.to_numpy()]):
                full_match_starts = [
                    start for start in starts if shard.word[start : start + len(word_ids)].tolist() == list(word_ids)
                ]
                first = np.array(full_match_starts[:1] or starts[:1])
                last = first + (len(word_ids) - 1) * bool(full_match_starts)
                occurrences[query_index] = int(encode_spans(shard, first, last)[0])
    return occurrences
