"""The automatic entries of `mode: glossary`: terms only, the best first."""

import numpy as np
import pandas as pd

from slovnik.core.columns import find_indices, is_in
from slovnik.dictionary.analysis_results import AnalysisResults

NOMINAL_POS = ("NOUN", "PROPN", "X")


def restrict_to_terms(candidates: pd.DataFrame, results: AnalysisResults, defined_keys: pd.Series) -> pd.DataFrame:
    """Return `candidates` in the order of the term ranking, with only the nominal and the defined terms eligible."""
    terms = results.terms.tables.terms
    ranks = find_indices(terms["key"], candidates.index)
    is_term = is_in(candidates.index, terms.loc[terms["is_term"], "key"]) | is_in(candidates.index, defined_keys)
    table = candidates.assign(is_eligible=candidates["is_eligible"] & is_term & candidates["pos"].isin(NOMINAL_POS))
    return table.take(np.argsort(np.where(ranks < 0, len(terms), ranks), kind="stable"))
