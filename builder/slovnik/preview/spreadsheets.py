"""Reads the cells of a workbook or of a delimited text file that is to be imported."""

import io
import zipfile
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

from python_calamine import CalamineError, CalamineWorkbook, MergedCellsNotSupported, SheetVisibleEnum

from slovnik.core.archive_limits import (
    ArchiveLimitError,
    ExtractionBudget,
    check_member,
    get_stream_size,
    wrap_parse_errors,
)
from slovnik.core.decoding import open_input, read_config_text
from slovnik.core.documents import UnreadableFileError
from slovnik.core.tables import Columns, format_cell, iter_delimited_records
from slovnik.core.workbook_size import check_workbook_size

DELIMITED_SUFFIXES = (".csv", ".tsv", ".tab", ".txt")


@dataclass(frozen=True)
class Sheet:
    name: str
    """Empty for a delimited text file."""
    rows: list[tuple[int, list[str]]]
    """The number and the stripped cells of each row that is not blank."""
    is_visible: bool = True

    def get_location(self, path: Path, row_number: int) -> str:
        return f"{path}, sheet {self.name}, row {row_number}" if self.name else f"{path}, line {row_number}"


@dataclass(frozen=True, kw_only=True)
class _HeaderMatcher(Columns):
    is_header: Callable[[list[str]], bool]

    def match_header(self, header: Iterable[str]) -> list[str] | None:
        headings = list(header)
        return headings if self.is_header(headings) else None


def read_spreadsheet(path: Path, is_header: Callable[[list[str]], bool]) -> list[Sheet]:
    """The delimiter of a text file is the one that splits a leading line into cells that satisfy `is_header`."""
    with open_input(path) as stream:
        if path.suffix.lower() not in DELIMITED_SUFFIXES:
            return _read_workbook(stream)
        records = iter_delimited_records(
            io.StringIO(read_config_text(path)), _HeaderMatcher([""], {}, is_header=is_header)
        )
        return [Sheet("", [(line_number, [cell.strip() for cell in cells]) for line_number, cells in records])]


def _read_workbook(stream: IO[bytes]) -> list[Sheet]:
    if zipfile.is_zipfile(stream):
        _check_package(stream)
    stream.seek(0)
    try:
        workbook = CalamineWorkbook.from_filelike(stream)
        return [
            Sheet(
                sheet.name,
                _read_rows(workbook.get_sheet_by_name(sheet.name, load_merged_cells=True)),
                sheet.visible == SheetVisibleEnum.Visible,
            )
            for sheet in workbook.sheets_metadata
        ]
    except CalamineError as error:
        raise UnreadableFileError(f"this is not a workbook ({error}). Save it as .xlsx, .ods, .csv or .tbx.") from None


def _check_package(stream: IO[bytes]) -> None:
    """`open_zip_package` is not used, because the export of a large dictionary exceeds `MAX_PARSED_BYTES`."""
    budget = ExtractionBudget(get_stream_size(stream))
    try:
        with wrap_parse_errors("a workbook"):
            package = zipfile.ZipFile(stream)
            for member in package.infolist():
                check_member(member)
                budget.record_usage(member.file_size, 1)
            check_workbook_size(package)
    except ArchiveLimitError as error:
        raise UnreadableFileError(str(error)) from error


def _read_rows(sheet: Any) -> list[tuple[int, list[str]]]:
    """A cell that is merged over several rows has its value in each of them."""
    grid: Sequence[list[Any]] = sheet.to_python(skip_empty_area=False)
    try:
        merged_ranges = sheet.merged_cell_ranges
    except MergedCellsNotSupported:
        merged_ranges = []
    for (first_row, column), (last_row, _) in merged_ranges:
        for values in grid[first_row + 1 : last_row + 1]:
            values[column : column + 1] = grid[first_row][column : column + 1]
    rows = (
        (row_number, [format_cell(value).strip() for value in values])
        for row_number, values in enumerate(grid, 1)
        if values.count("") < len(values)
    )
    return [(row_number, cells) for row_number, cells in rows if any(cells)]
