"""The frequency in each document of every word, phrase and collocation: the input of trends, keywords and charts."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
import pyarrow as pa
from scipy import sparse

from slovnik.analysis.results import Collocations, DocumentCounts, Phrases, Terms
from slovnik.core.arrays import Mask
from slovnik.corpus.groups import group_by_period
from slovnik.corpus.store import Corpus, Shard
from slovnik.linguistics.citation.spelling import apply_conventional_spelling
from slovnik.query.word_lookup import match_stop_words
from slovnik.runtime.settings import Thresholds
from slovnik.runtime.workers import Workers

ITEM_COLUMNS = {
    "key": "str",
    "pair": "int64",
    "text": "str",
    "kind": "str",
    "pos": "str",
    "frequency": "int64",
    "is_listed": "bool",
}
UNLISTED_POS = ("NUM", "X")


def count_items_by_document(
    corpus: Corpus, terms: Terms, phrases: Phrases, collocations: Collocations, thresholds: Thresholds, workers: Workers
) -> DocumentCounts:
    """Combine the counts of the analyses, so that each row of the result adds up to the frequency that they report."""
    words, pairs = corpus.words, collocations.pairs
    is_new_term = (terms.terms["words"].map(len) > 1) & ~terms.terms["key"].isin(phrases.phrases["key"])
    word_items = words.assign(text=words["lemma"], kind="word", is_listed=_match_listed_words(corpus, thresholds))
    phrase_items = phrases.phrases.assign(
        kind=phrases.phrases["kind"].where(phrases.phrases["kind"] == "term", "phrase"), is_listed=True
    )
    term_items = terms.terms.assign(kind="term", is_listed=terms.terms["is_term"])
    pair_items = pairs.assign(key="", pair=pairs.index, kind="collocation", pos="", is_listed=pairs["publishable"])
    sources = [
        (word_items[corpus.is_word], len(words), pa.concat_tables(corpus.map_shards(_count_words, workers))),
        (phrase_items, len(phrase_items), phrases.by_document),
        (term_items[is_new_term], len(term_items), terms.by_document),
        (pair_items[pairs["publishable"]], len(pairs), collocations.by_document),
    ]
    items = pd.concat(
        [table.reindex(columns=list(ITEM_COLUMNS), fill_value=-1).astype(ITEM_COLUMNS) for table, _, _ in sources],
        ignore_index=True,
    )
    items["text"] = apply_conventional_spelling(items["text"], corpus.language)
    # A term is often a collocation too; it is listed once.
    listed_texts = items["text"][items["is_listed"] & (items["kind"] != "word")].str.lower()
    items.loc[listed_texts.index[listed_texts.duplicated()], "is_listed"] = False
    matrix = sparse.vstack(
        [
            _build_matrix(counts, row_count, len(corpus.documents))[table.index.to_numpy(np.int64)]
            for table, row_count, counts in sources
        ],
        format="csr",
    )
    matrix.sort_indices()
    return DocumentCounts(items, matrix.indptr, matrix.indices, matrix.data)


def has_groups(corpus: Corpus, facet_names: Sequence[str]) -> bool:
    """Whether the site of `corpus` has periods or facets, and so needs the counts."""
    return bool(facet_names) or len(group_by_period(corpus).labels) > 1


def create_empty_counts() -> DocumentCounts:
    """Return the result for a site with neither periods nor facets."""
    items = pd.DataFrame(columns=list(ITEM_COLUMNS)).astype(ITEM_COLUMNS)
    return DocumentCounts(items, np.zeros(1, np.int32), np.zeros(0, np.int32), np.zeros(0, np.int32))


def _match_listed_words(corpus: Corpus, thresholds: Thresholds) -> Mask:
    words = corpus.words
    return np.asarray(
        words["frequency"].between(thresholds.min_frequency, thresholds.max_frequency or np.inf)
        & words["lemma"].str.fullmatch(corpus.language.headword_pattern)
        & ~words["pos"].isin(UNLISTED_POS)
        & ~match_stop_words(corpus, thresholds)
    )


def _count_words(shard: Shard) -> pa.Table:
    tokens = pa.table({"item": shard.word, "document": shard.sentences.document[shard.sentence]})
    counts = tokens.group_by(["item", "document"], use_threads=False).aggregate([([], "count_all")])
    return counts.rename_columns({"count_all": "frequency"})


def _build_matrix(counts: pa.Table, row_count: int, document_count: int) -> sparse.csr_array:
    rows, columns, values = (counts[name].to_numpy().astype(np.int32) for name in ("item", "document", "frequency"))
    return sparse.csr_array((values, (rows, columns)), shape=(row_count, document_count))
