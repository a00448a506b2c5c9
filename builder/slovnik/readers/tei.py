"""Parses TEI documents."""

from dataclasses import replace

from slovnik.core.documents import ITALIC, Document
from slovnik.core.omissions import Omissions
from slovnik.readers.emphasis import parse_emphasis
from slovnik.readers.markup import (
    Dialect,
    Element,
    Role,
    build_role_map,
    count_ancestors,
    extract_paragraphs,
    get_tag,
    get_text,
    is_note_marker,
    record_element,
)
from slovnik.readers.metadata import format_fields
from slovnik.readers.properties import filter_author, filter_title
from slovnik.readers.tei_header import extract_header_fields
from slovnik.readers.tei_tokens import restore_token_spacing

_ROLES = build_role_map(
    block="text front body back div div1 div2 div3 div4 div5 div6 div7 p ab lg sp u speaker list table row "
    "opener closer salute signed dateline byline epigraph argument trailer entry figure group postscript castList",
    item="item cell castItem",
    heading="head",
    note="note stage",
    line_wrap="lb pb cb gb fw",
    gap="formula code gap graphic ptr math",
    omitted="teiHeader titlePage figDesc listBibl facsimile standOff",
    code="eg egXML",
    hidden="del surplus",
    silent="index am metamark desc witDetail interp interpGrp spanGrp linkGrp fs",
)
_PREFERRED_READINGS = ("lem", "corr", "reg", "expan", "ex", "supplied")
_SUPERSEDED_READINGS = ("sic", "orig", "abbr", "am")


def parse_tei(root: Element, part: str, encoding: str, omissions: Omissions) -> Document:
    for text in root.findall("{*}text"):
        _select_readings(text, omissions)
        restore_token_spacing(text)
        for element in text.iter("{*}l", "{*}s", "{*}space"):
            element.tail = " " + (element.tail or "")

    def get_header_value(*paths: str) -> str:
        elements = (root.find("{*}teiHeader//{*}" + path.replace("/", "//{*}")) for path in paths)
        values = (
            " ".join(element.itertext()).strip() or element.get("when", "")
            for element in elements
            if element is not None
        )
        return next(filter(None, values), "")

    urls = (
        get_text(identifier)
        for identifier in root.iterfind("{*}teiHeader//{*}idno")
        if get_text(identifier).startswith("http")
    )
    dialect = Dialect(_get_role, lambda head: count_ancestors(head, "div") or 1, get_emphasis=_get_emphasis)
    document = Document(
        part=part,
        format="TEI",
        paragraphs=extract_paragraphs(root.findall("{*}text"), dialect, omissions),
        encoding=encoding,
        title=filter_title(get_header_value("titleStmt/title")),
        author=filter_author(get_header_value("titleStmt/author")),
        date=get_header_value("creation/date", "sourceDesc/date", "publicationStmt/date"),
        url=next(urls, ""),
    )
    return replace(document, metadata=format_fields(extract_header_fields(root)))


def _select_readings(text: Element, omissions: Omissions) -> None:
    """Reduce each `app` and `choice` to one reading. These and `subst` hold only elements, so whitespace is layout."""
    for container in reversed(list(text.iter("{*}app", "{*}rdgGrp", "{*}choice", "{*}subst"))):
        container.text = (container.text or "").strip()
        for child in container:
            child.tail = (child.tail or "").strip()
        if get_tag(container) == "subst" or not len(container):
            continue
        selected_reading = min(container, key=_rank_reading)
        for child in list(container):
            if child is not selected_reading:
                record_element(omissions, "variant readings", child)
                child.clear(keep_tail=True)
                child.tag = "seg"


def _rank_reading(reading: Element) -> int:
    tag = get_tag(reading)
    if tag in _PREFERRED_READINGS or (tag == "rdgGrp" and reading.find(".//{*}lem") is not None):
        return 0
    return 3 if tag in ("note", "wit", "witDetail") else 2 if tag in _SUPERSEDED_READINGS else 1


def _get_emphasis(element: Element) -> int:
    rendition = element.get("rend") or element.get("rendition", "").removeprefix("#") or element.get("style", "")
    tag = get_tag(element)
    return parse_emphasis(tag) | (ITALIC if tag == "hi" and not rendition else parse_emphasis(rendition))


def _get_role(element: Element) -> Role:
    tag = get_tag(element)
    if element.get("break") == "no" or (tag == "lb" and element.get("type", "").lower() in ("worddiv", "inword")):
        return Role.INTRAWORD_BREAK
    if tag == "stage" and get_tag(element.getparent()) not in ("p", "l", "ab"):
        return Role.BLOCK
    if tag == "am" and get_tag(element.getparent()) != "expan":
        return Role.INLINE
    rendering = f"{element.get('type', '')} {element.get('rend', '')} {element.get('rendition', '')}"
    if tag in ("seg", "hi") and "code" in rendering:
        return Role.GAP
    if tag in ("ab", "p") and "code" in rendering:
        return Role.CODE
    if tag == "ref" and is_note_marker(element):
        return Role.MARKER
    if tag in ("seg", "hi") and "sup" in rendering:
        return Role.SUPERSCRIPT
    return _ROLES.get(tag, Role.INLINE)
