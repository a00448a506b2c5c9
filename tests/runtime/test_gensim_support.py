"""Commands in processes that cannot import gensim."""

import csv
import gzip
import subprocess
import sys

import pytest

from slovnik.core.errors import SlovnikError
from slovnik.runtime.gensim_support import import_gensim_models
from tests.analysis.similarity.support import DRINKS, generate_texts
from tests.support import SUBPROCESS_ENVIRONMENT, read_files, write_files

HIDE_GENSIM = "import sys; sys.modules['gensim'] = None; "
RUN_CLI = "from slovnik.cli import main; main()"


def run_slovnik(directory, *arguments, has_gensim=False):
    command = [sys.executable, "-c", RUN_CLI if has_gensim else HIDE_GENSIM + RUN_CLI, *arguments]
    return subprocess.run(command, cwd=directory, env=SUBPROCESS_ENVIRONMENT, capture_output=True, encoding="utf-8")


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    files = {f"content/corpora/texts/{index}.txt": text for index, text in enumerate(generate_texts())}
    return write_files(tmp_path_factory.mktemp("project"), files | {"site_config.yml": "site: {interface: en}"})


def test_build_reports_missing_gensim_until_it_is_installed(project):
    initial_build, cached_build = run_slovnik(project, "build"), run_slovnik(project, "build")
    assert "(0 written)" in cached_build.stdout
    for result in (initial_build, cached_build):
        assert result.returncode == 0, result.stderr
        [notice] = result.stderr.splitlines()
        assert "counts alone" in notice
        assert "slovnik install-gensim" in notice
    site = read_files(project / "site")
    assert b"Word2Vec was not used" in site["reports/method.html"]
    assert [name for name, content in site.items() if b"vectors.txt" in content or "vectors" in name] == []

    assert run_slovnik(project, "build", has_gensim=True).stderr == ""
    assert b"from Word2Vec vectors" in (project / "site/reports/method.html").read_bytes()
    assert len(gzip.decompress((project / "site/downloads/vectors.txt.gz").read_bytes()).splitlines()) > len(DRINKS)


def test_similar_finds_neighbors_from_counts(project):
    result = run_slovnik(project, "similar", "--word", "сок", "--format", "csv")
    rows = csv.DictReader(result.stdout.removeprefix("\ufeff").splitlines())
    words = {row["word"].split()[-1] for row in rows if row["kind"] == "interchangeable"}
    assert len(words) >= 3
    assert words <= set(DRINKS)
    assert "slovnik install-gensim" in result.stderr


def test_export_vectors_fails_and_writes_no_file(project):
    result = run_slovnik(project, "export", "vectors", "--out", "vectors.txt")
    assert result.returncode == 2
    assert "slovnik install-gensim" in result.stderr
    assert not (project / "vectors.txt").exists()


def test_pretrained_vectors_fail_before_annotation(tmp_path):
    files = {"site_config.yml": "vectors: {pretrained: a.vec}", "a.vec": "1 2\nчай 1 0\n"}
    result = run_slovnik(write_files(tmp_path, files | {"content/corpora/texts/a.txt": "Чай остыл."}), "build")
    assert result.returncode == 2
    assert "vectors.pretrained" in result.stderr
    assert "slovnik install-gensim" in result.stderr
    assert not (tmp_path / ".slovnik/shards").exists()


def test_import_gensim_models_names_the_install_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "gensim.models", None)
    with pytest.raises(SlovnikError, match="slovnik install-gensim"):
        import_gensim_models()
