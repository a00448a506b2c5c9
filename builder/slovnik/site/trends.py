"""The page of rising and falling items, and a page of keywords for each facet."""

from collections.abc import Iterator

from slovnik.core.output_files import SiteFile
from slovnik.corpus.groups import group_by_period
from slovnik.dictionary.dictionary import Dictionary
from slovnik.dictionary.interface import get_interface
from slovnik.site import routes
from slovnik.site.pages import PageLink, render_page, render_section
from slovnik.site.sections import list_available_sections
from slovnik.site.shell import Shell


def render_trend_pages(dictionary: Dictionary, shell: Shell) -> Iterator[SiteFile]:
    if "trends" in list_available_sections(dictionary):
        periods = group_by_period(dictionary.corpus)
        yield render_section(
            shell,
            "trends",
            "trends.html",
            lists=dictionary.build_trend_lists(),
            periods=periods.labels,
            document_count=periods.membership.nnz,
        )
    title, description = get_interface(shell.interface).text.sections.keywords
    tabs = list_keyword_pages(dictionary)
    for field, tab in zip(dictionary.facets, tabs, strict=False):
        values = dictionary.build_keyword_lists(field)
        yield render_page(
            shell, tab.url, "keywords.html", f"{title}: {tab.label}", description, values=values, tabs=tabs
        )


def list_keyword_pages(dictionary: Dictionary) -> list[PageLink]:
    if "keywords" in dictionary.settings.hidden_site_sections:
        return []
    return [
        PageLink(name, routes.get_page_url(routes.SECTIONS["keywords"], page_number))
        for page_number, name in enumerate(dictionary.facets.values(), 1)
    ]
