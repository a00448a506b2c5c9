"""End-to-end tests of `slovnik build`."""

import csv
import os
import shutil
import subprocess
import sys
import time

import psutil
import pytest

from slovnik.core.errors import SlovnikError
from tests.support import SUBPROCESS_ENVIRONMENT, read_files, read_sample_chapters, write_files

COMMAND = [sys.executable, "-m", "slovnik"]
TEXTS = {f"content/corpora/rail/{name}": text for name, text in read_sample_chapters(3).items()}
ZEBRA_TEXT = "Полосатая зебра бежит. Полосатая зебра стоит. Полосатая зебра спит. Полосатую зебру видно издалека."


def start_slovnik(directory, *arguments, **options):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    return subprocess.Popen(
        [*COMMAND, *arguments], cwd=directory, **({"env": SUBPROCESS_ENVIRONMENT} | pipes | options)
    )


def wait_for_success(process):
    stdout, stderr = process.communicate()
    assert process.returncode == 0, stderr
    return stdout


def read_entry_urls(site):
    with (site / "downloads/entries.csv").open(encoding="utf-8-sig") as file:
        return {row["headword"]: row["url"] for row in csv.DictReader(file)}


@pytest.fixture(scope="module")
def built_project(tmp_path_factory):
    directory = write_files(tmp_path_factory.mktemp("built"), TEXTS | {"site_config.yml": "max_entries: 150"})
    wait_for_success(start_slovnik(directory, "build"))
    return directory


@pytest.fixture
def project(built_project, tmp_path):
    return shutil.copytree(built_project, tmp_path, dirs_exist_ok=True)


def test_build_succeeds_in_initialized_project(run_cli, tmp_path):
    run_cli("init", ".")
    assert (tmp_path / ".github/workflows/pages.yml").exists()
    summary = run_cli("build", "--max-entries", "200").stdout
    assert "18 read, 0 skipped" in summary
    assert "Entries: 200" in summary
    assert (tmp_path / "site" / read_entry_urls(tmp_path / "site")["железная дорога"]).exists()
    with pytest.raises(SlovnikError, match="overwrites nothing"):
        run_cli("init", ".")


def test_build_rewrites_only_corrupt_files_if_inputs_are_unchanged(run_cli, project):
    run_cli("build")
    mtimes = {
        path: path.stat().st_mtime_ns for path in [*(project / "site").rglob("*"), project / "published_urls.tsv"]
    }
    assert "(0 written)" in run_cli("build").stdout
    assert mtimes == {path: path.stat().st_mtime_ns for path in mtimes}
    (project / "site/index.html").write_text("corrupt")
    assert "(1 written)" in run_cli("build").stdout


def test_build_rewrites_only_files_affected_by_curation(run_cli, project):
    run_cli("build")
    previous_files = read_files(project / "site")
    write_files(project, {"content/curation/entries.yml": "рельс:\n  note: Из стали."})
    summary = run_cli("build").stdout
    changed_names = [
        name for name, content in read_files(project / "site").items() if content != previous_files.get(name)
    ]
    assert read_entry_urls(project / "site")["рельс"] in changed_names
    assert f"({len(changed_names)} written)" in summary


def test_build_retires_urls_of_removed_text_and_equals_clean_build(run_cli, project):
    write_files(project, {"content/corpora/rail/zoo.txt": ZEBRA_TEXT, "site_config.yml": ""})
    assert "(1 newly annotated)" in run_cli("build").stdout
    url = read_entry_urls(project / "site")["зебра"]
    (project / "content/corpora/rail/zoo.txt").unlink()
    assert "зебра" in run_cli("build").stdout.partition("Lost:")[2].partition("\n")[0]
    site = read_files(project / "site")
    assert url in site
    assert [name for name, content in site.items() if "зебр".encode() in content] == []
    shutil.rmtree(project / "site")
    run_cli("build", "--clean")
    assert read_files(project / "site") == site


def test_ad_hoc_build_writes_no_url_registry_and_leaks_no_path(run_cli, tmp_path):
    write_files(tmp_path, {"private/texts/zoo.txt": ZEBRA_TEXT, "private/texts/empty.txt": ""})
    result = run_cli("build", tmp_path / "private/texts")
    assert "empty.txt" in result.stderr
    assert "1 read, 1 skipped" in result.stdout
    assert {path.name for path in tmp_path.iterdir()} == {"private", "site", ".slovnik"}
    assert [name for name, content in read_files(tmp_path / "site").items() if b"private" in content] == []
    with pytest.raises(SlovnikError, match=r"empty\.txt.*--strict"):
        run_cli("build", tmp_path / "private/texts", "--strict")


def test_build_reports_invalid_curation_and_preserves_site(project, built_project):
    write_files(project, {"content/curation/entries.yml": "рельс:\n  status: maybe"})
    process = start_slovnik(project, "build")
    stderr = process.communicate()[1]
    assert (process.returncode, "Traceback" in stderr) == (2, False)
    assert "entries.yml, line 2" in stderr
    assert read_files(project / "site") == read_files(built_project / "site")


def test_build_is_deterministic_across_concurrency_locale_and_hash_seed(tmp_path, built_project):
    write_files(tmp_path, TEXTS | {"site_config.yml": "max_entries: 150\nmachine:\n  shard_words: 900"})
    ascii_environment = {"PYTHONHASHSEED": "7", "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    for process in [
        start_slovnik(tmp_path, "build", "--jobs", "2", env=SUBPROCESS_ENVIRONMENT | ascii_environment)
        for _ in range(2)
    ]:
        wait_for_success(process)
    assert read_files(tmp_path / "site") == read_files(built_project / "site")


@pytest.mark.parametrize("trigger_pattern", [".slovnik/unfinished-*/*", ".site.staging/entries/*"])
def test_killed_build_preserves_site_and_next_build_succeeds(run_cli, project, built_project, trigger_pattern):
    write_files(project, {"content/corpora/rail/zoo.txt": ZEBRA_TEXT})
    process = start_slovnik(project, "build")
    while process.poll() is None and not list(project.glob(trigger_pattern)):
        time.sleep(0.002)
    process.kill()
    process.communicate()
    assert all(path.read_text("utf-8").rstrip().endswith("</html>") for path in (project / "site").rglob("*.html"))
    run_cli("build")
    assert any(b"zoo.txt" in content for content in read_files(project / "site").values())


def test_build_recomputes_corrupt_cache_entries(run_cli, project, built_project):
    for path in (project / ".slovnik").glob("*/*/*"):
        if path.name != "seal.json":
            path.write_bytes(path.read_bytes()[:100])
    run_cli("build")
    assert read_files(project / "site") == read_files(built_project / "site")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no limit on the size of a process's files")
def test_build_preserves_site_if_disk_is_full(run_cli, project, built_project):
    import resource

    write_files(project, {"site_config.yml": "max_entries: 150\ntitle: Новое имя"})
    process = start_slovnik(
        project, "build", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (30_000, 30_000))
    )
    stderr = process.communicate()[1]
    assert (process.returncode, "free space" in stderr) == (2, True)
    assert read_files(project / "site") == read_files(built_project / "site")
    run_cli("build")
    assert "Новое имя" in (project / "site/index.html").read_text("utf-8")


def test_cluster_build_gives_same_site_after_worker_is_killed(tmp_path, built_project):
    from distributed import Client

    write_files(tmp_path, TEXTS | {"site_config.yml": "max_entries: 150\nmachine:\n  shard_words: 900"})
    dask_command = [sys.executable, "-m", "dask"]
    loopback_options = ["--host", "127.0.0.1", "--scheduler-file", str(tmp_path / "scheduler.json"), "--no-dashboard"]
    loopback_options += ["--dashboard-address", "127.0.0.1:0"]
    commands = [
        ["scheduler", "--port", "0", *loopback_options],
        *[["worker", "--nthreads", "1", "--no-nanny", *loopback_options]] * 2,
    ]
    cluster_processes = [
        subprocess.Popen([*dask_command, *command], env=SUBPROCESS_ENVIRONMENT, stderr=subprocess.DEVNULL)
        for command in commands
    ]
    try:
        with Client(scheduler_file=str(tmp_path / "scheduler.json"), set_as_default=False) as client:
            client.wait_for_workers(2, timeout=120)
            build = start_slovnik(tmp_path, "build", "--scheduler", client.scheduler.address)
            busy_workers = []
            while build.poll() is None and not busy_workers:
                time.sleep(0.01)
                busy_workers = [worker for worker, tasks in client.processing().items() if tasks]
            psutil.Process(client.run(os.getpid, workers=busy_workers[:1])[busy_workers[0]]).kill()
            wait_for_success(build)
            assert len(client.nthreads()) == 1
    finally:
        for process in cluster_processes:
            process.kill()
            process.wait()
    assert read_files(tmp_path / "site") == read_files(built_project / "site")
