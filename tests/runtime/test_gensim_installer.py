"""`slovnik install-gensim`, in new environments whose only package source is a local directory."""

import io
import os
import subprocess
import sys
import tarfile
import tomllib
import venv
import zipfile

import pytest
from packaging.requirements import Requirement

from slovnik.core.errors import SlovnikError
from slovnik.runtime import gensim_installer
from tests.support import ROOT, SUBPROCESS_ENVIRONMENT

INSTALL_SCRIPT = "from slovnik.runtime.gensim_installer import ensure_gensim; ensure_gensim(print)"


@pytest.fixture
def run_python(tmp_path):
    """Runs code in an environment without pip, in which pip finds only the packages in `tmp_path`."""
    venv.create(tmp_path / "venv", symlinks=os.name != "nt")
    python = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin") / "python"
    variables = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(tmp_path), "PIP_CONFIG_FILE": os.devnull}
    environment = SUBPROCESS_ENVIRONMENT | variables
    return lambda code: subprocess.run([python, "-c", code], env=environment, capture_output=True, text=True)


def write_wheel(directory):
    files = {
        "gensim/__init__.py": "",
        "gensim/models.py": "Word2Vec = 'from the wheel'",
        "gensim-4.4.0.dist-info/METADATA": "Metadata-Version: 2.1\nName: gensim\nVersion: 4.4.0\n",
        "gensim-4.4.0.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        "gensim-4.4.0.dist-info/RECORD": "",
    }
    with zipfile.ZipFile(directory / "gensim-4.4.0-py3-none-any.whl", "w") as wheel:
        for name, content in files.items():
            wheel.writestr(name, content)


def test_ensure_gensim_installs_and_repairs_without_pip(run_python, tmp_path):
    write_wheel(tmp_path)
    assert run_python(INSTALL_SCRIPT).stdout == "Installed gensim.\n"
    assert run_python(INSTALL_SCRIPT).stdout == "gensim is already installed.\n"
    assert run_python("import pip").returncode == 1
    [module] = (tmp_path / "venv").glob("[Ll]ib/**/gensim/models.py")
    module.write_text("raise ImportError('damaged')")
    assert run_python(INSTALL_SCRIPT).stdout == "Installed gensim.\n"
    assert run_python("from gensim.models import Word2Vec; print(Word2Vec)").stdout == "from the wheel\n"


def test_ensure_gensim_rejects_sdist_with_wrong_hash(run_python, tmp_path):
    with tarfile.open(tmp_path / "gensim-4.4.0.tar.gz", "w:gz") as archive:
        archive.addfile(tarfile.TarInfo("gensim-4.4.0/setup.py"), io.BytesIO())
    stderr = run_python(INSTALL_SCRIPT).stderr
    assert f"Expected sha256 {gensim_installer.SDIST_SHA256}" in stderr
    assert "could not download and verify gensim-4.4.0.tar.gz" in stderr


def test_ensure_gensim_names_remedy_without_pip_and_ensurepip(monkeypatch):
    monkeypatch.setattr(gensim_installer, "find_spec", lambda name: None)
    monkeypatch.setattr(subprocess, "run", lambda command, **_: subprocess.CompletedProcess(command, 1, "", ""))
    with pytest.raises(SlovnikError, match="uv pip install") as error:
        gensim_installer.ensure_gensim(print)
    assert sys.executable in str(error.value)


def test_install_gensim_succeeds_if_already_installed(run_cli):
    assert run_cli("install-gensim").stdout == "gensim is already installed.\n"


@pytest.mark.parametrize(
    ("python_version", "machine", "expected"),
    [
        ("3.13", "x86_64", True),
        ("3.13", "AMD64", True),
        ("3.13", "arm64", True),
        ("3.13", "aarch64", True),
        ("3.13", "ARM64", False),
        ("3.14", "x86_64", False),
        ("3.15", "AMD64", False),
    ],
)
def test_gensim_is_required_only_where_it_has_a_wheel(python_version, machine, expected):
    dependencies = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    [gensim] = [requirement for requirement in map(Requirement, dependencies) if requirement.name == "gensim"]
    assert gensim.marker.evaluate({"python_version": python_version, "platform_machine": machine}) is expected
