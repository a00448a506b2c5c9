"""Reads XLSX workbooks. Each row is a document."""

from collections.abc import Iterator

from slovnik.core.documents import Document
from slovnik.core.tables import iter_sheet_rows, read_sheets
from slovnik.readers.input_file import InputFile
from slovnik.readers.records import get_text_columns, parse_record_document


def read_xlsx(file: InputFile) -> Iterator[Document]:
    columns = get_text_columns(file)
    for row in iter_sheet_rows(read_sheets(file.stream, file.budget, file.omissions), columns, file.omissions):
        part = f"{row.sheet}, row {row.line}" if row.sheet else f"row {row.line}"
        fields = dict(row)
        text = fields.pop(columns.required[0])
        yield from parse_record_document(part, "XLSX", "", text, fields)
