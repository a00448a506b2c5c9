"""Parses JATS, the XML format of journal articles and of PubMed Central."""

from slovnik.core.documents import Document
from slovnik.core.omissions import Omissions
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
)
from slovnik.readers.paragraphs import NOTE_PLACEHOLDER

_ROLES = build_role_map(
    block="p sec caption disp-quote verse-group boxed-text attrib def speech statement",
    item="list-item td th term",
    heading="title",
    note="fn fig fig-group table-wrap supplementary-material",
    line_break="break",
    gap="inline-formula disp-formula math tex-math inline-graphic monospace chem-struct uri email",
    superscript="sup",
    code="code",
    preformatted="preformat",
    omitted="ref-list ack speaker sec-meta permissions",
    silent="label object-id alt-text long-desc index-term",
)
_FLOAT_TAGS = ("fig", "fig-group", "table-wrap", "supplementary-material")


def is_jats_article(root: Element) -> bool:
    """Return whether the <article> `root` is JATS. DocBook has the same root element, but no <front> or <body>."""
    return root.find("{*}front") is not None or root.find("{*}body") is not None


def parse_jats(article: Element, part: str, encoding: str, omissions: Omissions) -> Document:
    for line in article.iter("{*}verse-line"):
        line.tail = (line.tail or "") + " "
    for reference in article.findall(".//{*}xref"):
        if _is_citation(reference):
            reference.clear(keep_tail=True)
            reference.text = NOTE_PLACEHOLDER
            if (reference.tail or "").strip() in ("-", "–") and reference.getnext() is not None:
                reference.tail = ""  # a range of citations
    metadata_path = "{*}front/{*}article-meta/"
    content_paths = (metadata_path + "{*}abstract", "{*}body", "{*}back", "{*}floats-group")
    contents = [element for path in content_paths for element in article.iterfind(path)]
    authors = article.iterfind(metadata_path + "{*}contrib-group/{*}contrib")
    doi = get_text(article.find(metadata_path + "{*}article-id[@pub-id-type='doi']")).strip()
    return Document(
        part=part,
        format="JATS",
        paragraphs=extract_paragraphs(
            contents, Dialect(_get_role, lambda title: count_ancestors(title, "sec") or 1), omissions
        ),
        encoding=encoding,
        title=get_text(article.find(metadata_path + "{*}title-group/{*}article-title")).replace(NOTE_PLACEHOLDER, ""),
        author=", ".join(filter(None, map(_format_author, authors))),
        date=_format_date(article.find(metadata_path + "{*}pub-date")),
        url=doi and f"https://doi.org/{doi}",
    )


def _is_citation(reference: Element) -> bool:
    """Return whether `reference` is a note marker, or a citation that is not a constituent of its sentence."""
    reference_type = reference.get("ref-type", "")
    if reference_type.endswith("fn"):
        return True
    if reference_type != "bibr":
        return False
    preceding_text = "".join(reference.xpath("preceding-sibling::text()"))
    return is_note_marker(reference) or preceding_text.rfind("(") > preceding_text.rfind(")")


def _get_role(element: Element) -> Role:
    tag = get_tag(element)
    if tag == "ext-link" and get_text(element).startswith(("http", "www.")):
        return Role.GAP
    if tag == "title" and get_tag(element.getparent()) == "caption":
        return Role.BLOCK
    if tag in _FLOAT_TAGS and get_tag(element.getparent()) != "p":
        return Role.BLOCK  # only a float inside a paragraph has to be deferred
    return _ROLES.get(tag, Role.INLINE)


def _format_author(contributor: Element) -> str:
    if contributor.get("contrib-type", "author") != "author":
        return ""
    name = " ".join(get_text(contributor.find(f".//{{*}}{tag}")) for tag in ("given-names", "surname")).strip()
    return name or get_text(contributor.find("{*}string-name")) or get_text(contributor.find("{*}collab"))


def _format_date(date: Element | None) -> str:
    if date is None:
        return ""
    year, month, day = (get_text(date.find("{*}" + tag)).strip() for tag in ("year", "month", "day"))
    if not month.isdigit():
        return year
    return "-".join(value.zfill(2) for value in (year, month, day) if value)
