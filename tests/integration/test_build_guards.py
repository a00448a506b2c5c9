"""Builds that must stop because they would overwrite a project's site or retire its URLs by accident."""

import re
import shutil

import pytest

from slovnik.core.errors import SlovnikError
from slovnik.dictionary.urls import read_url_registry
from slovnik.pipeline import open_pipeline
from slovnik.runtime.project import load_project
from slovnik.site.ownership import check_site_ownership
from slovnik.site.publishing import MARKER_HEADER
from tests.support import read_files, write_files

ZEBRA_TEXT = "Полосатая зебра бежит. Полосатая зебра стоит. Полосатая зебра спит. Полосатую зебру видно издалека."
TRAIN_TEXT = "Грузовой поезд идёт. Грузовой поезд стоит. Грузовой поезд ушёл. Грузового поезда не слышно."


@pytest.fixture(scope="module")
def built_project(tmp_path_factory):
    files = {"content/corpora/zoo/a.txt": ZEBRA_TEXT, "content/corpora/rail/a.txt": TRAIN_TEXT, "site_config.yml": ""}
    root = write_files(tmp_path_factory.mktemp("built"), files)
    with open_pipeline(load_project((), root)) as pipeline:
        pipeline.build_site()
    return root


@pytest.fixture
def project(built_project, tmp_path, run_cli, monkeypatch):
    write_files(tmp_path, {"texts/a.txt": ZEBRA_TEXT})
    root = shutil.copytree(built_project, tmp_path / "project")
    monkeypatch.chdir(root)
    return root


def remove_marker_source(site):
    marker = site / ".slovnik-site"
    marker.write_text(MARKER_HEADER + "\n" + marker.read_text("utf-8").partition("\n")[2], "utf-8")


def remove_corpus_names(project):
    url_registry = project / "published_urls.tsv"
    url_registry.write_text(re.sub(" Corpora: .*", "", url_registry.read_text("utf-8")), "utf-8")


def check_ad_hoc_build(texts, output_directory, config_file=None):
    check_site_ownership(load_project([texts], config_file, {"output": output_directory}))


@pytest.mark.parametrize("has_source", [True, False])
@pytest.mark.parametrize(
    ("working_directory", "options"),
    [(".", []), (".", ["--config", "site_config.yml"]), ("..", ["--out", "project/site"]), ("site/entries", [])],
)
def test_ad_hoc_build_refuses_project_site(run_cli, project, monkeypatch, has_source, working_directory, options):
    if not has_source:
        remove_marker_source(project / "site")
    index_page = (project / "site/index.html").read_bytes()
    monkeypatch.chdir(working_directory)
    with pytest.raises(SlovnikError, match="--out"):
        run_cli("build", project.parent / "texts", *options)
    assert (project / "site/index.html").read_bytes() == index_page


def test_ad_hoc_build_refuses_project_site_outside_the_project(project, tmp_path, monkeypatch):
    site = (project / "site").rename(tmp_path / "public")
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SlovnikError, match="site of a project"):
        check_ad_hoc_build(tmp_path / "texts", site)
    remove_marker_source(site)
    monkeypatch.chdir(project)
    with pytest.raises(SlovnikError, match="site of the project"):
        check_ad_hoc_build(tmp_path / "texts", site)
    monkeypatch.chdir(tmp_path)
    write_files(site, {"index.html": "<title>Словарь путейца</title>"})
    with pytest.raises(SlovnikError, match="built with a configuration"):
        check_ad_hoc_build(tmp_path / "texts", site)


def test_ad_hoc_build_replaces_previous_ad_hoc_site(run_cli, project):
    write_files(project.parent, {"settings.yml": "title: Зебры"})
    command = ["build", "../texts", "--out", "draft"]
    run_cli(*command)
    remove_marker_source(project / "draft")
    assert run_cli(*command).exit_code == 0
    for _ in range(2):
        assert run_cli(*command, "--config", "../settings.yml").exit_code == 0
    with pytest.raises(SlovnikError, match="built with a configuration"):
        run_cli(*command)


@pytest.mark.parametrize("state", ["missing", "no files", "empty file", "missing, names not recorded"])
def test_build_of_fresh_clone_requires_confirmation_of_removed_corpus(run_cli, project, state):
    for name in ("site", ".slovnik", "content/corpora/zoo"):
        shutil.rmtree(project / name)
    if state == "no files":
        (project / "content/corpora/zoo").mkdir()
    elif state == "empty file":
        write_files(project, {"content/corpora/zoo/a.txt": ""})
    elif state == "missing, names not recorded":
        remove_corpus_names(project)
    url_registry = (project / "published_urls.tsv").read_bytes()
    with pytest.raises(SlovnikError, match=r"corpus .*missing.*зебра.*--allow-removal"):
        run_cli("build")
    assert (project / "published_urls.tsv").read_bytes() == url_registry
    assert not (project / "site").exists()
    assert "Lost:" in run_cli("build", "--allow-removal").stdout
    assert run_cli("build").exit_code == 0


def test_build_rejects_changed_language_and_preserves_site(run_cli, project):
    site = read_files(project / "site")
    remove_corpus_names(project)
    with pytest.raises(SlovnikError, match=r"language «ru».*«en».*--allow-removal"):
        run_cli("build", "--lang", "en")
    assert read_files(project / "site") == site


def test_build_accepts_renamed_corpus(run_cli, project):
    (project / "content/corpora/zoo").rename(project / "content/corpora/animals")
    assert "Lost:" not in run_cli("build").stdout


def test_build_accepts_lower_max_entries_without_corpus_names(run_cli, project):
    remove_corpus_names(project)
    assert "Lost:" in run_cli("build", "--max-entries", "1").stdout


def test_build_starts_new_dictionary_without_url_registry(run_cli, project):
    shutil.rmtree(project / "content/corpora/rail")
    (project / "published_urls.tsv").unlink()
    run_cli("build")
    headwords = {page.headword for page in read_url_registry(project / "published_urls.tsv").values()}
    assert ("зебра" in headwords, "поезд" in headwords) == (True, False)
