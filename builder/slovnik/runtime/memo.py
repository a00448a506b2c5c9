"""The results of slow functions of single words, carried from one build to the next."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import msgspec


class Memo:
    """Named tables of strings. A value must depend only on its key, its table's name and the version of the code."""

    def __init__(self, saved_files: Sequence[Path] = ()) -> None:
        self.saved_files = saved_files
        """The files that `save_tables` wrote in the previous build."""
        self._tables: dict[str, dict[str, str]] = {}

    def get_table(self, name: str) -> dict[str, str]:
        """Return the table `name`, to which the caller adds the values that it lacks."""
        if name not in self._tables:
            saved_table = self._saved_tables.get(name)
            self._tables[name] = msgspec.msgpack.decode(saved_table) if saved_table else {}
        return self._tables[name]

    def save_tables(self, path: Path) -> None:
        """Write the tables that were requested since the last call, and release them."""
        tables, self._tables = self._tables, {}
        path.write_bytes(msgspec.msgpack.encode(tables))

    @cached_property
    def _saved_tables(self) -> dict[str, msgspec.Raw]:
        decoder = msgspec.msgpack.Decoder(dict[str, msgspec.Raw])
        return {name: table for path in self.saved_files for name, table in decoder.decode(path.read_bytes()).items()}


@dataclass(frozen=True)
class MemoFiles:
    """Where the processes of a build read and write their memos."""

    version: str
    saved_files: Sequence[Path]
    output_directory: Path

    @classmethod
    def from_directories(cls, version: str, saved_directory: Path | None, output_directory: Path) -> "MemoFiles":
        """Files in `saved_directory` of another `version` are ignored."""
        saved_files = sorted(saved_directory.glob(f"memo-{version}-*")) if saved_directory else []
        return cls(version, tuple(saved_files), output_directory)

    def get_output_path(self, part_number: int) -> Path:
        return self.output_directory / f"memo-{self.version}-{part_number}"

    def move_outputs(self, directory: Path) -> None:
        for path in self.output_directory.glob(f"memo-{self.version}-*"):
            path.rename(directory / path.name)
