"""The dictionary as a workbook, which `slovnik import` reads back."""

import io
from collections.abc import Iterator
from datetime import datetime
from typing import Any

import pandas as pd
import xlsxwriter

from slovnik.dictionary.dictionary import Dictionary
from slovnik.exports import sheets
from slovnik.exports.sheets import AUTOMATIC, BASELINE_SHEET, DISPLAY_HEADWORD, EDITABLE_COLUMNS, EDITOR, STATUSES
from slovnik.languages import get_language

FIXED_CREATION_DATE = datetime(2000, 1, 1)
MAX_ROWS = 1_048_575
"""Excel's limit, less the header."""
COLUMN_WIDTHS = {
    "id": 14,
    "definition": 70,
    "example": 100,
    "note": 30,
    "translation": 26,
    "stress": 20,
    "grammar": 26,
    "head": 20,
}
COLUMN_WIDTHS |= dict.fromkeys(("headword", DISPLAY_HEADWORD, "collocation", "term", "related"), 36)
COLUMN_WIDTHS |= {"subject": 20, "synonyms": 26, "collocations": 36, "relations": 30, "examples": 70}
WRAPPED_COLUMNS = ("definition", "note", "collocations", "relations", "examples")
AUTOMATIC_COLUMN = ("entries", "definition")
"""The table and the column whose cells may come from the corpus."""
DEFAULT_COLUMN_WIDTH = 13
INTERNAL_COLUMNS = ["key", "automatic"]
PLAIN_TEXT = {"num_format": "@", "valign": "top"}
"""The text cell format, in which Excel does not convert input such as «=1+1» or «1.10»."""


def serialize_workbook(dictionary: Dictionary, for_editor: bool = True) -> bytes:
    """Return an XLSX file. Without `for_editor` it is the public download, which omits collocations and rejections."""
    if for_editor and (settings := dictionary.settings).site.reviewed_only:
        site = settings.site.model_copy(update={"reviewed_only": False})
        dictionary = Dictionary(settings.model_copy(update={"site": site}), dictionary.results, dictionary.curation)
    messages = get_language(dictionary.settings.interface).resources.review.workbook
    tables = {"entries": sheets.build_entry_sheet(dictionary, for_editor)}
    tables["senses"] = sheets.build_sense_sheet(dictionary, for_editor)
    if for_editor:
        tables["collocations"] = sheets.build_collocation_sheet(dictionary)
    tables["relations"] = sheets.build_relation_sheet(dictionary, for_editor)
    notes = [*messages["editing"], *([] if for_editor else [messages["abridged"]])]
    notes += [
        messages["cut"].format(sheet=name, rows=MAX_ROWS) for name, table in tables.items() if len(table) > MAX_ROWS
    ]
    buffer = io.BytesIO()
    with xlsxwriter.Workbook(buffer, {"in_memory": True}) as workbook:
        workbook.set_properties({"created": FIXED_CREATION_DATE, "title": dictionary.settings.title})
        for name, table in tables.items():
            _write_table(workbook, name, table.head(MAX_ROWS))
        about_sheet = workbook.add_worksheet("about")
        about_sheet.set_column(
            0, 0, COLUMN_WIDTHS["example"], workbook.add_format({"text_wrap": True, "valign": "top"})
        )
        about_sheet.write_column(0, 0, notes)
        baseline_sheet = workbook.add_worksheet(BASELINE_SHEET)
        baseline_sheet.hide()
        baseline_rows = (row for name, table in tables.items() for row in _iter_nonempty_cells(name, table))
        for row_index, row in enumerate([sheets.BASELINE_HEADER, *baseline_rows]):
            for column_index, value in enumerate(row):
                baseline_sheet.write_string(row_index, column_index, _escape_rich_text(value))
    return buffer.getvalue()


def _write_table(workbook: Any, name: str, table: pd.DataFrame) -> None:
    sheet, columns = workbook.add_worksheet(name), [column for column in table if column not in INTERNAL_COLUMNS]
    header_style = {"bold": True, "bottom": 1}
    for column_index, column in enumerate(columns):
        values, is_editable = table[column].tolist(), column in EDITABLE_COLUMNS[name]
        is_numeric = pd.api.types.is_numeric_dtype(table[column])
        style = {"valign": "top"} if is_numeric else PLAIN_TEXT | {"text_wrap": column in WRAPPED_COLUMNS}
        style |= {"font_color": "#808080"} if column == "id" else {}
        sheet.set_column(
            column_index, column_index, COLUMN_WIDTHS.get(column, DEFAULT_COLUMN_WIDTH), workbook.add_format(style)
        )
        color = "#FFE9A8" if is_editable else "#E3E7EB"
        sheet.write_string(0, column_index, column, workbook.add_format(header_style | {"bg_color": color}))
        automatic_format = workbook.add_format(style | {"italic": True}) if (name, column) == AUTOMATIC_COLUMN else None
        automatic_flags = table["automatic"].tolist() if automatic_format else [False] * len(values)
        for row_index, (value, is_automatic) in enumerate(zip(values, automatic_flags, strict=True), 1):
            if is_numeric:
                sheet.write_number(row_index, column_index, value)
            elif value:
                sheet.write_string(
                    row_index, column_index, _escape_rich_text(value), automatic_format if is_automatic else None
                )
    if name in STATUSES:
        status_index, validation = columns.index("status"), {"validate": "list", "source": list(STATUSES[name])}
        sheet.data_validation(1, status_index, MAX_ROWS, status_index, validation)
    sheet.freeze_panes(1, 2)
    sheet.autofilter(0, 0, len(table), len(columns) - 1)


def _iter_nonempty_cells(name: str, table: pd.DataFrame) -> Iterator[tuple[str, str, str, str]]:
    """Yield the row id, column, value and author of each non-empty editable cell of `table`."""
    if name == "senses":
        table = table.assign(id=list(map(sheets.get_sense_row_id, table["id"], table["sense"])))
    for column in (column for column in EDITABLE_COLUMNS[name] if column in table):
        rows = table[table[column] != ""]
        automatic_flags = rows["automatic"].tolist() if (name, column) == AUTOMATIC_COLUMN else [False] * len(rows)
        for row_id, value, is_automatic in zip(
            rows["id"].tolist(), rows[column].tolist(), automatic_flags, strict=True
        ):
            yield row_id, column, value, AUTOMATIC if is_automatic else EDITOR


def _escape_rich_text(value: str) -> str:
    """Append a space to a `value` that ends in «</r>», which XlsxWriter could write unescaped as rich text."""
    return f"{value} " if value.endswith("</r>") else value
