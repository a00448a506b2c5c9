"""Serializes tables to CSV, escaping spreadsheet formulas."""

import csv
import io
import json

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

FORMULA_START = r"^(\s*[=+\-@\t\r])"
DECIMALS = 8


def format_csv(table: pd.DataFrame) -> str:
    """Return `table` as CSV. A flat list is joined with spaces, and any other nested value becomes JSON.

    A cell that a spreadsheet would evaluate as a formula gets a leading apostrophe.
    """
    header, body = io.StringIO(), io.BytesIO()
    csv.writer(header, lineterminator="\n").writerow(_escape_formulas(pa.array(list(table), pa.string())).to_pylist())
    cells = pa.table({name: _convert_column(column) for name, column in table.items()})
    pyarrow.csv.write_csv(cells, body, pyarrow.csv.WriteOptions(include_header=False))
    return header.getvalue() + body.getvalue().decode()


def _convert_column(column: pd.Series) -> pa.Array:
    if pd.api.types.is_numeric_dtype(column):
        return pa.array(column.astype(float).round(DECIMALS) if pd.api.types.is_float_dtype(column) else column)
    texts = column.map(_format_cell, na_action="ignore") if column.dtype == object else column
    return _escape_formulas(pa.array(texts.astype("string")))


def _escape_formulas(cells: pa.Array) -> pa.Array:
    return pc.replace_substring_regex(cells, FORMULA_START, r"'\1")


def _format_cell(value: object) -> str:
    value = value.tolist() if hasattr(value, "tolist") else value
    if isinstance(value, list | tuple) and not any(isinstance(item, dict | list) for item in value):
        return " ".join(map(str, value))
    if isinstance(value, list | tuple | dict):
        return json.dumps(value, ensure_ascii=False, default=lambda array: array.tolist())
    return str(value)
