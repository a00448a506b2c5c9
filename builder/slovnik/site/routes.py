"""Page URLs, relative to the site root."""

import zlib
from urllib.parse import urlencode

HOME = "index.html"
NOT_FOUND = "404.html"
SITEMAP = "sitemap.xml"
CONCORDANCE = "search/concordance.html"
CONCORDANCE_DIRECTORY = "search/concordance/"
SECTIONS = {
    "alphabet": "alphabet/index.html",
    "equivalents": "alphabet/equivalents.html",
    "tables": "tables/collocations.html",
    "tree": "tree/index.html",
    "compare": "compare/index.html",
    "classes": "classes/index.html",
    "queries": "profiles/index.html",
    "trends": "reports/trends.html",
    "keywords": "reports/keywords.html",
    "documents": "documents/index.html",
    "corpus": "reports/corpus.html",
    "stress": "reports/stress.html",
    "downloads": "reports/downloads.html",
    "method": "reports/method.html",
}
RESERVED_DIRECTORIES = frozenset(
    {"entries", "search", "downloads"} | {url.partition("/")[0] for url in SECTIONS.values()}
)

MAX_DOCUMENT_PAGES = 3000
SHARED_DOCUMENT_PAGES = 256


def get_table_url(table_name: str) -> str:
    return f"tables/{table_name}.html"


def get_word_row_url(headword: str) -> str:
    """Return the URL of the word table, filtered by `headword`."""
    return f"{get_table_url('words')}?{urlencode({'text': headword})}"


def get_class_url(class_id: str) -> str:
    return f"classes/{class_id}.html"


def get_query_url(query_id: str) -> str:
    return f"profiles/{query_id}.html"


def get_document_url(document_id: str, has_shared_pages: bool) -> str:
    """With `has_shared_pages`, documents are grouped by hash into shared pages, to limit the file count."""
    if has_shared_pages:
        return f"documents/part-{zlib.crc32(document_id.encode()) % SHARED_DOCUMENT_PAGES}.html#{document_id}"
    return f"documents/{document_id}.html"


def get_page_url(url: str, page_number: int) -> str:
    """Return the URL of the 1-based `page_number` of the paginated list at `url`."""
    return url if page_number == 1 else url.replace(".html", f"-{page_number}.html")


def get_relative_root(url: str) -> str:
    return "../" * url.count("/")
