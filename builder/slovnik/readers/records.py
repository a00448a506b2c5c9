"""Shared by the tabular readers: each record is a document, and its other columns are its metadata."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from slovnik.core.documents import Document
from slovnik.core.tables import Columns, normalize_column_name
from slovnik.readers.bilingual_tables import infer_bilingual_header, list_language_headings
from slovnik.readers.input_file import InputFile
from slovnik.readers.metadata import apply_metadata
from slovnik.readers.plain import parse_plain_text

_TEXT_COLUMN_ALIASES = (
    "текст",
    "content",
    "body",
    "texts",
    "тексты",
    "содержание",
    "sentence",
    "предложение",
    "abstract",
    "аннотация",
)


def get_text_columns(file: InputFile) -> Columns:
    if file.text_column:
        return Columns([normalize_column_name(file.text_column)], {})
    if not file.language:
        return Columns(["text"], {"text": _TEXT_COLUMN_ALIASES})
    aliases = (*_TEXT_COLUMN_ALIASES, *list_language_headings(file.language.code))
    return Columns(["text"], {"text": aliases}, partial(infer_bilingual_header, file.language))


def parse_record_document(
    part: str, format_name: str, encoding: str, text: str, fields: Mapping[str, Any]
) -> Iterator[Document]:
    """Yield the document for one record, or nothing if `text` is blank. `fields` excludes the text column."""
    if paragraphs := list(parse_plain_text(text.replace("\r\n", "\n").replace("\r", "\n"))):
        yield apply_metadata(Document(part, format_name, paragraphs, encoding), fields)
