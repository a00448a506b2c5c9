"""The stage that finds the variants of single words. It does not depend on term extraction."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from slovnik.analysis.results import WordCounts
from slovnik.analysis.variants.compounds import iter_compound_variants
from slovnik.analysis.variants.filters import iter_word_variants
from slovnik.analysis.variants.forms import iter_form_variants
from slovnik.analysis.variants.lexemes import build_lexemes
from slovnik.analysis.variants.pairs import build_pair_table
from slovnik.core.arrays import Ints
from slovnik.corpus.store import Corpus
from slovnik.runtime.settings import Thresholds
from slovnik.runtime.workers import Workers

WORKER_COUNTING_MEMORY_MB = 200
"""The DuckDB memory limit of this stage, which counts inside a worker process and must fit in its memory budget."""


@dataclass(frozen=True)
class Spellings:
    pairs: pd.DataFrame
    """The columns of `Variants.variants`, and `strength`."""


def find_spellings(corpus: Corpus, words: WordCounts, thresholds: Thresholds, workers: Workers) -> Spellings:
    word_ids = words.counts["word"].to_numpy()
    word_counts = np.array(words.counts["by_corpus"].tolist(), np.int64).reshape(len(word_ids), len(corpus.names))
    # The search is mostly pure Python, so it is one task: in this thread it would compete for the GIL.
    serial_workers = replace(workers.create_inline_view(), counting_memory_mb=WORKER_COUNTING_MEMORY_MB)
    arguments = corpus, word_ids, word_counts, thresholds.min_frequency, serial_workers
    return workers.submit(_find_spelling_pairs, *arguments).result()


def _find_spelling_pairs(
    corpus: Corpus, word_ids: Ints, word_counts: Ints, min_frequency: int, workers: Workers
) -> Spellings:
    lexemes = build_lexemes(corpus, word_ids, word_counts)
    pairs = [
        *iter_word_variants(corpus, lexemes, min_frequency, workers),
        *iter_compound_variants(corpus, lexemes, workers),
        *iter_form_variants(corpus, workers),
    ]
    return Spellings(build_pair_table(pairs))
