"""The stage that counts the stress marks written in the corpus and compares them with the standard stress."""

from typing import Any

import numpy as np
import pandas as pd
import pyarrow.compute as pc
from numpy.typing import NDArray

from slovnik.analysis.results import StressMarks
from slovnik.core.arrays import Ints
from slovnik.corpus.store import Corpus, Shard
from slovnik.query.counting import count_events, open_event_database
from slovnik.query.occurrences import encode_spans
from slovnik.query.scanning import ItemOccurrences, build_word_mask, collect_occurrences
from slovnik.runtime.workers import Workers

KEY_TYPES = {"word": "int64", "marked": "str", "norm": "str", "verdict": "str"}


def find_stress_marks(corpus: Corpus, workers: Workers) -> StressMarks:
    if not corpus.language.stress:
        return StressMarks(pd.DataFrame(columns=[*KEY_TYPES, "frequency"]).astype(KEY_TYPES | {"frequency": "int64"}))
    with open_event_database(corpus, _extract_stress_events, workers) as database:
        counts = count_events(database, list(KEY_TYPES))
    return StressMarks(counts.sort_values("frequency", ascending=False, kind="stable", ignore_index=True))


def collect_mark_occurrences(corpus: Corpus, key: tuple[int, str, str, str]) -> Ints:
    """Return the occurrences that the row of `StressMarks.marks` counts whose `KEY_TYPES` columns equal `key`."""

    def find_occurrences(shard: Shard) -> ItemOccurrences:
        events = _extract_stress_events(shard)
        is_match = np.all([events[column] == value for column, value in zip(KEY_TYPES, key, strict=True)], axis=0)
        tokens = events["token"][is_match]
        return np.zeros_like(tokens), encode_spans(shard, tokens, tokens)

    return collect_occurrences(corpus, find_occurrences, build_word_mask(corpus, [key[0]]))[1]


def _extract_stress_events(shard: Shard) -> dict[str, NDArray[Any]]:
    """Return one event per word in `shard` that has a stress mark."""
    stress_model = shard.corpus.language.stress
    assert stress_model
    texts = shard.sentences.text
    sentences = np.flatnonzero(pc.match_substring_regex(texts, stress_model.marked_vowel_pattern, ignore_case=True))
    marks = stress_model.stress_conflicts(texts.take(sentences).to_pylist()).itertuples() if len(sentences) else ()
    events = []
    for mark in marks:
        first, end = shard.bounds[sentences[mark.text] : sentences[mark.text] + 2]
        token = first + np.searchsorted(shard.start[first:end], mark.start, side="right") - 1
        events.append((int(shard.word[token]), mark.word.lower(), mark.norm.lower(), mark.verdict, token))
    return {
        column: np.array([event[index] for event in events], dtype)
        for index, (column, dtype) in enumerate((KEY_TYPES | {"token": "int64"}).items())
    }
