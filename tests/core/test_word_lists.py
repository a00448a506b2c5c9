import pytest

from slovnik.core.errors import SlovnikError
from slovnik.core.word_lists import read_word_list
from slovnik.runtime.project import load_project
from tests.support import write_files


def load_stop_words(directory, value, files=None):
    write_files(
        directory, {"site_config.yml": f"stop_words: {value}", "content/corpora/a.txt": "Текст."} | (files or {})
    )
    return load_project((), directory / "site_config.yml").settings.stop_words


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("stop.txt", "колея, вагон"),
        ("stop.txt", "колея;вагон;"),
        ("stop.txt", "колея\tвагон"),
        ("stop.txt", "колея,\nвагон,\n"),
        ("stop.txt", "# один, два\n- колея  # путь, рельсы\n2. вагон"),
        ("stop.txt", '"колея", «вагон»'),
        ("stop.txt", "```text\nколея\nвагон\n```"),
        ("stop.csv", "```csv\nterm\nколея\nвагон\n```"),
        ("stop.csv", "колея, вагон"),
        ("stop.csv", 'term\n"колея, вагон"'),
        ("stop.csv", ";колея\n;вагон"),
    ],
)
def test_read_word_list_accepts_common_separators(tmp_path, name, content):
    assert load_stop_words(tmp_path, name, {name: content}) == ("колея", "вагон")
    assert read_word_list(tmp_path / name) == ["колея", "вагон"]


@pytest.mark.parametrize(
    "value", ["колея, вагон", "колея; вагон", "[колея, вагон]", "\n  - колея, вагон", "|\n  колея\n  вагон\n"]
)
def test_stop_words_setting_accepts_common_separators(tmp_path, value):
    assert load_stop_words(tmp_path, value) == ("колея", "вагон")


@pytest.mark.parametrize("value", ["stop.txt", "a.txt, b.txt", "колея"])
def test_stop_words_setting_rejects_missing_file(tmp_path, value):
    with pytest.raises(SlovnikError, match=r"does not exist.*in brackets"):
        load_stop_words(tmp_path, value)


def test_read_word_list_splits_phrases_and_preserves_literal_commas(tmp_path):
    terms = [*(f"term {index}" for index in range(9)), "two-stage, pole-changing machine"]
    write_files(tmp_path, {"a.txt": 'железная дорога, 2,4-динитрофенол, "еду, еду", C#', "b.txt": "\n".join(terms)})
    assert read_word_list(tmp_path / "a.txt") == ["железная дорога", "2,4-динитрофенол", "еду, еду", "C#"]
    assert read_word_list(tmp_path / "b.txt") == terms


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1251", "koi8-r"])
@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "# список\r\nжелезная  дорога\r\n\r\nстрелка \r\nстрелка"),
        ("a.csv", "железная дорога;5\nстрелка;7"),
        ("a.csv", "номер,Термин\n1,железная дорога\n2,стрелка"),
        ("a.csv", "term\nжелезная дорога\nстрелка"),
    ],
)
def test_read_word_list_detects_encoding_and_column(tmp_path, name, content, encoding):
    write_files(tmp_path, {name: content.encode(encoding)})
    assert read_word_list(tmp_path / name) == ["железная дорога", "стрелка"]
