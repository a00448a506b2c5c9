"""DuckDB instances. Starting one costs more than a small query, so small queries share an instance."""

import threading
from functools import cache
from typing import Any

import duckdb

_shared_instance_lock = threading.Lock()


def start_instance(config: dict[str, Any]) -> duckdb.DuckDBPyConnection:
    database = duckdb.connect(config=config)
    database.execute("SET GLOBAL preserve_insertion_order = false; SET GLOBAL enable_external_file_cache = false")
    return database


def connect_to_shared_instance() -> duckdb.DuckDBPyConnection:
    """Return a new connection to this process's single-threaded, in-memory instance. The caller closes it."""
    with _shared_instance_lock:
        return _get_shared_instance().cursor()


@cache
def _get_shared_instance() -> duckdb.DuckDBPyConnection:
    return start_instance({"threads": 1, "temp_directory": ""})
