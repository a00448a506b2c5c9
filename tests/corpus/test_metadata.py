import pytest

from slovnik.pipeline import open_pipeline
from slovnik.runtime.progress import Progress
from slovnik.runtime.project import load_project
from tests.corpus.support import LAW_SENTENCE, RAILWAY_SENTENCE
from tests.readers.support import create_zip
from tests.support import write_files


def test_build_metadata_sets_title_and_author(create_pipeline):
    table = "file;title;author\nа.txt;Трудовой кодекс;Дума\n"
    documents = create_pipeline(
        {"law/а.txt": LAW_SENTENCE, "law/б.txt": RAILWAY_SENTENCE, "law/metadata.csv": table}
    ).corpus.documents
    assert documents[["title", "author"]].to_numpy().tolist() == [["Трудовой кодекс", "Дума"], ["б", ""]]


CORPUS_FILES = {"law/a.txt": "Стороны заключают договор.", "press/b.txt": "Поезд идёт по мосту."}


class RecordingProgress(Progress):
    def __init__(self):
        self.warnings = []

    def warn(self, message):
        self.warnings.append(message)


def load_titles(directory, files, config=""):
    write_files(directory / "content/corpora", CORPUS_FILES | files)
    write_files(directory, {"site_config.yml": config})
    progress = RecordingProgress()
    with open_pipeline(load_project((), directory / "site_config.yml"), progress) as pipeline:
        return pipeline.corpus.documents["title"].tolist(), progress.warnings


@pytest.mark.parametrize("config", ["", "corpora:\n  Законы: content/corpora/law\n  Пресса: content/corpora/press"])
def test_build_metadata_applies_top_level_table_to_every_corpus(tmp_path, config):
    files = {"metadata.csv": "file,title\nlaw/a.txt,Кодекс\nb.txt,Газета"}
    assert load_titles(tmp_path, files, config) == (["Кодекс", "Газета"], [])


def test_build_metadata_prefers_corpus_table_to_shared_table(tmp_path):
    files = {"metadata.csv": "file,title\nlaw/a.txt,Общее", "law/metadata.csv": "file,title\na.txt,Кодекс"}
    assert load_titles(tmp_path, files) == (["Кодекс", "b"], [])


@pytest.mark.parametrize("name", ["A.TXT", "a", ".\\a.txt", "law/a.txt"])
def test_build_metadata_matches_unambiguous_inexact_name(tmp_path, name):
    assert load_titles(tmp_path, {"law/metadata.csv": f"file,title\n{name},Кодекс"}) == (["Кодекс", "b"], [])


def test_build_metadata_prefers_member_row_to_archive_row(tmp_path):
    files = {
        "law/c.zip": create_zip({"x.txt": "Суд идёт.", "y.txt": "Закон принят."}),
        "law/metadata.csv": "file,title\nc.zip/y.txt,Закон\nc.zip,Архив",
    }
    assert load_titles(tmp_path, files) == (["a", "Архив", "Закон", "b"], [])


def test_build_metadata_reports_unmatched_rows_on_cold_and_cached_runs(tmp_path):
    files = {"press/a.txt": "Вагон стоит.", "metadata.csv": "file,title\na.txt,Два\nlaw/z.txt,Нет\n,Пусто"}
    for _ in range(2):
        titles, [warning] = load_titles(tmp_path, files)
        assert titles == ["a", "a", "b"]
        assert "metadata.csv: no single file matches «(empty cell in line 4)», «a.txt», «law/z.txt»" in warning


def test_build_metadata_reports_date_serial_number(tmp_path):
    _, [warning] = load_titles(tmp_path, {"law/metadata.csv": "file,date\na.txt,45429"})
    assert "dated «45429» count as undated: a spreadsheet's serial number" in warning
