"""The concordance: the hits of a pattern, their order, and their lines. A hit is an occurrence without quality bits."""

from collections.abc import Sequence
from typing import Literal

import numpy as np
import pandas as pd

from slovnik.core.arrays import Ints, Mask, factorize_rows
from slovnik.core.pattern_syntax import Condition, Element, Pattern, parse_pattern
from slovnik.corpus.store import Corpus, Shard, cache_per_corpus
from slovnik.corpus.subcorpus import list_fields, match_documents
from slovnik.query.occurrences import encode_spans, locate_occurrences
from slovnik.query.pattern_validation import explain_missing_matches, validate_features
from slovnik.query.patterns import find_matches, match_condition, match_inflections
from slovnik.query.scanning import ItemOccurrences, collect_occurrences
from slovnik.query.spans import count_in_spans

type SortOrder = Literal["document", "left", "right"]

SORT_DEPTH = 5
"""The number of context words that a sort compares."""


def build_concordance(
    corpus: Corpus,
    pattern_text: str,
    conditions: Sequence[str] = (),
    order: SortOrder = "document",
    min_frequency: int = 1,
    max_rows: int = 0,
) -> tuple[pd.DataFrame, int]:
    """Return the first `max_rows` lines (0 for all) in the documents that match `conditions`, and the total count.

    The columns are left, match, right, document and the metadata fields. A field with one of those four names gets
    the prefix «metadata_».
    """
    hits = select_hits(corpus, find_pattern_hits(corpus, pattern_text), conditions)
    if min_frequency > 1:
        hits = hits[match_frequent_hits(corpus, hits, min_frequency)]
    listed_hits = hits[argsort_hits(corpus, hits, order)[: max_rows or None]]
    documents = get_hit_documents(corpus, listed_hits)
    lines = build_lines(corpus, listed_hits).assign(document=corpus.documents["name"].array[documents])
    metadata = corpus.metadata[list_fields(corpus)].take(documents).reset_index(drop=True)
    return lines.join(metadata.rename(columns={name: f"metadata_{name}" for name in lines})), len(hits)


def explain_missing_hits(corpus: Corpus, pattern_text: str) -> str:
    """Return the reason why `build_concordance` has no line for `pattern_text`."""
    if hit_count := len(find_pattern_hits(corpus, pattern_text)):
        hits_text = f"{hit_count:,} hit{'s' * (hit_count != 1)}"
        return f"The pattern has {hits_text}, but none passes the filters. Relax --where or --min-frequency."
    return explain_missing_matches(pattern_text, corpus)


def select_hits(corpus: Corpus, hits: Ints, conditions: Sequence[str]) -> Ints:
    """Return the `hits` in the documents that match `conditions`; see `match_documents`."""
    return hits[match_documents(corpus, conditions)[get_hit_documents(corpus, hits)]] if conditions else hits


def find_pattern_hits(corpus: Corpus, pattern_text: str) -> Ints:
    """Return the hits of `pattern_text` in corpus order. Of overlapping matches, the longest is the hit."""
    pattern = parse_pattern(pattern_text)
    validate_features(pattern_text, corpus)

    def find_shard_hits(shard: Shard) -> ItemOccurrences:
        matches = find_matches(pattern, shard, _find_start_tokens(pattern, shard))
        rows = _select_longest_matches(matches.start, matches.end, len(shard))
        return np.zeros(len(rows), np.int64), encode_spans(shard, matches.start[rows], matches.end[rows] - 1)

    return collect_occurrences(corpus, find_shard_hits)[1]


def get_hit_documents(corpus: Corpus, hits: Ints) -> Ints:
    """Return the row of `corpus.documents` that contains each of `hits`."""
    documents = np.zeros(len(hits), np.int64)
    for batch in locate_occurrences(corpus, hits, cache_shards=True):
        documents[batch.rows] = batch.shard.sentences.document[batch.shard.sentence[batch.first]]
    return documents


def match_frequent_hits(corpus: Corpus, hits: Ints, min_frequency: int) -> Mask:
    """Return a mask of the `hits` whose sequence of lemmas is that of at least `min_frequency` of them."""
    group_ids: Ints = np.zeros(len(hits), np.int64)
    batches = list(locate_occurrences(corpus, hits, cache_shards=True))
    lemma_by_word = pd.factorize(corpus.words["folded"])[0] + 1
    for offset in range(max((int((batch.last - batch.first).max()) + 1 for batch in batches), default=0)):
        lemma_ids = np.zeros(len(hits), np.int64)
        for batch in batches:
            tokens = batch.first + offset
            lemma_ids[batch.rows] = lemma_by_word[batch.shard.word.take(tokens, mode="clip")] * (tokens <= batch.last)
        group_ids, _ = factorize_rows(group_ids, lemma_ids)
    return np.asarray(np.bincount(group_ids)[group_ids] >= min_frequency)


def argsort_hits(corpus: Corpus, hits: Ints, order: SortOrder) -> Ints:
    """Return the indices that sort `hits` by `order`, and then by position.

    A context is compared word by word, from the match outwards. Punctuation, letter case and stress marks are
    ignored, and a sentence boundary sorts after every word.
    """
    if order == "document":
        return np.argsort(hits, kind="stable")
    form_ids = np.full((SORT_DEPTH, len(hits)), -1, np.int32)
    for batch in locate_occurrences(corpus, hits, cache_shards=True):
        shard = batch.shard
        # The appended -1 is the neighbor beyond either end of the shard.
        word_tokens = np.append(np.flatnonzero(corpus.is_word[shard.word]), -1)
        nearest = np.searchsorted(word_tokens[:-1], batch.last + 1 if order == "right" else batch.first)
        for depth in range(SORT_DEPTH):
            indices = nearest + depth if order == "right" else nearest - 1 - depth
            tokens = word_tokens[indices.clip(-1, len(word_tokens) - 1)]
            is_in_sentence = (tokens >= 0) & (shard.sentence[tokens] == shard.sentence[batch.first])
            form_ids[depth, batch.rows] = np.where(is_in_sentence, shard.form[tokens], -1)
    return np.lexsort((hits, *_rank_forms(corpus, form_ids[::-1])))


def build_lines(corpus: Corpus, hits: Ints) -> pd.DataFrame:
    """Return the columns left, match and right: the sentence of each of `hits`, split around the match."""
    lines = [("", "", "")] * len(hits)
    for batch in locate_occurrences(corpus, hits, cache_shards=True):
        shard = batch.shard
        texts = shard.sentences.text.take(shard.sentence[batch.first]).to_pylist()
        offsets = zip(shard.start[batch.first].tolist(), shard.end[batch.last].tolist(), strict=True)
        for row, text, (start, end) in zip(batch.rows.tolist(), texts, offsets, strict=True):
            lines[row] = text[:start].rstrip(), text[start:end], text[end:].lstrip()
    return pd.DataFrame(lines, columns=["left", "match", "right"], dtype="str")


def _rank_forms(corpus: Corpus, form_ids: Ints) -> Ints:
    """Return the alphabetical rank of each of `form_ids`. The id -1 ranks last."""
    from slovnik.core.collation import compute_sort_keys  # Deferred, so that only a sort loads DuckDB.

    used_ids = np.flatnonzero(np.bincount(form_ids[form_ids >= 0]))
    spellings = corpus.forms["folded"].take(used_ids)
    sort_keys = compute_sort_keys(spellings.tolist(), corpus.language.code)
    ranks = np.full(len(corpus.forms) + 1, len(sort_keys), np.int32)
    ranks[used_ids] = pd.Index(sorted(sort_keys, key=sort_keys.__getitem__), dtype="str").get_indexer(
        pd.Index(spellings)
    )
    return ranks[form_ids]


def _select_longest_matches(start: Ints, end: Ints, token_count: int) -> Ints:
    """Return the rows of the matches that remain if each one, longest first and then leftmost first, removes those
    that overlap it. `start` must be sorted.
    """
    lengths, is_covered = end - start, np.zeros(token_count, bool)
    selected_rows = [np.zeros(0, np.int64)]
    for length in np.flatnonzero(np.bincount(lengths))[::-1]:
        rows = np.flatnonzero(lengths == length)
        if len(selected_rows) > 1:
            rows = rows[count_in_spans(is_covered, start[rows], end[rows] - 1) == 0]
        # Each chain of overlapping matches is followed from its first one; all chains advance together.
        is_chain_start = np.append(np.diff(start[rows], prepend=-length) >= length, True)
        indices = np.flatnonzero(is_chain_start[:-1])
        while len(indices):
            selected_rows.append(rows[indices])
            is_covered[start[rows[indices], None] + np.arange(length)] = True
            indices = np.searchsorted(start[rows], end[rows[indices]])
            indices = indices[~is_chain_start[indices]]
    return np.concatenate(selected_rows)


def _find_start_tokens(pattern: Pattern, shard: Shard) -> Ints | None:
    """Return the tokens from which each alternative can reach its rarest required token, or None if one has none."""
    is_start = np.zeros(len(shard), bool)
    for sequence in pattern.alternatives:
        anchors = [
            (_count_matching_tokens(shard.corpus, element.body), index, element.body)
            for index, element in enumerate(sequence)
            if element.min_repeats and isinstance(element.body, Condition)
        ]
        if not anchors:
            return None
        _, anchor_index, condition = min(anchors)
        is_anchor = match_condition(condition, shard)
        for distance in range(min(sum(map(_get_max_length, sequence[:anchor_index])) + 1, len(shard))):
            is_start[: len(shard) - distance] |= is_anchor[distance:]
    return np.flatnonzero(is_start)


@cache_per_corpus
def _count_matching_tokens(corpus: Corpus, condition: Condition) -> int:
    """Return an upper bound of the number of tokens that match `condition`."""
    return int(corpus.inflections["frequency"].to_numpy()[match_inflections(condition, corpus)].sum())


def _get_max_length(element: Element) -> int:
    if isinstance(element.body, Pattern):
        return element.max_repeats * max(sum(map(_get_max_length, sequence)) for sequence in element.body.alternatives)
    return element.max_repeats if isinstance(element.body, Condition) else 0
