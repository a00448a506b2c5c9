"""Reads HTML: the main content of a page, and its citation."""

import re
from collections.abc import Iterator

from slovnik.core.documents import Document, Paragraph
from slovnik.core.omissions import Omissions
from slovnik.readers.emphasis import parse_emphasis
from slovnik.readers.gutenberg import filter_gutenberg_paragraphs
from slovnik.readers.html_boilerplate import get_text_length, is_note, select_content
from slovnik.readers.input_file import InputFile, read_decoded_text
from slovnik.readers.markup import (
    Dialect,
    Element,
    Role,
    build_role_map,
    extract_paragraphs,
    get_first_heading,
    get_tag,
    get_text,
    is_note_marker,
    parse_html,
)
from slovnik.readers.properties import filter_author, filter_title

_ROLES = build_role_map(
    block="body main article section div p blockquote address figure figcaption caption center details summary "
    "ul ol dl dd table tr hr header footer aside form fieldset hgroup",
    item="li dt td th",
    heading="h1 h2 h3 h4 h5 h6",
    line_break="br",
    gap="code kbd samp tt var math svg img button input select textarea object",
    omitted="head nav menu dialog iframe video audio canvas",
    silent="script style template noscript rt rp title",
    hidden="del",
    superscript="sup",
)
_FORMULA_CLASS = re.compile(r"\b(?:math|katex|MathJax)\b")
_MARKER_CLASS = re.compile(r"\b(?:headerlink|footnote-back|footnote-ref|noteref|backlink|sr-only)\b")
_PAGE_NUMBER_CLASS = re.compile(r"\b(?:pagebreak|pagenum)\b")
_PROSE_CLASS = re.compile(r"poe[mt]|verse|prose")
_HIDDEN_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
_NORMAL_WEIGHT_STYLE = re.compile(r"font-weight\s*:\s*(?:normal|400)")
_URL_OR_FILE_NAME = re.compile(r"\s*(?:\w+://|www\.)\S+\s*|\s*[\w./-]+\.[a-z]{1,4}\s*", re.ASCII)
_MAX_CELL_LENGTH = 500


def read_html(file: InputFile) -> Iterator[Document]:
    source = read_decoded_text(file.stream, file.encoding)
    root = parse_html(source.text)
    meta_values = {
        (meta.get("name") or meta.get("property") or "").lower(): meta.get("content", "") for meta in root.iter("meta")
    }

    def get_meta_value(*names: str) -> str:
        return next(filter(None, map(meta_values.get, names)), "")

    canonical_url = next((link.get("href", "") for link in root.iter("link") if link.get("rel") == "canonical"), "")
    title = filter_title(get_meta_value("citation_title", "og:title")) or filter_title(get_text(root.find(".//title")))
    paragraphs = list(filter_gutenberg_paragraphs(extract_page_paragraphs(root, file.omissions), file.omissions))
    yield Document(
        part="",
        format="HTML",
        paragraphs=paragraphs,
        encoding=source.encoding,
        title=title or get_first_heading(paragraphs),
        author=filter_author(get_meta_value("citation_author", "author", "dc.creator")),
        date=get_meta_value("citation_publication_date", "article:published_time", "date", "dcterms.date", "dc.date"),
        url=canonical_url or get_meta_value("og:url"),
    )


def extract_page_paragraphs(
    root: Element, omissions: Omissions | None = None, is_book: bool = False
) -> list[Paragraph]:
    """Extract the paragraphs of the page `root`, without its boilerplate."""
    body, omissions = root.find("body"), Omissions() if omissions is None else omissions
    return [] if body is None else extract_html_paragraphs(select_content(body, is_book, omissions), omissions)


def extract_html_paragraphs(content: Element, omissions: Omissions | None = None) -> list[Paragraph]:
    dialect = Dialect(_get_role, lambda heading: int(heading.tag[1]), get_emphasis=_get_emphasis)
    return extract_paragraphs([content], dialect, omissions)


def _get_emphasis(element: Element) -> int:
    """Return the flags of the tag, inline style and class names of `element`. Style sheets are not read."""
    style = element.get("style", "")
    if _NORMAL_WEIGHT_STYLE.search(style):  # Google Docs wraps a whole document in such a <b>
        return parse_emphasis(style)
    return parse_emphasis(get_tag(element)) | parse_emphasis(style) | parse_emphasis(element.get("class", ""))


def _get_role(element: Element) -> Role:
    tag = get_tag(element)
    role = _ROLES.get(tag, Role.INLINE)
    if element.attrib:
        if "hidden" in element.attrib or _HIDDEN_STYLE.search(element.get("style", "")):
            return Role.HIDDEN
        class_names = f"{element.get('class', '')} {element.get('epub:type', '')} {element.get('role', '')}"
        if _FORMULA_CLASS.search(class_names):
            return Role.GAP
        if _MARKER_CLASS.search(class_names):
            return Role.MARKER
        if _PAGE_NUMBER_CLASS.search(class_names) and role is Role.INLINE:
            return Role.SILENT
    if tag == "pre":
        is_code = element.find(".//code") is not None or not _PROSE_CLASS.search(element.get("class", "prose"))
        return Role.CODE if is_code else Role.PREFORMATTED
    if tag == "tt" and get_tag(element.getparent()) == "pre":
        return Role.INLINE
    if tag == "sup" and element.find("a") is not None and is_note_marker(element):
        return Role.MARKER
    if tag == "a" and "#" in element.get("href", "") and is_note_marker(element):
        is_reference = not len(element) and get_text(element).isdigit() and _is_preceded_by_space(element)
        return Role.INLINE if is_reference else Role.MARKER
    if tag == "a" and _URL_OR_FILE_NAME.fullmatch(get_text(element)):
        return Role.GAP
    if tag == "li" and (element.get("id", "").startswith(("fn", "cite_note")) or is_note(element)):
        return Role.BLOCK  # a footnote
    if tag == "td" and get_text_length(element) > _MAX_CELL_LENGTH:
        return Role.BLOCK  # a cell of a layout table
    return role


def _is_preceded_by_space(element: Element) -> bool:
    previous_sibling = element.getprevious()
    preceding_text = (element.getparent().text if previous_sibling is None else previous_sibling.tail) or ""
    return preceding_text[-1:].isspace() and (previous_sibling is not None or not preceding_text.isspace())
