"""Times the calls of the Python API on a built project."""

import time
from collections.abc import Callable, Iterator
from pathlib import Path

import slovnik


def measure_api(project_directory: Path, word: str, pattern: str) -> Iterator[tuple[str, str]]:
    """Yield the seconds of the first and of a repeated call of each method, in one open project."""
    with slovnik.open_project(project_directory) as project:
        calls: dict[str, Callable[[], object]] = {
            "get_collocations": lambda: project.get_collocations(word=word),
            "get_terms": project.get_terms,
            "get_similar": lambda: project.get_similar(word=word),
            "search_corpus": lambda: project.search_corpus(pattern),
            "get_entry": lambda: project.get_entry(word),
        }
        for name, call in calls.items():
            yield name, f"{_time_call(call):.2f}, then {_time_call(call):.2f}"


def _time_call(call: Callable[[], object]) -> float:
    start_time = time.perf_counter()
    call()
    return time.perf_counter() - start_time
