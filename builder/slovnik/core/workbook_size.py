"""Enforces `MAX_WORKBOOK_CELLS` before parsing: calamine allocates a dense grid for each sheet."""

import re
from functools import cache
from zipfile import ZipFile

from slovnik.core import limits
from slovnik.core.documents import UnreadableFileError
from slovnik.core.hidden_cells import list_sheet_parts

_ROW_OR_CELL = re.compile(rb"<(?:\w+:)?(row|c)(?=[\s/>])([^<>]*)>")
_REFERENCE = re.compile(rb"""\sr\s*=\s*["']\$?([A-Za-z]*)\$?(\d*)""")
_ODS_CONTENT = "content.xml"
_ODS_TABLE = re.compile(rb"<table:table[\s>]")
_ODS_ROW_OR_CELL = re.compile(rb"<table:(table-row|(?:covered-)?table-cell)(?=[\s/>])([^<>]*)>")
_ODS_REPEAT_COUNT = re.compile(rb"""number-(?:rows|columns)-repeated\s*=\s*["'](\d{1,18})""")


def check_workbook_size(package: ZipFile) -> None:
    count_part_cells = cache(lambda path: _count_sheet_cells(package.read(path)))
    paths = [path for _, path in list_sheet_parts(package)]
    # calamine also finds sheets whose relationships are missing or differ in letter case.
    paths += {path for path in package.namelist() if "worksheets/" in path.lower()}.difference(paths)
    cell_count = sum(map(count_part_cells, paths))
    if _ODS_CONTENT in package.namelist():
        cell_count += sum(map(_count_ods_table_cells, _ODS_TABLE.split(package.read(_ODS_CONTENT))))
    if cell_count > limits.MAX_WORKBOOK_CELLS:
        raise UnreadableFileError(
            f"the workbook spans over {limits.MAX_WORKBOOK_CELLS:,} cells; delete outlying cells, or save it as CSV"
        )


def _count_sheet_cells(sheet_xml: bytes) -> int:
    """Count the cells up to the last non-empty row and column. A row or cell with no reference follows the previous."""
    width = height = row_number = column_number = 0
    for element in _ROW_OR_CELL.finditer(sheet_xml):
        reference = _REFERENCE.search(element[2])
        letters, digits = reference.groups() if reference else (b"", b"")
        if element[1] == b"row":
            row_number, column_number = int(digits or row_number + 1), 0
            continue
        column_number = _parse_column_number(letters[:8]) or column_number + 1
        if not element[2].endswith(b"/"):
            width, height = max(width, column_number), max(height, int(digits or row_number))
    return width * height


def _count_ods_table_cells(table_xml: bytes) -> int:
    """Like `_count_sheet_cells`, for an OpenDocument table, whose rows and cells have repeat counts."""
    width = height = row_number = column_number = 0
    for element in _ODS_ROW_OR_CELL.finditer(table_xml):
        repeat_count = int(match[1]) if (match := _ODS_REPEAT_COUNT.search(element[2])) else 1
        if element[1] == b"table-row":
            row_number, column_number = row_number + repeat_count, 0
            continue
        column_number += repeat_count
        if b"value" in element[2]:
            width, height = max(width, column_number), row_number
    return width * height


def _parse_column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**exponent for exponent, letter in enumerate(reversed(letters.upper())))
