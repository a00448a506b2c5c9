"""The XML sitemap."""

from collections.abc import Iterable, Iterator
from html import escape
from urllib.parse import quote

from slovnik.core.identity import get_entry_url
from slovnik.core.output_files import SiteFile
from slovnik.dictionary.dictionary import Dictionary
from slovnik.site import routes
from slovnik.site.alphabet import build_letter_links
from slovnik.site.pages import paginate_rows
from slovnik.site.rank_tables import TABLES
from slovnik.site.sections import list_available_sections
from slovnik.site.shell import Shell
from slovnik.site.trends import list_keyword_pages

MAX_URLS = 50_000
"""The sitemap protocol's limit per file."""


def render_sitemap_files(dictionary: Dictionary, shell: Shell) -> Iterator[SiteFile]:
    sections = list_available_sections(dictionary)
    document_urls = (
        routes.get_document_url(document_id, shell.shared_document_pages) for document_id in dictionary.document_ids
    )
    urls = {
        routes.HOME,
        *(page.url for page in shell.owner_pages),
        *(routes.SECTIONS[section] for section in sections),
        *(page.url for page in list_keyword_pages(dictionary)),
        *map(routes.get_table_url, TABLES if "tables" in sections else ()),
        *(letter.url for letter in build_letter_links(dictionary)),
        *map(get_entry_url, dictionary.headwords["id"].tolist()),
        *(routes.get_class_url(semantic_class.id) for semantic_class in dictionary.classes),
        *(routes.get_query_url(query.id) for query in dictionary.queries),
        *(url.partition("#")[0] for url in document_urls if "documents" in sections),
    }
    if len(urls) <= MAX_URLS:
        yield _render_sitemap(routes.SITEMAP, "urlset", "url", sorted(urls), shell)
        return
    url_batches = enumerate(paginate_rows(sorted(urls), MAX_URLS), 1)
    files = [
        _render_sitemap(f"sitemap-{file_number}.xml", "urlset", "url", url_batch, shell)
        for file_number, url_batch in url_batches
    ]
    yield from files
    yield _render_sitemap(routes.SITEMAP, "sitemapindex", "sitemap", (file.path for file in files), shell)


def _render_sitemap(path: str, root_tag: str, item_tag: str, urls: Iterable[str], shell: Shell) -> SiteFile:
    lines = (
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<{root_tag} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
        *(f"<{item_tag}><loc>{escape(shell.url + quote(url))}</loc></{item_tag}>" for url in urls),
        f"</{root_tag}>\n",
    )
    return SiteFile(path, "\n".join(lines).encode())
