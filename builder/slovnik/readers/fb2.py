"""Parses FictionBook (FB2) documents."""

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
from slovnik.readers.properties import filter_author, filter_title

_ROLES = build_role_map(
    block="section p poem stanza epigraph cite annotation text-author empty-line table tr",
    item="td th",
    heading="title subtitle",
    gap="code image",
    superscript="sup",
)


def parse_fb2(root: Element, encoding: str, omissions: Omissions) -> Document:
    for verse_line in root.iter("{*}v"):
        verse_line.tail = " "
    bodies = root.findall("{*}body")
    title_info_path = "{*}description/{*}title-info/{*}"
    author_names = (
        " ".join(get_text(author.find(f"{{*}}{name_part}-name")) for name_part in ("first", "middle", "last")).strip()
        for author in root.iterfind(title_info_path + "author")
    )
    return Document(
        part="",
        format="FB2",
        paragraphs=extract_paragraphs(
            bodies,
            Dialect(_get_role, lambda title: count_ancestors(title, "section") + (get_tag(title) == "subtitle") or 1),
            omissions,
        ),
        encoding=encoding,
        title=filter_title(get_text(root.find(title_info_path + "book-title"))),
        author=filter_author(", ".join(filter(None, author_names))),
        date=get_text(root.find(title_info_path + "date")),
        url=get_text(root.find("{*}description/{*}document-info/{*}src-url")),
    )


def _get_role(element: Element) -> Role:
    tag = get_tag(element)
    if (tag == "a" and element.get("type") == "note") or (tag == "a" and is_note_marker(element)):
        return Role.MARKER
    if tag == "sup" and element.find("{*}a") is not None:
        return Role.MARKER
    if tag == "title" and (get_tag(element.getparent()) == "body" or _is_in_notes_body(element)):
        return Role.OMITTED
    return _ROLES.get(tag, Role.INLINE)


def _is_in_notes_body(element: Element) -> bool:
    return any(body.get("name") in ("notes", "comments") for body in element.iterancestors("{*}body"))
