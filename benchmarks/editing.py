"""Measures the latency of `slovnik serve --review` after an edit and after a new text is added.

python -m benchmarks.editing PROJECT

PROJECT must already be built. Only its cache is modified.
"""

import argparse
import html
import json
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from slovnik.core.identity import get_entry_url
from slovnik.dictionary.curation import ENTRIES_FILE
from slovnik.dictionary.curation.directory import find_curation_files
from slovnik.dictionary.curation_queries import get_curation_name
from slovnik.dictionary.dictionary import Dictionary
from slovnik.pipeline import open_pipeline
from slovnik.preview.edits import build_collocation_edits, build_entry_edits
from slovnik.preview.server import TOKEN_HEADER
from slovnik.preview.writer import Edit, open_curation
from slovnik.runtime.project import CONFIG_NAME, load_project

REPEAT_COUNT = 3
BULK_EDIT_COUNT = 5000
PARAGRAPH_SENTENCES = 5
TIMEOUT_SECONDS = 600
STEPS = ("frequencies and examples", "collocations and terms", "everything")


class PreviewClient:
    """Sends the same HTTP requests as the preview page's script."""

    def __init__(self, url: str) -> None:
        self.host = urlsplit(url).netloc

    def send_request(self, path: str, body: str | None = None, headers: dict[str, str] | None = None) -> str:
        connection = HTTPConnection(self.host)
        connection.request("POST" if body else "GET", f"/{path}", body, headers or {})
        response = connection.getresponse()
        text = response.read().decode()
        if response.status != 200:
            raise RuntimeError(f"{path}: {text}")
        return text

    def get_state(self) -> Any:
        state = json.loads(self.send_request("_slovnik/state"))
        if state["fault"]:
            raise RuntimeError(state["fault"])
        return state

    def wait_for_change(self, version: str) -> Any:
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while (state := self.get_state())["version"] == version:
            if time.monotonic() > deadline:
                raise TimeoutError(f"The preview stayed at version {version} for {TIMEOUT_SECONDS} seconds.")
            time.sleep(0.1)
        return state

    def measure_edits(self, url: str) -> list[float]:
        """Return the seconds from request to updated page for each of three kinds of edit to the entry at `url`."""
        page = self.send_request(url)
        page_data = json.loads(re.findall('id="preview-data">(.*?)</script>', page)[0])
        sentence = re.sub("<.*?>", "", re.findall('id="examples".*?class="sentence".*?>(.*?)</span>', page)[0])
        requests: list[dict[str, Any]] = [
            {"action": "collocation", "item": re.findall(r'data-collocation="(\w+)"', page)[0], "status": "rejected"},
            {"action": "example", "item": html.unescape(sentence), "status": "pinned"},
            {"action": "entry", "fields": {"note": str(time.time())}},
        ]
        entry = page_data["entry"]
        expected_values = (
            entry["collocations"].get(requests[0]["item"], ""),
            entry["expected_examples"],
            entry["fields"],
        )
        durations = []
        for request, expected in zip(requests, expected_values, strict=True):
            start_time = time.perf_counter()
            body = json.dumps(request | {"entry": entry["key"], "expected": expected})
            self.send_request("_slovnik/change", body, {TOKEN_HEADER: page_data["token"]})
            self.send_request(url)
            durations.append(time.perf_counter() - start_time)
        return durations


def measure_preview(project_directory: Path) -> dict[str, float]:
    """Return the latencies in seconds, and the size of the added text as a percentage of the corpus."""
    project = load_project((), project_directory / CONFIG_NAME)
    with open_pipeline(project) as pipeline:
        dictionary = pipeline.build_dictionary()
        noun_ids = dictionary.headwords.query("pos == 'NOUN' and kind == 'word'")["id"]
        urls, additional_text, bulk_edits = (
            list(map(get_entry_url, noun_ids[: 2 * REPEAT_COUNT])),
            _build_additional_text(dictionary),
            _build_bulk_edits(dictionary),
        )
        word_count = dictionary.corpus.size
    entries_path, text_path = (
        find_curation_files(project.settings.curation)[ENTRIES_FILE],
        project.collections[0].paths[0] / "new.txt",
    )
    metrics = {}
    with ExitStack() as stack:
        for path in (entries_path, text_path):
            stack.enter_context(_restore_on_exit(path))
        start_time = time.perf_counter()
        client = stack.enter_context(_start_preview(project_directory))
        metrics["start"] = time.perf_counter() - start_time

        version, start_time = client.get_state()["version"], time.perf_counter()
        # The timestamp prevents a cache hit on a second run.
        text_path.write_text(f"{additional_text}\n\n{time.time_ns()}", "utf-8")
        update_times, is_busy = [], True
        while is_busy:
            state = client.wait_for_change(version)
            client.send_request(urls[0])
            update_times.append(time.perf_counter() - start_time)
            version, is_busy = state["version"], state["draft"]
        steps = zip(
            STEPS, (update_times[0], update_times[min(1, len(update_times) - 1)], update_times[-1]), strict=True
        )
        metrics |= {f"1% more text, {step}": seconds for step, seconds in steps}

        for label, entry_urls, edits in (
            ("a decision", urls[:REPEAT_COUNT], []),
            (f"one after {BULK_EDIT_COUNT:,}", urls[REPEAT_COUNT:], bulk_edits),
        ):
            if edits:
                version = client.get_state()["version"]
                with open_curation(project) as files:
                    files.save(files.apply_edits(edits))
                client.wait_for_change(version)
            seconds = [duration for url in entry_urls for duration in client.measure_edits(url)]
            metrics |= {f"{label}, median": statistics.median(seconds), f"{label}, slowest": max(seconds)}
    return metrics | {"new text, per cent": 100 * len(re.findall(r"\w+", additional_text)) / word_count}


def _build_additional_text(dictionary: Dictionary) -> str:
    """Return every hundredth sentence, regrouped into new paragraphs so that deduplication retains them."""
    sentences = [text for shard in dictionary.corpus.iter_shards() for text in shard.sentences.text[::100].to_pylist()]
    starts = range(0, len(sentences), PARAGRAPH_SENTENCES)
    return "\n\n".join(" ".join(sentences[start : start + PARAGRAPH_SENTENCES]) for start in starts)


def _build_bulk_edits(dictionary: Dictionary) -> list[Edit]:
    """Return `BULK_EDIT_COUNT` edits: half to collocations and the rest to entries."""
    rows = dictionary.sketch_lines["pair"].drop_duplicates().nsmallest(BULK_EDIT_COUNT // 2).tolist()
    edits = build_collocation_edits(dictionary, dict.fromkeys(rows, "accepted"))
    for index, key in enumerate(dictionary.headwords["key"][: BULK_EDIT_COUNT - len(edits)]):
        status = "rejected" if index > 100 and index % 5 == 0 else "accepted"
        edits += build_entry_edits(get_curation_name(dictionary, key), {"status": status})
    return edits


@contextmanager
def _restore_on_exit(path: Path) -> Iterator[None]:
    original_content = path.read_bytes() if path.exists() else None
    try:
        yield
    finally:
        if original_content is None:
            path.unlink(missing_ok=True)
        else:
            path.write_bytes(original_content)


@contextmanager
def _start_preview(project_directory: Path) -> Iterator[PreviewClient]:
    command = [sys.executable, "-m", "slovnik", "serve", "--review", "--port", "0"]
    with subprocess.Popen(command, cwd=project_directory, stdout=subprocess.PIPE, text=True) as process:
        try:
            if not process.stdout or not (url := process.stdout.readline().strip()):
                raise RuntimeError("The preview did not start.")
            yield PreviewClient(url)
        finally:
            process.terminate()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("project", type=Path)
    for name, value in measure_preview(parser.parse_args().project).items():
        print(f"{name}: {value:.2f}")
