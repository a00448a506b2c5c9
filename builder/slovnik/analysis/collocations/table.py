"""The collocation stage: score and sort the candidate pairs."""

import numpy as np
import pandas as pd

from slovnik.analysis.collocations.candidates import WORD_PAIR_STATISTICS, find_word_candidates
from slovnik.analysis.collocations.dispersion import find_typical_corpus, has_low_dispersion
from slovnik.analysis.collocations.scoring import match_duplicate_texts, score_candidates
from slovnik.analysis.results import Collocations
from slovnik.corpus.store import Corpus
from slovnik.linguistics.citation.phrases import build_citation_forms
from slovnik.linguistics.citation.spelling import apply_conventional_spelling
from slovnik.query.document_counts import select_items
from slovnik.query.measures import MEASURES
from slovnik.runtime.settings import CollocationSettings, Thresholds
from slovnik.runtime.workers import Workers

MIN_EXTENDED_SPAN_FREQUENCY = 3
MIN_EXTENDED_SPAN_RATIO = 0.15
RANKED_COLUMNS = (*MEASURES, "frequency")
COUNT_COLUMNS = ("frequency", "documents", "sections", "by_corpus", "examples")


def find_collocations(
    corpus: Corpus, thresholds: Thresholds, options: CollocationSettings, workers: Workers
) -> Collocations:
    candidates = find_word_candidates(corpus, thresholds, options, workers)
    pairs, counts = candidates.pairs, candidates.counts
    scores = score_candidates(corpus.language, options, candidates)
    is_publishable = scores["publishable"].to_numpy()
    is_publishable = is_publishable & ~match_duplicate_texts(pairs, scores["score"].to_numpy(), is_publishable)
    result = pairs[["head", "dependent", "preposition"]].assign(
        relation=pairs["relation_name"],
        text=pairs["text"],
        wording=apply_conventional_spelling(_cite_extended_spans(corpus, pairs, workers), corpus.language),
        **{name: pairs[name] for name in (*COUNT_COLUMNS, *WORD_PAIR_STATISTICS, *MEASURES)},
        **{f"rank_{name}": pairs[name].rank(method="min", ascending=False).astype(np.int64) for name in RANKED_COLUMNS},
        **pairs[["event_key", "slot_mask", "is_alternative"]],
        typical_of=find_typical_corpus(corpus, pairs),
        score=scores["score"],
        publishable=is_publishable,
    )
    order = np.lexsort((-pairs["frequency"], -pairs[options.by], has_low_dispersion(corpus, pairs)))
    return Collocations(
        result.iloc[order].assign(order=np.arange(len(order))).reset_index(drop=True),
        counts.filter_counts,
        select_items(counts.by_document, order),
    )


def _cite_extended_spans(corpus: Corpus, pairs: pd.DataFrame, workers: Workers) -> pd.Series:
    """Return the citation form of each pair's most frequent extended span, or "" if it is rare or adds no word."""
    span_count = pairs["extended_span_count"]
    rows = np.flatnonzero(
        (span_count >= MIN_EXTENDED_SPAN_FREQUENCY) & (span_count >= MIN_EXTENDED_SPAN_RATIO * pairs["frequency"])
    )
    occurrences = pairs["extended_span_sample"].to_numpy()[rows, None].tolist()
    span_citations = build_citation_forms(corpus, occurrences, workers, keep_plural=True)
    wordings, space_counts = [""] * len(pairs), pairs["text"].str.count(" ").to_numpy()
    for row, wording in zip(rows.tolist(), span_citations, strict=True):
        if wording.count(" ") > space_counts[row]:
            wordings[row] = wording
    return pd.Series(wordings, dtype="str")
