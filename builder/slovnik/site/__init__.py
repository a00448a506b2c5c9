"""The site: a shell that is built once, the entry pages, and the renderers of every other file."""

from collections.abc import Callable, Iterator
from pathlib import Path

from slovnik.core.output_files import SiteFile
from slovnik.dictionary.dictionary import Dictionary
from slovnik.site.alphabet import render_alphabet_pages
from slovnik.site.assets import render_asset_files
from slovnik.site.collocation_index import render_collocation_index
from slovnik.site.compare import render_compare_files
from slovnik.site.concordance import render_concordance_files
from slovnik.site.entries import render_entry_pages
from slovnik.site.equivalents import render_equivalent_pages
from slovnik.site.exporter import DownloadFiles
from slovnik.site.front import render_front_pages, render_retired_pages
from slovnik.site.method import render_method_page
from slovnik.site.rank_tables import render_collocation_table, render_entry_tables
from slovnik.site.reports import render_document_pages, render_report_pages
from slovnik.site.search import render_search_index
from slovnik.site.shell import Shell
from slovnik.site.sitemap import render_sitemap_files
from slovnik.site.thesaurus import render_thesaurus_pages
from slovnik.site.trends import render_trend_pages

__all__ = ["RENDERERS", "Shell", "create_shell", "render_entry_pages", "render_retired_pages"]

RENDERERS: tuple[Callable[[Dictionary, Shell], Iterator[SiteFile]], ...] = (
    render_concordance_files,
    render_search_index,
    render_collocation_table,
    render_compare_files,
    render_collocation_index,
    render_entry_tables,
    render_alphabet_pages,
    render_equivalent_pages,
    render_thesaurus_pages,
    render_document_pages,
    render_report_pages,
    render_trend_pages,
    render_method_page,
    render_front_pages,
    render_sitemap_files,
    render_asset_files,
)
"""In descending order of rendering time."""


def create_shell(dictionary: Dictionary, temp_directory: Path, download_files: DownloadFiles) -> Shell:
    # Imported lazily, so that only the process that builds the shell imports MkDocs.
    from slovnik.site.theme import build_shell

    return build_shell(dictionary, temp_directory, download_files)
