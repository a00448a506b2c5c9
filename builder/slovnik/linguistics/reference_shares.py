"""The relative frequency of each corpus word in general language."""

import numpy as np
import pandas as pd

from slovnik.core.arrays import Floats, factorize_rows
from slovnik.corpus.store import Corpus, cache_per_corpus

MIN_WORDFREQ_FREQUENCY = 1e-8
DEFAULT_WEIRDNESS = 5
"""The assumed ratio of every word's corpus frequency to its general frequency, if wordfreq lacks the language."""


def compute_reference_frequencies(corpus: Corpus, reference: Corpus | None) -> Floats:
    """Return each word's relative frequency in `reference`, or in wordfreq if that is None. Absent words get 0."""
    if reference is not None:
        counts = reference.words.groupby("folded")["frequency"].sum()
        return np.asarray(counts.reindex(corpus.words["folded"], fill_value=0) / max(reference.size, 1))
    return _compute_wordfreq_frequencies(corpus)


@cache_per_corpus
def _compute_wordfreq_frequencies(corpus: Corpus) -> Floats:
    forms, words, inflections = corpus.forms, corpus.words, corpus.inflections
    frequencies = np.concatenate([forms["compound_frequency"], words["compound_frequency"]])
    if np.isnan(frequencies).any():
        return np.asarray(words["frequency"] / max(corpus.size, 1) / DEFAULT_WEIRDNESS)
    # Each lemma counts as one more token of its word. A text is an index into the forms and then the lemmas.
    word_ids = np.concatenate([inflections["word"], np.arange(len(words))])
    text_ids = np.concatenate([inflections["form"], len(forms) + np.arange(len(words))])
    spelling_ids = pd.factorize(pd.concat([forms["folded"], words["folded"]]))[0][text_ids]
    pair_ids, rows = factorize_rows(word_ids, spelling_ids, sort=True)
    counts = np.bincount(pair_ids, np.concatenate([inflections["frequency"], np.ones(len(words))]))
    # wordfreq counts forms. The frequency of a homograph («стали») is divided in proportion to the corpus counts.
    weights = counts / np.bincount(spelling_ids[rows], counts)[spelling_ids[rows]]
    return np.bincount(word_ids[rows], weights * frequencies[text_ids[rows]], len(words)).astype(np.float64)


def get_min_reference_frequency(reference: Corpus | None) -> float:
    """Return the relative frequency assumed for a word that is absent from `reference`, or from wordfreq if None."""
    return MIN_WORDFREQ_FREQUENCY if reference is None else 0.5 / max(reference.size, 1)
