"""Lists and extracts the members of zip, tar and compressed files. A member's name is never used as a path."""

import importlib
import tarfile
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import PurePosixPath
from tempfile import SpooledTemporaryFile
from typing import IO, cast

from slovnik.core import limits
from slovnik.core.archive_limits import ExtractionBudget, check_member, wrap_parse_errors
from slovnik.readers.input_file import InputFile

COMPRESSORS = {".gz": "gzip", ".tgz": "gzip", ".bz2": "bz2", ".xz": "lzma"}
ARCHIVE_SUFFIXES = (".zip", ".tar")

_MAX_IN_MEMORY_BYTES = 8 * limits.MEGABYTE
_UTF8_NAME_FLAG = 0x800


@dataclass(frozen=True)
class Member:
    name: str
    open: Callable[[], IO[bytes]]


def list_members(file: InputFile) -> list[Member]:
    """Return the archive's regular files sorted by name, excluding hidden and operating system files."""
    with wrap_parse_errors("an archive"):
        members = _list_zip_members(file) if file.name.lower().endswith(".zip") else _list_tar_members(file)
    visible_members = (
        member
        for member in members
        if not any(
            part.startswith((".", "__MACOSX", "~$")) and part != ".." for part in PurePosixPath(member.name).parts
        )
        and not member.name.lower().endswith(("thumbs.db", "desktop.ini"))
    )
    return sorted(visible_members, key=lambda member: member.name)


def get_decompressed_member(file: InputFile) -> Member:
    path = PurePosixPath(file.name)
    suffix = path.suffix.lower()
    opener = importlib.import_module(COMPRESSORS[suffix]).open
    return Member(path.stem + (".tar" if suffix == ".tgz" else ""), partial(opener, file.stream))


@contextmanager
def extract_member(member: Member, budget: ExtractionBudget) -> Iterator[IO[bytes]]:
    """Extract all of `member` into a seekable temporary file, counting its size against `budget`."""
    with SpooledTemporaryFile(_MAX_IN_MEMORY_BYTES) as temp_file:
        with wrap_parse_errors("an archive"), member.open() as stream:
            while chunk := stream.read(limits.MEGABYTE):
                budget.record_usage(len(chunk))
                temp_file.write(chunk)
        temp_file.seek(0)
        yield temp_file


def _list_zip_members(file: InputFile) -> list[Member]:
    archive = zipfile.ZipFile(file.stream)
    entries = [entry for entry in archive.infolist() if not entry.is_dir()]
    file.budget.record_usage(member_count=len(entries))
    file.budget.check_limits(sum(entry.file_size for entry in entries))

    def open_entry(entry: zipfile.ZipInfo) -> IO[bytes]:
        check_member(entry)
        return archive.open(entry)

    return [Member(_normalize_member_name(_decode_zip_name(entry)), partial(open_entry, entry)) for entry in entries]


def _decode_zip_name(entry: zipfile.ZipInfo) -> str:
    """Decode the name of `entry`. Without the UTF-8 flag, macOS still writes UTF-8 and Russian Windows writes CP866."""
    if entry.flag_bits & _UTF8_NAME_FLAG:
        return entry.filename
    try:
        return entry.filename.encode("cp437").decode()
    except UnicodeDecodeError:
        return entry.filename.encode("cp437").decode("cp866")
    except UnicodeEncodeError:  # zipfile has already decoded the name from the Unicode Path extra field
        return entry.filename


def _list_tar_members(file: InputFile) -> list[Member]:
    archive = tarfile.TarFile(fileobj=file.stream, encoding="utf-8", errors="replace")
    members = []
    for entry in archive:
        file.budget.record_usage(member_count=1)
        if entry.isfile():
            members.append(
                Member(
                    _normalize_member_name(entry.name),
                    cast(Callable[[], IO[bytes]], partial(archive.extractfile, entry)),
                )
            )
    return members


def _normalize_member_name(name: str) -> str:
    return "/".join(part for part in name.replace("\\", "/").split("/") if part not in ("", ".", ".."))
