"""Detection of terms that are lexically plural («условия труда»), as opposed to terms defined in the plural."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from slovnik.core.arrays import Ints, Mask
from slovnik.corpus.store import Corpus, Shard, cache_per_corpus
from slovnik.linguistics.citation.lexicon import MIN_PLURAL_FREQUENCY, MIN_PLURAL_RATIO, get_lexicon
from slovnik.linguistics.noun_phrases import NounPhrase
from slovnik.runtime.workers import Workers


def find_plural_terms(corpus: Corpus, terms: Sequence[NounPhrase], workers: Workers) -> list[NounPhrase]:
    """Return the `terms` whose plural reaches `MIN_PLURAL_FREQUENCY` and `MIN_PLURAL_RATIO` in `corpus`."""
    if not terms:
        return []
    plural_counts, total_counts = np.sum(
        list(corpus.map_shards(partial(_count_plural_occurrences, terms), workers)), axis=0
    )
    plural_mask = (plural_counts >= MIN_PLURAL_FREQUENCY) & (plural_counts >= MIN_PLURAL_RATIO * total_counts)
    return [term for term, is_plural in zip(terms, plural_mask, strict=True) if is_plural]


@cache_per_corpus
def _match_plural_forms(corpus: Corpus) -> Mask:
    """Return a mask, indexed by form id, of the forms that are tagged as plural anywhere in `corpus`.

    A syncretic form such as «земли» is not evidence of a singular, even where it is tagged as one.
    """
    inflections = corpus.inflections
    form_mask = np.zeros(len(corpus.forms), bool)
    form_mask[inflections["form"][get_lexicon(corpus).is_plural[inflections["tag"]]]] = True
    return form_mask


def _count_plural_occurrences(terms: Sequence[NounPhrase], shard: Shard) -> Ints:
    """Return two rows of counts for `terms` in `shard`: plural occurrences, and occurrences of unambiguous number."""
    is_plural = get_lexicon(shard.corpus).is_plural
    tokens = np.flatnonzero(np.isin(shard.word, [term.words[term.head] for term in terms]))
    tokens = tokens[is_plural[shard.tag[tokens]] | ~_match_plural_forms(shard.corpus)[shard.form[tokens]]]
    tokens = tokens[np.argsort(shard.word[tokens])]
    heads = shard.word[tokens]
    counts = np.zeros((2, len(terms)), np.int64)
    for column, term in enumerate(terms):
        head = term.words[term.head]
        starts = tokens[slice(*np.searchsorted(heads, [head, head + 1]))] - term.head
        starts = starts[(starts >= 0) & (starts + len(term.words) <= len(shard))]
        for offset, word in enumerate(term.words):
            starts = starts[shard.word[starts + offset] == word]
        counts[:, column] = is_plural[shard.tag[starts + term.head]].sum(), len(starts)
    return counts
