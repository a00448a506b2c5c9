"""The stage result cache. A key covers every input of its result, so the directory is safe to delete."""

import dataclasses
import hashlib
import json
import shutil
import uuid
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from pydantic import BaseModel
from zlib_ng import zlib_ng

CHECKSUM_FILE = "seal.json"
TEMP_PREFIX = "unfinished-"
MAX_UNUSED_BYTES = 250_000_000
"""The size limit, per stage, for entries that the last command did not use."""
MIN_ENTRY_BYTES = 2_000_000


def hash_file(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:32]


def compute_cache_key(*parts: Any) -> str:
    """Hash `parts`: JSON values, settings, dataclasses and paths.

    A path is hashed by content and raises `FileNotFoundError` if missing. Pass an optional one through
    `get_existing_path`.
    """
    return hashlib.sha256(json.dumps(parts, default=_serialize_value).encode()).hexdigest()[:32]


def get_existing_path(path: Path | None) -> Path | None:
    """Return `path`, or None if it does not exist."""
    return path if path and path.exists() else None


def _serialize_value(value: Any) -> Any:
    if isinstance(value, Path):
        if value.is_dir():
            files = (path for path in sorted(value.rglob("*")) if path.is_file() and "__pycache__" not in path.parts)
            return {path.relative_to(value).as_posix(): hash_file(path) for path in files}
        return hash_file(value)
    if isinstance(value, BaseModel):
        return dict(value)
    return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}


@dataclasses.dataclass(frozen=True)
class Cache:
    directory: Path
    used_keys: dict[str, set[str]] = dataclasses.field(default_factory=dict)
    """The keys that this process has requested, by stage."""

    def __reduce__(self) -> tuple[Any, ...]:
        return Cache, (self.directory,)

    def find_entry(self, stage: str, key: str) -> Path | None:
        """Return the directory of `key` in `stage`, or None if it is absent or fails its checksums."""
        entry = self.directory / stage / key
        self.used_keys.setdefault(stage, set()).add(key)
        try:
            if json.loads((entry / CHECKSUM_FILE).read_bytes()) == _compute_checksums(entry):
                entry.touch()
                return entry
        except (OSError, ValueError):
            pass
        return None

    def get_or_create(self, stage: str, key: str, write: Callable[[Path], object]) -> Path:
        """Return the directory of `key` in `stage`. On a cache miss, `write(directory)` populates it first."""
        if existing_entry := self.find_entry(stage, key):
            return existing_entry
        entry = self.directory / stage / key
        temp_directory = self.create_temp_directory()
        try:
            write(temp_directory)
            (temp_directory / CHECKSUM_FILE).write_text(json.dumps(_compute_checksums(temp_directory)), "utf-8")
            if not self.find_entry(stage, key):
                shutil.rmtree(entry, ignore_errors=True)
                entry.parent.mkdir(exist_ok=True)
                self._commit_entry(temp_directory, stage, key)
        finally:
            shutil.rmtree(temp_directory, ignore_errors=True)
        return entry

    def _commit_entry(self, temp_directory: Path, stage: str, key: str) -> None:
        try:
            temp_directory.rename(self.directory / stage / key)
        except OSError:
            # Another process may have committed the same entry concurrently.
            if not self.find_entry(stage, key):
                raise

    def iter_keys(self, stage: str) -> Iterator[str]:
        return (entry.name for entry in sorted((self.directory / stage).glob("*")))

    def get_last_access_time(self, stage: str) -> float:
        return max((entry.stat().st_mtime for entry in (self.directory / stage).glob("*")), default=0)

    def create_temp_directory(self) -> Path:
        directory = self.directory / f"{TEMP_PREFIX}{uuid.uuid4().hex}"
        directory.mkdir(parents=True)
        gitignore_path = self.directory / ".gitignore"
        if not gitignore_path.exists():
            gitignore_path.write_text("*\n", "utf-8")
        return directory

    def prune_entries(self, stage: str, retained_keys: set[str]) -> None:
        """Evict the least recently used entries outside `retained_keys`, down to `MAX_UNUSED_BYTES`."""
        remaining_bytes = MAX_UNUSED_BYTES
        for entry in sorted((self.directory / stage).glob("*"), key=lambda entry: -entry.stat().st_mtime):
            if entry.name not in retained_keys:
                remaining_bytes -= max(sum(file.stat().st_size for file in entry.glob("*")), MIN_ENTRY_BYTES)
                if remaining_bytes < 0:
                    shutil.rmtree(entry, ignore_errors=True)

    def clear(self) -> None:
        for directory in self.directory.glob("*/"):
            if not directory.name.startswith(TEMP_PREFIX):
                shutil.rmtree(directory)

    def remove_temp_directories(self) -> None:
        """Delete the temporary directories of killed processes. The caller must hold the cache lock."""
        for directory in self.directory.glob(f"{TEMP_PREFIX}*"):
            shutil.rmtree(directory, ignore_errors=True)


def compute_checksum(path: Path) -> int:
    """Return the CRC-32 of the file at `path`, which detects a change many times faster than `hash_file`."""
    checksum = 0
    with path.open("rb") as file:
        while block := file.read(1 << 20):
            checksum = zlib_ng.crc32(block, checksum)
    return checksum


def _compute_checksums(directory: Path) -> dict[str, int]:
    return {path.name: compute_checksum(path) for path in sorted(directory.iterdir()) if path.name != CHECKSUM_FILE}
