"""Publishes a dictionary as a site, updates the URL registry and summarizes the changes."""

from __future__ import annotations

import dataclasses
import json
import shutil
from pathlib import Path
from typing import TYPE_CHECKING

from slovnik.core.identity import get_entry_url
from slovnik.dictionary.urls import (
    LIVE,
    URL_REGISTRY_FILE,
    Changes,
    PublishedPage,
    UrlRegistry,
    compute_changes,
    merge_url_registry,
    read_corpus_names,
    read_url_registry,
    write_url_registry,
)
from slovnik.runtime.cache import Cache, compute_cache_key, get_existing_path
from slovnik.runtime.memo import MemoFiles
from slovnik.runtime.progress import Progress
from slovnik.runtime.project import Project
from slovnik.runtime.versions import compute_site_version
from slovnik.runtime.workers import Workers
from slovnik.site.exporter import Exporter
from slovnik.site.publishing import Staging, compute_site_fingerprint, write_manifest
from slovnik.site.removal_checks import check_corpora, check_language, get_corpus_names

if TYPE_CHECKING:
    from slovnik.dictionary.dictionary import Dictionary

SITE_CACHE_STAGE, MANIFEST_CACHE_STAGE = "site", "manifest"
MANIFEST_FILE = "manifest.json"


@dataclasses.dataclass(frozen=True)
class BuildSummary:
    entries: int
    files: int
    size: int
    warnings: list[str]
    """Messages about unmatched curation decisions and exceeded hosting limits."""
    written: int = 0
    changes: Changes | None = None
    """None if the URL registry was empty before this build."""


class Release:
    def __init__(self, project: Project, cache: Cache, staging: Staging, inputs_key: str, allow_removal: bool) -> None:
        """`inputs_key` is a cache key for every input of the site except the URL registry."""
        self.cache, self.staging, self.inputs_key = cache, staging, inputs_key
        self.url_registry_file: Path | None = None if project.is_ad_hoc else project.root / URL_REGISTRY_FILE
        self.url_registry = read_url_registry(self.url_registry_file) if self.url_registry_file else {}
        self.allow_removal = allow_removal
        if self.url_registry_file and not allow_removal:
            check_language(self.url_registry_file, self.url_registry, project.settings.language)

    def _compute_summary_key(self, site_fingerprint: str) -> str:
        return f"{self.inputs_key}-{compute_cache_key(get_existing_path(self.url_registry_file), site_fingerprint)}"

    def find_cached_summary(self) -> BuildSummary | None:
        """Return the summary of the last build, or None if its inputs or its published files have changed."""
        cache = self.cache
        # The fingerprint stats every published file, so skip it if no cache entry has `inputs_key`.
        if not any(key.startswith(self.inputs_key) for key in cache.iter_keys(SITE_CACHE_STAGE)):
            return None
        cache_directory = cache.find_entry(
            SITE_CACHE_STAGE, self._compute_summary_key(compute_site_fingerprint(self.staging.site_directory))
        )
        return BuildSummary(**json.loads((cache_directory / "summary.json").read_bytes())) if cache_directory else None

    def publish_site(
        self, dictionary: Dictionary, exporter: Exporter, workers: Workers, progress: Progress
    ) -> BuildSummary:
        from slovnik.dictionary.empty_entries import iter_empty_entry_warnings
        from slovnik.dictionary.model import RetiredPage
        from slovnik.site import render_retired_pages
        from slovnik.site.hosting import iter_hosting_warnings
        from slovnik.site.rendering import render_site

        workers.broadcast_task(getattr, dictionary, "links")  # each worker builds its index while this process does
        renamed_keys = dictionary.get_renamed_keys([page.key for page in self.url_registry.values()])
        if self.url_registry_file and not self.allow_removal:
            published_corpus_names = read_corpus_names(self.url_registry_file)
            retained_keys = dictionary.links.keys() | renamed_keys.keys()
            check_corpora(
                self.url_registry_file, self.url_registry, published_corpus_names, dictionary.corpus, retained_keys
            )
        cache = self.cache
        manifest_directory = cache.find_entry(
            MANIFEST_CACHE_STAGE, compute_site_fingerprint(self.staging.site_directory)
        )
        staging = dataclasses.replace(
            self.staging, manifest_file=manifest_directory and manifest_directory / MANIFEST_FILE
        )
        memo_version = compute_cache_key(compute_site_version(), dictionary.language.code)
        memo_files = MemoFiles.from_directories(memo_version, manifest_directory, workers.temp_directory)
        shell, staged_files = render_site(dictionary, exporter, staging, memo_files, workers, progress)
        with progress.report_stage("Publishing"):
            url_registry = self._build_url_registry(
                dictionary, [file.path for file in staged_files if file.path.endswith(".html")], renamed_keys
            )
            # A page without a successor gets no title, because its headword may come from a withdrawn text.
            retired_pages = [
                RetiredPage(url, url_registry[page.successor].headword if page.successor else "", page.successor)
                for url, page in url_registry.items()
                if page.state != LIVE
            ]
            staged_files += staging.stage_files(render_retired_pages(dictionary, shell, retired_pages))
            if self.url_registry_file:
                write_url_registry(self.url_registry_file, url_registry, get_corpus_names(dictionary.corpus))
            staging.publish_files(staged_files)
        entry_count = len(dictionary.headwords)
        warnings = [
            *dictionary.decisions.unmatched,
            *iter_empty_entry_warnings(dictionary),
            *iter_hosting_warnings(staged_files, entry_count),
        ]
        summary = BuildSummary(entry_count, len(staged_files), sum(file.size for file in staged_files), warnings)
        summary_json, site_fingerprint = (
            json.dumps(dataclasses.asdict(summary)),
            compute_site_fingerprint(staging.site_directory),
        )

        def write_build_state(cache_directory: Path) -> None:
            write_manifest(cache_directory / MANIFEST_FILE, staged_files)
            memo_files.move_outputs(cache_directory)

        # The entry of the previous site is replaced even if no file has changed, because the page keys may have.
        if manifest_directory:
            shutil.rmtree(manifest_directory, ignore_errors=True)
        cache.get_or_create(MANIFEST_CACHE_STAGE, site_fingerprint, write_build_state)
        cache.get_or_create(
            SITE_CACHE_STAGE,
            self._compute_summary_key(site_fingerprint),
            lambda cache_directory: (cache_directory / "summary.json").write_text(summary_json, "utf-8"),
        )
        changes = compute_changes(self.url_registry, url_registry) if self.url_registry else None
        return dataclasses.replace(summary, written=sum(file.is_changed for file in staged_files), changes=changes)

    def _build_url_registry(
        self, dictionary: Dictionary, page_urls: list[str], renamed_keys: dict[str, str]
    ) -> UrlRegistry:
        entry_pages = {
            get_entry_url(link.id): PublishedPage(get_entry_url(link.id), LIVE, key, link.text)
            for key, link in dictionary.links.items()
        }
        live_pages = [entry_pages.get(url) or PublishedPage(url) for url in page_urls]
        return merge_url_registry(self.url_registry, live_pages, renamed_keys)
