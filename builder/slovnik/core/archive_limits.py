"""Limits on the extraction of archives and of zip-based document formats."""

import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

from slovnik.core import limits
from slovnik.core.documents import UnreadableFileError
from slovnik.core.errors import SlovnikError

OLE_SIGNATURE = b"\xd0\xcf\x11\xe0"
_MARKUP_SUFFIXES = (".xml", ".rels", ".xhtml", ".html", ".htm", ".opf")


class ArchiveLimitError(SlovnikError):
    """Aborts the whole archive, whereas `UnreadableFileError` skips one member."""


class ExtractionBudget:
    """The bytes and members that may be extracted from one file on disk, summed over nested archives."""

    def __init__(self, compressed_size: int) -> None:
        self._max_bytes = min(
            limits.MAX_EXTRACTED_BYTES, max(limits.MAX_UNCHECKED_BYTES, compressed_size * limits.MAX_COMPRESSION_RATIO)
        )
        self._extracted_bytes = self._member_count = 0

    def record_usage(self, byte_count: int = 0, member_count: int = 0) -> None:
        self._extracted_bytes += byte_count
        self._member_count += member_count
        self.check_limits()

    def check_limits(self, pending_bytes: int = 0) -> None:
        if self._extracted_bytes + pending_bytes > self._max_bytes:
            raise ArchiveLimitError(
                f"the archive unpacks to over {self._max_bytes // limits.MEGABYTE:,} MB, the limit for its compressed "
                "size; if you trust it, extract it yourself"
            )
        if self._member_count > limits.MAX_ARCHIVE_MEMBERS:
            raise ArchiveLimitError(
                f"the archive contains over {limits.MAX_ARCHIVE_MEMBERS:,} files; split it into several archives"
            )


def get_stream_size(stream: IO[bytes]) -> int:
    size = stream.seek(0, 2)
    stream.seek(0)
    return size


@contextmanager
def wrap_parse_errors(format_name: str) -> Iterator[None]:
    """Convert a parser's exception to `UnreadableFileError`: parsers raise arbitrary types on a corrupt file."""
    try:
        yield
    except (SlovnikError, MemoryError, ImportError):
        raise
    except Exception as error:
        raise UnreadableFileError(f"the file is corrupt or not {format_name}; save or download it again") from error


def check_member(member: zipfile.ZipInfo) -> None:
    if member.flag_bits & 1:
        raise UnreadableFileError("the file is encrypted; save a copy without a password")
    # `zipfile` decompresses other methods with no limit on the output size.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise UnreadableFileError(
            f"unsupported zip compression method {member.compress_type}; recreate the archive with Deflate"
        )


def open_zip_package(stream: IO[bytes], format_name: str, budget: ExtractionBudget) -> zipfile.ZipFile:
    """Open a zip-based document, after checking its members against `budget` and `MAX_PARSED_BYTES`."""
    if stream.read(len(OLE_SIGNATURE)) == OLE_SIGNATURE:
        raise UnreadableFileError(
            f"the file is encrypted or in a legacy format; save it as {format_name} without a password"
        )
    with wrap_parse_errors(format_name):
        package = zipfile.ZipFile(stream)
    members = package.infolist()
    for member in members:
        check_member(member)
    budget.record_usage(sum(member.file_size for member in members), len(members))
    check_parsed_size(sum(member.file_size for member in members if member.filename.lower().endswith(_MARKUP_SUFFIXES)))
    return package


def check_parsed_size(size: int) -> None:
    if size > limits.MAX_PARSED_BYTES:
        raise UnreadableFileError(
            f"the file has over {limits.MAX_PARSED_BYTES // limits.MEGABYTE} MB of markup; split it or save it as text"
        )
