"""Groups corpora into folds, so that validation needs fewer fits than there are corpora."""

import pandas as pd


def assign_folds(corpus_names: pd.Series, fold_count: int) -> pd.Series:
    """Return the fold of each row. A corpus lies in one fold, and names that are adjacent in sort order do not."""
    return pd.Series(pd.factorize(corpus_names, sort=True)[0] % fold_count, corpus_names.index)
