import json
import re
import shutil
import threading
import time
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from http.client import HTTPConnection

import pytest
from playwright.sync_api import expect

from slovnik.core.atomic_write import replace_file
from slovnik.pipeline import open_pipeline
from slovnik.preview.preview import Preview
from slovnik.preview.server import PreviewServer
from slovnik.runtime.progress import Progress
from slovnik.runtime.project import load_project
from tests.support import read_sample_chapters, write_files

ENTRIES_COMMENT = "# Решения редактора\n"
expect.set_options(timeout=60_000)


@pytest.fixture(scope="session")
def built_project(tmp_path_factory):
    texts = {f"content/corpora/rail/{name}": text for name, text in read_sample_chapters(3).items()}
    config = "title: Путь\nmin_entries: 10000\nsite: {min_example_score: 0.5}\n"
    project_files = {"site_config.yml": config, "content/curation/entries.yml": ENTRIES_COMMENT}
    project_directory = write_files(tmp_path_factory.mktemp("built"), texts | project_files)
    with open_pipeline(load_project((), project_directory / "site_config.yml")) as pipeline:
        pipeline.build_site()
    return project_directory


@pytest.fixture
def project_directory(built_project, tmp_path):
    """A copy of the built three-chapter project, in the working directory of the `run_cli` fixture."""
    return shutil.copytree(built_project, tmp_path, dirs_exist_ok=True)


@pytest.fixture
def page(browser):
    with browser.new_context() as context:
        page, page_errors = context.new_page(), []
        page.on("pageerror", lambda error: page_errors.append(error))
        page.set_default_timeout(60_000)
        yield page
        assert page_errors == []


class PreviewClient:
    def __init__(self, server, log_messages):
        self.server, self.preview, self.url, self.log_messages = server, server.preview, server.url, log_messages
        self.entries_file = self.preview.project.settings.curation / "entries.yml"

    @property
    def dictionary(self):
        return self.preview.snapshot.dictionary

    def send_request(self, path, body=None, **headers):
        connection = HTTPConnection(*self.server.server_address)
        connection.request("GET" if body is None else "POST", path, body, headers)
        response = connection.getresponse()
        return response.status, response.read()

    def get_entry_path(self, key):
        return f"/entries/{self.dictionary.ids[key]}.html"

    def get_text(self, path):
        return self.send_request(path)[1].decode()

    def get_preview_data(self, path):
        return json.loads(re.search('id="preview-data">(.*?)</script>', self.get_text(path))[1])

    def post_change(self, **request):
        token_header = {"X-Slovnik-Token": self.server.token}
        return json.loads(self.send_request("/_slovnik/change", json.dumps(request), **token_header)[1])

    def write_entries(self, text):
        """Replace entries.yml as a text editor does, and wait until the preview displays it."""
        previous_state = self.preview.snapshot.version, self.preview.error_message
        if self.entries_file.read_text("utf-8") != text:
            replace_file(self.entries_file, [text.encode()])
            self.wait_until(lambda: (self.preview.snapshot.version, self.preview.error_message) != previous_state)

    def wait_until(self, predicate):
        deadline = time.monotonic() + 180
        while not predicate() or self.preview.is_busy:
            assert time.monotonic() < deadline, self.log_messages
            time.sleep(0.05)


@contextmanager
def run_server(preview, is_review_mode=True, port=0):
    with PreviewServer(preview, is_review_mode, port) as server:
        thread = threading.Thread(target=server.serve_forever, args=[0.02], daemon=True)
        thread.start()
        try:
            yield server
        finally:
            server.shutdown()
            thread.join()


@contextmanager
def run_preview(project_directory, temp_directory, log_messages):
    load_config = partial(load_project, (), project_directory / "site_config.yml", {"machine.jobs": 1})
    with closing(Preview(load_config, temp_directory, Progress(), log_messages.append)) as preview:
        preview.rebuild_site()
        stop_event = threading.Event()
        thread = threading.Thread(target=preview.watch_inputs, args=[stop_event], daemon=True)
        thread.start()
        try:
            yield preview
        finally:
            stop_event.set()
            thread.join()


@pytest.fixture
def start_preview(project_directory, tmp_path_factory):
    """Starts a preview of `project_directory`. Prefer `client` unless the test causes a rebuild."""
    with ExitStack() as stack:

        def start_server(is_review_mode=True):
            log_messages = []
            temp_directory = tmp_path_factory.mktemp("preview")
            preview = stack.enter_context(run_preview(project_directory, temp_directory, log_messages))
            return PreviewClient(stack.enter_context(run_server(preview, is_review_mode)), log_messages)

        yield start_server


@pytest.fixture(scope="package")
def shared_preview(built_project, tmp_path_factory):
    project_directory = shutil.copytree(built_project, tmp_path_factory.mktemp("shared"), dirs_exist_ok=True)
    with run_preview(project_directory, tmp_path_factory.mktemp("preview"), []) as preview:
        yield preview


@pytest.fixture
def client(shared_preview):
    """A new review server for `shared_preview`. Its entries.yml is reset after the test."""
    with run_server(shared_preview) as server:
        client = PreviewClient(server, [])
        yield client
    client.write_entries(ENTRIES_COMMENT)
