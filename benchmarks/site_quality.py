"""Measures the size of a site, and the accuracy and latency of its search in Chromium.

python -m benchmarks.site_quality PROJECT
"""

import argparse
import gzip
import random
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit
from urllib.request import url2pathname

import numpy as np
from playwright.sync_api import Browser, sync_playwright

from slovnik.languages import get_language
from slovnik.pipeline import open_pipeline
from slovnik.runtime.project import CONFIG_NAME, load_project

FORM_SAMPLE_SIZE, COLD_SEARCH_COUNT, LATENCY_SAMPLE_SIZE, ENTRY_SAMPLE_SIZE = 1000, 60, 100, 2000
TOP_THREE_SCRIPT = """async (queries) => {
    const found = [];
    for (const query of queries) found.push((await slovnik.search(query)).slice(0, 3).map((hit) => hit.entry.id));
    return found;
}"""
TYPING_SCRIPT = """async (word) => {
    const input = document.querySelector(".top input"), delays = [];
    input.focus();
    for (let length = 1; length <= word.length; length++) {
        const shown = new Promise((resolve) => new MutationObserver(resolve).observe(
            document.querySelector('.top [role="status"]'), { childList: true }));
        const start = performance.now();
        input.value = word.slice(0, length);
        input.dispatchEvent(new Event("input"));
        await shown;
        document.body.offsetHeight;
        delays.push(performance.now() - start);
    }
    return delays;
}"""

Metric = tuple[str, str]


class Query(NamedTuple):
    text: str
    entry: str


def insert_typo(word: str, alphabet: str, rng: random.Random) -> str:
    """Return `word` with one random insertion, deletion, substitution or transposition."""
    while True:
        index, letter = rng.randrange(len(word)), rng.choice(alphabet)
        prefix, character, suffix = word[:index], word[index], word[index + 1 :]
        typo = prefix + rng.choice(
            (letter + character + suffix, suffix, letter + suffix, suffix[:1] + character + suffix[1:])
        )
        if typo and typo != word:
            return typo


def compute_gzipped_kb(paths: Sequence[Path]) -> float:
    return sum(len(gzip.compress(path.read_bytes())) for path in paths) / 1000


def format_distribution(values: Sequence[float], unit: str) -> str:
    median, percentile_95, maximum = np.percentile(values, [50, 95, 100])
    return f"median {median:.1f}, 95th percentile {percentile_95:.1f}, at most {maximum:.1f} {unit}"


def measure_sizes(site_directory: Path, rng: random.Random) -> Iterator[Metric]:
    for name, directory in (("Site", site_directory), ("Of which downloads", site_directory / "downloads")):
        file_sizes = [path.stat().st_size for path in directory.rglob("*") if path.is_file()]
        yield name, f"{sum(file_sizes) / 1e6:.0f} MB in {len(file_sizes):,} files"
    entries = sorted(site_directory.glob("entries/*.html"))
    sampled_entries = rng.sample(entries, min(len(entries), ENTRY_SAMPLE_SIZE))
    yield "An entry, gzipped", format_distribution([compute_gzipped_kb([path]) for path in sampled_entries], "KB")


def record_search_requests(browser: Browser, site_directory: Path, word: str) -> list[Path]:
    """Return the files that a new page loads when `word` is entered in the search field."""
    with browser.new_page() as page:
        page.goto((site_directory / "index.html").as_uri())
        urls: list[str] = []
        page.on("request", lambda request: urls.append(request.url))
        page.evaluate(TYPING_SCRIPT, word)
    return [Path(url2pathname(urlsplit(url).path)) for url in urls if url.startswith("file:")]


def measure_search(
    browser: Browser, site_directory: Path, forms: Sequence[Query], typos: Sequence[Query]
) -> Iterator[Metric]:
    requested_files = [
        record_search_requests(browser, site_directory, query.text) for query in forms[:COLD_SEARCH_COUNT]
    ]
    yield (
        "The first search, gzipped",
        format_distribution([compute_gzipped_kb(paths) for paths in requested_files], "KB"),
    )
    yield (
        "Uncompressed",
        format_distribution([sum(path.stat().st_size for path in paths) / 1000 for paths in requested_files], "KB"),
    )
    for name, queries in (("Forms", forms), ("With one typo", typos)):
        with browser.new_page() as page:
            page.goto((site_directory / "index.html").as_uri())
            delays = [
                delay for query in queries[:LATENCY_SAMPLE_SIZE] for delay in page.evaluate(TYPING_SCRIPT, query.text)
            ]
            result_ids = page.evaluate(TOP_THREE_SCRIPT, [query.text for query in queries])
        accuracy = np.mean([query.entry in ids for query, ids in zip(queries, result_ids, strict=True)])
        yield name, f"{accuracy:.1%} in the top 3; from a keystroke to results, {format_distribution(delays, 'ms')}"


def measure_site(project_directory: Path, seed: int = 0) -> Iterator[Metric]:
    project, rng = load_project((), project_directory / CONFIG_NAME), random.Random(seed)
    site_directory = project.settings.output.resolve()
    with open_pipeline(project) as pipeline:
        pipeline.build_site()
        attested_forms = pipeline.build_dictionary().forms.query("frequency > 0")
    forms = rng.sample(
        list(map(Query, attested_forms["form"], attested_forms["id"])), min(len(attested_forms), FORM_SAMPLE_SIZE)
    )
    alphabet = get_language(project.settings.language).resources.interface.alphabet
    typos = [Query(insert_typo(query.text, alphabet, rng), query.entry) for query in forms]
    yield from measure_sizes(site_directory, rng)
    with sync_playwright() as playwright:
        yield from measure_search(
            playwright.chromium.launch(executable_path=shutil.which("chromium")), site_directory, forms, typos
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("project", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    for name, value in measure_site(options.project, options.seed):
        print(f"{name}: {value}")


if __name__ == "__main__":
    main()
