"""One version of the previewed site. Each file is rendered in memory on first request."""

import copy
import hashlib
import threading
import uuid
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import islice

from slovnik import exports
from slovnik.core.identity import get_entry_url
from slovnik.core.output_files import SiteFile
from slovnik.dictionary.dictionary import Dictionary
from slovnik.dictionary.model import Entry, RetiredPage
from slovnik.dictionary.urls import LIVE, PublishedPage, merge_url_registry
from slovnik.preview.draft import Draft
from slovnik.runtime.settings import ExportFormat
from slovnik.site import RENDERERS, Shell, routes
from slovnik.site.alphabet import render_alphabet_pages
from slovnik.site.assets import render_asset_files
from slovnik.site.collocation_index import render_collocation_index
from slovnik.site.compare import render_compare_files
from slovnik.site.concordance import render_concordance_files
from slovnik.site.entries import render_entry_pages
from slovnik.site.equivalents import render_equivalent_pages
from slovnik.site.front import render_front_pages, render_retired_pages
from slovnik.site.method import render_method_page
from slovnik.site.pages import render_page
from slovnik.site.rank_tables import render_collocation_table, render_entry_tables
from slovnik.site.reports import render_document_pages, render_report_pages
from slovnik.site.search import render_search_index
from slovnik.site.sitemap import render_sitemap_files
from slovnik.site.thesaurus import render_thesaurus_pages
from slovnik.site.trends import render_trend_pages

ENTRY_LIST_KEY, NEW_DOCUMENTS_KEY = "downloads/entries.csv", "new documents"
"""Keys of the renderers that only a draft has."""
RENDERERS_BY_DIRECTORY: dict[str, tuple[object, ...]] = {
    "search": (render_search_index, render_collocation_index),
    "tables": (render_entry_tables, render_collocation_table),
    "compare": (render_compare_files,),
    "alphabet": (render_equivalent_pages, render_alphabet_pages),
    "tree": (render_thesaurus_pages,),
    "classes": (render_thesaurus_pages,),
    "documents": (render_document_pages, NEW_DOCUMENTS_KEY),
    "profiles": (render_report_pages,),
    "reports": (render_method_page, render_report_pages, render_trend_pages),
}
"""The renderers to try for a directory, fastest first. Other paths are user files or shared assets."""


@dataclass
class _LazyRenderer:
    """Consumes `render_files` only up to the requested path, and caches the files."""

    render_files: Callable[[], Iterable[SiteFile]]
    rendered_files: dict[str, bytes] = field(default_factory=dict)
    pending_files: Iterator[SiteFile] | None = None
    lock: threading.Lock = field(default_factory=threading.Lock)

    def get_file(self, path: str) -> bytes | None:
        with self.lock:
            # `pending_files` is restored only on success, so rendering restarts after an exception.
            remaining_files, self.pending_files = self.pending_files or iter(self.render_files()), None
            while path not in self.rendered_files and (file := next(remaining_files, None)):
                self.rendered_files[file.path] = file.content
            self.pending_files = remaining_files
            return self.rendered_files.get(path)


class SiteSnapshot:
    def __init__(self, dictionary: Dictionary, shell: Shell, previous_snapshot: "SiteSnapshot | None" = None) -> None:
        """`previous_snapshot` differs only in curation; its renderers are reused where curation has no effect."""
        self.dictionary, self.shell = dictionary, shell
        self.version = uuid.uuid4().hex
        self.draft: Draft | None = None
        self.keys = {entry_id: key for key, entry_id in dictionary.ids.items()}
        self.renderers: dict[object, _LazyRenderer] = {
            renderer: _LazyRenderer(partial(renderer, dictionary, shell)) for renderer in RENDERERS
        }
        for export_format in dict.fromkeys(["csv", *dictionary.settings.site.downloads]):
            self.renderers[export_format] = _LazyRenderer(partial(_render_downloads, dictionary, export_format))
        if previous_snapshot:
            self.renderers[render_asset_files] = previous_snapshot.renderers[render_asset_files]
            if previous_snapshot.keys == self.keys and _get_searchable_decisions(
                previous_snapshot
            ) == _get_searchable_decisions(self):
                self.renderers[render_search_index] = previous_snapshot.renderers[render_search_index]

    def apply_draft(self, draft: Draft) -> "SiteSnapshot":
        snapshot, shell = copy.copy(self), replace(self.shell, corpora=tuple(draft.partial_dictionary.corpus.names))
        snapshot.draft, snapshot.version = draft, uuid.uuid4().hex

        def create_listing_renderer(renderer: Callable[[Dictionary, Shell], Iterable[SiteFile]]) -> _LazyRenderer:
            return _LazyRenderer(lambda: renderer(draft.listing_dictionary, shell))

        snapshot.renderers = self.renderers | {
            renderer: create_listing_renderer(renderer)
            for renderer in (render_search_index, render_alphabet_pages, render_entry_tables)
        }
        snapshot.renderers[ENTRY_LIST_KEY] = create_listing_renderer(
            lambda dictionary, _: islice(_render_downloads(dictionary, "csv"), 1)
        )
        snapshot.renderers[NEW_DOCUMENTS_KEY] = _LazyRenderer(
            partial(render_document_pages, draft.partial_dictionary, shell)
        )
        return snapshot

    @cached_property
    def shell_hash(self) -> str:
        """A hash of what all pages share. While it is unchanged, replacing `#content` equals a reload."""
        contents = [self.get_file(path) or b"" for path in ("assets/site.css", "assets/site.js")]
        empty_page = render_page(self.shell, "page.html", "page.html", "", content="").content
        return hashlib.sha256(b"".join([*contents, empty_page])).hexdigest()

    def get_entry_key(self, path: str) -> str | None:
        """Return the key of the entry whose page is at `path`, or None."""
        return self.keys.get(parse_entry_id(path))

    def _build_entry(self, entry_id: str) -> Entry | None:
        entry = self.dictionary.build_entries([entry_id])[0] if entry_id in self.keys else None
        return self.draft.build_entry(entry_id, entry) if self.draft else entry

    def get_file(self, path: str) -> bytes | None:
        if entry := self._build_entry(parse_entry_id(path)):
            return next(render_entry_pages(self.dictionary, self.shell, [entry])).content
        contents = (
            self.renderers[renderer_key].get_file(path)
            for renderer_key in self._get_renderer_keys(path)
            if renderer_key in self.renderers
        )
        return next((content for content in contents if content is not None), None)

    def _get_renderer_keys(self, path: str) -> Iterable[object]:
        directory, _, filename = path.partition("/")
        if directory == "downloads":
            return (
                path,
                *(export_format for export_format, filenames in exports.DOWNLOADS.items() if filename in filenames),
            )
        if path == routes.CONCORDANCE or path.startswith(routes.CONCORDANCE_DIRECTORY):
            return (render_concordance_files,)
        if directory == "entries":
            return ()
        if directory in RENDERERS_BY_DIRECTORY:
            return RENDERERS_BY_DIRECTORY[directory]
        page_renderers = [render_front_pages] if path.endswith(".html") else []
        return (render_asset_files, *page_renderers, *([render_sitemap_files] if path.startswith("sitemap") else []))

    def render_retired_page(self, path: str, url_registry: Mapping[str, PublishedPage]) -> bytes | None:
        """Render the redirect or notice that a build would write at `path`; None if `url_registry` lacks `path`."""
        if path not in url_registry:
            return None
        live_pages = [
            PublishedPage(get_entry_url(link.id), LIVE, key, link.text) for key, link in self.dictionary.links.items()
        ]
        merged_registry = merge_url_registry(
            url_registry, live_pages, self.dictionary.get_renamed_keys([page.key for page in url_registry.values()])
        )
        successor = merged_registry[path].successor
        page = RetiredPage(path, merged_registry[successor].headword if successor in merged_registry else "", successor)
        return next(render_retired_pages(self.dictionary, self.shell, [page])).content


def parse_entry_id(path: str) -> str:
    """Return the entry id in `path`, or "" if `path` is not an entry URL."""
    entry_id = path.rpartition("/")[2].removesuffix(".html")
    return entry_id if path == get_entry_url(entry_id) else ""


def _get_searchable_decisions(snapshot: SiteSnapshot) -> object:
    decisions = snapshot.dictionary.decisions
    grammar = {key: entry.edits.grammar for key, entry in decisions.entries.items() if entry.edits.grammar}
    rejected_keys, reverse_rows = decisions.get_keys_by_status("rejected"), snapshot.dictionary.reverse_rows
    return decisions.merged, decisions.relations, decisions.headwords, grammar, rejected_keys, reverse_rows


def _render_downloads(dictionary: Dictionary, export_format: ExportFormat) -> Iterator[SiteFile]:
    fragments = (
        exports.serialize_fragment(dictionary, export_format, entries)
        for entries in exports.iter_entry_batches(dictionary)
    )
    for path, content in exports.export_files(dictionary, export_format, fragments):
        yield SiteFile(f"downloads/{path}", content)
