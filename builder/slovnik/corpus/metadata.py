"""Builds the metadata of each document from its own fields, its path and the rows of metadata tables."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath

import pandas as pd

from slovnik.core.normalization import clean_text
from slovnik.corpus.dates import parse_document_dates
from slovnik.corpus.deduplication import ROW_FORMATS
from slovnik.readers.metadata import FIELD_ALIASES, read_metadata
from slovnik.runtime.sources import SourceFile

MAX_REPORTED_ROWS = 5
MAX_CUSTOM_FIELDS = 200

type _ValuesByField = dict[str, dict[int, str]]
"""By field name, the values by document row."""


@dataclass(frozen=True)
class DocumentMetadata:
    documents: pd.DataFrame
    """The input table with `name` and the final citation fields."""
    fields: pd.DataFrame
    """See `Corpus.metadata`."""
    dates: pd.DataFrame
    warnings: list[str]


def build_metadata(
    documents: pd.DataFrame, files: Sequence[SourceFile], tables: Sequence[SourceFile]
) -> DocumentMetadata:
    """Return the metadata of `documents`, which has a range index and whose `file_index` indexes `files`.

    A table overrides a file's own fields, a table in a subdirectory overrides one above it, and a document with no
    title is cited by its file name.
    """
    file_names, parts = documents["file"], documents["part"]
    source_files = [files[file_index] for file_index in documents["file_index"].tolist()]
    fields = documents[["file", *FIELD_ALIASES]].copy()
    fields.insert(0, "corpus", [file.corpus for file in source_files])
    fields.insert(2, "directory", list(map(_get_directory, file_names.tolist(), parts.tolist())))
    date_origins = fields["corpus"].mask(documents["format"].isin(ROW_FORMATS), fields["corpus"] + "/" + file_names)

    values_by_field: _ValuesByField = defaultdict(dict)
    for row, json_text in enumerate(documents["metadata"].tolist()):
        for name, value in json.loads(json_text).items() if json_text else ():
            values_by_field[name][row] = value
    warnings = []
    for table in sorted(tables, key=lambda table: len(table.path.parts)):
        table_values, unmatched_names = _match_table_rows(table, documents, files)
        for name, values in table_values.items():
            values_by_field[name].update(values)
        date_origins.loc[list(table_values.get("date", ()))] = str(table.path)
        if unmatched_names:
            warnings.append(_describe_unmatched(table, unmatched_names))

    custom_names = sorted(values_by_field.keys() - set(fields), key=lambda name: (-len(values_by_field[name]), name))
    if dropped_names := custom_names[MAX_CUSTOM_FIELDS:]:
        warnings.append(
            f"The texts have {len(custom_names)} metadata fields. Only the {MAX_CUSTOM_FIELDS} most frequent are "
            f"used, which excludes «{dropped_names[0]}». Remove the fields that you do not need."
        )
    fields = fields.reindex(columns=[*fields, *sorted(custom_names[:MAX_CUSTOM_FIELDS])], fill_value="").astype("str")
    for name in fields.columns.intersection(list(values_by_field)):
        fields[name] = pd.Series(values_by_field[name], dtype="str").reindex(fields.index).fillna(fields[name])
    fields["title"] = fields["title"].where(fields["title"] != "", list(map(_get_default_title, file_names, parts)))
    dates, date_warnings = parse_document_dates(fields["date"], date_origins)
    names = file_names.where(parts == "", file_names + "/" + parts)
    documents = documents.assign(name=names, **fields[list(FIELD_ALIASES)])
    return DocumentMetadata(documents, fields, dates, warnings + date_warnings)


def _match_table_rows(
    table: SourceFile, documents: pd.DataFrame, files: Sequence[SourceFile]
) -> tuple[_ValuesByField, list[str]]:
    """Return the non-empty values of the metadata `table`, and the file names in it that match no document."""
    file_lookup, rows_by_file = _FileIndex(table, files), documents.groupby("file_index").indices
    parts = documents["part"].tolist()
    values_by_field: _ValuesByField = defaultdict(dict)
    unmatched_names = []
    # Sorting puts an archive before its members, so that a member's row overrides the archive's.
    for name, source in sorted(read_metadata(table.path).items()):
        rows = [
            row
            for file_index, part in file_lookup.find_files(name)
            for row in rows_by_file.get(file_index, ())
            if not part or clean_text(parts[row]).casefold() == part
        ]
        if not rows:
            unmatched_names.append(name)
            continue
        for field, value in {**source.metadata, **source.get_citation()}.items():
            values_by_field[field].update(dict.fromkeys(rows, value))
    return values_by_field, unmatched_names


def _get_directory(file: str, part: str) -> str:
    """Return the subdirectory of `file` in its corpus, followed by that of the archive member `part`."""
    return "/".join(filter(None, (file.rpartition("/")[0], part.rpartition("/")[0])))


class _FileIndex:
    """Resolves the `file` column of one table."""

    def __init__(self, table: SourceFile, files: Sequence[SourceFile]) -> None:
        self._by_path: dict[str, list[int]] = defaultdict(list)
        self._by_alias: dict[str, set[int]] = defaultdict(set)
        directory = table.path.parent.parts
        for file_index, file in enumerate(files):
            aliases = [f"{file.corpus}/{file.name}"]
            if file.path.parts[: len(directory)] == directory:
                path = clean_text("/".join(file.path.parts[len(directory) :]))
                self._by_path[path].append(file_index)
                aliases += [path, file.name]
            for alias in aliases:
                for key in (alias, alias.removesuffix(file.path.suffix)):
                    self._by_alias[clean_text(key).casefold()].add(file_index)

    def find_files(self, name: str) -> Iterator[tuple[int, str]]:
        """Yield (file index, casefolded archive member or ""). An inexact name must match exactly one file."""
        segments = name.split("/")
        for length in range(len(segments), 0, -1):
            path, part = "/".join(segments[:length]), "/".join(segments[length:]).casefold()
            candidates = self._by_alias.get(path.casefold(), set())
            if matches := self._by_path.get(path) or (candidates if len(candidates) == 1 else ()):
                yield from ((file_index, part) for file_index in matches)
                return


def _describe_unmatched(table: SourceFile, names: Sequence[str]) -> str:
    name_list = ", ".join(f"«{name}»" for name in names[:MAX_REPORTED_ROWS])
    if len(names) > MAX_REPORTED_ROWS:
        name_list += f" and {len(names) - MAX_REPORTED_ROWS} more"
    return (
        f"{table.path}: no single file matches {name_list}, so those rows are not used. "
        "In the «file» column, give each file's path relative to the table's directory."
    )


def _get_default_title(file: str, part: str) -> str:
    stem = PurePosixPath(file.removesuffix(".gz")).stem
    if not part:
        return stem
    return PurePosixPath(part).stem if PurePosixPath(part).suffix else f"{stem}, {part}"
