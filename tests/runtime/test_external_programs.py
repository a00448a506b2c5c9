import sys

import psutil
import pytest

from slovnik.core.documents import UnreadableFileError
from slovnik.runtime import external_programs
from slovnik.runtime.external_programs import PANDOC, ExternalProgram
from tests.readers.support import create_zip, require_program


def test_run_command_names_missing_program(tmp_path):
    program = ExternalProgram("Converter", (str(tmp_path / "absent"),), "converter-cli")
    with pytest.raises(UnreadableFileError, match=r"needs Converter.*apt install converter-cli"):
        program.run_command([], tmp_path)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
def test_run_command_kills_descendants_after_timeout(tmp_path, monkeypatch):
    monkeypatch.setattr(external_programs, "TIMEOUT_SECONDS", 1)
    with pytest.raises(UnreadableFileError, match="timeout"):
        ExternalProgram("Shell", ("sh",), "dash").run_command(["-c", "sleep 600 & echo $! > pid; wait"], tmp_path)
    try:
        child = psutil.Process(int((tmp_path / "pid").read_text()))
        assert not psutil.wait_procs([child], timeout=2)[1] or child.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        pass


def test_cache_rereads_skipped_files_after_program_is_installed(tmp_path, monkeypatch, run_cli):
    require_program(PANDOC)
    (tmp_path / "texts").mkdir()
    (tmp_path / "texts/a.txt").write_text("The ferry leaves at nine.")
    (tmp_path / "texts/b.tex").write_text(r"The \emph{express} train arrives at ten.")
    (tmp_path / "texts/c.zip").write_bytes(create_zip({"c.tex": "The yellow bus waits at the station."}))
    (tmp_path / "site_config.yml").write_text("language: en\ncorpora:\n  all: texts\n")
    with monkeypatch.context() as patch:
        patch.setenv("PATH", str(tmp_path))
        assert run_cli("corpus", "--format", "csv").stdout.count("needs Pandoc") == 2
    assert run_cli("corpus", "--format", "csv").stdout.count("LaTeX") == 2
