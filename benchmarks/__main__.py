"""Times every command and the baseline libraries: python -m benchmarks [GROUP...] [--shared DIR] [--rounds N]

Prints a Markdown table. Run it on an idle machine.
"""

import argparse
import shutil
import statistics
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from benchmarks import corpora
from benchmarks.api_calls import measure_api
from benchmarks.processes import SLOVNIK, ResourceUsage, measure_command

MAX_ENTRIES = {"ru-law": 3000, "ru-fiction": 20_000, "ru-handbook": 20_000, "en-addresses": 20_000}
QUERY_WORDS = {
    "ru-handbook": ("система", "не X"),
    "en-addresses": ("law", "of the X"),
    "ru-fiction": ("право", "не до X"),
}
"""A headword and a pattern for each corpus on which the commands are timed."""
CHECKED_DOCUMENTS = {"ru": "ru-law-more", "en": "en-wind"}
DOCUMENT_BYTES = 200_000
ADDED_TEXT_RATIO = 0.01
Row = tuple[str, ResourceUsage | float | str]


@dataclass(frozen=True)
class BenchmarkContext:
    shared_directory: Path
    temp_directory: Path
    round_count: int

    def get_corpus_path(self, name: str) -> Path:
        return self.shared_directory / "data/corpora" / name

    def create_project(self, name: str, text_directory: Path, settings: str = "") -> Path:
        project_directory = self.temp_directory / name
        shutil.copytree(text_directory, project_directory / "content/corpora/texts")
        (project_directory / "site_config.yml").write_text(settings, "utf-8")
        return project_directory

    def measure_cold_build(self, name: str) -> ResourceUsage:
        """Build corpus `name` in a new project, which later groups reuse."""
        shutil.rmtree(self.temp_directory / name, ignore_errors=True)
        settings = f"language: {name[:2]}\nmax_entries: {MAX_ENTRIES[name]}"
        project_directory = self.create_project(name, self.get_corpus_path(name), settings)
        return measure_command(*SLOVNIK, "build", working_directory=project_directory)

    def ensure_built(self, name: str) -> Iterator[Row]:
        """Yield the measurement of a cold build of corpus `name`, unless an earlier group has built it."""
        if not (self.temp_directory / name).exists():
            yield f"{name}: cold build", self.measure_cold_build(name)


def summarize_rounds(
    context: BenchmarkContext, prefix: str, run_round: Callable[[], dict[str, float]]
) -> Iterator[Row]:
    """Yield the median and the range of each metric. A ratio is taken within a round, because machine load varies."""
    rounds = [run_round() for _ in range(context.round_count)]
    for name in rounds[0]:
        values = [metrics[name] for metrics in rounds]
        yield f"{prefix}: {name}", f"{statistics.median(values):.2f} ({min(values):.2f} to {max(values):.2f})"


def measure_startup(context: BenchmarkContext) -> Iterator[Row]:
    yield "--help", measure_command(*SLOVNIK, "--help", working_directory=context.temp_directory)
    yield "init", measure_command(*SLOVNIK, "init", "sample", working_directory=context.temp_directory)
    sample_directory, environment = (
        context.temp_directory / "sample",
        {"NUMBA_CACHE_DIR": str(context.temp_directory / "numba")},
    )
    yield (
        "sample: first build, with compilation",
        measure_command(*SLOVNIK, "build", working_directory=sample_directory, environment=environment),
    )
    shutil.rmtree(sample_directory / "site")
    yield (
        "sample: cold build",
        measure_command(*SLOVNIK, "build", "--clean", working_directory=sample_directory, environment=environment),
    )


def measure_baseline(name: str, context: BenchmarkContext) -> Iterator[Row]:
    def run_round() -> dict[str, float]:
        command: tuple[str | Path, ...] = (sys.executable, context.shared_directory / "tools/stock_stack.py")
        arguments = (context.get_corpus_path(name), "--entries", str(MAX_ENTRIES[name]))
        baseline = measure_command(*command, *arguments, working_directory=context.temp_directory)
        usage = context.measure_cold_build(name)
        return {
            "the stock libraries": baseline.seconds,
            "cold build": usage.seconds,
            "cold build, peak MB": usage.peak_mb,
            "times as fast": baseline.seconds / usage.seconds,
        }

    return summarize_rounds(context, name, run_round)


def measure_rebuilds(name: str, context: BenchmarkContext) -> Iterator[Row]:
    """Time `build` after each change, in turn. The text that is removed and added is about `ADDED_TEXT_RATIO`."""
    project_directory = context.temp_directory / name

    def run_round() -> dict[str, float]:
        cold_seconds = context.measure_cold_build(name).seconds
        sizes = {path: path.stat().st_size for path in sorted(project_directory.glob("content/**/*.txt"))}
        text_path = min(sizes, key=lambda path: abs(sizes[path] - ADDED_TEXT_RATIO * sum(sizes.values())))
        text, entries_path = text_path.read_bytes(), project_directory / "content/curation/entries.yml"

        def reject_entry() -> None:
            entries_path.parent.mkdir()
            entries_path.write_text("дорога: {status: rejected}", "utf-8")

        changes: dict[str, Callable[[], object]] = {
            "no change": lambda: None,
            "one entry rejected": reject_entry,
            "one text removed": text_path.unlink,
            "1% more text": lambda: text_path.with_stem("added").write_bytes(text),
        }
        metrics = {"cold build": cold_seconds}
        for label, apply_change in changes.items():
            apply_change()
            seconds = measure_command(*SLOVNIK, "build", working_directory=project_directory).seconds
            metrics |= {label: seconds, f"{label}, per cent of a cold build": 100 * seconds / cold_seconds}
        return metrics

    return summarize_rounds(context, name, run_round)


def measure_commands(context: BenchmarkContext) -> Iterator[Row]:
    for name, (word, pattern) in QUERY_WORDS.items():
        yield from context.ensure_built(name)
        project_directory = context.temp_directory / name
        texts = context.get_corpus_path(CHECKED_DOCUMENTS[name[:2]]).rglob("*.*")
        document = min(texts, key=lambda path: abs(path.stat().st_size - DOCUMENT_BYTES))
        queries: list[tuple[str | Path, ...]] = [
            *(
                (command,)
                for command in ("build", "corpus", "phrases", "terms", "definitions", "relations", "variants")
            ),
            *((command, "--word", word) for command in ("collocations", "similar")),
            *((command, pattern) for command in ("profile", "concordance")),
            *((command, document, "--lang", name[:2]) for command in ("check", "annotate", "glossary")),
            *([("stress", document)] if name[:2] == "ru" else []),
            *(("export", suffix, "--out", f"exported.{suffix}") for suffix in ("csv", "xlsx", "jsonl", "pdf")),
        ]
        for query in queries:
            label = " ".join(map(str, query[: 1 + (query[0] == "export")]))
            yield f"{name}, built: {label}", measure_command(*SLOVNIK, *query, working_directory=project_directory)
        yield from (
            (f"{name}, API: {label}", seconds) for label, seconds in measure_api(project_directory, word, pattern)
        )


def measure_browser(context: BenchmarkContext) -> Iterator[Row]:
    from benchmarks.site_quality import measure_site

    yield from context.ensure_built("ru-fiction")
    yield from (
        (f"ru-fiction, site: {name}", value) for name, value in measure_site(context.temp_directory / "ru-fiction")
    )


def measure_editing(context: BenchmarkContext) -> Iterator[Row]:
    from benchmarks.editing import measure_preview

    yield from context.ensure_built("ru-fiction")
    yield from summarize_rounds(
        context, "ru-fiction, serve", lambda: measure_preview(context.temp_directory / "ru-fiction")
    )


def measure_corpus_shapes(context: BenchmarkContext) -> Iterator[Row]:
    for name, settings in (("ru-office-help", ""), ("ru-processors", ""), ("en-wind", "language: en")):
        yield (
            f"{name}: cold build",
            measure_command(
                *SLOVNIK,
                "build",
                working_directory=context.create_project(name, context.get_corpus_path(name), settings),
            ),
        )
    for label, write_corpus in (("many files", corpora.write_copies), ("one line", corpora.write_one_line)):
        yield (
            f"three times ru-fiction (200 MB) in {label}: cold build",
            _measure_synthetic_build(context, write_corpus, 3),
        )


def measure_scaling(context: BenchmarkContext) -> Iterator[Row]:
    yield from context.ensure_built("ru-fiction")
    yield "ten times ru-fiction: cold build", _measure_synthetic_build(context, corpora.write_copies, 10)


def _measure_synthetic_build(
    context: BenchmarkContext, write_corpus: Callable[[Path, int, Path], Path], copy_count: int
) -> ResourceUsage:
    with tempfile.TemporaryDirectory(dir=context.temp_directory) as project_directory:
        text_directory = write_corpus(
            context.get_corpus_path("ru-fiction"), copy_count, Path(project_directory, "texts")
        )
        return measure_command(
            *SLOVNIK,
            "build",
            text_directory,
            "--max-entries",
            str(MAX_ENTRIES["ru-fiction"]),
            working_directory=Path(project_directory),
        )


GROUPS: dict[str, Callable[[BenchmarkContext], Iterator[Row]]] = {
    "start": measure_startup,
    "baseline-small": partial(measure_baseline, "ru-law"),
    "baseline": partial(measure_baseline, "ru-fiction"),
    "rebuild": partial(measure_rebuilds, "ru-fiction"),
    "commands": measure_commands,
    "browser": measure_browser,
    "editing": measure_editing,
    "shapes": measure_corpus_shapes,
    "scale": measure_scaling,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=f"any of {', '.join(GROUPS)}; all by default")
    parser.add_argument("--shared", type=Path, default=Path("../shared"), help="the directory with data/ and tools/")
    parser.add_argument("--rounds", type=int, default=3, help="the number of rounds of each ratio")
    arguments = parser.parse_args()
    if unknown_groups := set(arguments.groups) - set(GROUPS):
        parser.error(f"unknown group: {', '.join(sorted(unknown_groups))}")
    print("| What | Seconds, or the figure named | Peak MB |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as temp_directory:
        context = BenchmarkContext(arguments.shared.resolve(), Path(temp_directory), arguments.rounds)
        # Compile the annotator, so that no measurement includes the compilation time.
        measure_command(
            *SLOVNIK,
            "annotate",
            context.get_corpus_path("ru-law-more") / "water.txt",
            working_directory=context.temp_directory,
        )
        for name in (name for name in GROUPS if name in (arguments.groups or GROUPS)):
            for label, result in GROUPS[name](context):
                cells = (result.seconds, result.peak_mb) if isinstance(result, ResourceUsage) else (result, "")
                print(f"| {label} | {cells[0]} | {cells[1]} |", flush=True)


if __name__ == "__main__":
    main()
