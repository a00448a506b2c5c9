"""The public Python API, and the cost of importing the package."""

import json
import re
import shutil
import subprocess
import sys

import pytest

import slovnik
from slovnik import SlovnikError
from slovnik.cli.scaffold import create_project
from tests.support import ROOT, SUBPROCESS_ENVIRONMENT, write_files

HEAVY_MODULES = {"duckdb", "gensim", "mkdocs", "numba", "numpy", "pandas", "pyarrow", "pymorphy3", "scipy"}
RAILS_FILE = "03-relsy-i-shpaly.md"
UNGUARDED_SCRIPT = """
import csv, gc, logging, multiprocessing, os, signal, sys
import numpy, pandas, scipy.linalg, threadpoolctl
import slovnik

def get_global_state():
    return (
        dict(os.environ), os.getcwd(), list(sys.path), gc.get_threshold(), csv.field_size_limit(), __spec__,
        signal.getsignal(signal.SIGINT), list(logging.root.handlers), numpy.geterr(), sys.stdout.encoding,
        threadpoolctl.threadpool_info(),
    )

print("started", flush=True)
initial_state = get_global_state()
project = slovnik.open_texts("texts", jobs=2)
print(project.get_collocations().text[0], len(multiprocessing.active_children()), get_global_state() == initial_state)
"""


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    """The sample project, reduced to two texts."""
    directory = tmp_path_factory.mktemp("api") / "my-dictionary"
    create_project(directory)
    for path in (directory / "content/corpora/railway").iterdir():
        if path.name not in ("01-zheleznaya-doroga.md", RAILS_FILE):
            path.unlink()
    return directory


@pytest.fixture(scope="module")
def project(root):
    with slovnik.open_project(root) as opened_project:
        yield opened_project


def test_documentation_examples_run(root, monkeypatch):
    monkeypatch.chdir(root.parent)
    namespace = {}
    for code in re.findall(r"```python\n(.*?)```", (ROOT / "docs/reference/python.md").read_text("utf-8"), re.DOTALL):
        exec(code, namespace)
    assert namespace["collocations"]["text"][0] == namespace["entry"].headword == "железная дорога"
    assert (namespace["result"].output_directory / f"entries/{namespace['entry'].id}.html").is_file()
    assert "бесстыковой путь" in set(namespace["rail_terms"]["text"])
    assert "«самолёт» is not a word of the corpus" in namespace["missing"].attrs["empty_reason"]


@pytest.mark.parametrize(
    ("command", "method", "arguments"),
    [
        (["corpus"], "get_files", []),
        (["collocations", "--word", "путями"], "get_collocations", ["путями"]),
        (["phrases"], "get_phrases", []),
        (["terms"], "get_terms", []),
        (["relations"], "get_relations", []),
        (["variants"], "get_variants", []),
        (["profile", "X [рельс]"], "get_profile", ["X [рельс]"]),
        (["similar", "--word", "рельс"], "get_similar", ["рельс"]),
    ],
)
def test_listing_method_returns_rows_of_command(project, root, run_cli, command, method, arguments):
    """`project` stays open while the command runs, so this also shows that it holds no lock."""
    rows = getattr(project, method)(*arguments, where={"FILE": RAILS_FILE}, top=3)
    output = run_cli(*command, "--config", root, "--where", f"file={RAILS_FILE}", "--top", 3, "--format", "jsonl")
    assert list(map(json.loads, output.stdout.splitlines())) == json.loads(rows.to_json(orient="records"))
    assert list(rows.index) == list(range(len(rows)))
    assert rows.attrs.get("empty_reason", "") == output.stderr.strip()
    assert len(rows) or "empty_reason" in rows.attrs


def test_where_counts_as_if_other_documents_were_absent(project, root, monkeypatch):
    monkeypatch.chdir(root.parent)
    with slovnik.open_texts(root / "content/corpora/railway" / RAILS_FILE) as single_text:
        expected = single_text.get_collocations()[["text", "frequency", "log_dice"]]
    assert project.get_collocations(where=f"file={RAILS_FILE}")[list(expected)].equals(expected)
    assert list(project.get_files(where={"file": [RAILS_FILE]})["name"]) == [RAILS_FILE]


def test_get_terms_returns_independent_frame(project):
    terms = project.get_terms()
    terms.loc[0, "frequency"] = -1
    assert project.get_terms()["frequency"][0] > 0


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda project: project.get_terms(by="tfidf"), "terms.by='tfidf'.*tf_idf"),
        (lambda project: project.get_terms(min_frequency=0), "min_frequency=0.*greater than 0"),
        (lambda project: project.get_terms(top=-1), "top=-1"),
        (lambda project: project.get_terms(where={"genre": []}), "is empty"),
        (lambda project: project.get_terms(where="genre=prose"), "The fields are"),
        (lambda project: project.get_phrases(kind="idiom"), "kind='idiom'.*cliche"),
        (lambda project: project.get_similar(), "exactly one"),
        (lambda project: project.get_entry("ррельс"), "nearest headword is «рельс»"),
        (lambda project: project.get_entry(""), "has no entry"),
        (lambda _: slovnik.open_project("absent"), "no such file"),
        (lambda _: slovnik.open_texts([]), "paths is empty"),
        (lambda _: slovnik.open_texts(ROOT / "README.md", settings={"terms.bye": 1}), "Did you mean «by»"),
    ],
)
def test_api_rejects_invalid_argument(project, call, message):
    with pytest.raises(SlovnikError, match=message):
        call(project)


def test_get_entry_follows_curation_changes(root, tmp_path):
    shutil.copytree(root, tmp_path, dirs_exist_ok=True)
    with slovnik.open_project(tmp_path) as project:
        assert project.get_entry("рельсами").note == ""
        write_files(tmp_path, {"content/curation/entries.yml": "рельс:\n  note: Готово.\nшпала:\n  status: rejected"})
        assert project.get_entry("рельс").note == "Готово."
        with pytest.raises(SlovnikError, match="has no entry"):
            project.get_entry("шпала")
    with pytest.raises(SlovnikError, match="closed"):
        project.get_terms()


def test_open_texts_keeps_paths_after_chdir_and_logs_warning_once(tmp_path, monkeypatch, caplog):
    write_files(tmp_path, {"texts/a.txt": "Поезд идёт.", "texts/empty.txt": ""})
    monkeypatch.chdir(tmp_path)
    with slovnik.open_texts("texts") as project:
        monkeypatch.chdir(tmp_path / "texts")
        assert len(project.get_files()) == len(project.get_files()) == 2
    assert [path.parent for path in tmp_path.rglob(".slovnik")] == [tmp_path]
    assert [message.partition(":")[0] for message in caplog.messages] == ["Skipped empty.txt"]


def test_script_without_main_guard_uses_workers_and_keeps_global_state(tmp_path):
    text = "Железная дорога растёт. Мы строим железную дорогу. Он едет по железной дороге."
    files = {"script.py": UNGUARDED_SCRIPT, "texts/a.txt": text, "texts/metadata.csv": "file,genre\na.txt,prose\n"}
    write_files(tmp_path, files)
    environment = SUBPROCESS_ENVIRONMENT | {"OPENBLAS_NUM_THREADS": "2", "PYTHONUTF8": "1"}
    command = [sys.executable, "script.py"]
    result = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, encoding="utf-8", timeout=300)
    assert (result.stdout, result.stderr) == ("started\nжелезная дорога 1 True\n", "")


def test_package_exports_only_public_names():
    assert all(callable(getattr(slovnik, name)) for name in slovnik.__all__)
    assert not hasattr(slovnik, "get_language")


@pytest.mark.parametrize("arguments", [["-c", "import slovnik"], ["-m", "slovnik", "--help"]])
def test_startup_imports_no_heavy_module(arguments):
    command = [sys.executable, "-v", *arguments]
    result = subprocess.run(command, env=SUBPROCESS_ENVIRONMENT, capture_output=True, text=True, check=True)
    imported_modules = {line.split("'")[1] for line in result.stderr.splitlines() if line.startswith("import '")}
    assert "slovnik" in imported_modules
    assert imported_modules & HEAVY_MODULES == set()
