import os
import shutil
from contextlib import ExitStack
from functools import partial

import pytest
from typer.testing import CliRunner

from slovnik.cli import app
from slovnik.pipeline import open_pipeline
from slovnik.runtime.project import load_project
from tests.dated_corpus import create_dated_files
from tests.support import LENIENT_EXAMPLES, ROOT, write_files


def skip_unless_ci(reason):
    """Skip the test because a dependency is missing, or fail it if the `CI` variable is set."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def shared():
    directory = ROOT.parent / "shared"
    if not (directory / "data").is_dir():
        skip_unless_ci("the evaluation data in ../shared is absent")
    return directory


@pytest.fixture(scope="session")
def create_pipeline(tmp_path_factory):
    """create_pipeline("text", "more text", language="en", min_frequency=1) creates a document for each text.

    A dict names the files, such as {"law/a.txt": "text"}; each top directory is a corpus. Settings in a section
    are given as `machine__shard_words=50`. Identical long paragraphs count once, so vary repeated sentences.
    `collocations__min_score` and `site__min_example_score` have low defaults here, so that retraining a scorer does
    not change what other tests see.
    """
    with ExitStack() as stack:

        def create_project_pipeline(*texts, **settings):
            root = tmp_path_factory.mktemp("project")
            text_by_name = (
                texts[0]
                if isinstance(texts[0], dict)
                else {f"{index:03}.txt": text for index, text in enumerate(texts)}
            )
            write_files(root / "content/corpora", text_by_name)
            write_files(root, {"site_config.yml": ""})
            settings = {"collocations__min_score": 0} | settings
            overrides = LENIENT_EXAMPLES | {name.replace("__", "."): value for name, value in settings.items()}
            return stack.enter_context(open_pipeline(load_project((), root / "site_config.yml", overrides)))

        yield create_project_pipeline


@pytest.fixture(scope="session")
def dated_pipeline(create_pipeline):
    return create_pipeline(create_dated_files(), site__facets=["Genre"], machine__shard_words=1000)


@pytest.fixture
def run_cli(tmp_path, monkeypatch):
    """Runs a `slovnik` command in this process, in `tmp_path`. A SlovnikError is raised, not printed."""
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture(scope="session")
def launch_chromium():
    chromium = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not chromium:
        skip_unless_ci("Chromium is not on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        offline_flags = [
            "--disable-gpu",
            "--disable-quic",
            "--disable-background-networking",
            "--disable-component-update",
        ]
        yield partial(playwright.chromium.launch, executable_path=chromium, args=offline_flags)


@pytest.fixture(scope="session")
def browser(launch_chromium):
    return launch_chromium()
