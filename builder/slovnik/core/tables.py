"""Reading rows from CSV, TSV and XLSX files, with header and delimiter detection."""

import csv
import datetime
import io
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import IO

from slovnik.core import limits
from slovnik.core.archive_limits import (
    ArchiveLimitError,
    ExtractionBudget,
    get_stream_size,
    open_zip_package,
    wrap_parse_errors,
)
from slovnik.core.decoding import open_input, read_config_text
from slovnik.core.documents import UnreadableFileError
from slovnik.core.normalization import clean_text
from slovnik.core.omissions import Omissions

SHEET_SUFFIXES = (".xlsx", ".xlsm")
TABLE_SUFFIXES = (".csv", ".tsv", *SHEET_SUFFIXES)
CODE_FENCE = re.compile(r"```\w*")
"""A line of Markdown that is often copied along with a list or a table."""

Synonyms = Mapping[str, Sequence[str]]
_Record = tuple[int, list[str]]

_MAX_HEADER_ROWS = 30
_SAMPLE_CHARACTERS = 65_536
_DELIMITERS = "\t;,|"


@dataclass(frozen=True, eq=False)
class Row(Mapping[str, str]):
    """Maps each lowercase column name to its cell. A missing cell is ""."""

    line: int
    cells: dict[str, str]
    sheet: str = ""
    """The sheet's name, from the second sheet with rows onwards."""

    def __getitem__(self, column: str) -> str:
        return self.cells[column]

    def __iter__(self) -> Iterator[str]:
        return iter(self.cells)

    def __len__(self) -> int:
        return len(self.cells)


@dataclass(frozen=True)
class Columns:
    """The required columns of a table, and the synonyms of column names in order of priority."""

    required: Sequence[str]
    synonyms: Synonyms
    infer_header: Callable[[Sequence[Sequence[str]]], list[str] | None] | None = None
    """Returns the column names of a table without a header, given its first rows, or None."""

    def match_header(self, header: Iterable[str]) -> list[str] | None:
        """Return the canonical name of each cell of `header`, or None if a required column is missing."""
        names = [normalize_column_name(cell) for cell in header]
        for name, synonyms in self.synonyms.items():
            matched_name = next((candidate for candidate in (name, *synonyms) if candidate in names), None)
            if matched_name is not None:
                names[names.index(matched_name)] = name
        return names if any(names) and all(name in names for name in self.required) else None


class MissingColumnError(UnreadableFileError):
    def __init__(self, columns: Columns, first_row: Iterable[str]) -> None:
        expected = ", ".join(f"«{name}»" for name in columns.required)
        actual = clean_text(", ".join(first_row))[:120]
        super().__init__(f"the table has no header with {expected} (first row: {actual}); add or rename the columns")


def normalize_column_name(cell: str) -> str:
    return clean_text(cell[: limits.MAX_CITATION_CHARACTERS]).casefold()


def read_table(path: Path, required: Sequence[str], synonyms: Synonyms | None = None) -> Iterator[Row]:
    """Yield the rows below the header that has all `required` columns, with `clean_text` applied to each cell."""
    columns = Columns([normalize_column_name(name) for name in required], synonyms or {})
    with open_input(path) as stream:
        if path.suffix.lower() in SHEET_SUFFIXES:
            yield from map(_clean_row, iter_sheet_rows(_read_workbook(stream), columns, Omissions()))
        else:
            yield from map(_clean_row, iter_delimited_rows(io.StringIO(read_config_text(path)), columns, Omissions()))


def read_list_column(path: Path, columns: Columns) -> list[str]:
    """Return the cells of the required column. With no header: the first column, or the whole of an only row."""
    with open_input(path) as stream:
        if path.suffix.lower() in SHEET_SUFFIXES:
            records = next(iter(_read_workbook(stream).values()), [])
        else:
            records = list(iter_delimited_records(io.StringIO(read_config_text(path)), columns))
        if any(columns.match_header(cells) for _, cells in records[:_MAX_HEADER_ROWS]):
            return [row[columns.required[0]] for row in _iter_rows(records, columns, Omissions())]
    if len(records) == 1:
        return records[0][1]
    first_column = min((index for _, cells in records for index, cell in enumerate(cells) if cell.strip()), default=0)
    return [cells[first_column] for _, cells in records if first_column < len(cells)]


def iter_delimited_rows(stream: IO[str], columns: Columns, omissions: Omissions) -> Iterator[Row]:
    return _iter_rows(iter_delimited_records(stream, columns), columns, omissions)


def iter_sheet_rows(sheets: Mapping[str, list[_Record]], columns: Columns, omissions: Omissions) -> Iterator[Row]:
    """Yield the rows of every sheet whose header matches `columns`."""
    matching_sheets = [
        name
        for name, records in sheets.items()
        if any(columns.match_header(cells) for _, cells in records[:_MAX_HEADER_ROWS])
    ]
    for index, name in enumerate(matching_sheets or list(sheets)[:1]):
        yield from _iter_rows(sheets[name], columns, omissions, name if index else "")
    for name in sheets.keys() - matching_sheets:
        _record_cells(omissions, f"sheets with no «{', '.join(columns.required)}» header", sheets[name])


def read_sheets(stream: IO[bytes], budget: ExtractionBudget, omissions: Omissions) -> dict[str, list[_Record]]:
    """Map each visible, non-empty sheet to its non-blank rows. Hidden rows and columns are read as blank."""
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    from slovnik.core.hidden_cells import HiddenCells, find_hidden_cells
    from slovnik.core.workbook_size import check_workbook_size

    package = open_zip_package(stream, "XLSX", budget)
    sheets: dict[str, list[_Record]] = {}
    with wrap_parse_errors("XLSX"):
        check_workbook_size(package)
        hidden_cells = find_hidden_cells(package)
        stream.seek(0)
        workbook = CalamineWorkbook.from_filelike(stream)
        for sheet in workbook.sheets_metadata:
            grid = workbook.get_sheet_by_name(sheet.name, load_merged_cells=False).to_python(skip_empty_area=False)
            sheet_hidden_cells = hidden_cells.get(sheet.name, HiddenCells())
            for line_number, values in enumerate(grid, 1):
                if values.count("") == len(values):
                    continue
                cells = list(map(format_cell, values))
                is_hidden_row = sheet.visible != SheetVisibleEnum.Visible or line_number in sheet_hidden_cells.rows
                for column, cell in enumerate(cells, 1):
                    if cell and (is_hidden_row or column in sheet_hidden_cells.columns):
                        omissions.record_text("hidden cells", cell)
                        cells[column - 1] = ""
                if any(map(str.strip, cells)):
                    sheets.setdefault(sheet.name, []).append((line_number, cells))
    return sheets


def format_cell(value: object) -> str:
    """Format `value` as a spreadsheet displays it: 1869, not 1869.0."""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, datetime.date):
        return value.isoformat().removesuffix("T00:00:00")
    return "" if value is None else str(value)


def iter_bounded_lines(stream: IO[str]) -> Iterator[str]:
    while line := stream.readline(limits.MAX_RECORD_CHARACTERS):
        if len(line) == limits.MAX_RECORD_CHARACTERS:
            raise UnreadableFileError(
                f"a line has over {limits.MAX_RECORD_CHARACTERS:,} characters; save it as plain text"
            )
        yield line


def _read_workbook(stream: IO[bytes]) -> dict[str, list[_Record]]:
    try:
        return read_sheets(stream, ExtractionBudget(get_stream_size(stream)), Omissions())
    except ArchiveLimitError as error:
        raise UnreadableFileError(str(error)) from error


def _record_cells(omissions: Omissions, cause: str, records: Iterable[_Record]) -> None:
    for _, cells in records:
        omissions.record_text(cause, " ".join(cells))


def _clean_row(row: Row) -> Row:
    return Row(row.line, {name: clean_text(cell) for name, cell in row.items()}, row.sheet)


def _drop_blank_records(records: Iterable[_Record]) -> Iterator[_Record]:
    return ((line_number, cells) for line_number, cells in records if any(cell.strip() for cell in cells))


def iter_delimited_records(stream: IO[str], columns: Columns) -> Iterator[_Record]:
    csv.field_size_limit(limits.MAX_RECORD_CHARACTERS)
    start_position = stream.tell()
    delimiter = _detect_delimiter(stream.read(_SAMPLE_CHARACTERS) + next(iter_bounded_lines(stream), ""), columns)
    stream.seek(start_position)
    is_unquoted = delimiter == "\t" and _is_unquoted_tsv(stream)
    stream.seek(start_position)
    reader = csv.reader(
        iter_bounded_lines(stream),
        delimiter=delimiter,
        quoting=csv.QUOTE_NONE if is_unquoted else csv.QUOTE_MINIMAL,
        skipinitialspace=True,
        strict=True,
    )
    line_number = 1
    try:
        for cells in reader:
            if len(cells) != 1 or not CODE_FENCE.fullmatch(cells[0]):
                yield from _drop_blank_records([(line_number, cells)])
            line_number = reader.line_num + 1
    except csv.Error as error:
        raise UnreadableFileError(
            f"line {line_number} has a malformed cell ({error}); check its double quotes"
        ) from error


def _is_unquoted_tsv(stream: IO[str]) -> bool:
    """Return whether the double quotes of the whole `stream` are literal, as in most tab-separated text.

    They are if they are malformed as quoting, or would merge complete rows. A valid multi-line cell proves quoting.
    """
    column_count = 0
    try:
        for cells in csv.reader(iter_bounded_lines(stream), delimiter="\t", skipinitialspace=True, strict=True):
            if any("\n" in cell for cell in cells):
                lines = filter(None, "\t".join(cells).split("\n"))
                return column_count > 1 and all(line.count("\t") == column_count - 1 for line in lines)
            column_count = len(cells) or column_count
    except csv.Error:
        return True
    return False


def _detect_delimiter(sample: str, columns: Columns) -> str:
    """Return the delimiter that yields the most header columns, or else the first that is in every leading line."""
    first_lines = list(islice(filter(str.strip, io.StringIO(sample)), _MAX_HEADER_ROWS))

    def get_header_width(delimiter: str) -> int:
        headers = (
            columns.match_header(next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)))
            for line in first_lines
        )
        return max(map(len, islice(filter(None, headers), None if columns.required else 1)), default=0)

    best_delimiter = max(_DELIMITERS, key=get_header_width)
    if get_header_width(best_delimiter):
        return best_delimiter
    return next((delimiter for delimiter in _DELIMITERS if all(delimiter in line for line in first_lines)), ";")


def _iter_rows(records: Iterable[_Record], columns: Columns, omissions: Omissions, sheet: str = "") -> Iterator[Row]:
    record_iterator = iter(records)
    first_records = list(islice(record_iterator, _MAX_HEADER_ROWS))
    if not first_records:
        return
    headers = {
        header_index: names
        for header_index, (_, cells) in enumerate(first_records)
        if (names := columns.match_header(cells))
    }
    if not headers and columns.infer_header and (names := columns.infer_header([cells for _, cells in first_records])):
        headers = {-1: names}
    if not headers:
        raise MissingColumnError(columns, first_records[0][1])
    # A title above the header may equal a column name.
    header_index = next(
        (header_index for header_index, names in headers.items() if sum(map(bool, names)) > 1), min(headers)
    )
    if sum(map(bool, headers[min(headers)])) == 1 and header_index > min(headers) + 2:
        header_index = min(headers)
    names = headers[header_index]
    _record_cells(omissions, "rows above the header", first_records[: max(header_index, 0)])
    column_indices = {name: names.index(name) for name in names if name}
    for line_number, cells in chain(first_records[header_index + 1 :], record_iterator):
        if any(cell.strip() for cell in cells[len(names) :]):
            raise UnreadableFileError(
                f"line {line_number} has more cells than the header; put its text in double quotes"
            )
        cells += [""] * (len(names) - len(cells))
        yield Row(line_number, {name: cells[column_index] for name, column_index in column_indices.items()}, sheet)


def is_metadata_table(path: Path) -> bool:
    return path.stem.lower() == "metadata" and path.suffix.lower() in TABLE_SUFFIXES
