"""The stage that counts the phrases that the editor entered."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, islice, product

import numpy as np
import pandas as pd

from slovnik.analysis.results import UserPhrases
from slovnik.core.identity import build_entry_key
from slovnik.corpus.store import Corpus
from slovnik.query.occurrences import locate_occurrences
from slovnik.query.phrase_lookup import count_sequences
from slovnik.query.sequences import find_span_heads
from slovnik.query.word_lookup import find_candidate_word_ids, tokenize_text
from slovnik.runtime.workers import Workers

MAX_READINGS = 200


def count_user_phrases(corpus: Corpus, phrases: Sequence[str], workers: Workers) -> UserPhrases:
    """Count each of `phrases`, which may be in any inflected form, in its most frequent reading in `corpus`."""
    tokens_by_phrase = {phrase: tokenize_text(phrase, corpus.language) for phrase in phrases}
    ids_by_token = find_candidate_word_ids(corpus, set(chain.from_iterable(tokens_by_phrase.values())))
    readings = pd.DataFrame(
        [
            (phrase, reading)
            for phrase, tokens in tokens_by_phrase.items()
            if len(tokens) > 1
            for reading in islice(product(*(ids_by_token[token] for token in tokens)), MAX_READINGS)
        ],
        columns=["text", "words"],
    )
    counts = count_sequences(corpus, readings["words"].tolist(), workers)
    table = readings.join(counts.set_index("sequence"), how="inner")
    table = table.sort_values("frequency", ascending=False, kind="stable").drop_duplicates("text", ignore_index=True)
    keys = [
        build_entry_key(corpus.words["lemma"].take(list(word_ids)), pos)
        for word_ids, pos in zip(table["words"], _infer_head_pos(corpus, table["examples"].tolist()), strict=True)
    ]
    return UserPhrases(table.assign(key=pd.Series(keys, dtype="str"), words=table["words"].map(list)))


def _infer_head_pos(corpus: Corpus, examples: Sequence[Sequence[int]]) -> list[str]:
    """Return the most frequent part of speech of the head in each list of `examples`, as one parse may be wrong."""
    phrase_indices = np.repeat(np.arange(len(examples)), [len(occurrences) for occurrences in examples])
    head_ids = np.empty(len(phrase_indices), np.int64)
    for batch in locate_occurrences(corpus, list(chain.from_iterable(examples))):
        head_ids[batch.rows] = batch.shard.word[find_span_heads(batch.shard, batch.first, batch.last)]
    pos_counts: list[Counter[str]] = [Counter() for _ in examples]
    for phrase_index, pos in zip(phrase_indices, corpus.words["pos"].take(head_ids), strict=True):
        pos_counts[phrase_index][pos] += 1
    return [max(counts, key=counts.__getitem__) for counts in pos_counts]
