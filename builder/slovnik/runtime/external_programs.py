"""Finds and runs the external programs that convert some input formats."""

import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from slovnik.core.documents import UnreadableFileError

TIMEOUT_SECONDS = 300


@dataclass(frozen=True)
class ExternalProgram:
    name: str
    commands: tuple[str, ...]
    """Command names or absolute paths, in order of preference."""
    debian_package: str

    def find_executable(self) -> str | None:
        return next(filter(None, map(shutil.which, self.commands)), None)

    def compute_fingerprint(self) -> str:
        """Return a cache key component that changes when the program is installed, upgraded or removed."""
        if (executable := self.find_executable()) is None:
            return ""
        status = Path(executable).stat()
        return f"{executable} {status.st_size} {status.st_mtime_ns}"

    def run_command(
        self, arguments: Sequence[str], working_directory: Path, input_text: str = ""
    ) -> subprocess.CompletedProcess[str]:
        """Run the program with `input_text` on stdin. Raise if it is not installed or exceeds `TIMEOUT_SECONDS`."""
        if (executable := self.find_executable()) is None:
            raise UnreadableFileError(
                f"this format needs {self.name}, which is not installed; install it "
                f"(on Debian or Ubuntu: apt install {self.debian_package}) and run the command again"
            )
        with subprocess.Popen(
            [executable, *arguments],
            cwd=working_directory,
            # A document can insert the current date, which would make the output non-deterministic.
            env=os.environ | {"SOURCE_DATE_EPOCH": "0"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
            start_new_session=True,
        ) as process:
            try:
                stdout, stderr = process.communicate(input_text, TIMEOUT_SECONDS)
            except subprocess.TimeoutExpired:
                raise UnreadableFileError(
                    f"{self.name} exceeded the timeout of {TIMEOUT_SECONDS} seconds; split the file or save it as DOCX"
                ) from None
            finally:
                if process.returncode is None:
                    _kill_process_tree(process.pid)
        return subprocess.CompletedProcess(process.args, process.returncode, stdout, stderr)


PANDOC = ExternalProgram("Pandoc", ("pandoc",), "pandoc")
ASCIIDOCTOR = ExternalProgram("Asciidoctor", ("asciidoctor",), "asciidoctor")
# Linux distributions package Writer separately. `lowriter` comes first, so that installing it changes the fingerprint.
LIBREOFFICE = ExternalProgram(
    "LibreOffice Writer",
    (
        *("lowriter", "oowriter", "soffice", "libreoffice"),
        "/Applications/LibreOffice.app/Contents/MacOS/soffice",
        r"C:\Program Files\LibreOffice\program\soffice.com",
    ),
    "libreoffice-writer",
)


def _kill_process_tree(process_id: int) -> None:
    """Kill `process_id` and its descendants: LibreOffice's executable is a launcher for another process."""
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(process_id)], capture_output=True, check=False)
    else:
        with suppress(ProcessLookupError):
            os.killpg(process_id, signal.SIGKILL)
