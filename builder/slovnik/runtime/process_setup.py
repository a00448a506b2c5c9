"""Process-wide tuning for the processes that slovnik owns: the command line and the workers. The API never calls it."""

import atexit
import ctypes
import gc
import os
import sys

THREAD_LIMIT_ENVIRONMENT = dict.fromkeys(
    ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)
"""Parallelism is per process; BLAS threads would oversubscribe the cores and make float sums nondeterministic."""
M_TRIM_THRESHOLD, M_MMAP_THRESHOLD, M_ARENA_MAX = -1, -3, -8
MALLOC_OPTIONS = {M_MMAP_THRESHOLD: 32 << 20, M_TRIM_THRESHOLD: 64 << 20, M_ARENA_MAX: 1}
"""Threads then reuse each other's freed memory, instead of making a system call for every temporary array."""


def configure_process() -> None:
    """Set the environment and tune the interpreter. Call it before NumPy or Arrow is imported."""
    os.environ.update(THREAD_LIMIT_ENVIRONMENT)
    os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")
    if sys.platform == "linux" and (set_malloc_option := getattr(ctypes.CDLL(None), "mallopt", None)):
        for option, value in MALLOC_OPTIONS.items():
            set_malloc_option(option, value)
    # A build allocates millions of small tuples and almost no reference cycles.
    gc.set_threshold(200_000, 20, 100)
    # The threads that feed the workers must not wait long for a thread that computes.
    sys.setswitchinterval(0.001)
    atexit.register(gc.freeze)
