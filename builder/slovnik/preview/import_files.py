"""Reads the argument of `slovnik import`: an exported workbook, or a foreign termbase."""

from collections.abc import Sequence
from pathlib import Path

from slovnik.core.errors import SlovnikError
from slovnik.core.language import Language
from slovnik.preview.cells import EditedWorkbook, is_exported_workbook, read_changed_rows
from slovnik.preview.spreadsheets import DELIMITED_SUFFIXES, read_spreadsheet
from slovnik.preview.termbase.columns import ColumnMatcher
from slovnik.preview.termbase.concepts import Termbase
from slovnik.preview.termbase.tables import read_table_termbase
from slovnik.preview.termbase.tbx import TBX_SUFFIXES, read_tbx_termbase


def read_import_file(path: Path, language: Language, column_options: Sequence[str]) -> EditedWorkbook | Termbase:
    """`language` is that of the dictionary. Each of `column_options` is «HEADING=FIELD»."""
    matcher = ColumnMatcher(language, column_options)
    if path.suffix.lower() in TBX_SUFFIXES:
        termbase = read_tbx_termbase(path, matcher)
    else:
        sheets = read_spreadsheet(path, lambda headings: bool(matcher.match_header(headings)))
        is_exported, is_delimited = is_exported_workbook(sheets), path.suffix.lower() in DELIMITED_SUFFIXES
        if is_exported and not is_delimited:
            if column_options:
                raise SlovnikError(f"{path}: slovnik exported this workbook, so its columns are fixed. Omit --column.")
            return read_changed_rows(path, sheets)
        if is_exported and not column_options:
            raise SlovnikError(
                f"{path}: slovnik exported this table, and a text file does not record which cells you changed. "
                "Edit the workbook of `slovnik export xlsx`, or pass --column id=ignore to accept every row."
            )
        termbase = read_table_termbase(path, sheets, matcher)
    matcher.check_options(path)
    if not termbase.concepts:
        raise SlovnikError(
            f"{path}: found no term in the language of the dictionary («{language.code}»). Check the file."
        )
    return termbase
