"""Lookups and sorting on string columns, where Arrow is many times faster than pandas."""

from collections import namedtuple
from functools import cache, partial
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from slovnik.core.arrays import Ints, Mask


def find_indices(column: pd.Series, values: Any) -> Ints:
    """Return the index in `column` of each of `values`, or -1 if it is absent."""
    array = pa.array(column)
    return np.asarray(pc.index_in(pa.array(values, array.type), array).fill_null(-1))


def is_in(column: pd.Series, values: Any) -> Mask:
    array = pa.array(column)
    return np.asarray(pc.is_in(array, pa.array(values, array.type)))


def sort_table(table: pd.DataFrame, **sort_orders: str) -> pd.DataFrame:
    """`sort_orders` maps a column name to "ascending" or "descending". Any other name sorts by the index."""
    columns = {name: pa.array(table.get(name, table.index)) for name in sort_orders}
    return table.take(pc.sort_indices(pa.table(columns), list(sort_orders.items())).to_numpy())


def get_rows(table: pd.DataFrame) -> list[Any]:
    """Return the rows of `table` as named tuples of Python values, like `itertuples`."""
    create_row = partial(tuple.__new__, _create_row_type(*table.columns))
    return list(map(create_row, zip(*(table[name].tolist() for name in table), strict=True)))


@cache
def _create_row_type(*field_names: str) -> Any:
    return namedtuple("row", field_names)
