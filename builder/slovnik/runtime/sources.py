"""Discovery of the source files of each corpus."""

import os
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from slovnik.core.errors import SlovnikError
from slovnik.core.messages import Message
from slovnik.core.tables import is_metadata_table
from slovnik.runtime.cache import compute_cache_key, hash_file

SYSTEM_FILES = {"thumbs.db", "desktop.ini", "__macosx"}
SITE_MARKER = ".slovnik-site"


@dataclass(frozen=True)
class Collection:
    """The files and directories of one named corpus."""

    name: str
    paths: tuple[Path, ...]
    encoding: str | None = None
    text_column: str | None = None


@dataclass(frozen=True)
class SourceFile:
    corpus: str
    name: str
    """The path relative to the corpus root. The site never shows more of the path."""
    path: Path
    encoding: str | None
    text_column: str | None


def build_collections(texts: Sequence[Path]) -> tuple[Collection, ...]:
    """Return a collection for each directory in `texts`, and one for all its regular files."""
    for path in texts:
        if not path.exists():
            raise SlovnikError(
                Message("missing_texts", "{path}: no such file or directory. Check the path.", path=path)
            )
    paths = sorted({path.resolve() for path in texts if not _is_site(path)})
    if not paths:
        raise SlovnikError(f"{texts[0]}: this is a site that slovnik built. Pass the source texts instead.")
    files = tuple(path for path in paths if not path.is_dir())
    groups: list[tuple[Path, tuple[Path, ...]]] = [(path, (path,)) for path in paths if path.is_dir()]
    if files:
        groups.append((files[0] if len(files) == 1 else _get_common_directory(files), files))
    names = [
        _normalize_filename(location.name if location.is_dir() else location.stem) or "texts" for location, _ in groups
    ]
    return tuple(
        Collection(name if names.count(name) == 1 else f"{name} {names[: index + 1].count(name)}", group)
        for index, (name, (_, group)) in enumerate(zip(names, groups, strict=True))
    )


def find_collections(directory: Path) -> tuple[Collection, ...]:
    """Return the collections in a project's corpora `directory`, excluding its README."""
    texts = [path for path in directory.glob("*") if _is_visible(path.name) and path.stem.lower() != "readme"]
    if not texts:
        raise SlovnikError(
            Message(
                "no_texts",
                "{path}: no texts found. Add them to this directory, or list them under «corpora:».",
                path=directory,
            )
        )
    return build_collections(texts)


def find_shared_metadata(directory: Path, collections: Sequence[Collection]) -> tuple[Collection, ...]:
    """Return a collection of the metadata tables directly in `directory` that no corpus of `collections` includes."""
    roots = [path.resolve() for collection in collections for path in collection.paths]
    tables = tuple(
        path
        for path in sorted(directory.glob("*"))
        if is_metadata_table(path) and not any(map(path.resolve().is_relative_to, roots))
    )
    return (Collection("metadata", tables),) if tables else ()


def list_files(collection: Collection) -> list[SourceFile]:
    paths = [path.resolve() for path in collection.paths]
    root = paths[0] if paths[0].is_dir() else _get_common_directory(paths)
    files = (
        SourceFile(
            collection.name,
            _normalize_filename(file.relative_to(root).as_posix()),
            file,
            collection.encoding,
            collection.text_column,
        )
        for path in paths
        for file in (_walk_directory(path, {path}) if path.is_dir() else [path])
    )
    return sorted(files, key=lambda file: file.name)


def compute_fingerprint(file: SourceFile) -> str:
    """Hash the content, name and reader options of `file`."""
    try:
        content = hash_file(file.path) if file.path.is_file() else "not a file"
    except OSError as error:
        content = str(error.strerror)
    return compute_cache_key(content, file.name, file.encoding, file.text_column)


class Workload(Enum):
    """How the work on a corpus is divided. The value is the minimum total size of its files, in bytes."""

    TINY = 0
    """Starting a worker process costs more than it saves."""
    SMALL = 150_000
    LARGE = 15_000_000


def classify_workload(files: Iterable[SourceFile]) -> Workload:
    byte_count = sum(file.path.stat().st_size for file in files if file.path.is_file())
    return [workload for workload in Workload if byte_count >= workload.value][-1]


def has_changed_since(timestamp: float, files: Iterable[SourceFile]) -> bool:
    """Whether the ctime of any of `files` is after `timestamp`. A heuristic for preloading, not for cache keys."""
    return any(file.path.stat().st_ctime > timestamp for file in files if file.path.is_file())


def _walk_directory(directory: Path, visited: set[Path]) -> Iterator[Path]:
    try:
        children = sorted(child for child in directory.iterdir() if _is_visible(child.name))
    except OSError as error:
        raise SlovnikError(
            f"{directory}: {error.strerror}. Make the directory readable, or move it out of the corpus."
        ) from None
    for child in children:
        if not child.is_dir():
            yield child
        elif child.resolve() not in visited and not _is_site(child):
            visited.add(child.resolve())
            yield from _walk_directory(child, visited)


def _is_site(path: Path) -> bool:
    return (path / SITE_MARKER).exists()


def _is_visible(name: str) -> bool:
    return not name.startswith((".", "~$")) and name.lower() not in SYSTEM_FILES


def _get_common_directory(files: Sequence[Path]) -> Path:
    return Path(os.path.commonpath([file.parent for file in files]))


def _normalize_filename(name: str) -> str:
    """Return `name` as valid NFC text: macOS decomposes «й», and a filename may contain non-UTF-8 bytes."""
    return unicodedata.normalize("NFC", os.fsencode(name).decode("utf-8", "replace"))
