import shutil
import subprocess

import pytest

from tests.conftest import skip_unless_ci
from tests.readers.support import SAMPLES_DIRECTORY


@pytest.fixture
def write_file(tmp_path):
    def write_content(name, content):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return write_content


@pytest.fixture(scope="session")
def converted_directory(tmp_path_factory):
    if not shutil.which("pandoc"):
        skip_unless_ci("pandoc is not installed")
    output_directory = tmp_path_factory.mktemp("formats")
    for format_name in ("html", "docx", "odt", "epub", "fb2", "tei"):
        subprocess.run(
            [
                "pandoc",
                "-s",
                SAMPLES_DIRECTORY / "bridges.md",
                "-t",
                format_name,
                "-o",
                output_directory / f"a.{format_name}",
            ],
            check=True,
        )
    return output_directory
