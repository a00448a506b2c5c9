"""Every occurrence of given set phrases, from the spans that were counted."""

import numpy as np
import pandas as pd

from slovnik.analysis.phrases.spans import PhraseVocabulary, build_phrase_vocabulary, find_spans
from slovnik.core.arrays import Mask
from slovnik.corpus.store import Corpus, Shard, cache_per_corpus
from slovnik.query.occurrences import encode_spans
from slovnik.query.scanning import ItemOccurrences, collect_occurrences, match_event_keys, select_rarest_words

_get_vocabulary = cache_per_corpus(build_phrase_vocabulary)


def collect_phrase_occurrences(corpus: Corpus, phrases: pd.DataFrame, min_frequency: int) -> ItemOccurrences:
    """`phrases` are rows of `Phrases.phrases`, and `min_frequency` is the threshold that they were counted with."""
    vocabulary = _get_vocabulary(corpus, min_frequency)

    def find_occurrences(shard: Shard) -> ItemOccurrences:
        spans = find_spans(shard, vocabulary)
        occurrences = encode_spans(shard, spans.first, spans.last)
        return match_event_keys(phrases["phrase"].to_numpy(), spans.phrase[~spans.has_gap], occurrences[~spans.has_gap])

    return collect_occurrences(corpus, find_occurrences, _build_anchor_mask(corpus, vocabulary, phrases))


def _build_anchor_mask(corpus: Corpus, vocabulary: PhraseVocabulary, phrases: pd.DataFrame) -> Mask:
    """Return a mask of words such that every occurrence of the `phrases` contains one.

    A frozen phrase is matched by its forms, so the mask includes every word that shares a spelling with an anchor.
    """
    lemma_ids, is_listed = vocabulary.lexicon.lemma, phrases["listed"].to_numpy()
    mask = np.isin(lemma_ids, lemma_ids[select_rarest_words(corpus, phrases["words"][~is_listed].tolist())])
    word_ids = corpus.inflections["word"].to_numpy()
    spelling_ids = vocabulary.spelling_by_form[corpus.inflections["form"].to_numpy()]
    spelling_frequency = np.bincount(spelling_ids, corpus.inflections["frequency"])
    listed_spellings = [
        min(vocabulary.sequences[row], key=spelling_frequency.__getitem__)
        for row in np.flatnonzero(np.isin(vocabulary.closed_class_indices, phrases["phrase"][is_listed]))
    ]
    mask[word_ids[np.isin(spelling_ids, spelling_ids[mask[word_ids]]) | np.isin(spelling_ids, listed_spellings)]] = True
    return mask
