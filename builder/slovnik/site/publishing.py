"""Site publication: stage the changed files, replace each by atomic rename, and delete obsolete files last."""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, lru_cache
from pathlib import Path, PurePosixPath
from typing import NamedTuple

import msgspec
from filelock import FileLock
from zlib_ng import zlib_ng

from slovnik.core.errors import SlovnikError
from slovnik.core.output_files import SiteFile
from slovnik.runtime.sources import SITE_MARKER

MARKER_HEADER = "# slovnik made the files listed here, and replaces or deletes no others."
IGNORED_NAMES = {".git", ".DS_Store"}
"""A directory that contains only these names counts as empty."""
RENAMING_THREADS = 16


class SiteSource(StrEnum):
    """The kind of input that a site was built from. The first line of `SITE_MARKER` ends with the value."""

    PROJECT = "Source: a project."
    CONFIGURED_TEXTS = "Source: texts and a configuration."
    TEXTS = "Source: texts."


class StagedFile(NamedTuple):
    path: str
    size: int
    is_changed: bool
    checksum: int = 0
    input_key: str = ""
    """A digest of everything that the content depends on, if the file's renderer computes one."""


@dataclass(frozen=True)
class Staging:
    site_directory: Path
    source: SiteSource
    manifest_file: Path | None = None
    """The `StagedFile` of each published file, if it is cached and no file has been touched since."""

    @cached_property
    def directory(self) -> Path:
        """A sibling of `site_directory`, because a rename cannot cross file systems."""
        return self.site_directory.with_name(f".{self.site_directory.name}.staging")

    def find_unchanged_file(self, path: str, input_key: str) -> StagedFile | None:
        """Return the published file at `path` if it was rendered from the inputs with `input_key`."""
        published_file = _read_manifest(self.manifest_file).get(path)
        return published_file if published_file and published_file.input_key == input_key else None

    def stage_files(self, files: Iterable[SiteFile]) -> list[StagedFile]:
        staged_files, created_directories, is_new_site = [], set(), not self.site_directory.exists()
        published_files = _read_manifest(self.manifest_file)
        for path, content in files:
            checksum = zlib_ng.crc32(content)
            is_changed = (
                is_new_site
                or (path in published_files and published_files[path].checksum != checksum)
                or not _has_content(self.site_directory / path, content)
            )
            if is_changed:
                if (parent_directory := path.rpartition("/")[0]) not in created_directories:
                    (self.directory / parent_directory).mkdir(parents=True, exist_ok=True)
                    created_directories.add(parent_directory)
                (self.directory / path).write_bytes(content)
            staged_files.append(StagedFile(path, len(content), is_changed, checksum))
        return staged_files

    def publish_files(self, staged_files: Sequence[StagedFile]) -> None:
        previous_paths, current_paths = read_published_files(self.site_directory), {file.path for file in staged_files}
        if not self.site_directory.exists():
            self._write_marker(current_paths, self.directory)
            self.directory.rename(self.site_directory)
            return
        # Record new paths before writing them, so that an interrupted build leaves no untracked file.
        self._write_marker(current_paths | previous_paths, self.site_directory)
        changed_paths = sorted({file.path for file in staged_files if file.is_changed})
        for parent in {path.rpartition("/")[0] for path in changed_paths}:
            (self.site_directory / parent).mkdir(parents=True, exist_ok=True)
        # Renames are I/O-bound. HTML is replaced last, so that the assets that it references already exist.
        with ThreadPoolExecutor(RENAMING_THREADS) as executor:
            for is_html_pass in (False, True):
                paths = [path for path in changed_paths if path.endswith(".html") == is_html_pass]
                list(
                    executor.map(
                        self._replace_files,
                        (paths[thread_index::RENAMING_THREADS] for thread_index in range(RENAMING_THREADS)),
                    )
                )
        for path in previous_paths - current_paths:
            (self.site_directory / path).unlink(missing_ok=True)
        for directory in sorted(
            {parent for path in previous_paths - current_paths for parent in PurePosixPath(path).parents}, reverse=True
        ):
            with suppress(OSError):
                (self.site_directory / directory).rmdir()
        self._write_marker(current_paths, self.site_directory)

    def _replace_files(self, paths: Iterable[str]) -> None:
        for path in paths:
            os.replace(f"{self.directory}/{path}", f"{self.site_directory}/{path}")  # noqa: PTH105, avoids Path overhead

    def _write_marker(self, paths: set[str], target_directory: Path) -> None:
        content = "\n".join([f"{MARKER_HEADER} {self.source}", *sorted(paths), ""]).encode()
        if not _has_content(target_directory / SITE_MARKER, content):
            temp_file = self.directory / f"{SITE_MARKER}.new"
            temp_file.write_bytes(content)
            temp_file.replace(target_directory / SITE_MARKER)


@contextmanager
def stage_site(site_directory: Path, source: SiteSource = SiteSource.PROJECT) -> Iterator[Staging]:
    """Holds a file lock per `site_directory`, which serializes builds even from different projects."""
    staging = Staging(site_directory.resolve(), source)
    path_digest = hashlib.sha256(bytes(staging.site_directory)).hexdigest()[:16]
    with FileLock(Path(tempfile.gettempdir(), f"slovnik-{path_digest}.lock")):
        _check_ownership(site_directory)
        shutil.rmtree(staging.directory, ignore_errors=True)
        try:
            staging.directory.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise SlovnikError(
                f"{site_directory}: cannot create the staging directory in its parent ({error.strerror}). "
                "Choose another output directory with --out."
            ) from None
        try:
            yield staging
        finally:
            shutil.rmtree(staging.directory, ignore_errors=True)


def read_published_files(site_directory: Path) -> set[str]:
    return {line for line in _read_marker(site_directory)[1:] if line and is_safe_relative_path(line)}


def read_site_source(site_directory: Path) -> SiteSource | None:
    """Return None if `site_directory` has no marker, or a legacy marker without a source."""
    return next(
        (source for header in _read_marker(site_directory)[:1] for source in SiteSource if header.endswith(source)),
        None,
    )


def _read_marker(site_directory: Path) -> list[str]:
    marker_file = site_directory / SITE_MARKER
    return marker_file.read_text("utf-8", errors="replace").splitlines() if marker_file.exists() else []


def is_safe_relative_path(path: str) -> bool:
    """Return whether `path` is relative on both POSIX and Windows and has no `..` component."""
    return not (path.startswith(("/", "\\")) or path[1:2] == ":" or ".." in path.replace("\\", "/").split("/"))


def compute_site_fingerprint(site_directory: Path) -> str:
    """Hash the path, size, mtime and ctime of the marker and of every published file."""
    digest = hashlib.sha256()
    for path in [SITE_MARKER, *sorted(read_published_files(site_directory))]:
        with suppress(OSError):
            file_stat = os.stat(f"{site_directory}/{path}")  # noqa: PTH116
            digest.update(f"{path} {file_stat.st_size} {file_stat.st_mtime_ns} {file_stat.st_ctime_ns}\n".encode())
    return digest.hexdigest()[:32]


def write_manifest(path: Path, staged_files: Iterable[StagedFile]) -> None:
    path.write_bytes(msgspec.json.encode({file.path: file._replace(is_changed=False) for file in staged_files}))


@lru_cache(maxsize=1)
def _read_manifest(path: Path | None) -> dict[str, StagedFile]:
    return msgspec.json.decode(path.read_bytes(), type=dict[str, StagedFile]) if path else {}


def _check_ownership(site_directory: Path) -> None:
    is_empty = not site_directory.exists() or (
        site_directory.is_dir() and all(path.name in IGNORED_NAMES for path in site_directory.iterdir())
    )
    if not is_empty and not (site_directory / SITE_MARKER).exists():
        raise SlovnikError(
            f"{site_directory}: slovnik did not make this directory (it is not empty and has no {SITE_MARKER}). "
            "Choose another output directory with --out, or move this one."
        )


def _has_content(path: Path, expected_content: bytes) -> bool:
    try:
        return path.stat().st_size == len(expected_content) and path.read_bytes() == expected_content
    except OSError:
        return False
