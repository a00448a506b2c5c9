"""Detection of the rare unknown words that are one edit away from a frequent word of the same corpus."""

from collections.abc import Iterable

import numpy as np
import pandas as pd

from slovnik.corpus.store import Corpus
from slovnik.linguistics.orthography import StringEdit, find_single_edit_pairs, get_orthography

MIN_WORD_LENGTH = 6
MAX_TYPO_FREQUENCY = 2
MIN_FREQUENCY_RATIO = 10
"""A word above `MAX_TYPO_FREQUENCY` is a misspelling only if its neighbor is this many times more frequent."""


def find_misspellings(corpus: Corpus, words: Iterable[str]) -> set[str]:
    """Return the out-of-vocabulary `words` at edit distance 1 from a more frequent corpus form: "randoom"."""
    orthography = get_orthography(corpus.language)
    sources = sorted(word for word in set(words) if len(word) >= MIN_WORD_LENGTH and not orthography.is_known(word))
    if not sources:
        return set()
    # Typos are rare in the first two letters, so only forms with the same two-letter prefix are compared.
    forms = corpus.forms[corpus.forms["folded"].str[:2].isin({word[:2] for word in sources})]
    target_ids, distinct_targets = pd.factorize(forms["folded"].str.replace("-.*", "", regex=True))
    targets = distinct_targets.tolist()
    counts = dict(zip(targets, np.bincount(target_ids, forms["frequency"]).astype(int).tolist(), strict=True))
    misspellings = set()
    for source_index, target_index in zip(*find_single_edit_pairs(sources, targets), strict=True):
        source, target = sources[source_index], targets[target_index]
        frequency = counts.get(source, 1)
        max_frequency = max(min(MAX_TYPO_FREQUENCY, counts[target] - 1), counts[target] // MIN_FREQUENCY_RATIO)
        # An edit of the last letter is inflection.
        if frequency <= max_frequency and StringEdit.from_strings(source, target).suffix:
            misspellings.add(source)
    return misspellings
