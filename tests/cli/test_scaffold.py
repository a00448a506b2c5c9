"""The GitHub Pages workflow that `slovnik init` writes."""

import os
import shlex
import shutil
import subprocess
import sys
import tomllib

import pytest
import yaml
from packaging.specifiers import SpecifierSet

from slovnik.cli.scaffold import create_project
from tests.conftest import skip_unless_ci
from tests.support import ROOT, SUBPROCESS_ENVIRONMENT, write_files

WORKFLOW = ".github/workflows/pages.yml"
SITE_URL = "https://example.org/dictionary"
SOURCE = "git+file:///source directory/slovnik"


@pytest.fixture
def project(tmp_path):
    create_project(tmp_path / "project")
    return tmp_path / "project"


@pytest.fixture
def steps(project):
    return yaml.safe_load((project / WORKFLOW).read_text("utf-8"))["jobs"]["publish"]["steps"]


@pytest.fixture
def run_shell(tmp_path):
    """Runs a script as the runner does. `slovnik` is this checkout, and `python` only logs its arguments."""
    scripts = {
        "python": f'printf "%s\\n" "$@" > {shlex.quote(str(tmp_path / "python.log"))}',
        "slovnik": f'exec {shlex.quote(sys.executable)} -m slovnik "$@"',
    }
    write_files(tmp_path / "bin", {name: f"#!/bin/sh\n{script}\n" for name, script in scripts.items()})
    for name in scripts:
        (tmp_path / "bin" / name).chmod(0o755)
    environment = {name: value for name, value in SUBPROCESS_ENVIRONMENT.items() if not name.startswith("GIT_")} | {
        "PATH": f"{tmp_path / 'bin'}{os.pathsep}{os.environ['PATH']}",
        "GIT_CONFIG_GLOBAL": os.devnull,
        "GIT_CONFIG_NOSYSTEM": "1",
    }

    def run_script(directory, script, variables=None, expected_status=0):
        options = {"cwd": directory, "env": environment | (variables or {}), "encoding": "utf-8"}
        result = subprocess.run(["bash", "-e", "-c", script], capture_output=True, **options)
        assert result.returncode == expected_status, result.stderr
        return result.stdout + result.stderr

    return run_script


def get_action_inputs(steps, action):
    [inputs] = [step["with"] for step in steps if step.get("uses", "").startswith(f"actions/{action}@")]
    return inputs


def test_workflow_passes_actionlint(project):
    if not shutil.which("actionlint"):
        skip_unless_ci("actionlint is not on PATH")
    result = subprocess.run(["actionlint", WORKFLOW], cwd=project, capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (0, "")


def test_workflow_uses_the_tested_python_version(steps):
    version = get_action_inputs(steps, "setup-python")["python-version"]
    metadata = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert version in SpecifierSet(metadata["requires-python"])
    assert version == (ROOT / ".python-version").read_text("utf-8").strip()


def test_install_step_names_the_missing_variable(project, steps, run_shell):
    script = next(step["run"] for step in steps if "run" in step)
    output = run_shell(project, script, {"SLOVNIK_SOURCE": ""}, expected_status=1)
    assert "Set the repository variable SLOVNIK_SOURCE" in output


def test_shell_steps_build_site_and_push_url_registry(project, steps, run_shell, tmp_path):
    expressions = {"${{ vars.SLOVNIK_SOURCE }}": SOURCE, "${{ steps.pages.outputs.base_url }}": SITE_URL}
    remote_url = shlex.quote((tmp_path / "remote.git").as_uri())

    def run_steps(directory):
        return "".join(
            run_shell(directory, step["run"], {name: expressions[value] for name, value in step.get("env", {}).items()})
            for step in steps
            if "run" in step
        )

    for path in sorted((project / "content/corpora/railway").glob("*.md"))[2:]:
        path.unlink()
    run_shell(tmp_path, "git init --bare --initial-branch main remote.git")
    run_shell(project, "git init --initial-branch main; git config user.name test; git config user.email test@invalid")
    run_shell(project, f"git add .; git commit -m Initial; git push {remote_url} main")
    run_shell(tmp_path, f"git clone --depth 1 {remote_url} first")
    run_shell(project, f"git commit --allow-empty -m Concurrent; git push {remote_url} main")

    assert "gensim is already installed" in run_steps(tmp_path / "first")
    assert (tmp_path / "python.log").read_text().splitlines() == ["-m", "pip", "install", SOURCE]
    site = tmp_path / "first" / get_action_inputs(steps, "upload-pages-artifact")["path"]
    assert SITE_URL in (site / "sitemap.xml").read_text("utf-8")
    assert run_shell(tmp_path / "remote.git", "git diff --name-only main~ main") == "published_urls.tsv\n"

    run_shell(tmp_path, f"git clone --depth 1 {remote_url} second")
    cache_path = get_action_inputs(steps, "cache")["path"]
    shutil.copytree(tmp_path / "first" / cache_path, tmp_path / "second" / cache_path)
    assert "(0 newly annotated)" in run_steps(tmp_path / "second")
    subjects = run_shell(tmp_path / "remote.git", "git log --format=%s").splitlines()
    assert subjects == ["Record the published URLs", "Concurrent", "Initial"]
