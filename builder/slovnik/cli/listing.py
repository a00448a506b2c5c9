"""Printing result rows as an aligned table, CSV or JSON Lines."""

import sys
from collections.abc import Sequence

import pandas as pd
from rich.cells import cell_len

from slovnik.cli.options import Format
from slovnik.cli.session import sanitize_text
from slovnik.core.csv_output import format_csv

MAX_COLUMN_WIDTH = 70


def print_rows(rows: pd.DataFrame, output_format: Format, table_columns: Sequence[str] = ()) -> None:
    """Print `rows`, and their `empty_reason` attribute, if any, to standard error.

    The table format shows only `table_columns`; CSV and JSON Lines include every column.
    """
    if empty_reason := rows.attrs.get("empty_reason"):
        print(sanitize_text(empty_reason), file=sys.stderr)
    if output_format is Format.csv:
        sys.stdout.write(format_csv(rows))
    elif output_format is Format.jsonl and not rows.empty:
        sys.stdout.write(rows.to_json(orient="records", lines=True, force_ascii=False).replace("\\/", "/"))
    elif not rows.empty:
        columns = [_format_column(name, rows[name]) for name in table_columns or rows.columns]
        sys.stdout.writelines("  ".join(cells).rstrip() + "\n" for cells in zip(*columns, strict=True))


def _format_column(name: str, column: pd.Series) -> list[str]:
    cells = [name, *map(_format_cell, column.tolist())]
    width = min(max(map(cell_len, cells)), MAX_COLUMN_WIDTH)
    if pd.api.types.is_numeric_dtype(column):
        return [cell.rjust(width) for cell in cells]
    return [cell + " " * (width - cell_len(cell)) for cell in cells]


def _format_cell(value: object) -> str:
    if isinstance(value, float):
        return "" if pd.isna(value) else f"{value:.2f}" if abs(value) >= 1 or not value else f"{value:.3g}"
    if pd.api.types.is_list_like(value):
        return " ".join(map(_format_cell, value))  # type: ignore[call-overload]
    return "" if value is None else sanitize_text(str(value)).replace("\n", " ")
