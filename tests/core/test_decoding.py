import pytest

from slovnik.core.decoding import read_text
from slovnik.core.errors import SlovnikError
from tests.support import write_files


def test_read_text_decodes_file_and_names_missing_path(tmp_path):
    write_files(tmp_path, {"a.yml": "title: Словарь\r\n".encode("cp1251"), "empty.yml": ""})
    assert read_text(tmp_path / "a.yml") == "title: Словарь\n"
    assert read_text(tmp_path / "empty.yml") == ""
    with pytest.raises(SlovnikError, match=r"absent\.yml"):
        read_text(tmp_path / "absent.yml")
