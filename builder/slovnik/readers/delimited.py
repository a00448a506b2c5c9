"""Reads CSV and TSV. Each row is a document."""

from collections.abc import Iterator

from slovnik.core.decoding import decode_stream
from slovnik.core.documents import Document
from slovnik.core.tables import iter_delimited_rows
from slovnik.readers.input_file import InputFile
from slovnik.readers.records import get_text_columns, parse_record_document


def read_delimited(file: InputFile) -> Iterator[Document]:
    format_name = "TSV" if file.name.lower().endswith(".tsv") else "CSV"
    columns = get_text_columns(file)
    with decode_stream(file.stream, file.encoding) as stream:
        for row in iter_delimited_rows(stream, columns, file.omissions):
            fields = dict(row)
            text = fields.pop(columns.required[0])
            yield from parse_record_document(f"row {row.line}", format_name, stream.encoding, text, fields)
