"""Installs gensim into the running environment: from a wheel if there is one, and otherwise from patched sources.

gensim 4.4.0 has no wheel past Python 3.13, and the generated C files in its sdist do not compile on later versions.
When they are deleted, its setup.py regenerates them with Cython.
"""

import os
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

from slovnik.core.errors import SlovnikError

VERSION = "4.4.0"
SDIST_SHA256 = "a3f5b626da5518e79a479140361c663089fe7998df8ba52d56e1ded71ac5bdf5"
REMOVED_LINES = {"setup.py": "gensim.similarities.fastss", "gensim/similarities/__init__.py": "from .levenshtein"}
"""By file, the lines that build and import the Levenshtein index. The sdist lacks its .pyx file; it is unused here."""

type Command = list[str | Path]


def ensure_gensim(log: Callable[[str], object]) -> None:
    """Do nothing if gensim can be imported. An installation that cannot be imported is replaced."""
    if _get_import_error() is None:
        log("gensim is already installed.")
        return
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as temp_directory:
        pip = _get_pip_command(Path(temp_directory))
        if find_spec("gensim"):
            _run_command([*pip, "uninstall", "--yes", "gensim"])
        if not _run_command([*pip, "install", "--only-binary", "gensim", f"gensim>={VERSION}"], capture_output=True):
            log("pip found no gensim wheel for this Python. Compiling gensim takes a few minutes.")
            source_directory = _download_source(pip, Path(temp_directory))
            _patch_source(source_directory)
            if not _run_command([*pip, "install", source_directory]):
                raise SlovnikError(
                    "pip could not build and install gensim; its output is above. gensim needs a C++ compiler: g++ on "
                    "Linux, Xcode's command-line tools on macOS, or Visual Studio Build Tools on Windows. Install one "
                    "and run this command again. slovnik also builds sites without gensim."
                )
    if error := _get_import_error():
        raise SlovnikError(f"gensim was installed, but importing it fails ({error}). Try a new virtual environment.")
    log("Installed gensim.")


def _run_command(command: Command, capture_output: bool = False) -> bool:
    return subprocess.run(command, capture_output=capture_output).returncode == 0


def _get_import_error() -> str | None:
    """Imports in a new process, which sees packages installed since this one started."""
    command = [sys.executable, "-P", "-c", "from gensim.models import Word2Vec"]
    result = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if result.returncode == 0:
        return None
    return result.stderr.strip().rpartition("\n")[2] or f"exit status {result.returncode}"


def _get_pip_command(temp_directory: Path) -> Command:
    """An environment without pip, as uv and pipx create, is managed by the pip of a temporary environment."""
    if find_spec("pip"):
        return [sys.executable, "-m", "pip", "--quiet"]
    environment = temp_directory / "venv"
    if not _run_command([sys.executable, "-m", "venv", environment], capture_output=True):
        raise SlovnikError(
            f"{sys.executable} has neither pip nor ensurepip. Add pip to its environment, for example with "
            f'`uv pip install --python "{sys.executable}" pip`, and run this command again.'
        )
    python = environment / ("Scripts" if os.name == "nt" else "bin") / "python"
    return [python, "-m", "pip", "--python", sys.executable, "--quiet"]


def _download_source(pip: Command, temp_directory: Path) -> Path:
    # pip runs setup.py even to download an sdist, so pip itself must verify the hash first.
    requirements = temp_directory / "requirements.txt"
    requirements.write_text(f"gensim=={VERSION} --hash=sha256:{SDIST_SHA256}\n", "utf-8")
    options: Command = ["--no-deps", "--no-binary", "gensim", "--dest", temp_directory, "--requirement", requirements]
    if not _run_command([*pip, "download", *options]):
        raise SlovnikError(
            f"pip could not download and verify gensim-{VERSION}.tar.gz; its output is above. "
            "Check the network connection and pip's index settings, and run this command again."
        )
    with tarfile.open(temp_directory / f"gensim-{VERSION}.tar.gz") as archive:
        archive.extractall(temp_directory, filter="data")
    return temp_directory / f"gensim-{VERSION}"


def _patch_source(source_directory: Path) -> None:
    for generated_file in (*source_directory.rglob("*.c"), *source_directory.rglob("*.cpp")):
        generated_file.unlink()
    for name, substring in REMOVED_LINES.items():
        lines = (source_directory / name).read_text("utf-8").splitlines(keepends=True)
        (source_directory / name).write_text("".join(line for line in lines if substring not in line), "utf-8")
    with (source_directory / "setup.cfg").open("a", encoding="utf-8") as config_file:
        config_file.write(f"\n[build_ext]\nparallel = {os.process_cpu_count() or 1}\n")
