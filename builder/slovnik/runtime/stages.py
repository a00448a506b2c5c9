"""Cached execution of analysis stages. `pipeline.py` defines their order."""

import dataclasses
import threading
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, get_type_hints

import numpy as np
import pandas as pd
import pyarrow as pa

from slovnik.core.arrow_files import map_table, write_table
from slovnik.runtime.cache import Cache, compute_cache_key
from slovnik.runtime.memory import release_memory
from slovnik.runtime.progress import Progress
from slovnik.runtime.workers import Workers


@dataclasses.dataclass(frozen=True)
class CachedResult[Tables]:
    """A cached dataclass of tables and arrays. Pickles as a path; workers memory-map the columns."""

    result_type: type[Tables]
    directory: Path

    def __reduce__(self) -> tuple[Any, ...]:
        return CachedResult, (self.result_type, self.directory)

    @cached_property
    def tables(self) -> Tables:
        """The memoized result of `load`."""
        return self.load()

    def load(self) -> Tables:
        return self.result_type(
            **{
                name: self._load_field(name, field_type)
                for name, field_type in get_type_hints(self.result_type).items()
            }
        )

    def _load_field(self, name: str, field_type: Any) -> Any:
        if field_type not in (pd.DataFrame, pa.Table):
            return np.load(self.directory / f"{name}.npy", mmap_mode="r")
        table = map_table(self.directory / f"{name}.arrow")
        return table if field_type is pa.Table else table.to_pandas()


class StageRunner:
    """Thread-safe: concurrent requests for one stage compute it once."""

    def __init__(self, cache: Cache, version: str, progress: Progress) -> None:
        self.cache, self.version, self.progress = cache, version, progress
        self._locks: dict[str, threading.Lock] = defaultdict(threading.Lock)
        self._results: dict[str, CachedResult[Any]] = {}
        self.computed_labels: set[str] = set()
        self._thread_state = threading.local()

    def delegate_stages(self, workers: Workers) -> None:
        """Make each stage that the calling thread runs from now on one task, merges included.

        The task goes to the stage's own `Workers` argument, or to `workers` if it has none.
        """
        self._thread_state.workers = workers

    def run_stage[Tables](self, label: str, function: Callable[..., Tables], *arguments: Any) -> CachedResult[Tables]:
        """Return the cached result of `function(*arguments)`, computing it on a cache miss.

        The key covers the function's name and every argument except `Workers`. A `CachedResult` argument is loaded.
        """
        result_type = get_type_hints(function)["return"]
        stage = result_type.__name__.lower()
        key_parts = [_get_key_part(argument) for argument in arguments if not isinstance(argument, Workers)]
        key = compute_cache_key(self.version, function.__module__, function.__qualname__, key_parts)

        def write_result(directory: Path) -> None:
            self.computed_labels.add(label)
            with self.progress.report_stage(label):
                if default_workers := getattr(self._thread_state, "workers", None):
                    workers = next((item for item in arguments if isinstance(item, Workers)), default_workers)
                    inline_arguments = [
                        argument.create_inline_view() if isinstance(argument, Workers) else argument
                        for argument in arguments
                    ]
                    workers.submit(_write_result, function, inline_arguments, directory).result()
                else:
                    _write_result(function, arguments, directory)
                    release_memory()

        with self._locks[stage]:
            if stage + key not in self._results:
                self._results[stage + key] = CachedResult(
                    result_type, self.cache.get_or_create(stage, key, write_result)
                )
        return self._results[stage + key]


def _write_result(function: Callable[..., Any], arguments: Sequence[Any], directory: Path) -> None:
    result = function(*(argument.load() if isinstance(argument, CachedResult) else argument for argument in arguments))
    for name, value in vars(result).items():
        if isinstance(value, pd.DataFrame | pa.Table):
            write_table(directory / f"{name}.arrow", value)
        else:
            np.save(directory / f"{name}.npy", value)


def _get_key_part(argument: Any) -> Any:
    """Identify a corpus or a `CachedResult` by its directory name, which is its cache key."""
    return argument.directory.name if hasattr(argument, "directory") else argument
