"""Returns the memory of one phase of a build to the operating system before the next."""

import gc
from collections.abc import Callable
from typing import Protocol


class _CachedFunction(Protocol):
    def cache_clear(self) -> None: ...


_clear_functions: list[Callable[[], None]] = []


def register_cache[Function: _CachedFunction](function: Function) -> Function:
    """Make `clear_caches` clear `function`, which is a `functools.cache` that grows with the corpus."""
    _clear_functions.append(function.cache_clear)
    return function


def clear_caches() -> None:
    for clear_cache in _clear_functions:
        clear_cache()
    gc.collect()
    release_memory()


def release_memory() -> None:
    """The allocator keeps freed memory for each thread, which other threads cannot reuse. Release it."""
    import pyarrow as pa

    pa.system_memory_pool().release_unused()
