"""Exports of the dictionary to the formats of other tools. Every format has the same ids as the site."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Literal

from zlib_ng import gzip_ng

from slovnik.core.output_files import SiteFile
from slovnik.dictionary.dictionary import Dictionary
from slovnik.dictionary.model import Entry
from slovnik.exports.entry_format import EntryFormat
from slovnik.exports.json_lines import JSON_LINES
from slovnik.exports.tables import TABLES, serialize_csv, serialize_parquet, serialize_word2vec
from slovnik.exports.tbx import TBX_3, TBX_2008
from slovnik.exports.tei import TEI_LEX_0
from slovnik.runtime.settings import ExportFormat

ENTRY_FORMATS: dict[ExportFormat, EntryFormat] = {"jsonl": JSON_LINES, "tbx": TBX_2008, "tbx3": TBX_3, "tei": TEI_LEX_0}
DOWNLOADS: dict[ExportFormat, tuple[str, ...]] = {
    "csv": tuple(f"{table_name}.csv" for table_name in TABLES),
    "xlsx": ("dictionary.xlsx",),
    "jsonl": ("dictionary.jsonl.gz",),
    "parquet": tuple(f"{table_name}.parquet" for table_name in TABLES),
    "tbx": ("dictionary.tbx",),
    "tbx3": ("dictionary-v3.tbx",),
    "tei": ("dictionary.tei.xml.gz",),
    "vectors": ("vectors.txt.gz",),
}
"""The file names of each format. The largest are compressed, or they would exceed the size of the pages."""
ENTRY_BATCH_SIZE = 1000


def export_dictionary(
    dictionary: Dictionary, format_name: ExportFormat | Literal["pdf"], table_name: str = "entries"
) -> Iterator[bytes]:
    """Yield the chunks of one uncompressed file. `table_name` is a key of TABLES, for CSV and Parquet."""
    if format_name == "pdf":
        from slovnik.exports.book import serialize_book

        yield serialize_book(dictionary, chain.from_iterable(iter_entry_batches(dictionary)))
    elif entry_format := ENTRY_FORMATS.get(format_name):
        batches = iter_entry_batches(dictionary)
        texts = chain(
            [entry_format.render_header(dictionary)],
            (entry_format.render_entries(dictionary, batch) for batch in batches),
            [entry_format.footer],
        )
        yield from (text.encode() for text in texts)
    elif format_name == "xlsx":
        yield _serialize_workbook(dictionary, for_editor=True)
    elif format_name == "vectors":
        yield serialize_word2vec(dictionary)
    else:
        yield (serialize_csv if format_name == "csv" else serialize_parquet)(TABLES[table_name](dictionary))


def iter_entry_batches(dictionary: Dictionary) -> Iterator[list[Entry]]:
    ids = dictionary.headwords["id"].tolist()
    return (
        dictionary.build_entries(ids[start : start + ENTRY_BATCH_SIZE])
        for start in range(0, len(ids), ENTRY_BATCH_SIZE)
    )


def serialize_fragment(dictionary: Dictionary, format_name: ExportFormat, entries: Sequence[Entry]) -> bytes:
    """Return the part of a download that contains `entries`, for a caller that has already built them."""
    return _compress_download(format_name, ENTRY_FORMATS[format_name].render_entries(dictionary, entries).encode())


def export_files(dictionary: Dictionary, format_name: ExportFormat, fragments: Iterable[bytes]) -> Iterator[SiteFile]:
    """Yield the downloads of `format_name`. For ENTRY_FORMATS, the content is concatenated from `fragments`."""
    for file_name in DOWNLOADS[format_name]:
        if entry_format := ENTRY_FORMATS.get(format_name):
            header, footer = (
                _compress_download(format_name, text.encode())
                for text in (entry_format.render_header(dictionary), entry_format.footer)
            )
            yield SiteFile(file_name, b"".join([header, *fragments, footer]))
        elif format_name == "xlsx":
            yield SiteFile(file_name, _serialize_workbook(dictionary, for_editor=False))
        else:
            content = b"".join(export_dictionary(dictionary, format_name, file_name.partition(".")[0]))
            yield SiteFile(file_name, _compress_download(format_name, content))


def _serialize_workbook(dictionary: Dictionary, for_editor: bool) -> bytes:
    from slovnik.exports.workbook import serialize_workbook

    return serialize_workbook(dictionary, for_editor)


def _compress_download(format_name: ExportFormat, content: bytes) -> bytes:
    """Gzip `content` if the download of `format_name` is compressed. Concatenated gzip members are a valid file."""
    is_compressed = DOWNLOADS[format_name][0].endswith(".gz")
    return bytes(gzip_ng.compress(content, compresslevel=2, mtime=0)) if is_compressed else content
