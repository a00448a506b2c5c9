import os
import signal
import threading
from concurrent.futures import BrokenExecutor, Executor, Future
from functools import cache, partial
from multiprocessing.connection import Client, Listener
from operator import call, getitem

import pytest

from slovnik.runtime.memory import register_cache
from slovnik.runtime.settings import MachineSettings
from slovnik.runtime.sources import Workload
from slovnik.runtime.workers import MIN_RESTART_WORDS, MIN_SPILL_BYTES, PersistentPool, Workers, start_workers

TWO_JOBS = MachineSettings(jobs=2)


class RecordingExecutor(Executor):
    """Records a pending future for each submitted task, and runs none."""

    def __init__(self):
        self.futures = []

    def submit(self, function, *arguments):
        self.futures.append(Future())
        return self.futures[-1]


@pytest.fixture(scope="module")
def persistent_pool():
    pool = PersistentPool()
    yield pool
    pool.close()


def test_limit_pending_tasks_limits_only_its_pending_tasks(tmp_path):
    workers = Workers(tmp_path, executor := RecordingExecutor(), jobs=1)
    low_priority_workers = workers.limit_pending_tasks()
    first_future, _ = low_priority_workers.submit(int), low_priority_workers.submit(int)
    blocked_thread = threading.Thread(target=low_priority_workers.submit, args=[int], daemon=True)
    blocked_thread.start()
    normal_future = workers.submit(int)
    blocked_thread.join(0.05)
    assert executor.futures[2:] == [normal_future]
    first_future.cancel()
    blocked_thread.join()
    assert len(executor.futures) == 4


def test_map_preserves_order_with_spilled_function(persistent_pool, tmp_path):
    table = list(range(MIN_SPILL_BYTES))
    with persistent_pool.acquire_pool(TWO_JOBS, tmp_path, Workload.LARGE) as workers:
        assert list(workers.limit_pending_tasks().map(partial(getitem, table), range(40))) == table[:40]


def test_acquire_pool_reuses_workers_until_one_is_killed(persistent_pool, tmp_path):
    with persistent_pool.acquire_pool(TWO_JOBS, tmp_path, Workload.LARGE) as workers:
        pool, worker_pid = workers.executor, workers.exclude_own_process().submit(os.getpid).result()
    with persistent_pool.acquire_pool(TWO_JOBS, tmp_path / "next", Workload.LARGE) as workers:
        assert (workers.executor, workers.temp_directory) == (pool, tmp_path.resolve() / "next")
        os.kill(worker_pid, signal.SIGTERM)
        with pytest.raises(BrokenExecutor):
            list(workers.exclude_own_process().map(abs, range(1_000_000)))
    with persistent_pool.acquire_pool(TWO_JOBS, tmp_path, Workload.LARGE) as workers:
        assert workers.executor is not pool
        assert workers.submit(abs, -1).result() == 1


def test_small_workload_runs_one_task_in_this_process_and_others_in_workers(tmp_path):
    has_started, may_finish = threading.Event(), threading.Event()

    def block_slot():
        has_started.set()
        may_finish.wait()
        return os.getpid()

    with start_workers(TWO_JOBS, tmp_path, Workload.SMALL) as workers:
        local_future = workers.submit(block_slot)
        has_started.wait()
        try:
            worker_pid = workers.submit(os.getpid).result()
        finally:
            may_finish.set()
        assert local_future.result() == os.getpid() != worker_pid
        assert workers.exclude_own_process().submit(os.getpid).result() == worker_pid


def test_shared_pool_queues_no_task_behind_busy_process(tmp_path):
    with start_workers(TWO_JOBS, tmp_path, Workload.LARGE) as workers, Listener() as listener:
        # The worker process blocks until the listener answers its authentication challenge.
        blocked_future = workers.exclude_own_process().submit(partial(Client, listener.address, authkey=b"key"))
        try:
            assert set(workers.map(call, [os.getpid] * 20)) == {os.getpid()}
            assert not blocked_future.done()
        finally:
            listener.accept().close()


def test_start_phase_clears_caches_only_after_large_phase(tmp_path):
    get_token = register_cache(cache(object))
    workers, token = Workers(tmp_path), get_token()
    workers.start_phase((), MIN_RESTART_WORDS - 1)
    assert get_token() is token
    workers.start_phase((), MIN_RESTART_WORDS)
    assert get_token() is not token


def test_tiny_workload_starts_no_executor(tmp_path):
    with start_workers(MachineSettings(), tmp_path, Workload.TINY) as workers:
        assert workers.executor is None
