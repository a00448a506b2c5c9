"""Every occurrence of a variant form, found by the function that counted it."""

import numpy as np

from slovnik.analysis.variants.compounds import find_compound_occurrences
from slovnik.analysis.variants.forms import find_word_forms
from slovnik.analysis.variants.terms import find_phrases
from slovnik.core.arrays import Ints
from slovnik.corpus.store import Corpus, Shard
from slovnik.query.occurrences import encode_spans
from slovnik.query.scanning import ItemOccurrences, collect_occurrences


def collect_variant_occurrences(corpus: Corpus, selector: str) -> Ints:
    """`selector` is a result of `format_selector`."""
    method, *id_texts = selector.split()
    ids, items = np.array(id_texts, np.int64), np.zeros(len(id_texts), np.int64)
    spelling_by_form = corpus.forms["folded"].factorize()[0] if method == "splits" else ids[:0]

    def find_occurrences(shard: Shard) -> ItemOccurrences:
        first: Ints
        last: Ints
        if method in ("word", "form"):
            first = last = np.flatnonzero(np.isin(getattr(shard, method), ids))
        elif method == "word_forms":
            _, first, last = find_word_forms(ids, items, shard)
        elif method == "splits":
            _, first, last = find_compound_occurrences(
                spelling_by_form, ids, items, np.full(len(corpus.words), -1), shard
            )
        else:
            _, first, last = find_phrases([tuple(ids.tolist())], np.array([method == "postposed_phrase"]), shard)
        return np.zeros(len(first), np.int64), encode_spans(shard, first, last)

    return collect_occurrences(corpus, find_occurrences)[1]
