"""The home page, the user's Markdown pages, the 404 page and the pages of retired URLs."""

from collections.abc import Iterable, Iterator
from html import escape
from urllib.parse import quote, urlsplit

from markupsafe import Markup

from slovnik.core.identity import get_entry_url
from slovnik.core.output_files import SiteFile
from slovnik.dictionary.dictionary import Dictionary
from slovnik.dictionary.interface import get_interface
from slovnik.dictionary.model import Link, RetiredPage
from slovnik.site import routes
from slovnik.site.alphabet import build_letter_links
from slovnik.site.entries import COORDINATION
from slovnik.site.markup import RowLink
from slovnik.site.pages import get_page_renderer, render_page
from slovnik.site.rank_tables import get_words_by_frequency
from slovnik.site.sections import list_available_sections
from slovnik.site.shell import CustomPage, Shell

MAX_FEATURED_ITEMS = 10
CONTENT_POS = ("NOUN", "VERB", "ADJ")
NOINDEX_TAG = '<meta name="robots" content="noindex">'
BASE_URL_SCRIPT = (
    r"<script>if(/\/(%s)\/[^/]*(?<!\/404\.html)$/.test(location.pathname))"
    'document.head.appendChild(document.createElement("base")).setAttribute("href","..")</script>'
)


def render_front_pages(dictionary: Dictionary, shell: Shell) -> Iterator[SiteFile]:
    yield _render_home_page(dictionary, shell)
    for page in shell.owner_pages:
        if page.url != routes.HOME:
            yield render_page(
                shell,
                page.url,
                "page.html",
                page.title,
                page.description or page.title,
                content=_read_page_content(page),
            )
    text = get_interface(shell.interface).text.missing
    # A host serves 404.html at any depth. Links are based on `shell.url`; without it, a script sets <base>.
    head = NOINDEX_TAG + ("" if shell.url else BASE_URL_SCRIPT % "|".join(sorted(routes.RESERVED_DIRECTORIES)))
    renderer = get_page_renderer(shell, routes.NOT_FOUND, escape(urlsplit(shell.url).path))
    yield renderer.render_page(routes.NOT_FOUND, "missing.html", text.title, text.advice, head, notice="")


def _read_page_content(page: CustomPage) -> Markup:
    return Markup(page.content.read_bytes().decode())


def _render_home_page(dictionary: Dictionary, shell: Shell) -> SiteFile:
    custom_page = next((page for page in shell.owner_pages if page.url == routes.HOME), None)
    terms, words, pairs = dictionary.terms, get_words_by_frequency(dictionary), dictionary.collocation_ranking.rows
    pairs = pairs[pairs["entry_id"] != ""]
    words = words[words["pos"].isin(CONTENT_POS)].head(MAX_FEATURED_ITEMS)
    # Pairs with the highest association are often rare names, so pre-select by log-likelihood.
    featured_pairs = pairs.nsmallest(20 * MAX_FEATURED_ITEMS, "rank_log_likelihood").sort_index()
    featured_pairs = (
        featured_pairs[(featured_pairs["head_id"] != "") & (featured_pairs["relation"] != COORDINATION)]
        .drop_duplicates("head")
        .head(MAX_FEATURED_ITEMS)
    )
    description = dictionary.settings.description or (custom_page.description if custom_page else "")
    return render_page(
        shell,
        routes.HOME,
        "home.html",
        shell.title,
        description or get_interface(shell.interface).text.home.description,
        content=_read_page_content(custom_page) if custom_page else "",
        figures={
            "entries": len(dictionary.headwords),
            "collocations": len(pairs),
            "terms": len(terms),
            "words": dictionary.corpus.size,
        },
        letters=build_letter_links(dictionary),
        showcase={
            "terms": list(map(Link, terms["text"].head(MAX_FEATURED_ITEMS), terms["id"].head(MAX_FEATURED_ITEMS))),
            "collocations": list(
                map(RowLink, featured_pairs["text"], featured_pairs["entry_id"], featured_pairs["id"])
            ),
            "words": list(map(Link, words["headword"], words["id"])),
        },
        present=list_available_sections(dictionary),
    )


def render_retired_pages(
    dictionary: Dictionary, shell: Shell, retired_pages: Iterable[RetiredPage]
) -> Iterator[SiteFile]:
    text = get_interface(shell.interface).text.missing
    words = dictionary.pageless_words
    pageless_headwords = dict(zip(map(get_entry_url, words["id"].tolist()), words["headword"].tolist(), strict=True))
    for page in retired_pages:
        title, successor_url = page.title, quote(page.successor, safe="/#")
        if headword := pageless_headwords.get(page.url):
            title, successor_url = headword, routes.get_word_row_url(headword)
        successor_url = successor_url and routes.get_relative_root(page.url) + successor_url
        head = NOINDEX_TAG + (f'<meta http-equiv="refresh" content="0;url={successor_url}">' if successor_url else "")
        notice = text.moved if successor_url else text.retired
        yield render_page(
            shell,
            page.url,
            "missing.html",
            title or text.gone,
            notice,
            head=head,
            notice=notice,
            successor=successor_url,
        )
