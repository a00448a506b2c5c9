"""The distribution of each pair: over the documents, and over the named corpora."""

import numpy as np
import pandas as pd

from slovnik.core.arrays import Ints, Mask
from slovnik.corpus.store import Corpus
from slovnik.query.measures import ContingencyTable, compute_log_likelihood

MIN_DOCUMENTS_FOR_DISPERSION = 20
MIN_PAIR_SECTIONS = 3
MAX_FREQUENCY_PER_SECTION = 15
MIN_TYPICAL_LOG_LIKELIHOOD = 10.83
"""G² at p = 0.001."""
MIN_TYPICAL_FREQUENCY_RATIO = 3


def has_low_dispersion(corpus: Corpus, pairs: pd.DataFrame) -> Mask:
    """Return a mask of the pairs that occur in one document only.

    In a corpus of fewer than `MIN_DOCUMENTS_FOR_DISPERSION` documents, they must also be concentrated in few sections.
    """
    is_concentrated = (pairs["sections"] < MIN_PAIR_SECTIONS) | (
        pairs["frequency"] > MAX_FREQUENCY_PER_SECTION * pairs["sections"]
    )
    return np.asarray(
        (pairs["documents"] == 1) & (is_concentrated | (len(corpus.documents) >= MIN_DOCUMENTS_FOR_DISPERSION))
    )


def find_typical_corpus(corpus: Corpus, pairs: pd.DataFrame) -> Ints:
    """Return the index in `corpus.names` of the corpus in which each pair is significantly overrepresented, or -1."""
    if len(corpus.names) < 2 or pairs.empty:
        return np.full(len(pairs), -1)
    counts, corpus_sizes = np.stack(list(pairs["by_corpus"])), np.maximum(corpus.sizes, 1)
    pair_totals, total_size = counts.sum(axis=1, keepdims=True), corpus_sizes.sum()
    scores = compute_log_likelihood(ContingencyTable.from_counts(counts, pair_totals, corpus_sizes, total_size))
    min_rates = MIN_TYPICAL_FREQUENCY_RATIO * (pair_totals - counts) / (total_size - corpus_sizes)
    scores[counts / corpus_sizes < min_rates] = 0
    return np.where(scores.max(axis=1) >= MIN_TYPICAL_LOG_LIKELIHOOD, scores.argmax(axis=1), -1)
