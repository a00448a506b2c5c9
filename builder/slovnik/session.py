"""The resources that an open project holds between API calls: its location, its settings and its worker pool."""

from __future__ import annotations

import csv
import logging
import threading
import weakref
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from importlib import import_module
from typing import TYPE_CHECKING, Any

from slovnik.core.errors import SlovnikError
from slovnik.pipeline import Pipeline, open_pipeline
from slovnik.runtime.progress import Progress
from slovnik.runtime.project import Project, validate_overrides
from slovnik.runtime.workers import PersistentPool

if TYPE_CHECKING:
    from slovnik.dictionary.dictionary import Dictionary


class LoggingProgress(Progress):
    """Sends each distinct warning once to the logger `slovnik`."""

    def __init__(self) -> None:
        self._logged_messages: set[str] = set()

    def warn(self, message: str) -> None:
        if message not in self._logged_messages:
            self._logged_messages.add(message)
            logging.getLogger("slovnik").warning("%s", message)


class Session:
    """Holds the cache lock only during a call, so an open project blocks neither a command nor another session."""

    def __init__(
        self,
        load_project: Callable[[Mapping[str, Any]], Project],
        overrides: Mapping[str, Any],
        progress: Progress | None = None,
        limit_threads: bool = True,
    ) -> None:
        """`load_project(overrides)` runs for each call, so that every call sees the current files.

        `limit_threads` makes BLAS single-threaded during a call, as `configure_process` does for a whole process.
        """
        self._limit_threads = limit_threads
        self._load_project, self._overrides = load_project, overrides
        self.progress = progress or LoggingProgress()
        self._pool, self._lock = PersistentPool(), threading.Lock()
        self._finalizer = weakref.finalize(self, self._pool.close)
        self._cached_dictionary: tuple[str, Dictionary] | None = None

    def load_project(self, overrides: Mapping[str, Any] | None = None) -> Project:
        """The values of `overrides` other than None take precedence over those of the session."""
        call_overrides = {name: value for name, value in (overrides or {}).items() if value is not None}
        return self._load_project({**self._overrides, **validate_overrides(call_overrides)})

    @contextmanager
    def open_pipeline(self, overrides: Mapping[str, Any] | None = None) -> Iterator[Pipeline]:
        with self._lock:
            if not self._finalizer.alive:
                raise SlovnikError("The project is closed. Open it again with open_project or open_texts.")
            project = self.load_project(overrides)
            with (
                _scope_global_state(self._limit_threads),
                open_pipeline(project, self.progress, self._pool.acquire_pool) as pipeline,
            ):
                yield pipeline

    def get_dictionary(self, pipeline: Pipeline) -> Dictionary:
        """Return the dictionary of `pipeline`, reusing the previous instance if no input has changed."""
        # Requesting the results restores any cache entry that another process evicted and the dictionary still reads.
        result_by_name = dict(pipeline.iter_results())
        site_key = pipeline.context.compute_site_key(pipeline.curation)
        if not self._cached_dictionary or self._cached_dictionary[0] != site_key:
            self._cached_dictionary = site_key, pipeline.build_dictionary(result_by_name)
        return self._cached_dictionary[1]

    def close(self) -> None:
        with self._lock:
            self._cached_dictionary = None
            self._finalizer()


@contextmanager
def _scope_global_state(limit_threads: bool) -> Iterator[None]:
    """On exit, restore the limit that reading a CSV file raises and, with `limit_threads`, the BLAS thread count."""
    with ExitStack() as stack:
        stack.callback(csv.field_size_limit, csv.field_size_limit())
        if limit_threads:
            from threadpoolctl import threadpool_limits

            import_module("scipy.linalg")  # loads the BLAS libraries of NumPy and SciPy; only loaded ones are limited
            stack.enter_context(threadpool_limits(1))
        yield
