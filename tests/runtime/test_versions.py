"""The cache keys must cover every file and library that affects a result, and no interface text before the site."""

import ast
import re
import shutil
import subprocess
import sys
import tomllib
from fnmatch import fnmatch

import pytest
from packaging.requirements import Requirement

from slovnik.runtime import versions
from slovnik.runtime.versions import PACKAGE_DIRECTORY, find_group_files, find_package_files
from tests.support import ROOT, SUBPROCESS_ENVIRONMENT, read_sample_chapters, write_files

GROUPS = {
    "annotation": versions.ANNOTATION_GROUP,
    "index": versions.INDEX_GROUP,
    "analysis": versions.ANALYSIS_GROUP,
    "site": versions.SITE_GROUP,
}
UNCACHED_FILES = (
    "__main__.py",
    "api.py",
    "checker/**/*.*",
    "cli/**/*.*",
    "preview/**/*.*",
    "py.typed",
    "runtime/gensim_installer.py",
    "session.py",
    "stress_api.py",
)
UNCACHED_LIBRARIES = {"typst", "filelock", "rich", "threadpoolctl", "typer"}
DISPATCH_MODULES = (
    "__init__.py",
    "build_context.py",
    "core/resources/__init__.py",
    "languages/??/__init__.py",
    "languages/??/resources.py",
    "languages/generic/__init__.py",
)
"""They import modules on behalf of later groups."""


def list_covered_files(group_name):
    groups = list(GROUPS.values())[: list(GROUPS).index(group_name) + 1]
    return {name for group in groups for name in find_group_files(group)}


def iter_dependencies(name):
    """Yield the package files that the module `name` imports, and the language resources that it reads."""
    source = (PACKAGE_DIRECTORY / name).read_text("utf-8")
    paths = [
        path
        for resource_name in re.findall(r"\.resources\.(\w+)", re.sub(r"(?m)^ *from .*", "", source))
        for path in PACKAGE_DIRECTORY.glob(f"languages/*/{resource_name}.yml")
    ]
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.ImportFrom) and node.module.startswith("slovnik."):
            module_path = PACKAGE_DIRECTORY.joinpath(*node.module.split(".")[1:])
            paths += [module_path.with_suffix(".py"), *(module_path / f"{alias.name}.py" for alias in node.names)]
    yield from (path.relative_to(PACKAGE_DIRECTORY).as_posix() for path in paths if path.is_file())


def test_find_package_files_rejects_pattern_without_match():
    with pytest.raises(FileNotFoundError, match=r"moved\.py matches no file"):
        find_package_files(["pipeline.py", "moved.py"])


def test_key_groups_cover_every_file_of_cached_stages():
    uncovered_files = find_package_files(["**/*.*"]).keys() - list_covered_files("site")
    assert uncovered_files == find_package_files(UNCACHED_FILES).keys()


@pytest.mark.parametrize("group_name", GROUPS)
def test_key_group_covers_imports_and_resources_of_its_modules(group_name):
    covered_files = list_covered_files(group_name)
    uncovered_dependencies = {
        (name, dependency)
        for name in find_group_files(GROUPS[group_name])
        if name.endswith(".py") and not any(fnmatch(name, pattern) for pattern in DISPATCH_MODULES)
        for dependency in iter_dependencies(name)
        # `runtime` schedules and stores results; the settings that it supplies are hashed by value.
        if dependency not in covered_files and not dependency.startswith("runtime/")
    }
    assert uncovered_dependencies == set()


@pytest.mark.parametrize(
    ("name", "expected_group"),
    [
        ("languages/ru/models/parser.npz", "annotation"),
        ("languages/en/models/network.npz", "annotation"),
        ("languages/en/splitting.yml", "annotation"),
        ("corpus/deduplication.py", "index"),
        ("languages/ru/examples.yml", "index"),
        ("runtime/stages.py", "analysis"),
        ("languages/transliteration.yml", "analysis"),
        ("languages/ru/inflection.py", "analysis"),
        ("languages/ru/models/terms.npz", "analysis"),
        ("core/resources/interface.py", "site"),
        ("languages/en/interface.yml", "site"),
    ],
)
def test_key_groups_cover_file_from_first_stage_that_reads_it(name, expected_group):
    assert next(group_name for group_name in GROUPS if name in list_covered_files(group_name)) == expected_group


def test_key_groups_cover_every_dependency():
    dependencies = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    # gensim is optional, so its version is hashed separately.
    covered_libraries = {"gensim", *(library for group in GROUPS.values() for library in group.libraries)}
    assert {Requirement(dependency).name for dependency in dependencies} - covered_libraries == UNCACHED_LIBRARIES


def test_changed_interface_label_invalidates_only_site(run_cli, tmp_path):
    texts = {f"content/corpora/{name}": text for name, text in read_sample_chapters(1).items()}
    project = write_files(tmp_path / "project", texts | {"site_config.yml": "max_entries: 5"})
    run_cli("build", "--config", project)
    previous_entries = set(project.glob(".slovnik/*/*"))

    shutil.copytree(ROOT / "templates", tmp_path / "templates")
    package = shutil.copytree(PACKAGE_DIRECTORY, tmp_path / "builder/slovnik")
    interface_file = package / "languages/ru/interface.yml"
    interface_file.write_text(interface_file.read_text("utf-8").replace("К содержанию", "К тексту"), "utf-8")
    environment = SUBPROCESS_ENVIRONMENT | {"PYTHONPATH": str(package.parent)}
    command = [sys.executable, "-m", "slovnik", "build"]
    summary = subprocess.check_output(command, cwd=project, env=environment, encoding="utf-8")

    assert "(0 newly annotated)" in summary
    assert "К тексту" in (project / "site/index.html").read_text("utf-8")
    new_entries = set(project.glob(".slovnik/*/*")) - previous_entries
    assert {entry.parent.name for entry in new_entries} == {"site", "manifest"}
