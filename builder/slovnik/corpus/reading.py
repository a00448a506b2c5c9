"""Reads files into cached batches of paragraphs. A file that is in a cached batch is not read again."""

import dataclasses
import json
from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from slovnik.core.documents import Document, Paragraph, UnreadableFileError
from slovnik.core.language import Language
from slovnik.core.omissions import Omissions
from slovnik.nlp.conllu import require_annotation
from slovnik.readers import read_documents
from slovnik.runtime.cache import Cache, compute_cache_key
from slovnik.runtime.sources import SourceFile
from slovnik.runtime.workers import Workers

STAGE = "texts"
BATCH_BYTES = 1_000_000
CHUNK_CHARACTERS = 800_000
PARAGRAPH_FIELDS = [field.name for field in dataclasses.fields(Paragraph)]
DOCUMENT_FIELDS = [field.name for field in dataclasses.fields(Document) if field.name != "paragraphs"]


def read_files(
    files: Mapping[str, SourceFile], language: Language, cache: Cache, version: str, workers: Workers
) -> pd.DataFrame:
    """Return one row per document of `files`, which maps fingerprints to files.

    Columns: fingerprint, batch (a cache key), batch_document_id, is_new (not from the cache), `DOCUMENT_FIELDS`, and
    omissions (the file's `Omissions` as JSON in the row of its first readable document, else "").
    `metadata` is a JSON object, or "" if there is none.
    """
    tables, uncached_files = [], dict(files)
    for key in cache.iter_keys(STAGE):
        if key.startswith(version) and uncached_files and (batch_directory := cache.find_entry(STAGE, key)):
            documents = _load_documents(batch_directory)
            tables.append(documents[documents["fingerprint"].isin(uncached_files)].assign(is_new=False))
            for fingerprint in set(documents["fingerprint"]):
                uncached_files.pop(fingerprint, None)
    for batch_directory in workers.map(
        partial(_read_batch, language, cache, version), _split_into_batches(uncached_files)
    ):
        tables.append(_load_documents(batch_directory).assign(is_new=True))
    return pd.concat(tables, ignore_index=True)


def list_chunks(cache: Cache, batch: str) -> list[Path]:
    """Return the paths of the paragraph chunks of `batch`, in order. A chunk is the unit of annotation."""
    return sorted((cache.directory / STAGE / batch).glob("paragraphs-*.parquet"))


def get_paragraphs(chunk: pa.Table) -> list[Paragraph]:
    return list(map(Paragraph, *(chunk[name].to_pylist() for name in PARAGRAPH_FIELDS)))


def _load_documents(batch_directory: Path) -> pd.DataFrame:
    return pq.ParquetFile(batch_directory / "documents.parquet").read().to_pandas().assign(batch=batch_directory.name)


def _split_into_batches(files: Mapping[str, SourceFile]) -> Iterator[dict[str, SourceFile]]:
    batch: dict[str, SourceFile] = {}
    byte_count = 0
    for fingerprint, file in files.items():
        batch[fingerprint] = file
        byte_count += file.path.stat().st_size if file.path.is_file() else 0
        if byte_count >= BATCH_BYTES:
            yield batch
            batch, byte_count = {}, 0
    if batch:
        yield batch


def _read_batch(language: Language, cache: Cache, version: str, files: Mapping[str, SourceFile]) -> Path:
    return cache.get_or_create(
        STAGE, f"{version}-{compute_cache_key(list(files))}", partial(_write_batch, language, files)
    )


def _write_batch(language: Language, files: Mapping[str, SourceFile], output_directory: Path) -> None:
    writer = _ChunkWriter(output_directory, language)
    rows = [
        {"fingerprint": fingerprint} | row
        for fingerprint, file in files.items()
        for row in _read_file(file, language, writer)
    ]
    writer.flush()
    pq.write_table(pa.Table.from_pylist(rows), output_directory / "documents.parquet")


def _read_file(file: SourceFile, language: Language, writer: "_ChunkWriter") -> list[dict[str, object]]:
    """Write `file` to `writer` and return its document rows. After an error, no row refers to the partial output."""
    omissions = Omissions()
    try:
        if not file.path.is_file():
            raise UnreadableFileError("the path is not a regular file, or is a broken link. Remove it.")
        rows = [
            writer.add_document(document)
            for document in read_documents(file.path, file.encoding, file.text_column, language, omissions)
        ]
        if not rows:
            raise UnreadableFileError("no text found. Remove the file.")
    except UnreadableFileError as error:
        rows = [writer.add_document(Document("", file.path.suffix.lstrip(".").lower(), (), skipped=str(error)))]
    first_row = next((row for row in rows if not row["skipped"]), None)
    return [row | {"omissions": json.dumps(omissions) if row is first_row and omissions else ""} for row in rows]


class _ChunkWriter:
    def __init__(self, output_directory: Path, language: Language) -> None:
        self.directory, self.language = output_directory, language
        self.document_count = self.chunk_count = self.character_count = 0
        self.document_ids: list[int] = []
        self.paragraphs: list[Paragraph] = []

    def add_document(self, document: Document) -> dict[str, object]:
        self.document_count += 1
        row = {"batch_document_id": self.document_count} | {name: getattr(document, name) for name in DOCUMENT_FIELDS}
        row["metadata"] = json.dumps(dict(document.metadata)) if document.metadata else ""
        try:
            for paragraph in require_annotation(document.paragraphs, self.language):
                self.document_ids.append(self.document_count)
                self.paragraphs.append(paragraph)
                self.character_count += len(paragraph.text)
                if self.character_count >= CHUNK_CHARACTERS:
                    self.flush()
        except UnreadableFileError as error:
            row["skipped"] = str(error)
        return row

    def flush(self) -> None:
        if self.paragraphs:
            columns = {name: [getattr(paragraph, name) for paragraph in self.paragraphs] for name in PARAGRAPH_FIELDS}
            path = self.directory / f"paragraphs-{self.chunk_count:06}.parquet"
            pq.write_table(pa.table({"document": self.document_ids} | columns), path, use_dictionary=["kind", "conllu"])
            self.chunk_count += 1
        self.document_ids, self.paragraphs, self.character_count = [], [], 0
