"""Detects changes to a project's inputs by polling file stats.

The stats are compared with those from the start of the last rebuild, so a file saved during a rebuild is detected,
and directories that do not exist yet or are on a network file system need no special handling.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel

from slovnik.core.errors import SlovnikError
from slovnik.core.yaml_files import read_yaml
from slovnik.runtime.project import CORPORA_DIRECTORY, Project
from slovnik.runtime.sources import Collection, list_files

FileStats = dict[Path, tuple[int, int, int]]


def list_input_paths(project: Project) -> list[Path]:
    """Return the input files and directories of `project`, excluding the curation files."""
    settings = project.settings
    paths = [path for path in _iter_paths(settings) if path not in (settings.output, settings.curation)]
    if project.is_ad_hoc:
        paths += [path for collection in project.collections for path in collection.paths]
    elif not settings.corpora:
        paths.append(project.root / CORPORA_DIRECTORY)
    if project.config_file:
        paths.append(project.config_file)
        if isinstance(stop_words_file := read_yaml(project.config_file).content.get("stop_words"), str):
            paths.append(project.root / stop_words_file)
    return paths


def read_file_stats(paths: Iterable[Path]) -> FileStats:
    file_stats = {}
    for path in paths:
        with suppress(SlovnikError):
            for file in list_files(Collection("", (path,))):
                with suppress(OSError):
                    file_stat = file.path.stat()
                    file_stats[file.path] = (file_stat.st_size, file_stat.st_mtime_ns, file_stat.st_ctime_ns)
    return file_stats


def _iter_paths(value: object) -> Iterator[Path]:
    if isinstance(value, Path):
        yield value
    elif isinstance(value, BaseModel | dict):
        for nested_value in dict(value).values():
            yield from _iter_paths(nested_value)
