"""Keyword extraction: the highest-scoring terms of each document."""

import numpy as np
import pandas as pd

MAX_KEYWORDS = 20
MIN_KEYWORD_PROBABILITY = 0.1
ROW_BATCH_SIZE = 500_000


def find_keywords(terms: pd.DataFrame, by_document: pd.DataFrame, document_count: int) -> pd.DataFrame:
    """Score `terms` by their tf-idf in each document, weighted by the learned score.

    The `row` column of `by_document` holds index labels of `terms`.
    """
    terms = terms[terms["learned"] >= MIN_KEYWORD_PROBABILITY]
    weight = (terms["learned"] * np.log1p(document_count / terms["documents"])).to_numpy()
    batches = []
    for start in range(0, len(by_document) + 1, ROW_BATCH_SIZE):
        counts = by_document[start : start + ROW_BATCH_SIZE]
        term_indices = terms.index.get_indexer(pd.Index(counts["row"]))
        counts, term_indices = counts[term_indices >= 0], term_indices[term_indices >= 0]
        score = (weight[term_indices] * (1 + np.log(counts["frequency"].to_numpy(np.float64)))).round(6)
        document = counts["document"].to_numpy(np.int64)
        batches.append(
            _select_top_keywords(pd.DataFrame({"document": document, "term_index": term_indices, "score": score}))
        )
    keywords = _select_top_keywords(pd.concat(batches))
    term_columns = terms[["key", "text"]].iloc[keywords["term_index"]].reset_index(drop=True)
    return keywords.reset_index(drop=True).join(term_columns)[["document", "key", "text", "score"]]


def _select_top_keywords(keywords: pd.DataFrame) -> pd.DataFrame:
    """Return the `MAX_KEYWORDS` highest-scoring rows of `keywords` for each document."""
    order = np.lexsort((keywords["term_index"], -keywords["score"], keywords["document"]))
    return keywords.iloc[order].groupby("document").head(MAX_KEYWORDS)
