from pathlib import Path

from pymorphy3 import MorphAnalyzer

from slovnik.languages.ru.analyzer_loader import load_analyzer


def test_load_analyzer_reads_every_dawg_through_python(tmp_path, monkeypatch):
    dictionary_directory = tmp_path / "Иван"
    dictionary_directory.symlink_to(MorphAnalyzer.choose_dictionary_path(lang="ru"))
    monkeypatch.setenv(MorphAnalyzer.DICT_PATH_ENV_VARIABLE, str(dictionary_directory))
    read_paths, read_bytes = set(), Path.read_bytes
    monkeypatch.setattr(Path, "read_bytes", lambda path: read_paths.add(path) or read_bytes(path))
    analyzer = load_analyzer()
    assert {path for path in read_paths if "dawg" in path.suffix} == set(dictionary_directory.glob("*dawg"))
    assert [analyzer.parse(word)[0].normal_form for word in ("стали", "бутявками")] == ["стать", "бутявка"]
