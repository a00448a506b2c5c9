"""The row of each corpus word in the lexical prior."""

import pandas as pd

from slovnik.core.arrays import Ints
from slovnik.core.columns import find_indices
from slovnik.corpus.store import Corpus, cache_per_corpus
from slovnik.linguistics.lexical_prior import UNKNOWN_ROW, load_prior


@cache_per_corpus
def find_prior_rows(corpus: Corpus) -> Ints:
    """Return an array indexed by word id."""
    rows = find_indices(pd.Series(load_prior(corpus.language).lemmas, dtype="str"), corpus.words["folded"])
    return rows.clip(UNKNOWN_ROW).astype("int64")
