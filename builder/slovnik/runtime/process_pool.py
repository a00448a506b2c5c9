"""A pool of worker processes that never import the caller's main module, so a script needs no `__main__` guard."""

import atexit
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from importlib.machinery import ModuleSpec
from multiprocessing.context import SpawnContext, SpawnProcess
from typing import Any

from slovnik.runtime.process_setup import configure_process

PROCESS_START_SECONDS = 1.5
"""About the time that a new worker needs for its imports, so a shorter wait does not justify starting one."""
_MAIN_SPEC_LOCK = threading.Lock()


class _WorkerProcess(SpawnProcess):
    def start(self) -> None:
        # `multiprocessing` runs the main module again in the child, unless the name in its spec is `__main__`.
        main_module = sys.modules["__main__"]
        with _MAIN_SPEC_LOCK:
            original_spec, main_module.__spec__ = getattr(main_module, "__spec__", None), ModuleSpec("__main__", None)
            try:
                super().start()
            finally:
                main_module.__spec__ = original_spec


class _WorkerContext(SpawnContext):
    Process = _WorkerProcess


class RestartablePool(Executor):
    def __init__(self, jobs: int) -> None:
        self._create_executor = partial(ProcessPoolExecutor, jobs, _WorkerContext(), _initialize_worker)
        self._executor = self._create_executor()
        self._jobs, self._pending_count = jobs, 0
        self.is_started = False
        """Processes start with the first task."""
        self.condition = threading.Condition()
        """Notified when a task ends."""

    @property
    def has_idle_process(self) -> bool:
        return self._pending_count < self._jobs

    def submit[Result](self, fn: Callable[..., Result], /, *args: Any, **kwargs: Any) -> Future[Result]:
        # Not under `condition`: a broken executor holds its own lock while it calls `_end_task`.
        future = self._executor.submit(fn, *args, **kwargs)
        with self.condition:
            self.is_started = True
            self._pending_count += 1
        future.add_done_callback(self._end_task)
        return future

    def _end_task(self, _: object) -> None:
        with self.condition:
            self._pending_count -= 1
            self.condition.notify_all()

    def restart_processes(self) -> None:
        old_executor, self._executor = self._executor, self._create_executor()
        old_executor.shutdown()

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self._executor.shutdown(wait, cancel_futures=cancel_futures)


class SharedPool(Executor):
    """Runs each task in this process or in one of `jobs - 1` worker processes, whichever is idle first.

    Each process pays for its own imports, models and vocabulary tables, so this saves both time and memory.
    """

    def __init__(self, jobs: int) -> None:
        self.processes, self._threads = RestartablePool(jobs - 1), ThreadPoolExecutor(jobs)
        self._is_idle = True

    def submit[Result](self, fn: Callable[..., Result], /, *args: Any, **kwargs: Any) -> Future[Result]:
        return self._threads.submit(self._run_task, partial(fn, *args, **kwargs))

    def _run_task[Result](self, task: Callable[[], Result]) -> Result:
        condition = self.processes.condition
        with condition:
            condition.wait_for(lambda: self._is_idle or self.processes.is_started, PROCESS_START_SECONDS)
            condition.wait_for(lambda: self._is_idle or self.processes.has_idle_process)
            is_local, self._is_idle = self._is_idle, False
        if not is_local:
            return self.processes.submit(task).result()
        try:
            return task()
        finally:
            with condition:
                self._is_idle = True
                condition.notify_all()

    def restart_processes(self) -> None:
        self.processes.restart_processes()

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self._threads.shutdown(wait, cancel_futures=cancel_futures)
        self.processes.shutdown(wait, cancel_futures=cancel_futures)


def _initialize_worker() -> None:
    configure_process()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Skip interpreter finalization, which takes a second; a worker has no unsaved state.
    atexit.register(os._exit, 0)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """Exit when the parent process does, so that an orphaned worker cannot write during the next build."""
    parent = multiprocessing.parent_process()
    if parent:
        parent.join()
        os._exit(1)
