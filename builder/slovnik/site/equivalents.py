"""The pages of the reverse index."""

from collections.abc import Iterator
from math import ceil

from slovnik.core.output_files import SiteFile
from slovnik.dictionary.dictionary import Dictionary
from slovnik.dictionary.interface import get_interface
from slovnik.site import routes
from slovnik.site.alphabet import MAX_ENTRIES_PER_PAGE, format_page_ranges
from slovnik.site.pages import PageLink, paginate_rows, render_page, render_section
from slovnik.site.sections import list_available_sections
from slovnik.site.shell import Shell

MAX_ROWS_PER_PAGE = MAX_ENTRIES_PER_PAGE // 2


def render_equivalent_pages(dictionary: Dictionary, shell: Shell) -> Iterator[SiteFile]:
    """The first language has the section's own URL."""
    if "equivalents" not in list_available_sections(dictionary):
        return
    interface, section_url = get_interface(shell.interface), routes.SECTIONS["equivalents"]
    title, description = interface.text.sections.equivalents
    tabs = [
        PageLink(interface.get_language_name(code), section_url.replace(".", f"-{code}.") if position else section_url)
        for position, code in enumerate(dictionary.reverse_index)
    ]
    if not tabs:
        yield render_section(shell, "equivalents", "equivalents.html")
    for tab, (code, rows) in zip(tabs, dictionary.reverse_index.items(), strict=True):
        row_pages = paginate_rows(rows, ceil(len(rows) / ceil(len(rows) / MAX_ROWS_PER_PAGE)))
        labels = format_page_ranges([row.text for page_rows in row_pages for row in (page_rows[0], page_rows[-1])])
        pager = [PageLink(label, routes.get_page_url(tab.url, number)) for number, label in enumerate(labels, 1)]
        for page, page_rows in zip(pager, row_pages, strict=True):
            context = {"tabs": tabs, "tab": tab, "pager": pager, "rows": page_rows, "language_code": code}
            yield render_page(shell, page.url, "equivalents.html", f"{title}: {tab.label}", description, **context)
