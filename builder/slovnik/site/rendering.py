"""Distributes the rendering of a site's files across the worker pool."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import batched
from pathlib import Path

from slovnik.core.identity import get_entry_url
from slovnik.core.output_files import SiteFile
from slovnik.dictionary.dictionary import Dictionary
from slovnik.runtime.memo import Memo, MemoFiles
from slovnik.runtime.progress import Progress
from slovnik.runtime.settings import ExportFormat
from slovnik.runtime.workers import Workers
from slovnik.site import RENDERERS, Shell, create_shell, render_entry_pages
from slovnik.site.exporter import Exporter
from slovnik.site.page_keys import compute_page_key, compute_shell_key
from slovnik.site.publishing import StagedFile, Staging

CHUNKS_PER_WORKER = 4
FRAGMENT_SIZE = 250
"""The number of entries in one gzip member of a download. It is fixed, so the bytes do not depend on the workers."""
MAX_CHUNK_FRAGMENTS = 4


def render_site(
    dictionary: Dictionary, exporter: Exporter, staging: Staging, memo: MemoFiles, workers: Workers, progress: Progress
) -> tuple[Shell, list[StagedFile]]:
    """Render and stage every file except the pages of retired URLs."""
    job_runner = _JobRunner(dictionary, exporter, staging, memo, workers.temp_directory)
    formats: list[ExportFormat] = list(dict.fromkeys(["csv", *dictionary.settings.site.downloads]))
    entry_formats = [export_format for export_format in formats if export_format in exporter.entry_formats]
    # Table downloads do not depend on the shell, so the workers render them while it is built.
    table_futures = [
        workers.submit(job_runner.render_download, export_format)
        for export_format in formats
        if export_format not in entry_formats
    ]
    shell = create_shell(dictionary, workers.temp_directory, exporter.download_files)
    entry_count, shell_key = len(dictionary.headwords), compute_shell_key(shell)
    chunk_size = _compute_chunk_size(entry_count, workers.jobs)
    chunk_starts = range(0, entry_count, chunk_size)
    chunk_jobs = [
        partial(job_runner.render_chunk, shell, shell_key, slice(start, start + chunk_size), entry_formats)
        for start in chunk_starts
    ]
    renderer_jobs = [partial(job_runner.run_renderer, shell, renderer) for renderer in RENDERERS]
    # Schedule the two longest jobs first and the shortest last to balance the load.
    jobs = [*renderer_jobs[:2], *chunk_jobs, *renderer_jobs[2:]]
    staged_batches = list(progress.track("Pages", workers.map(_run_job, jobs), len(jobs)))
    staged_batches += workers.map(partial(job_runner.render_download, chunk_starts=chunk_starts), entry_formats)
    staged_batches += [future.result() for future in table_futures]
    return shell, [file for batch in staged_batches for file in batch]


@dataclass(frozen=True)
class _JobRunner:
    dictionary: Dictionary
    exporter: Exporter
    staging: Staging
    memo_files: MemoFiles
    temp_directory: Path

    def run_renderer(
        self, shell: Shell, renderer: Callable[[Dictionary, Shell], Iterable[SiteFile]]
    ) -> list[StagedFile]:
        return self.staging.stage_files(renderer(self.dictionary, shell))

    def render_chunk(
        self, shell: Shell, shell_key: str, rows: slice, formats: Sequence[ExportFormat]
    ) -> list[StagedFile]:
        """Write the download fragments of the entries at `rows`, and stage the pages whose data has changed."""
        if self.dictionary.memo.saved_files != self.memo_files.saved_files:
            self.dictionary.memo = Memo(self.memo_files.saved_files)
        entries = self.dictionary.build_entries(self.dictionary.headwords["id"][rows].tolist())
        self.dictionary.memo.save_tables(self.memo_files.get_output_path(rows.start))
        for export_format in formats:
            fragments = (
                self.exporter.serialize_fragment(self.dictionary, export_format, fragment_entries)
                for fragment_entries in batched(entries, FRAGMENT_SIZE, strict=False)
            )
            (self.temp_directory / f"{export_format}-{rows.start}").write_bytes(b"".join(fragments))
        staged_files, changed_entries, page_keys = [], [], {}
        for entry in entries:
            url = get_entry_url(entry.id)
            page_keys[url] = compute_page_key(shell_key, entry)
            if unchanged_file := self.staging.find_unchanged_file(url, page_keys[url]):
                staged_files.append(unchanged_file)
            else:
                changed_entries.append(entry)
        rendered_files = self.staging.stage_files(render_entry_pages(self.dictionary, shell, changed_entries))
        return staged_files + [file._replace(input_key=page_keys[file.path]) for file in rendered_files]

    def render_download(self, export_format: ExportFormat, chunk_starts: Sequence[int] = ()) -> list[StagedFile]:
        fragments = ((self.temp_directory / f"{export_format}-{start}").read_bytes() for start in chunk_starts)
        files = self.exporter.export_files(self.dictionary, export_format, fragments)
        return self.staging.stage_files(SiteFile(f"downloads/{path}", content) for path, content in files)


def _compute_chunk_size(entry_count: int, worker_count: int) -> int:
    return FRAGMENT_SIZE * min(
        entry_count // (CHUNKS_PER_WORKER * worker_count * FRAGMENT_SIZE) + 1, MAX_CHUNK_FRAGMENTS
    )


def _run_job(job: Callable[[], list[StagedFile]]) -> list[StagedFile]:
    return job()
