"""Reads JSON Lines. Each object is a document."""

import json
from collections.abc import Iterator
from typing import Any

from slovnik.core.decoding import decode_stream
from slovnik.core.documents import Document, UnreadableFileError
from slovnik.core.tables import (
    CODE_FENCE,
    MissingColumnError,
    iter_bounded_lines,
)
from slovnik.readers.input_file import InputFile
from slovnik.readers.records import get_text_columns, parse_record_document


def read_json_lines(file: InputFile) -> Iterator[Document]:
    columns = get_text_columns(file)
    has_text_column, keys = False, []
    with decode_stream(file.stream, file.encoding) as stream:
        for line_number, line in enumerate(iter_bounded_lines(stream), 1):
            if line.strip() and not CODE_FENCE.fullmatch(line.strip()):
                record = _parse_record(line, line_number)
                keys = list(record)
                if column_names := columns.match_header(record):
                    has_text_column = True
                    value = record.pop(keys[column_names.index(columns.required[0])])
                    texts = [item for item in (value if isinstance(value, list) else [value]) if isinstance(item, str)]
                    if not texts and value:
                        file.omissions.record_text("values that are not strings", " ".join(_iter_strings(value)))
                    yield from parse_record_document(
                        f"line {line_number}", "JSON Lines", stream.encoding, "\n\n".join(texts), record
                    )
                else:
                    cause = f"lines with no «{columns.required[0]}» key"
                    file.omissions.record_text(cause, " ".join(_iter_strings(record)))
    if keys and not has_text_column:
        raise MissingColumnError(columns, keys)


def _iter_strings(value: object) -> Iterator[str]:
    """Yield the strings nested in the JSON `value`, excluding keys."""
    pending_values = [value]
    while pending_values:
        match pending_values.pop():
            case str(text):
                yield text
            case list(items):
                pending_values += items
            case dict(fields):
                pending_values += fields.values()


def _parse_record(line: str, line_number: int) -> dict[str, Any]:
    format_error = UnreadableFileError(f"line {line_number} is not a JSON object; write one complete object per line")
    try:
        record = json.loads(line, strict=False)
    except (ValueError, RecursionError) as error:
        raise format_error from error
    if not isinstance(record, dict):
        raise format_error
    return record
