"""Document metadata from table rows and front matter: the citation fields, and every other named value."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from slovnik.core import limits
from slovnik.core.documents import VALUE_SEPARATOR, Document
from slovnik.core.errors import SlovnikError
from slovnik.core.normalization import clean_text
from slovnik.core.tables import Columns, format_cell, normalize_column_name, read_table
from slovnik.readers.properties import redact_private_data

FIELD_ALIASES = {
    "title": ("название", "заголовок", "заглавие", "headline"),
    "author": ("authors", "автор", "авторы"),
    "date": ("дата", "published", "year", "год"),
    "url": ("link", "ссылка", "адрес", "source", "источник"),
}
"""The citation fields, each with its other column names in order of priority."""
_FILE_COLUMN_ALIASES = ("filename", "file name", "file_name", "path", "файл", "имя файла", "путь")
_HTTP_URL = re.compile(r"https?://[^\s/<>\"][^\s<>\"]{0,2000}", re.IGNORECASE)
_TIME_OF_DAY = re.compile(r"(?<=^\d{4}-\d\d-\d\d)[T ]\d\d:.*")
_MAX_LIST_ITEMS = 20


@dataclass(frozen=True, slots=True)
class Source:
    """The fields of `Document` that describe it."""

    title: str = ""
    author: str = ""
    date: str = ""
    url: str = ""
    metadata: Mapping[str, str] = field(default_factory=dict)

    def get_citation(self) -> dict[str, str]:
        """Return the non-empty citation fields by name."""
        return {name: value for name in FIELD_ALIASES if (value := getattr(self, name))}


def read_metadata(path: Path) -> dict[str, Source]:
    """Return the `Source` of each file in the table at `path`, keyed by its path relative to the table's directory."""
    sources: dict[str, Source] = {}
    for row in read_table(path, ["file"], {"file": _FILE_COLUMN_ALIASES}):
        name = row["file"].replace("\\", "/").removeprefix("./")
        source = _parse_source({column: cell for column, cell in row.items() if column != "file"})
        if not name and source != Source():
            name = f"(empty cell in line {row.line})"  # matches no file, so the row is reported
        if name and sources.setdefault(name, source) != source:
            raise SlovnikError(f"{path}: line {row.line} describes «{name}» again, differently; keep one of the rows")
    return sources


def apply_metadata(document: Document, fields: Mapping[str, Any]) -> Document:
    """Return `document` with the non-empty values in `fields` (a table row, front matter or a header) applied."""
    source = _parse_source(fields)
    values: dict[str, Any] = source.get_citation() | {"metadata": {**document.metadata, **source.metadata}}
    return replace(document, **values)


def format_fields(fields: Mapping[str, Any]) -> dict[str, str]:
    """Return `fields` as `Document.metadata`, without empty values and the names of the citation fields."""
    return {name: value for name, value in _flatten_fields(fields) if value and name not in FIELD_ALIASES}


def normalize_metadata(document: Document) -> Document:
    if not (document.title or document.author or document.date or document.url):
        return document
    title, author = redact_private_data(document.title), redact_private_data(document.author)
    source = _normalize_source(title, author, document.date, document.url)
    return replace(document, title=source.title, author=source.author, date=source.date, url=source.url)


def _parse_source(fields: Mapping[str, Any]) -> Source:
    column_names = Columns([], FIELD_ALIASES).match_header(map(str, fields)) or []
    values = dict(zip(column_names, fields.values(), strict=False))
    source = _normalize_source(*(_format_field(values.get(name), ", ") for name in FIELD_ALIASES))
    # A column such as «source» is the URL only where it holds one.
    consumed_names = {"title", "author", "date", *(["url"] if source.url else [])}
    other_fields = {
        name: value
        for (name, value), column_name in zip(fields.items(), column_names, strict=False)
        if column_name not in consumed_names
    }
    return replace(source, metadata=format_fields(other_fields))


def _flatten_fields(fields: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    """Yield (lowercase name, text) for each of `fields`. One level of nested fields is named `outer.inner`."""
    for key, value in fields.items():
        if not (name := normalize_column_name(str(key))):
            continue
        if isinstance(value, dict) and not prefix:
            yield from _flatten_fields(value, f"{name}.")
        else:
            text = clean_text(_format_field(value, VALUE_SEPARATOR))
            yield prefix + name, text[: limits.MAX_CITATION_CHARACTERS].rstrip()


def _format_field(value: object, separator: str) -> str:
    items = value if isinstance(value, list) else [value]
    return separator.join(
        format_cell(item)[: 10 * limits.MAX_CITATION_CHARACTERS]
        for item in items[:_MAX_LIST_ITEMS]
        if not isinstance(item, list | dict)
    )


def _normalize_source(*fields: str) -> Source:
    title, author, date, url = map(clean_text, fields)
    title, author, date = (text[: limits.MAX_CITATION_CHARACTERS].rstrip() for text in (title, author, date))
    url = url.replace(" ", "%20")
    return Source(title, author, _TIME_OF_DAY.sub("", date), url if _HTTP_URL.fullmatch(url) else "")
