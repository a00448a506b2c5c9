"""Opens a project or a pipeline from command-line arguments, with progress reported to the terminal."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import rich.progress
from rich.console import Console

from slovnik import api
from slovnik.pipeline import Pipeline, open_pipeline
from slovnik.runtime.progress import Progress
from slovnik.runtime.project import Project, load_project
from slovnik.session import Session

MAX_WARNINGS = 30


class TerminalProgress(Progress):
    """Shows progress bars and warnings on standard error, or only the warnings if it is not a terminal."""

    def __init__(self) -> None:
        self.console = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)
        self.warning_count = 0
        self.bars = rich.progress.Progress(
            rich.progress.TextColumn("{task.description:<16}"),
            rich.progress.BarColumn(),
            rich.progress.TimeElapsedColumn(),
            console=self.console,
            transient=True,
            redirect_stdout=False,
            disable=not self.console.is_terminal,
        )

    @contextmanager
    def _show_bar(self, label: str, total: int | None) -> Iterator[rich.progress.TaskID]:
        task_id = self.bars.add_task(label, total=total)
        self.bars.start()
        try:
            yield task_id
        finally:
            self.bars.remove_task(task_id)
            if not self.bars.task_ids and not self.bars.disable:
                self.bars.stop()

    @contextmanager
    def report_stage(self, label: str) -> Iterator[None]:
        with self._show_bar(label, None):
            yield

    def track[Item](self, label: str, items: Iterable[Item], total: int) -> Iterator[Item]:
        with self._show_bar(label, total) as task_id:
            for item in items:
                yield item
                self.bars.advance(task_id)

    def warn(self, message: str) -> None:
        self.warning_count += 1
        if self.warning_count <= MAX_WARNINGS:
            self.console.print(sanitize_text(message), style="yellow")
        elif self.warning_count == MAX_WARNINGS + 1:
            self.console.print("There are more warnings. `slovnik corpus` lists every file.", style="yellow")


def sanitize_text(text: str) -> str:
    """Replace the non-printable characters of `text` with spaces, to prevent terminal escape injection."""
    return "".join(character if character.isprintable() or character == "\n" else " " for character in text)


def load_cli_project(
    texts: Sequence[Path] | None,
    config: Path | None,
    lang: str | None,
    overrides: Mapping[str, Any] | None = None,
) -> Project:
    return load_project(texts or (), config, {"language": lang, **(overrides or {})})


def open_cli_project(
    texts: Sequence[Path] | None,
    config: Path | None,
    lang: str | None,
    jobs: int | None = None,
    scheduler: str | None = None,
) -> api.Project:
    """Return the API object that a command calls. Unlike `api.open_project`, it keeps paths as the user typed them."""
    overrides = {"machine.jobs": jobs, "machine.scheduler": scheduler}
    project_loader = partial(load_cli_project, texts, config, lang)
    return api.Project(Session(project_loader, overrides, TerminalProgress(), limit_threads=False))


@contextmanager
def open_cli_pipeline(
    texts: Sequence[Path] | None,
    config: Path | None,
    lang: str | None,
    overrides: Mapping[str, Any] | None = None,
) -> Iterator[Pipeline]:
    """`overrides` are as in `load_project`: {"min_frequency": 1, "collocations.count": "forms"}."""
    with open_pipeline(load_cli_project(texts, config, lang, overrides), TerminalProgress()) as pipeline:
        yield pipeline
