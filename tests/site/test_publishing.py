import pytest

from slovnik.core.errors import SlovnikError
from slovnik.core.output_files import SiteFile
from slovnik.site.publishing import stage_site
from tests.support import read_files, write_files


def publish_texts(site_directory, files):
    with stage_site(site_directory) as staging:
        staging.publish_files(staging.stage_files(SiteFile(path, text.encode()) for path, text in files.items()))


def test_publish_files_skips_unchanged_files_and_keeps_untracked_files(tmp_path):
    site_directory = tmp_path / "site"
    publish_texts(site_directory, {"same.html": "a", "changed.html": "b", "old/gone.html": "c"})
    write_files(site_directory, {"CNAME": "example.org"})
    original_stat = (site_directory / "same.html").stat()
    publish_texts(site_directory, {"same.html": "a", "changed.html": "B", "new/page.html": "d"})
    assert {path.name for path in site_directory.iterdir()} == {
        ".slovnik-site",
        "CNAME",
        "same.html",
        "changed.html",
        "new",
    }
    assert (site_directory / "changed.html").read_text() == "B"
    assert (site_directory / "same.html").stat().st_ino == original_stat.st_ino
    assert [path.name for path in tmp_path.iterdir()] == ["site"]


def test_stage_site_leaves_site_unchanged_on_error(tmp_path):
    publish_texts(tmp_path / "site", {"index.html": "old"})
    original_files = read_files(tmp_path)
    with pytest.raises(SlovnikError), stage_site(tmp_path / "site") as staging:
        staging.stage_files([SiteFile("index.html", b"new")])
        raise SlovnikError("a later page failed")
    assert read_files(tmp_path) == original_files


def test_stage_site_rejects_directory_without_marker(tmp_path):
    write_files(tmp_path, {"site/thesis.txt": "years of work"})
    with pytest.raises(SlovnikError, match="did not make"):
        publish_texts(tmp_path / "site", {"index.html": ""})
    assert read_files(tmp_path) == {"site/thesis.txt": b"years of work"}


def test_publish_files_ignores_marker_paths_outside_site(tmp_path):
    write_files(tmp_path, {"thesis.txt": "work", "site/.slovnik-site": f"#\n../thesis.txt\n{tmp_path}/thesis.txt\n"})
    publish_texts(tmp_path / "site", {"index.html": ""})
    assert (tmp_path / "thesis.txt").exists()
