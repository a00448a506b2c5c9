"""Decoding of input files, with encoding detection."""

import codecs
import io
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import IO

import chardet
from chardet.registry import lookup_encoding

from slovnik.core.documents import UnreadableFileError
from slovnik.core.errors import SlovnikError

_UNICODE_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# Settings and lists are often English with a Russian word or two, which chardet would detect as Windows-1252.
CONFIG_ENCODINGS = (*_UNICODE_ENCODINGS, "cp1251", "koi8-r", "cp866")
_TEXT_ENCODINGS = (*CONFIG_ENCODINGS, "cp1252")
_MIXED_ALPHABETS = re.compile("[A-Za-z][\u0400-\u04ff]|[\u0400-\u04ff][A-Za-z]")
_DECLARED_ENCODING = re.compile(rb"""<(?:meta|\?xml)\b[^<>]{0,200}?(?:charset|encoding) ?= ?["']?([\w-]{1,30})""", re.I)
_DECLARATION_BYTES = 4096
_SAMPLE_BYTES = 200_000
# A UTF-8 file with a corrupt byte is detected as KOI8-R, but with a confidence far below this.
_MIN_CONFIDENCE = 0.003
_REMEDY = "save it as UTF-8, or state its encoding"


@contextmanager
def decode_stream(
    stream: IO[bytes], encoding: str | None = None, candidate_encodings: Sequence[str] = _TEXT_ENCODINGS
) -> Iterator[io.TextIOWrapper]:
    """Yield `stream` as text with universal newlines and no byte order mark. `stream` stays open."""
    codec_name = _get_codec_name(encoding or _detect_encoding(stream, candidate_encodings))
    text_stream = io.TextIOWrapper(stream, codec_name)
    try:
        with wrap_decode_errors(codec_name):
            text_stream.seek(0)
            if text_stream.read(1) != "\ufeff":
                text_stream.seek(0)
            yield text_stream
    finally:
        if not stream.closed:
            text_stream.detach()


@contextmanager
def wrap_decode_errors(encoding: str) -> Iterator[None]:
    try:
        yield
    except UnicodeError as error:
        raise UnreadableFileError(f"the file is not valid {encoding} text; {_REMEDY}") from error


@contextmanager
def open_input(path: Path) -> Iterator[IO[bytes]]:
    """Open `path` in binary mode. An I/O or format error is raised as a `SlovnikError` prefixed with `path`."""
    try:
        with path.open("rb") as stream:
            yield stream
    except OSError as error:
        raise SlovnikError(f"{path}: {error.strerror}; check the file's name and permissions") from error
    except UnreadableFileError as error:
        raise SlovnikError(f"{path}: {error}") from error


def read_text(path: Path, encoding: str | None = None) -> str:
    """Read a text file into memory. If `encoding` is None, it is detected."""
    with open_input(path) as stream, decode_stream(stream, encoding) as text_stream:
        return text_stream.read()


def read_config_text(path: Path) -> str:
    """Read a settings, curation or list file. Raise if a legacy encoding yields a mixed-script word."""
    with open_input(path) as stream, decode_stream(stream, candidate_encodings=CONFIG_ENCODINGS) as text_stream:
        content = text_stream.read()
        if is_legacy_encoding(text_stream.encoding) and (match := _MIXED_ALPHABETS.search(content)):
            line_number = content.count("\n", 0, match.start()) + 1
            raise UnreadableFileError(
                f"line {line_number} mixes alphabets when read as {text_stream.encoding}; save it as UTF-8"
            )
        return content


def is_legacy_encoding(codec_name: str) -> bool:
    """Return whether `codec_name` is set and is not a Unicode encoding."""
    return bool(codec_name) and not codec_name.startswith("utf")


def _detect_encoding(stream: IO[bytes], candidate_encodings: Sequence[str]) -> str:
    stream.seek(0)
    sample = stream.read(_SAMPLE_BYTES)
    detection = chardet.detect(
        sample, include_encodings=[*candidate_encodings, *_list_declared_encodings(sample)], no_match_encoding=None
    )
    if detection["encoding"] is None or detection["confidence"] < _MIN_CONFIDENCE:
        raise UnreadableFileError(f"the file is binary, corrupt or in an unknown encoding; {_REMEDY}")
    return "utf-8" if detection["encoding"] == "ascii" else detection["encoding"]


def _list_declared_encodings(sample: bytes) -> list[str]:
    """Return the encoding that HTML or XML declares. chardet honours a declaration only if it names a candidate.

    Latin-1 is excluded: browsers read it as Windows-1252, and editors write it as a default whatever the content.
    """
    match = _DECLARED_ENCODING.search(sample, 0, _DECLARATION_BYTES)
    encoding = match and lookup_encoding(match[1].decode())
    return [encoding] if encoding and encoding != "iso8859-1" else []


def _get_codec_name(encoding: str) -> str:
    try:
        "".encode(encoding)
        return codecs.lookup(encoding).name
    except LookupError as error:
        raise UnreadableFileError(
            f"«{encoding}» is not an encoding; use a name such as utf-8 or windows-1251"
        ) from error
