"""The in-memory site that `serve` displays, rebuilt on changes. Writes neither the site nor the URL registry."""

import dataclasses
import shutil
import tempfile
import threading
import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from slovnik.build_context import preload_ingestion
from slovnik.core.errors import SlovnikError
from slovnik.core.identity import get_entry_url
from slovnik.core.messages import Message, get_error_message, strip_location
from slovnik.dictionary.analysis_results import AnalysisResults
from slovnik.dictionary.curation import Curation
from slovnik.dictionary.curation.directory import read_curation
from slovnik.dictionary.dictionary import Dictionary
from slovnik.dictionary.urls import LIVE, URL_REGISTRY_FILE, PublishedPage, read_url_registry
from slovnik.exports import DOWNLOADS
from slovnik.languages import get_language
from slovnik.pipeline import REUSABLE_RESULTS, Checkpoint, Pipeline, open_pipeline
from slovnik.preview.curation_update import apply_curation
from slovnik.preview.draft import Draft, fill_missing_results
from slovnik.preview.file_watcher import FileStats, list_input_paths, read_file_stats
from slovnik.preview.snapshot import SiteSnapshot
from slovnik.preview.writer import CurationContents, CurationFiles, Edit, open_curation, read_curation_contents
from slovnik.runtime.progress import Progress
from slovnik.runtime.project import Project
from slovnik.runtime.stages import CachedResult
from slovnik.runtime.workers import PersistentPool
from slovnik.site import create_shell

POLL_INTERVAL_SECONDS = 0.15
"""The interval between two reads of the curation files."""
MAX_SCAN_TIME_RATIO = 0.05
"""The maximum fraction of wall time spent scanning the other inputs."""
MAX_SIZE_CHANGE_RATIO = 0.2
"""The maximum relative change of corpus size for which `REUSABLE_RESULTS` are reused."""
MIN_DRAFT_WORDS = 500_000


class Preview:
    """One thread calls `rebuild_site` and then `watch_inputs`. The other public methods are thread-safe."""

    def __init__(
        self,
        load_project: Callable[[], Project],
        temp_directory: Path,
        progress: Progress,
        log_message: Callable[[str], None],
    ) -> None:
        self.load_project, self.temp_directory, self.progress, self.log_message = (
            load_project,
            temp_directory,
            progress,
            log_message,
        )
        self.project = load_project()
        self._snapshot: SiteSnapshot | None = None
        self._lock = threading.RLock()
        self._needs_rebuild = self._is_rebuilding = False
        self._errors = dict.fromkeys(("curation", "rebuild"), "")
        self._served_pages: dict[str, PublishedPage] = {}
        self._input_paths: list[Path] = []
        self._input_stats: FileStats = {}
        self._curation_contents: CurationContents = {}
        self._curation_files: CurationFiles | None = None
        self._logged_warnings: set[str] = set()
        self._worker_pool = PersistentPool()

    @property
    def snapshot(self) -> SiteSnapshot:
        with self._lock:
            assert self._snapshot, "snapshot is unset: call rebuild_site first"
            return self._snapshot

    @property
    def error_message(self) -> str:
        return self._errors["curation"] or self._errors["rebuild"]

    @property
    def is_busy(self) -> bool:
        """Whether a rebuild is pending or running, in which case unmatched decisions may be false positives."""
        return self._needs_rebuild or self._is_rebuilding

    @contextmanager
    def handle_cache_removal(self) -> Iterator[None]:
        """Schedule a rebuild if a lazily loaded shard is missing, as after `slovnik build --clean`."""
        try:
            yield
        except FileNotFoundError as error:
            if self.project.cache_directory.name not in str(error):
                raise
            self._needs_rebuild = True
            message = Message("cache_deleted", "The cache was deleted and is being rebuilt. Retry after the rebuild.")
            raise SlovnikError(message) from None

    def get_page(self, snapshot: SiteSnapshot, path: str) -> bytes | None:
        content = snapshot.get_file(path)
        if key := snapshot.get_entry_key(path):
            self._served_pages[path] = PublishedPage(path, LIVE, key, snapshot.dictionary.links[key].text)
        if content is None and path.endswith(".html"):
            url_registry = {} if self.project.is_ad_hoc else read_url_registry(self.project.root / URL_REGISTRY_FILE)
            return snapshot.render_retired_page(path, {**url_registry, **self._served_pages})
        return content

    def apply_edits(
        self,
        build_edits: Callable[[Dictionary, CurationFiles], Sequence[Edit]],
        check_result: Callable[[Dictionary], None] = lambda _: None,
    ) -> tuple[str, str]:
        """Validate, write and display the edits that `build_edits` returns. Invalid edits raise `SlovnikError`.

        `check_result` receives the edited dictionary before the write, and may raise to prevent it.
        Returns the snapshot versions before and after the write, which differ by these edits only.
        """
        with self._lock, open_curation(self.project, self._curation_files) as files:
            if files.contents != self._curation_contents or self._errors["curation"]:
                self._apply_curation(files.parse_curation(), files.contents)
            base_version = self.snapshot.version
            edited_files = files.apply_edits(build_edits(self.snapshot.dictionary, files))
            if edited_files.contents != files.contents:

                def save_files(dictionary: Dictionary) -> None:
                    check_result(dictionary)
                    files.save(edited_files)

                try:
                    self._apply_curation(edited_files.parse_curation(), edited_files.contents, save_files)
                except SlovnikError as error:
                    # The line number refers to content that was not saved.
                    raise SlovnikError(strip_location(get_error_message(error))) from None
            self._curation_files = edited_files
            return base_version, self.snapshot.version

    def watch_inputs(self, stop_event: threading.Event) -> None:
        next_scan_time, current_stats = 0.0, self._input_stats
        while not stop_event.wait(POLL_INTERVAL_SECONDS):
            self._reload_curation()
            if (start_time := time.monotonic()) >= next_scan_time:
                previous_stats, current_stats = current_stats, read_file_stats(self._input_paths)
                next_scan_time = start_time + (time.monotonic() - start_time) / MAX_SCAN_TIME_RATIO
                # Debounce: require two equal scans, because a file that is being copied keeps changing.
                if current_stats == previous_stats != self._input_stats:
                    self._needs_rebuild = True
            if self._needs_rebuild:
                with self._capture_errors("rebuild"):
                    self.rebuild_site()

    def close(self) -> None:
        self._worker_pool.close()

    def rebuild_site(self) -> None:
        start_time = time.perf_counter()
        self._is_rebuilding, self._needs_rebuild, self._input_stats = True, False, read_file_stats(self._input_paths)
        try:
            project = self.load_project()
            if (input_paths := list_input_paths(project)) != self._input_paths:
                self._input_paths, self._input_stats = input_paths, read_file_stats(input_paths)
            curation_contents = _read_project_curation(project)
            with open_pipeline(project, self.progress, self._worker_pool.acquire_pool) as pipeline:
                dictionary = self._build_dictionary(pipeline, curation_contents)
                shell = create_shell(dictionary, Path(tempfile.mkdtemp(dir=self.temp_directory)), DOWNLOADS)
                self._replace_snapshot(project, curation_contents, SiteSnapshot(dictionary, shell))
        finally:
            self._is_rebuilding = False
        self.log_message(f"{len(self.snapshot.keys):,} entries, ready in {time.perf_counter() - start_time:.1f} s")
        self._log_unmatched_decisions()

    def _build_dictionary(self, pipeline: Pipeline, curation_contents: CurationContents) -> Dictionary:
        """Build the dictionary. If a large corpus has changed, display a draft at each pipeline checkpoint."""
        corpus, previous_dictionary = pipeline.corpus, self._snapshot and self._snapshot.dictionary
        pipeline.workers.broadcast_task(preload_ingestion, corpus.language.code)
        if not previous_dictionary or not _can_reuse_results(previous_dictionary, pipeline):
            return pipeline.build_dictionary()
        has_drafts = corpus.directory != previous_dictionary.corpus.directory and corpus.size >= MIN_DRAFT_WORDS

        def handle_checkpoint(checkpoint: Checkpoint, results: dict[str, CachedResult[Any]]) -> None:
            if has_drafts:
                partial_dictionary = pipeline.build_dictionary(
                    fill_missing_results(results, previous_dictionary.results)
                )
                self._publish_draft(Draft(checkpoint, previous_dictionary, partial_dictionary), curation_contents)

        reused_results = {name: getattr(previous_dictionary.results, name) for name in REUSABLE_RESULTS}
        return pipeline.build_dictionary(pipeline.run_analyses(reused_results, handle_checkpoint))

    def _publish_draft(self, draft: Draft, curation_contents: CurationContents) -> None:
        # A curation name may fail to resolve against partial results; a real error recurs in the full build.
        with suppress(SlovnikError):
            draft.restore_content_keys()
            _ = draft.partial_dictionary.links_by_id
            with self._lock:
                if self._curation_contents == curation_contents:
                    self._snapshot = self.snapshot.apply_draft(draft)

    def _replace_snapshot(self, project: Project, curation_contents: CurationContents, snapshot: SiteSnapshot) -> None:
        _load_tables(snapshot.dictionary.results)
        # Render one entry page to surface template errors and to warm the caches.
        snapshot.get_file(get_entry_url(next(iter(snapshot.keys))))
        with self._lock:
            previous_snapshot, self._snapshot = self._snapshot, snapshot
            self.project, self._curation_contents, self._needs_rebuild = project, curation_contents, False
            self._errors = dict.fromkeys(self._errors, "")
            # Apply edits saved during the rebuild before the lock is released.
            self._reload_curation()
        if previous_snapshot:
            shutil.rmtree(previous_snapshot.shell.static_files.parent, ignore_errors=True)

    def _reload_curation(self) -> None:
        with self._lock, self._capture_errors("curation"):
            previous_contents, self._curation_contents = self._curation_contents, {}
            self._curation_contents = _read_project_curation(self.project)
            if self._curation_contents != previous_contents:
                curation = read_curation(self.project.settings.curation, get_language(self.project.settings.language))
                self._schedule_rebuild_if_needed(curation)
                self._apply_curation(curation, self._curation_contents)

    def _apply_curation(
        self,
        curation: Curation,
        curation_contents: CurationContents,
        save_files: Callable[[Dictionary], None] = lambda _: None,
    ) -> None:
        previous_snapshot = self.snapshot
        snapshot = SiteSnapshot(
            apply_curation(previous_snapshot.dictionary, curation, self.temp_directory),
            previous_snapshot.shell,
            previous_snapshot,
        )
        save_files(snapshot.dictionary)
        self._schedule_rebuild_if_needed(curation)
        self._snapshot, self._curation_contents, self._errors["curation"] = snapshot, curation_contents, ""
        self._log_unmatched_decisions()

    def _schedule_rebuild_if_needed(self, curation: Curation) -> None:
        if curation.corrections != self.snapshot.dictionary.curation.corrections or self._errors["rebuild"]:
            self._needs_rebuild = True

    def _log_unmatched_decisions(self) -> None:
        """Log each unmatched decision once, even if its line number changes."""
        if not self.is_busy:
            messages_by_cause = {
                strip_location(warning): warning for warning in self.snapshot.dictionary.decisions.unmatched
            }
            for cause, message in messages_by_cause.items():
                if cause not in self._logged_warnings:
                    self.log_message(f"Warning: {message}")
            self._logged_warnings = set(messages_by_cause)

    @contextmanager
    def _capture_errors(self, operation: str) -> Iterator[None]:
        """Log any exception and record it under `operation`, so that the current snapshot is still served."""
        try:
            yield
        except Exception as error:
            message = get_error_message(error) or repr(error)
            if message not in self._errors.values():
                is_expected = isinstance(error, SlovnikError | OSError | BrokenExecutor)
                self.log_message(f"Error: {message}" if is_expected else traceback.format_exc())
            self._errors[operation] = message


def _read_project_curation(project: Project) -> CurationContents:
    return read_curation_contents(project.settings.curation) if project.config_file else {}


def _can_reuse_results(previous_dictionary: Dictionary, pipeline: Pipeline) -> bool:
    settings = pipeline.settings.scale_thresholds(pipeline.corpus.size)
    has_same_settings = all(
        getattr(previous_dictionary.settings, setting_name) == getattr(settings, setting_name)
        for setting_name in ("language", "vectors", "thresholds")
    )
    return (
        has_same_settings
        and abs(pipeline.corpus.size - previous_dictionary.corpus.size)
        <= MAX_SIZE_CHANGE_RATIO * previous_dictionary.corpus.size
    )


def _load_tables(results: AnalysisResults) -> None:
    """Load every table of `results` under the cache lock, because a later build may prune their files."""
    for field in dataclasses.fields(results):
        getattr(getattr(results, field.name), "tables", None)
