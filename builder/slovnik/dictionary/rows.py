"""Groups the rows of a table by the value of a column."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

import pandas as pd

from slovnik.core.columns import get_rows, is_in


def group_rows(table: pd.DataFrame, column: str, values: Any, max_rows: int | None = None) -> Mapping[Any, list[Any]]:
    """Map each of `values` to the first `max_rows` rows that have it in `column`. A missing value maps to []."""
    table = table[is_in(table[column], values)]
    rows_by_value = defaultdict(list)
    for row in get_rows(table if max_rows is None else table.groupby(column, sort=False).head(max_rows)):
        rows_by_value[getattr(row, column)].append(row)
    return rows_by_value
