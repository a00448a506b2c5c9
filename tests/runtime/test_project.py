import pytest

from slovnik.core.errors import SlovnikError
from slovnik.runtime.project import load_project
from tests.support import write_files


def create_project(directory, config, **files):
    write_files(directory, {"site_config.yml": config, "content/corpora/a.txt": "Текст.", **files})
    return load_project((), directory / "site_config.yml")


def test_load_project_creates_corpus_per_directory_and_skips_readme(tmp_path):
    files = {f"content/corpora/{name}": "Текст." for name in ("law/a.txt", "press/b.txt", "README.md")}
    assert [corpus.name for corpus in create_project(tmp_path, "", **files).collections] == ["law", "press", "a"]


def test_load_project_accepts_project_directory(tmp_path):
    project = create_project(tmp_path, "title: Словарь")
    assert load_project([tmp_path]) == load_project((), tmp_path) == project


def test_cache_directory_is_temporary_if_root_is_read_only(tmp_path, monkeypatch):
    project = create_project(tmp_path, "title: Словарь")
    monkeypatch.setattr("os.access", lambda *_: False)
    assert project.cache_directory.is_dir()
    assert not project.cache_directory.is_relative_to(tmp_path)


def test_load_project_excludes_built_site_from_corpora(tmp_path):
    site = {"content/corpora/site/.slovnik-site": "", "content/corpora/site/index.html": "<p>Словарь</p>"}
    assert [collection.name for collection in create_project(tmp_path, "", **site).collections] == ["a"]
    with pytest.raises(SlovnikError, match="a site that slovnik built"):
        load_project([tmp_path / "content/corpora/site"])


def test_load_project_rejects_broken_link_to_pages(tmp_path):
    create_project(tmp_path, "")
    (tmp_path / "content/pages").symlink_to("unmounted")
    with pytest.raises(SlovnikError, match="pages: broken link"):
        load_project((), tmp_path)
