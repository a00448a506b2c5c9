"""Finds the items that are typical of a subcorpus against the rest. docs/methods/trends.md describes the method."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from scipy import sparse

from slovnik.analysis.results import DocumentCounts, FacetKeywords
from slovnik.core.arrays import Ints, Mask
from slovnik.core.errors import SlovnikError
from slovnik.corpus.groups import find_facet_fields, group_by_field
from slovnik.corpus.store import Corpus
from slovnik.corpus.subcorpus import list_fields, match_documents
from slovnik.query.document_matrix import clip_row_maxima, load_rows
from slovnik.query.measures import ContingencyTable, compute_log_likelihood

SMOOTHING_PER_MILLION = 100
"""The constant of Kilgarriff's "simple maths" score. A higher value favors more frequent items."""
MIN_LOG_LIKELIHOOD = 6.63
"""The critical value for p = 0.01."""
MIN_SCORE = 1.2
MIN_CLIPPED_DOCUMENTS = 5
"""In a subcorpus of this many documents, an item's top document counts only as much as its second."""
MAX_FACET_KEYWORDS = 150
"""For each value of a facet and each kind of item, before the publication filter."""


class _KeywordScorer:
    def __init__(self, corpus: Corpus, counts: DocumentCounts) -> None:
        self.item_ids = np.flatnonzero(counts.items["is_listed"])
        self.matrix = load_rows(counts, self.item_ids, len(corpus.documents)).tocsc()
        self.frequencies = counts.items["frequency"].to_numpy()[self.item_ids]
        self.word_counts, self.corpus_size = corpus.documents["words"].to_numpy(np.int64), corpus.size

    def score_items(self, document_ids: Ints) -> pd.DataFrame:
        """Return the keywords of `document_ids` by descending score; none if they are the whole corpus."""
        matrix = sparse.csr_array(self.matrix[:, document_ids])
        size = int(self.word_counts[document_ids].sum())
        rest_size = self.corpus_size - size
        frequency = matrix.sum(axis=1)
        rest_frequency = self.frequencies - frequency
        clipped = clip_row_maxima(matrix).sum(axis=1) if len(document_ids) >= MIN_CLIPPED_DOCUMENTS else frequency
        rest_per_million = rest_frequency * 1e6 / max(rest_size, 1)
        scores = (clipped * 1e6 / size + SMOOTHING_PER_MILLION) / (rest_per_million + SMOOTHING_PER_MILLION)
        contingency = ContingencyTable.from_counts(clipped, clipped + rest_frequency, size, self.corpus_size)
        table = pd.DataFrame(
            {
                "item": self.item_ids,
                "frequency": frequency,
                "rest_frequency": rest_frequency,
                "score": scores.round(6),
                "per_million": (frequency * 1e6 / size).round(2),
                "rest_per_million": rest_per_million.round(2),
                "documents": np.diff(matrix.indptr),
                "log_likelihood": compute_log_likelihood(contingency).round(4),
            }
        )
        table = table[(table["score"] >= MIN_SCORE) & (table["log_likelihood"] >= MIN_LOG_LIKELIHOOD)]
        return table.sort_values("score", ascending=False, kind="stable", ignore_index=True)


def select_documents(corpus: Corpus, where: Sequence[str]) -> Mask:
    """Return the mask of the conditions `where`. Raises `SlovnikError` if it leaves nothing to compare with."""
    if not where:
        raise SlovnikError(
            "Keywords compare a subcorpus with the rest. Select one with --where FIELD=VALUE. "
            f"The fields are: {', '.join(list_fields(corpus))}."
        )
    document_mask = match_documents(corpus, where)
    if document_mask.all():
        raise SlovnikError(
            f"Every document matches {', '.join(where)}, so there is no rest to compare with. Narrow the conditions."
        )
    return document_mask


def list_keywords(corpus: Corpus, counts: DocumentCounts, document_mask: Mask) -> pd.DataFrame:
    """Return the columns of `slovnik keywords` for the documents in `document_mask`."""
    table = _KeywordScorer(corpus, counts).score_items(np.flatnonzero(document_mask))
    items = counts.items.take(table.pop("item")).reset_index(drop=True)
    return pd.concat([items[["text", "kind"]], table, items[["pos"]]], axis=1)


def find_facet_keywords(corpus: Corpus, counts: DocumentCounts, facet_names: Sequence[str]) -> FacetKeywords:
    scorer, kinds = _KeywordScorer(corpus, counts), counts.items["kind"].to_numpy()
    tables = [
        pd.DataFrame({"field": pd.Series(dtype="str"), "value": pd.Series(dtype="str"), "item": np.zeros(0, int)})
    ]
    for field in find_facet_fields(corpus, facet_names):
        groups = group_by_field(corpus, field)
        for group_index, value in enumerate(groups.labels):
            table = scorer.score_items(groups.get_documents(group_index))
            table = table.groupby(kinds[table["item"]]).head(MAX_FACET_KEYWORDS)
            tables.append(table[["item"]].assign(field=field, value=value))
    return FacetKeywords(pd.concat(tables, ignore_index=True))
