"""Measures the wall-clock time and peak memory of a command, including its child processes."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

SAMPLING_SECONDS = 0.5
SLOVNIK = (sys.executable, "-m", "slovnik")


@dataclass(frozen=True)
class ResourceUsage:
    seconds: float
    peak_mb: int
    """The peak sum of resident set sizes, which counts shared libraries once per process."""


def measure_command(
    *command: str | Path, working_directory: Path, environment: Mapping[str, str] | None = None
) -> ResourceUsage:
    if hasattr(os, "sync"):
        os.sync()  # flush the previous command's dirty pages, so that they are not timed
    peak_bytes, start_time = 0, time.perf_counter()
    with tempfile.TemporaryFile() as stderr_file:
        full_environment = os.environ | dict(environment or {})
        process = psutil.Popen(
            command, cwd=working_directory, env=full_environment, stdout=subprocess.DEVNULL, stderr=stderr_file
        )
        while True:
            with suppress(psutil.Error):
                peak_bytes = max(
                    peak_bytes, sum(member.memory_info().rss for member in (process, *process.children(recursive=True)))
                )
            with suppress(psutil.TimeoutExpired):
                exit_code = process.wait(SAMPLING_SECONDS)
                break
        seconds = time.perf_counter() - start_time
        # `check` exits with 1 when it reports diagnostics.
        if exit_code and not (exit_code == 1 and "check" in command):
            stderr_file.seek(0)
            raise RuntimeError(f"{command} failed:\n{stderr_file.read().decode(errors='replace')}")
    return ResourceUsage(round(seconds, 2), peak_bytes // 10**6)
