"""Every occurrence of given multiword terms, from the spans that were counted."""

from collections.abc import Sequence

import numpy as np

from slovnik.analysis.terms.spans import compute_candidate_ids, find_spans
from slovnik.core.arrays import Ints
from slovnik.corpus.store import Corpus, Shard, cache_per_corpus
from slovnik.linguistics.term_lexicon import TermLexicon, build_lexicon
from slovnik.query.occurrences import encode_spans
from slovnik.query.scanning import ItemOccurrences, collect_occurrences, match_event_keys, select_rarest_words
from slovnik.runtime.settings import TermSettings


def collect_term_occurrences(corpus: Corpus, terms: Sequence[Ints], settings: TermSettings) -> ItemOccurrences:
    """`terms` are values of the column `words` of `Terms.terms`, each with several words."""
    lexicon, lengths = _get_lexicon(corpus), np.array([len(word_ids) for word_ids in terms])
    candidate_ids = compute_candidate_ids(np.concatenate(terms), np.cumsum(lengths) - lengths, lengths, lexicon)

    def find_occurrences(shard: Shard) -> ItemOccurrences:
        spans = find_spans(shard, lexicon, lexicon.is_allowed | lexicon.is_connector, settings.patterns)
        span_ids = compute_candidate_ids(shard.word, spans.first, spans.last - spans.first + 1, lexicon)
        return match_event_keys(candidate_ids, span_ids, encode_spans(shard, spans.first, spans.last))

    anchor_mask = np.isin(lexicon.lemma, lexicon.lemma[select_rarest_words(corpus, terms)])
    return collect_occurrences(corpus, find_occurrences, anchor_mask)


@cache_per_corpus
def _get_lexicon(corpus: Corpus) -> TermLexicon:
    """Reference frequencies select only one-word spans, so `corpus` serves as its own reference."""
    return build_lexicon(corpus, corpus)
