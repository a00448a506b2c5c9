"""Executors for per-shard tasks: the current process, a process pool or a Dask cluster."""

import os
import pickle
import threading
import uuid
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from importlib import import_module
from pathlib import Path
from typing import Any

from slovnik.core.errors import SlovnikError
from slovnik.runtime.memory import clear_caches, register_cache
from slovnik.runtime.process_pool import RestartablePool, SharedPool
from slovnik.runtime.settings import MachineSettings
from slovnik.runtime.sources import Workload

WORKER_MEMORY_MB = 700
MAX_JOBS = 16
MAX_SHARED_JOBS = 4
"""With more, the merges of a large corpus keep the main process busy, so it runs no task."""
MIN_RESTART_WORDS = 2_000_000
MIN_SPILL_BYTES = 100_000


@dataclass(frozen=True)
class Workers:
    """Submitted functions must be importable and their arguments small: pass paths, not tables."""

    temp_directory: Path
    """Writable by every worker, and deleted when the command ends."""
    executor: Executor | None = None
    jobs: int = 1
    counting_memory_mb: int = 500
    queue_semaphore: threading.Semaphore | None = None
    """Bounds the number of pending tasks, if set."""

    def limit_pending_tasks(self) -> "Workers":
        """Return a view of the same executor whose callers share a limit of `jobs + 1` pending tasks."""
        return replace(self, queue_semaphore=threading.Semaphore(self.jobs + 1))

    def submit[Result](self, function: Callable[..., Result], *arguments: Any) -> Future[Result]:
        if self.executor and (semaphore := self.queue_semaphore):
            with ExitStack() as stack:
                stack.enter_context(semaphore)
                future = self.executor.submit(function, *arguments)
                stack.pop_all()
            future.add_done_callback(lambda _: semaphore.release())
            return future
        if self.executor:
            return self.executor.submit(function, *arguments)
        completed_future: Future[Result] = Future()
        completed_future.set_result(function(*arguments))
        return completed_future

    def start_phase(self, modules: Iterable[str], previous_word_count: int = 0) -> None:
        """Import `modules` in the workers asynchronously, ahead of the next phase.

        If `previous_word_count` reaches `MIN_RESTART_WORDS`, first free the caches of the previous phase.
        """
        is_restart = previous_word_count >= MIN_RESTART_WORDS
        if is_restart and isinstance(self.executor, RestartablePool | SharedPool):
            self.executor.restart_processes()
        self.broadcast_task(_import_modules, modules)
        if is_restart:
            clear_caches()

    def broadcast_task(self, function: Callable[..., object], *arguments: Any) -> None:
        """Submit `function(*arguments)` once per worker process and discard the futures. Use it only to warm caches."""
        workers = self.exclude_own_process()
        for _ in range(workers.jobs if workers.executor else 0):
            workers.submit(function, *arguments)

    def exclude_own_process(self) -> "Workers":
        """Return a view that sends every task to a worker process, where `start_phase` has had its effect."""
        if isinstance(self.executor, SharedPool):
            return replace(self, executor=self.executor.processes, jobs=self.jobs - 1)
        return self

    def create_inline_view(self) -> "Workers":
        """Return the `Workers` to pass to a task, which runs its own subtasks inline."""
        return Workers(self.temp_directory, counting_memory_mb=self.counting_memory_mb)

    def map[Result](self, function: Callable[[Any], Result], items: Iterable[Any]) -> Iterator[Result]:
        """Yield `function(item)` in input order. Prefetch is bounded, to limit memory and share the workers."""
        pending: deque[Future[Result]] = deque()
        if self.executor and len(pickled_function := pickle.dumps(function)) >= MIN_SPILL_BYTES:
            # Spill the function to disk; otherwise its bound lookup tables are pickled again for each item.
            path = self.temp_directory / f"{uuid.uuid4().hex}.function"
            path.write_bytes(pickled_function)
            function = partial(_call_pickled_function, path)
        for item in items:
            pending.append(self.submit(function, item))
            if len(pending) > (4 * self.jobs if self.executor else 0):
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()


@contextmanager
def start_workers(machine: MachineSettings, temp_directory: Path, workload: Workload) -> Iterator[Workers]:
    """Start the executor that `machine` configures. A tiny `workload` gets none unless `machine.jobs` is set."""
    max_jobs_in_memory = max(1, machine.memory_mb // WORKER_MEMORY_MB - 1)
    jobs = machine.jobs or (
        1 if workload is Workload.TINY else min(os.process_cpu_count() or 1, max_jobs_in_memory, MAX_JOBS)
    )
    executor: Executor | None = None
    with ExitStack() as stack:
        if machine.scheduler:
            client = stack.enter_context(_connect_to_scheduler(machine.scheduler))
            executor, jobs = client.get_executor(pure=False), max(1, sum(client.nthreads().values()))
        elif jobs > 1:
            is_shared = jobs <= MAX_SHARED_JOBS or workload is not Workload.LARGE
            executor = SharedPool(jobs) if is_shared else RestartablePool(jobs)
            stack.callback(executor.shutdown, cancel_futures=True)
        yield Workers(temp_directory.resolve(), executor, jobs, machine.memory_mb // 4)


PoolFactory = Callable[[MachineSettings, Path, Workload], AbstractContextManager[Workers]]
"""`start_workers`, or `PersistentPool.acquire_pool`."""


class PersistentPool:
    """Reuses worker processes across builds, with their imported modules and loaded models."""

    def __init__(self) -> None:
        self._stack = ExitStack()
        self._workers: Workers | None = None
        self._configuration: tuple[MachineSettings, Workload] | None = None

    @contextmanager
    def acquire_pool(self, machine: MachineSettings, temp_directory: Path, workload: Workload) -> Iterator[Workers]:
        if not self._workers or self._configuration != (machine, workload) or not _is_alive(self._workers):
            self.close()
            self._configuration = machine, workload
            self._workers = self._stack.enter_context(start_workers(machine, temp_directory, workload))
        try:
            yield replace(self._workers, temp_directory=temp_directory.resolve())
        except BaseException:
            # The workers may still be running tasks of the failed build.
            self.close()
            raise

    def close(self) -> None:
        self._workers = None
        self._stack.close()


def _is_alive(workers: Workers) -> bool:
    try:
        workers.broadcast_task(int)
    except BrokenExecutor:
        return False
    return True


def _call_pickled_function(path: Path, item: Any) -> Any:
    return _load_pickled_function(path)(item)


@register_cache
@lru_cache(maxsize=4)
def _load_pickled_function(path: Path) -> Any:
    return pickle.loads(path.read_bytes())


def _import_modules(modules: Iterable[str]) -> None:
    for module in modules:
        import_module(module)


def _connect_to_scheduler(scheduler: str) -> Any:
    try:
        from distributed import Client
    except ImportError:
        raise SlovnikError("machine.scheduler needs Dask. Install slovnik with its `cluster` extra.") from None
    try:
        return Client(scheduler, timeout=10, set_as_default=False)
    except (OSError, ValueError) as error:
        raise SlovnikError(
            f"Cannot connect to a Dask scheduler at {scheduler} ({error}). Start one, or remove machine.scheduler."
        ) from None
