"""Reads the workbook cells that differ from their exported values."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from slovnik.core.errors import SlovnikError
from slovnik.dictionary.curation import normalize_input
from slovnik.exports.sheets import (
    BASELINE_HEADER,
    BASELINE_SHEET,
    DISPLAY_HEADWORD,
    EDITABLE_COLUMNS,
    EDITOR,
    get_sense_row_id,
)
from slovnik.preview.spreadsheets import Sheet

KEY_COLUMNS = {
    "collocations": ("collocation",),
    "relations": ("term", "related"),
    "senses": ("headword", "sense"),
    "entries": ("headword",),
}
"""The headings that identify each table; the sheet name is ignored."""
READ_ONLY_COLUMNS = ("id", "kind", "pos", "frequency", "head", "relation", "log_dice", "example", "method")
EXPORTED_ID = re.compile(r"[a-z][a-z0-9-]*-[0-9a-f]{8}|[cr][0-9a-f]{12}")
MAX_HEADER_ROW = 10
MAX_COMPARED_CHARACTERS = 32_000
"""Slightly below the 32,767-character limit of an Excel cell."""


@dataclass(frozen=True)
class Cell:
    text: str
    exported_text: str
    """The value in the curation files at export time."""


@dataclass(frozen=True)
class Row:
    table: str
    location: str
    id: str
    names: tuple[str, ...]
    """The values of the table's `KEY_COLUMNS`."""
    changed_cells: dict[str, Cell]
    is_new_entry: bool
    """True for an added row; False for an exported row, even if its id was deleted."""
    exported_headword: str
    """The entry's `headword` field at export, or ""."""


@dataclass(frozen=True)
class EditedWorkbook:
    rows: list[Row]
    """Those that have a changed cell or add an entry."""
    unused_columns: list[str]
    """The headings of the columns that the editor added and filled."""


def normalize_cell(text: str) -> str:
    """Truncate `text` and normalize the control characters and whitespace that a spreadsheet may alter."""
    characters = (
        character for character in text[:MAX_COMPARED_CHARACTERS] if character.isprintable() or character.isspace()
    )
    return normalize_input("".join(characters))


def is_exported_workbook(sheets: Sequence[Sheet]) -> bool:
    """Whether `sheets` have the record of exported values, or a table with the ids of a dictionary."""
    return any(_is_baseline(sheet) for sheet in sheets) or any(
        EXPORTED_ID.fullmatch(cells.get("id", "")) for sheet in sheets for _, _, cells in _iter_table_rows(sheet)
    )


def read_changed_rows(path: Path, sheets: Sequence[Sheet]) -> EditedWorkbook:
    """An empty cell never counts as a change."""
    baseline_rows = (cells for sheet in filter(_is_baseline, sheets) for _, cells in sheet.rows)
    exported_cells = {(row_id, column): (value, author) for row_id, column, value, author, *_ in baseline_rows}
    changed_rows, has_known_table = [], False
    unused_columns: dict[str, None] = {}
    for sheet in sheets:
        for table, row_number, cells in _iter_table_rows(sheet):
            has_known_table, changed_cells = True, {}
            row_id, names = cells.get("id", ""), tuple(normalize_input(cells[column]) for column in KEY_COLUMNS[table])
            baseline_id = get_sense_row_id(row_id, names[1]) if table == "senses" else row_id
            for column in EDITABLE_COLUMNS[table]:
                exported_text, author = exported_cells.get((baseline_id, column), ("", EDITOR))
                text = cells.get(column, "").lower() if column == "status" else cells.get(column, "")
                if normalize_cell(text) not in ("", normalize_cell(exported_text)):
                    changed_cells[column] = Cell(text, exported_text if author == EDITOR else "")
            known_columns = (*KEY_COLUMNS[table], *EDITABLE_COLUMNS[table], *READ_ONLY_COLUMNS)
            unused_columns |= {
                heading: None for heading, text in cells.items() if text and heading not in known_columns
            }
            is_new_entry = table == "entries" and bool(names[0]) and not row_id and not cells.get("frequency")
            if changed_cells or is_new_entry:
                location = sheet.get_location(path, row_number)
                exported_headword, _ = exported_cells.get((row_id, DISPLAY_HEADWORD), ("", EDITOR))
                changed_rows.append(Row(table, location, row_id, names, changed_cells, is_new_entry, exported_headword))
    if not has_known_table:
        raise SlovnikError(
            f"{path}: no sheet has rows under a heading «headword» or «collocation». "
            "Start from the workbook of `slovnik export xlsx`, and keep its headings."
        )
    return EditedWorkbook(changed_rows, list(unused_columns))


def _is_baseline(sheet: Sheet) -> bool:
    return sheet.name == BASELINE_SHEET and any(tuple(cells[:4]) == BASELINE_HEADER for _, cells in sheet.rows[:1])


def _iter_table_rows(sheet: Sheet) -> Iterator[tuple[str, int, dict[str, str]]]:
    """Yield the table name, the row number and the cells by heading for each row below the header."""
    for header_index, (_, header_row) in enumerate(sheet.rows[:MAX_HEADER_ROW]):
        headings = [cell.lower() or f"column {number}" for number, cell in enumerate(header_row, 1)]
        if table := next(
            (name for name, key_columns in KEY_COLUMNS.items() if set(key_columns) <= set(headings)), None
        ):
            for row_number, cells in sheet.rows[header_index + 1 :]:
                yield table, row_number, dict(reversed(list(zip(headings, cells, strict=False))))
            return
