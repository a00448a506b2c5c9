"""Frequencies by document: tables with the columns item, document and frequency."""

import duckdb
import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import ArrayLike


def count_by_document(database: duckdb.DuckDBPyConnection, key: str, source: str = "events") -> pa.Table:
    """Count the events in `source` by document and by the column `key`, which becomes `item`. Rows are unordered."""
    query = f"SELECT {key} AS item, document, count(*)::INTEGER AS frequency FROM {source} GROUP BY ALL"
    return database.sql(query).to_arrow_table()


def select_items(counts: pa.Table, item_ids: ArrayLike) -> pa.Table:
    """Keep the rows of `counts` whose `item` is in `item_ids`, and replace `item` with its index there."""
    indices = pc.index_in(counts["item"], pa.array(np.asarray(item_ids), counts["item"].type))
    return counts.set_column(0, "item", indices).filter(indices.is_valid())
