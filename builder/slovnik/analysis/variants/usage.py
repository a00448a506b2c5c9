"""The frequencies and adjacent words of a set of items (words or phrases), and their distributional similarity."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import duckdb
import numpy as np

from slovnik.core.arrays import Floats, Ints
from slovnik.corpus.store import Corpus, Shard, cache_per_corpus
from slovnik.query.counting import count_events, count_occurrences, open_event_database
from slovnik.query.occurrences import encode_spans
from slovnik.runtime.workers import Workers

OccurrenceFinder = Callable[[Shard], tuple[Ints, Ints, Ints]]
"""Returns the item id, the first token and the last token of each occurrence in a shard."""

MIN_MODEL_WEIGHT, MAX_MODEL_WEIGHT = 0.2, 0.8
CONTEXT_SOURCE = "(SELECT left_context AS context FROM events UNION ALL SELECT right_context FROM events)"


@dataclass(frozen=True)
class ItemCounts:
    by_corpus: Ints
    """One row per item and one column per named corpus."""
    example: Ints
    """The best occurrence of each item, or 0 if it has none."""


@dataclass(frozen=True)
class ContextCounts:
    contexts: Ints
    """Sorted codes, each of which packs an item id, a side and the id of the adjacent word."""
    counts: Ints
    relative_frequencies: Floats
    """Indexed by word id. The extra last element is for the sentence boundary."""

    def compute_context_fit(self, item_id: int, model_id: int) -> float:
        """Return the mean log-likelihood ratio of the contexts of `item_id`: next to `model_id` against the corpus.

        It is positive for items with similar distributions, even if `item_id` occurs only once.
        """
        contexts, counts = self._get_contexts(item_id)
        model_contexts, model_counts = self._get_contexts(model_id)
        if not len(contexts) or not len(model_contexts):
            return -np.inf
        indices = np.searchsorted(model_contexts, contexts).clip(max=len(model_contexts) - 1)
        model_probabilities = (model_contexts[indices] == contexts) * model_counts[indices] / (model_counts.sum() / 2)
        corpus_probabilities = self.relative_frequencies[contexts % len(self.relative_frequencies)]
        # Good-Turing smoothing: the proportion of singletons estimates the probability of an unseen context.
        coverage = 1 - (model_counts == 1).sum() / model_counts.sum()
        model_weight = min(max(coverage, MIN_MODEL_WEIGHT), MAX_MODEL_WEIGHT)
        ratios = model_weight * model_probabilities / corpus_probabilities + 1 - model_weight
        return float(np.log(ratios) @ counts / counts.sum())

    def _get_contexts(self, item_id: int) -> tuple[Ints, Ints]:
        stride = 2 * len(self.relative_frequencies)
        start, stop = np.searchsorted(self.contexts, [item_id * stride, (item_id + 1) * stride])
        return self.contexts[start:stop] - item_id * stride, self.counts[start:stop]


def count_items(corpus: Corpus, find_occurrences: OccurrenceFinder, item_count: int, workers: Workers) -> ItemCounts:
    if not item_count:
        return _allocate_item_counts(corpus, 0)
    with open_event_database(corpus, partial(_extract_item_events, find_occurrences), workers) as database:
        return _query_item_counts(database, corpus, item_count)


def count_contexts(corpus: Corpus, find_occurrences: OccurrenceFinder, workers: Workers) -> ContextCounts:
    with open_event_database(corpus, partial(_extract_context_events, find_occurrences), workers) as database:
        return _query_context_counts(database, corpus)


def count_usage(
    corpus: Corpus, find_occurrences: OccurrenceFinder, item_count: int, workers: Workers
) -> tuple[ItemCounts, ContextCounts]:
    """Return the results of `count_items` and `count_contexts` from one pass over `corpus`."""
    with open_event_database(corpus, partial(_extract_usage_events, find_occurrences), workers) as database:
        return _query_item_counts(database, corpus, item_count), _query_context_counts(database, corpus)


def find_words(item_by_word: Ints, shard: Shard) -> tuple[Ints, Ints, Ints]:
    """Find the tokens whose word id maps to an item id, not -1. With `item_by_word` bound, an `OccurrenceFinder`."""
    tokens = np.flatnonzero((item_by_word >= 0)[shard.word])
    return item_by_word[shard.word[tokens]], tokens, tokens


def _extract_item_events(find_occurrences: OccurrenceFinder, shard: Shard) -> dict[str, Ints]:
    item_ids, first, last = find_occurrences(shard)
    return {"item": item_ids, "occurrence": encode_spans(shard, first, last)}


def _extract_context_events(find_occurrences: OccurrenceFinder, shard: Shard) -> dict[str, Ints]:
    return _encode_contexts(shard, *find_occurrences(shard))


def _extract_usage_events(find_occurrences: OccurrenceFinder, shard: Shard) -> dict[str, Ints]:
    item_ids, first, last = find_occurrences(shard)
    context_columns = _encode_contexts(shard, item_ids, first, last)
    return {"item": item_ids, "occurrence": encode_spans(shard, first, last), **context_columns}


def _encode_contexts(shard: Shard, item_ids: Ints, first: Ints, last: Ints) -> dict[str, Ints]:
    sentences, boundary_id = shard.sentence[first], len(shard.corpus.words)
    left_ids = np.where(first > shard.bounds[sentences], shard.word[first - 1], boundary_id)
    right_ids = np.where(last + 1 < shard.bounds[sentences + 1], shard.word.take(last + 1, mode="clip"), boundary_id)
    item_offsets = 2 * item_ids.astype(np.int64) * (boundary_id + 1)
    return {"left_context": item_offsets + left_ids, "right_context": item_offsets + boundary_id + 1 + right_ids}


def _allocate_item_counts(corpus: Corpus, item_count: int) -> ItemCounts:
    return ItemCounts(np.zeros((item_count, len(corpus.names)), np.int64), np.zeros(item_count, np.int64))


def _query_item_counts(database: duckdb.DuckDBPyConnection, corpus: Corpus, item_count: int) -> ItemCounts:
    table = count_occurrences(database, corpus, ["item"], count_sections=False)
    counts, item_ids = _allocate_item_counts(corpus, item_count), table["item"].to_numpy()
    counts.by_corpus[item_ids] = np.reshape(table["by_corpus"].tolist(), (len(table), len(corpus.names)))
    counts.example[item_ids] = [examples[0] for examples in table["examples"]]
    return counts


def _query_context_counts(database: duckdb.DuckDBPyConnection, corpus: Corpus) -> ContextCounts:
    table = count_events(database, ["context"], CONTEXT_SOURCE)
    return ContextCounts(table["context"].to_numpy(), table["frequency"].to_numpy(), _compute_unigram_model(corpus))


@cache_per_corpus
def _compute_unigram_model(corpus: Corpus) -> Floats:
    """Return the relative frequency of each word id, followed by that of the sentence boundary."""
    boundary_count = 1 + sum(len(shard.bounds) - 1 for shard in corpus.iter_shards())
    frequencies = np.append(corpus.words["frequency"], boundary_count)
    return np.asarray(frequencies / frequencies.sum())
