"""Counting of term candidates over a corpus."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np
import pandas as pd

from slovnik.analysis.terms.context_flags import CONTEXT_FLAGS, INTRODUCTION_FLAGS, compute_context_flags
from slovnik.analysis.terms.spans import MAX_TOKENS, compute_candidate_ids, find_spans
from slovnik.analysis.terms.usage_flags import FLAGS, compute_usage_flags
from slovnik.core.arrays import Ints, Mask
from slovnik.corpus.store import Corpus, Shard
from slovnik.linguistics.term_lexicon import TermLexicon
from slovnik.query.counting import count_occurrences, open_event_database
from slovnik.query.occurrences import encode_spans, locate_occurrences
from slovnik.runtime.workers import Workers

NEIGHBOR_BUCKET_COUNT = 63
"""Distinct adjacent lemmas are estimated by hashing them to this many bits of one integer."""


@dataclass(frozen=True)
class Candidates:
    counts: pd.DataFrame
    """Columns: candidate (from `compute_candidate_ids`; sorted), the columns of `count_occurrences`, a count for each
    of `FLAGS` and `CONTEXT_FLAGS`, and left and right: the number of hash buckets of the adjacent lemmas on that side.
    """
    words: Ints
    """One row of canonical word ids per candidate, padded with -1."""
    forms: Ints
    """The form ids of the best occurrence, in the shape of `words`."""
    head: Ints
    """The column of `words` that holds the head."""
    by_document: pd.DataFrame
    """row (of `counts`), document, frequency."""

    @cached_property
    def length(self) -> Ints:
        return np.asarray((self.words >= 0).sum(axis=1))

    @cached_property
    def head_word(self) -> Ints:
        return np.asarray(self.words[np.arange(len(self.words)), self.head])

    @cached_property
    def frequency(self) -> Ints:
        return np.asarray(self.counts["frequency"])

    def match_words(self, word_mask: Mask) -> Mask:
        """Return a mask over `words` of the cells whose word id is set in `word_mask`. Padding never matches."""
        return np.asarray(word_mask[self.words] & (self.words >= 0))


def count_candidates(
    corpus: Corpus,
    lexicon: TermLexicon,
    custom_patterns: Sequence[str],
    min_frequency: int,
    count_introduced: bool,
    workers: Workers,
) -> Candidates:
    """Count the candidates that occur at least `min_frequency` times, with their flags and adjacent lemmas.

    With `count_introduced`, also count the rarer ones that have an occurrence with one of `INTRODUCTION_FLAGS`.
    """
    # A phrase is never more frequent than its rarest lemma, so this prefilter does not affect the result.
    is_frequent = np.bincount(lexicon.lemma, corpus.words["frequency"])[lexicon.lemma] >= (
        1 if count_introduced else min_frequency
    )
    extract_events = partial(
        _extract_events, lexicon, (lexicon.is_allowed | lexicon.is_connector) & is_frequent, custom_patterns
    )
    flag_sums = ", ".join(
        f"sum(({column} >> {bit}) & 1)::INTEGER AS {name}"
        for column, names in (("usage_flags", FLAGS), ("context_flags", CONTEXT_FLAGS))
        for bit, name in enumerate(names)
    )
    bucket_counts = ", ".join(
        f'bit_count(bit_or(1::BIGINT << "{side}"))::INTEGER AS "{side}"' for side in ("left", "right")
    )
    with open_event_database(corpus, extract_events, workers) as database:
        introduction_bits = sum(1 << CONTEXT_FLAGS.index(name) for name in INTRODUCTION_FLAGS) * count_introduced
        database.execute(
            "CREATE VIEW selected_events AS FROM events SEMI JOIN (SELECT candidate FROM events GROUP BY candidate "
            f"HAVING count(*) >= {min_frequency} OR bit_or(context_flags) & {introduction_bits} != 0) USING (candidate)"
        )
        counts = count_occurrences(database, corpus, ["candidate"], source="selected_events")
        database.register("counted", pd.DataFrame({"candidate": counts["candidate"], "row": counts.index}))
        from_clause = "FROM events JOIN counted USING (candidate)"
        usage = database.sql(
            f"SELECT arg_max(head, occurrence) AS head, max(occurrence) AS best, "
            f"{flag_sums}, {bucket_counts} {from_clause} GROUP BY row ORDER BY row"
        ).df()
        by_document = database.sql(
            f"SELECT row::INTEGER AS row, document, count(*)::INTEGER AS frequency {from_clause} GROUP BY ALL"
        ).df()
    head, best_occurrences = usage.pop("head").to_numpy(np.int64), usage.pop("best").to_numpy(np.int64)
    return Candidates(counts.join(usage), *_load_token_ids(corpus, lexicon, best_occurrences), head, by_document)


def _extract_events(
    lexicon: TermLexicon, allowed_word_mask: Mask, custom_patterns: Sequence[str], shard: Shard
) -> dict[str, Ints]:
    """Return the event columns of `shard`, with one row per candidate occurrence."""
    spans = find_spans(shard, lexicon, allowed_word_mask, custom_patterns)
    bucket = (lexicon.lemma[shard.word] % NEIGHBOR_BUCKET_COUNT).astype(np.int8)
    sentence = shard.sentence[spans.first]
    quality = shard.sentences.quality[sentence] >> ~spans.parsed
    return {
        "candidate": compute_candidate_ids(shard.word, spans.first, spans.last - spans.first + 1, lexicon),
        "occurrence": encode_spans(shard, spans.first, spans.last, quality),
        "head": (spans.head - spans.first).astype(np.int8),
        "usage_flags": compute_usage_flags(shard, spans),
        "context_flags": compute_context_flags(shard, spans),
        "left": bucket[spans.first - 1] * (spans.first > shard.bounds[sentence]),
        "right": np.roll(bucket, -1)[spans.last] * (spans.last + 1 < shard.bounds[sentence + 1]),
    }


def _load_token_ids(corpus: Corpus, lexicon: TermLexicon, occurrences: Ints) -> tuple[Ints, Ints]:
    """Return the canonical word ids and the form ids of `occurrences`, padded with -1 to `MAX_TOKENS` columns."""
    words, forms = np.full((2, len(occurrences), MAX_TOKENS), -1, np.int32)
    for location in locate_occurrences(corpus, occurrences):
        tokens, last = location.first[:, None] + np.arange(MAX_TOKENS), location.last[:, None]
        is_in_span, tokens = tokens <= last, np.minimum(tokens, last)
        words[location.rows] = np.where(is_in_span, lexicon.canonical_word[location.shard.word[tokens]], -1)
        forms[location.rows] = np.where(is_in_span, location.shard.form[tokens], -1)
    return words, forms
