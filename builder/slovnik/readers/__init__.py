"""Reads the documents of a file. The suffix selects the reader, whose module is imported on first use."""

import importlib
import io
import re
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from pathlib import Path, PurePosixPath

from slovnik.core import limits
from slovnik.core.archive_limits import ArchiveLimitError, ExtractionBudget, get_stream_size
from slovnik.core.decoding import wrap_decode_errors
from slovnik.core.documents import Document, Paragraph, UnreadableFileError
from slovnik.core.language import Language
from slovnik.core.omissions import Omissions
from slovnik.readers import archives
from slovnik.readers.datelines import apply_dateline
from slovnik.readers.encoding_check import filter_garbled_text
from slovnik.readers.input_file import InputFile
from slovnik.readers.metadata import normalize_metadata
from slovnik.runtime.external_programs import ASCIIDOCTOR, LIBREOFFICE, PANDOC

_READERS = {
    suffix: reader
    for reader, suffixes in {
        "plain.read_plain": ("", ".txt", ".text"),
        "markdown.read_markdown": (".md", ".markdown"),
        "html.read_html": (".html", ".htm", ".xhtml"),
        "docx.read_docx": (".docx",),
        "odt.read_odt": (".odt",),
        "legacy_word.read_legacy_word": (".doc", ".rtf"),
        "pptx.read_pptx": (".pptx",),
        "latex.read_latex": (".tex", ".latex", ".ltx"),
        "rst.read_rst": (".rst", ".rest"),
        "asciidoc.read_asciidoc": (".adoc", ".asciidoc"),
        "subtitles.read_subtitles": (".srt", ".vtt"),
        "vertical.read_vertical": (".vert", ".vrt", ".vertical"),
        "translation_units.read_translation_memory": (".tmx", ".xliff", ".xlf", ".sdlxliff", ".mqxliff"),
        "translation_units.read_gettext_catalog": (".po",),
        "pdf.read_pdf": (".pdf",),
        "epub.read_epub": (".epub",),
        "xml.read_xml": (".fb2", ".tei", ".jats", ".nxml", ".xml"),
        "conllu.read_conllu": (".conllu", ".conll"),
        "delimited.read_delimited": (".csv", ".tsv"),
        "xlsx.read_xlsx": (".xlsx", ".xlsm"),
        "json_lines.read_json_lines": (".jsonl", ".ndjson"),
    }.items()
    for suffix in suffixes
}
_STREAMING_READERS = ("read_plain", "read_conllu", "read_delimited", "read_json_lines", "read_vertical")
_CONVERSION_TARGETS = {
    ".pages": "DOCX",
    ".ppt": "PPTX",
    ".odp": "PPTX",
    ".ass": "SRT",
    ".ssa": "SRT",
    ".mobi": "EPUB",
    ".djvu": "PDF",
    ".xls": "XLSX",
    ".ods": "XLSX",
    ".json": "JSON Lines (.jsonl)",
    ".rar": "zip",
    ".7z": "zip",
}
# These formats decode as text, so their magic bytes override the suffix.
_SIGNATURES = {b"%PDF-": ".pdf", b"{\\rtf": ".rtf"}
_PROGRAMS = {
    "read_legacy_word": LIBREOFFICE,
    "read_latex": PANDOC,
    "read_asciidoc": ASCIIDOCTOR,
    "read_docx": LIBREOFFICE,  # it can embed RTF
}


def compute_program_fingerprints(path: Path) -> list[str]:
    """Return the fingerprints of the external programs that reading `path` may run, as part of its cache key."""
    suffix = _get_suffix(path.name)
    if path.is_file():
        with suppress(OSError), path.open("rb") as stream:  # `read_documents` reports the error
            suffix = _SIGNATURES.get(stream.read(5), suffix)
    is_archive = suffix in archives.COMPRESSORS or suffix in archives.ARCHIVE_SUFFIXES
    return [
        program.compute_fingerprint()
        for function_name, program in _PROGRAMS.items()
        if is_archive or _READERS.get(suffix, "").endswith(function_name)
    ]


class _NoTextError(UnreadableFileError):
    """The file is valid but has no text to read."""


def read_documents(
    path: Path,
    encoding: str | None = None,
    text_column: str | None = None,
    language: Language | None = None,
    omissions: Omissions | None = None,
) -> Iterator[Document]:
    """Yield the documents of the file at `path`, and add the text that is left out to `omissions`.

    Raises `UnreadableFileError` if the file must be skipped. Iterating over a document's `paragraphs` can raise it too.
    With a `language`, a file of non-words is skipped as garbled.
    """
    try:
        with path.open("rb") as stream:
            budget = ExtractionBudget(get_stream_size(stream))
            file = InputFile(
                path.name, stream, encoding, text_column, budget, language=language, read_nested=_read_nested
            )
            yield from _read_file(file if omissions is None else replace(file, omissions=omissions))
    except OSError as error:
        raise UnreadableFileError(
            f"the file cannot be read ({error.strerror}); check that it exists and is readable"
        ) from error
    except ArchiveLimitError as error:
        raise UnreadableFileError(str(error)) from error


def _read_file(file: InputFile) -> Iterator[Document]:
    magic_bytes = file.stream.read(5)
    file.stream.seek(0)
    if not magic_bytes:
        raise _NoTextError("the file is empty (0 bytes); remove it or add text")
    suffix = _SIGNATURES.get(magic_bytes) or _get_suffix(file.name)
    if suffix in archives.COMPRESSORS:
        yield from _read_member(file, archives.get_decompressed_member(file))
        return
    documents = _read_archive(file) if suffix in archives.ARCHIVE_SUFFIXES else _read_format(file, suffix)
    first_document = next(documents, None)
    if first_document is None and file.omissions:
        raise _NoTextError(
            f"all words were left out ({file.omissions.format_causes()}); if they are prose, save it as plain text"
        )
    if first_document is None:
        raise _NoTextError("no text found (the file is empty after parsing); remove it or add text")
    yield from chain([first_document], documents)


def _get_suffix(file_name: str) -> str:
    """Return the lowercase suffix of `file_name`, or "" for a name such as «Глава 1. Начало» or «том.2»."""
    suffix = PurePosixPath(file_name).suffix.lower()
    return suffix if re.fullmatch(r"\.(?!\d+$)[a-z\d]+", suffix) else ""


def _read_format(file: InputFile, suffix: str) -> Iterator[Document]:
    if suffix not in _READERS:
        target = _CONVERSION_TARGETS.get(suffix, "a supported format, such as DOCX, HTML or plain text")
        raise UnreadableFileError(f"{suffix} files are not supported; convert the file to {target}")
    module_name, _, function_name = _READERS[suffix].partition(".")
    reader = getattr(importlib.import_module(f"{__name__}.{module_name}"), function_name)
    if file.depth and function_name in _STREAMING_READERS:
        # Validate first: a decoding error must skip the entire member, which is impossible after a partial yield.
        for document in reader(replace(file, omissions=Omissions())):
            deque(_iter_decoded_paragraphs(document.paragraphs, document.encoding), maxlen=0)
    documents: Iterator[Document] = (
        replace(document, paragraphs=_iter_decoded_paragraphs(document.paragraphs, document.encoding))
        for document in reader(file)
    )
    for document in filter_garbled_text(documents, file, file.language) if file.language else documents:
        paragraphs = iter(document.paragraphs)
        if (first_paragraph := next(paragraphs, None)) is not None:
            yield apply_dateline(normalize_metadata(replace(document, paragraphs=chain([first_paragraph], paragraphs))))


def _iter_decoded_paragraphs(paragraphs: Iterable[Paragraph], encoding: str) -> Iterator[Paragraph]:
    with wrap_decode_errors(encoding):
        yield from paragraphs


def _read_archive(file: InputFile) -> Iterator[Document]:
    for member in archives.list_members(file):
        try:
            for document in _read_member(file, member):
                yield replace(document, part=f"{member.name}/{document.part}" if document.part else member.name)
        except UnreadableFileError as error:
            yield Document(member.name, "", (), skipped=str(error))


def _read_nested(file: InputFile, name: str, content: bytes) -> Iterator[Document]:
    with suppress(_NoTextError):
        yield from _read_member(file, archives.Member(name, lambda: io.BytesIO(content)))


def _read_member(file: InputFile, member: archives.Member) -> Iterator[Document]:
    if file.depth >= limits.MAX_ARCHIVE_DEPTH:
        raise ArchiveLimitError(f"archives are nested over {limits.MAX_ARCHIVE_DEPTH} levels deep; extract them first")
    omissions = Omissions()  # discarded if the member is skipped
    with archives.extract_member(member, file.budget) as stream:
        yield from _read_file(replace(file, name=member.name, stream=stream, depth=file.depth + 1, omissions=omissions))
    file.omissions.update(omissions)
