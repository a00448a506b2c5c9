"""The stage that gives a set phrase the count of its collocation, which includes separated and inverted uses."""

import numpy as np
import pandas as pd
import pyarrow as pa

from slovnik.analysis.collocations.sketches import NO_TERM
from slovnik.analysis.results import Collocations, Phrases, Sketches, Terms
from slovnik.core.arrays import Ints
from slovnik.core.columns import find_indices

NO_PAIR = -1
COUNT_COLUMNS = ("frequency", "documents", "sections", "by_corpus")


def adopt_pair_counts(phrases: Phrases, collocations: Collocations, terms: Terms, sketches: Sketches) -> Phrases:
    """Add the column `pair` to `phrases`, and replace the counts of each phrase that has one.

    A pair qualifies if it has the text of the phrase, and is publishable or at least as frequent as the phrase.
    """
    table, pairs = phrases.phrases, sketches.pairs[: len(collocations.pairs)]
    pairs = pairs.sort_values(["publishable", "frequency"], ascending=False, kind="stable").drop_duplicates("text")
    matches = table[["text", "frequency"]].reset_index(names="row")
    matches = matches.merge(pairs.reset_index(names="pair"), on="text", suffixes=("_of_phrase", ""))
    matches = matches[matches["publishable"] | (matches["frequency"] >= matches["frequency_of_phrase"])]
    rows, pair_rows = matches["row"].to_numpy(), matches["pair"].to_numpy()
    whole_terms = sketches.details["whole_term"].to_numpy()[pair_rows]
    is_term = whole_terms != NO_TERM
    term_rows = find_indices(terms.terms["key"], sketches.terms["key"].take(whole_terms[is_term]).tolist())
    own_rows = np.setdiff1d(np.arange(len(table)), rows)
    sources = (
        (table, phrases.by_document, own_rows, own_rows),
        (collocations.pairs, collocations.by_document, pair_rows[~is_term], rows[~is_term]),
        (terms.terms, terms.by_document, term_rows, rows[is_term]),
    )
    counts = pd.concat(
        source[list(COUNT_COLUMNS)].take(source_rows).set_axis(target_rows)
        for source, _, source_rows, target_rows in sources
    )
    pair_column = pd.Series(pair_rows, rows).reindex(table.index, fill_value=NO_PAIR)
    by_document = pd.concat(_renumber_items(*source[1:]) for source in sources)
    return Phrases(
        table.assign(**counts.sort_index().astype(table.dtypes[list(COUNT_COLUMNS)]), pair=pair_column),
        pa.Table.from_pandas(by_document, preserve_index=False),
    )


def _renumber_items(by_document: pa.Table, source_items: Ints, target_items: Ints) -> pd.DataFrame:
    """Return the rows of `by_document` for the `source_items`, under the corresponding `target_items`."""
    counts = by_document.filter(np.isin(by_document["item"].to_numpy(), source_items)).to_pandas().astype(np.int64)
    counts = counts.merge(pd.DataFrame({"item": source_items, "target": target_items}), on="item")
    return counts.assign(item=counts["target"]).drop(columns="target")
