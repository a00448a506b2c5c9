"""The occurrences of entries and collocations, many at a time. Each result is sorted by item and position."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from slovnik.analysis.collocations.occurrences import collect_pair_occurrences
from slovnik.analysis.collocations.phrase_counts import NO_PAIR
from slovnik.analysis.collocations.sketches import EVENT_COLUMNS, NO_TERM, collect_term_pair_occurrences
from slovnik.analysis.phrases.occurrences import collect_phrase_occurrences
from slovnik.analysis.terms.occurrences import collect_term_occurrences
from slovnik.core.arrays import Ints, concatenate_ranges
from slovnik.core.columns import find_indices
from slovnik.corpus.store import Corpus, Shard
from slovnik.dictionary.curation.merge_counts import collect_member_occurrences
from slovnik.dictionary.index import DictionaryIndex
from slovnik.query.concordance import get_hit_documents
from slovnik.query.occurrences import encode_spans
from slovnik.query.scanning import (
    ItemOccurrences,
    build_word_mask,
    collect_occurrences,
    match_event_keys,
)
from slovnik.query.sequences import find_sequences

type _Batch = tuple[Ints, ItemOccurrences]
"""The overall indices of some items, and their occurrences by index among those items."""


def collect_entry_occurrences(index: DictionaryIndex, keys: Sequence[str]) -> ItemOccurrences:
    """Return what the frequency of each of the distinct entries `keys` counts, with the variants merged into it."""
    is_merged = np.array([key in index.decisions.merge_counts for key in keys], bool)
    rows = np.flatnonzero(~is_merged)
    batches = [(rows, collect_candidate_occurrences(index, [keys[row] for row in rows.tolist()]))]
    for row in np.flatnonzero(is_merged).tolist():
        occurrences = _collect_merged_occurrences(index, keys[row])
        batches.append((np.array([row]), (np.zeros_like(occurrences), occurrences)))
    return _concatenate_batches(batches)


def collect_candidate_occurrences(index: DictionaryIndex, keys: Sequence[str]) -> ItemOccurrences:
    """Return what `index.candidates` counts for each of the distinct `keys`. A key that it lacks has no occurrence."""
    corpus, settings, results = index.corpus, index.settings, index.results
    candidate_rows = index.candidates.index.get_indexer(list(keys))
    is_pending, candidates = candidate_rows >= 0, index.candidates.take(candidate_rows)
    batches: list[_Batch] = []

    def take_pending_rows(source_rows: Ints) -> Ints:
        """A key that several analyses found has the counts of the first, in the order of `find_candidates`."""
        rows = np.flatnonzero(is_pending & (source_rows >= 0))
        is_pending[rows] = False
        return rows

    if len(rows := take_pending_rows(word_ids := candidates["word"].to_numpy())):
        batches.append((rows, collect_occurrences(corpus, partial(_find_words, word_ids[rows]))))
    phrases, terms = results.phrases.tables.phrases, results.terms.tables.terms
    is_term = find_indices(terms.loc[terms["is_term"], "key"], list(keys)) >= 0
    phrase_rows = np.where(is_term, -1, find_indices(phrases["key"], list(keys)))
    pair_rows = np.maximum(np.append(phrases["pair"].to_numpy(), NO_PAIR)[phrase_rows], candidates["pair"].to_numpy())
    if len(rows := take_pending_rows(pair_rows)):
        batches.append((rows, collect_collocation_occurrences(index, pair_rows[rows])))
    if len(rows := take_pending_rows(phrase_rows)):
        batches.append(
            (rows, collect_phrase_occurrences(corpus, phrases.take(phrase_rows[rows]), settings.min_frequency))
        )
    if len(rows := take_pending_rows(find_indices(terms["key"], list(keys)))):
        batches.append(
            (rows, collect_term_occurrences(corpus, candidates["words"].take(rows).tolist(), settings.terms))
        )
    if len(rows := np.flatnonzero(is_pending)):
        batches.append((rows, _collect_sequence_occurrences(corpus, candidates["words"].take(rows).tolist())))
    return _concatenate_batches(batches)


def collect_collocation_occurrences(index: DictionaryIndex, pair_rows: Ints) -> ItemOccurrences:
    """`pair_rows` are rows of `Sketches.pairs`."""
    corpus, options, sketches = index.corpus, index.settings.collocations, index.results.collocations.tables
    details = sketches.details.select(EVENT_COLUMNS).take(pair_rows)
    pairs = sketches.pairs.take(pair_rows).assign(**{name: details[name].to_numpy() for name in details.column_names})
    terms = index.results.terms.tables
    is_whole_term, has_term = ((pairs[name] != NO_TERM).to_numpy() for name in ("whole_term", "event_term"))
    batches: list[_Batch] = []
    if len(rows := np.flatnonzero(~has_term & ~is_whole_term)):
        batches.append((rows, collect_pair_occurrences(corpus, pairs.take(rows), options)))
    if len(rows := np.flatnonzero(has_term & ~is_whole_term)):
        batches.append((rows, collect_term_pair_occurrences(corpus, pairs.take(rows), terms, options)))
    if len(rows := np.flatnonzero(is_whole_term)):
        batches.append((rows, _collect_whole_term_occurrences(index, pairs["whole_term"].to_numpy()[rows])))
    return _concatenate_batches(batches)


def get_hit_corpora(corpus: Corpus, hits: Ints) -> Ints:
    """Return the index in `corpus.names` of each of `hits`."""
    return np.asarray(corpus.documents["corpus"].to_numpy()[get_hit_documents(corpus, hits)])


def _collect_merged_occurrences(index: DictionaryIndex, key: str) -> Ints:
    """As in `select_headwords`, each corpus has the joint count or that of one member, whichever is the largest."""
    corpus, member_keys = index.corpus, list(index.decisions.merge_counts[key].by_member)
    members, member_hits = collect_candidate_occurrences(index, member_keys)
    alternatives = [collect_member_occurrences(corpus, index.candidates, member_keys)[1]]
    alternatives += [member_hits[members == member] for member in range(len(member_keys))]
    corpora = [get_hit_corpora(corpus, hits) for hits in alternatives]
    largest = np.argmax([np.bincount(corpus_ids, minlength=len(corpus.names)) for corpus_ids in corpora], axis=0)
    return np.concatenate([hits[largest[corpora[row]] == row] for row, hits in enumerate(alternatives)])


def _collect_whole_term_occurrences(index: DictionaryIndex, term_indices: Ints) -> ItemOccurrences:
    """`term_indices` are rows of `Sketches.terms`, and may repeat."""
    distinct_indices, terms = np.unique(term_indices), index.results.terms.tables.terms
    keys = index.results.collocations.tables.terms["key"].take(distinct_indices).tolist()
    sequences = terms["words"].take(find_indices(terms["key"], keys)).tolist()
    items, occurrences = collect_term_occurrences(index.corpus, sequences, index.settings.terms)
    starts, stops = (np.searchsorted(distinct_indices[items], term_indices, side) for side in ("left", "right"))
    return np.repeat(np.arange(len(term_indices)), stops - starts), occurrences[concatenate_ranges(starts, stops)]


def _find_words(word_ids: Ints, shard: Shard) -> ItemOccurrences:
    tokens = np.flatnonzero(build_word_mask(shard.corpus, word_ids)[shard.word])
    return match_event_keys(word_ids, shard.word[tokens], encode_spans(shard, tokens, tokens))


def _collect_sequence_occurrences(corpus: Corpus, sequences: Sequence[Ints]) -> ItemOccurrences:
    word_lists = [list(map(int, word_ids)) for word_ids in sequences]

    def find_occurrences(shard: Shard) -> ItemOccurrences:
        matches = find_sequences(word_lists, shard)
        return matches.sequence, encode_spans(shard, matches.first, matches.last)

    return collect_occurrences(corpus, find_occurrences)


def _concatenate_batches(batches: Sequence[_Batch]) -> ItemOccurrences:
    columns = [np.array([rows[items], occurrences], np.int64) for rows, (items, occurrences) in batches]
    items, occurrences = np.concatenate([np.zeros((2, 0), np.int64), *columns], axis=1)
    order = np.lexsort((occurrences, items))
    return items[order], occurrences[order]
