"""Reads ODT. Headers, footers, comments, and hidden and deleted text are excluded; footnotes follow the body."""

import re
from collections.abc import Iterator

from slovnik.core.archive_limits import open_zip_package, wrap_parse_errors
from slovnik.core.documents import BOLD, ITALIC, Document
from slovnik.readers.hidden_text import remove_hidden_odt
from slovnik.readers.input_file import InputFile
from slovnik.readers.markup import (
    Dialect,
    Element,
    Role,
    build_role_map,
    extract_paragraphs,
    get_attribute,
    get_tag,
    parse_xml,
)
from slovnik.readers.office import (
    build_document,
    get_document_property,
    get_style_role,
    list_style_chain,
    parse_optional_part,
)
from slovnik.readers.properties import filter_author, filter_title

_ROLES = build_role_map(
    item="list-item table-cell",
    heading="h",
    note="note-body text-box",
    line_break="line-break tab",
    gap="object image",
    marker="note-citation",
    omitted="table-of-content alphabetical-index illustration-index table-index object-index user-index",
    hidden="annotation tracked-changes",
    silent="desc title binary-data ruby-text number",
)
_SUPERSCRIPT_POSITION = re.compile(r"super|\+?[1-9]")


def read_odt(file: InputFile) -> Iterator[Document]:
    package = open_zip_package(file.stream, "ODT", file.budget)
    with wrap_parse_errors("ODT"):
        content = parse_xml(package.read("content.xml"))
        shared_styles = parse_optional_part(package, "styles.xml")
        remove_hidden_odt(content, shared_styles, file.omissions)
        for space in content.iter("{*}s"):
            space.text = " "
        styles = _OdtStyles(content, shared_styles)
        dialect = Dialect(styles.get_role, styles.get_heading_level, get_emphasis=styles.get_emphasis)
        paragraphs = extract_paragraphs(content.findall("{*}body"), dialect, file.omissions)
        properties = parse_optional_part(package, "meta.xml")
    title, author = (
        filter_title(get_document_property(properties, "title")),
        filter_author(get_document_property(properties, "initial-creator")),
    )
    yield build_document("ODT", paragraphs, title, author, "")


class _OdtStyles:
    def __init__(self, content: Element, shared_styles: list[Element]) -> None:
        self._by_name = {
            get_attribute(style, "name"): style for root in (*shared_styles, content) for style in root.iter("{*}style")
        }
        self._parents = {name: get_attribute(style, "parent-style-name") for name, style in self._by_name.items()}
        self._automatic_names = {get_attribute(style, "name") for style in content.iter("{*}style")}

    def get_role(self, element: Element) -> Role:
        tag = get_tag(element)
        if tag not in ("p", "span"):
            return _ROLES.get(tag, Role.INLINE)
        chain = list_style_chain(get_attribute(element, "style-name"), self._parents)
        # An automatic style has a generated name such as P1.
        display_names = chain[1:] if chain[1:] and chain[0] in self._automatic_names else chain
        if role := get_style_role(tuple(name.replace("_20_", " ").lower() for name in display_names), tag == "p"):
            return role
        if tag == "p":
            return Role.BLOCK
        position = self._get_text_property(chain, "text-position")
        return Role.SUPERSCRIPT if _SUPERSCRIPT_POSITION.match(position) else Role.INLINE

    def get_emphasis(self, element: Element) -> int:
        if get_tag(element) != "span":
            return 0
        chain = list_style_chain(get_attribute(element, "style-name"), self._parents)
        is_bold = self._get_text_property(chain, "font-weight") in ("bold", "600", "700", "800", "900")
        return BOLD * is_bold | ITALIC * (self._get_text_property(chain, "font-style") in ("italic", "oblique"))

    def _get_text_property(self, chain: list[str], attribute: str) -> str:
        """Return `attribute` from the first style in `chain` that sets it, or ""."""
        values = (
            get_attribute(self._by_name[name].find("{*}text-properties"), attribute)
            for name in chain
            if name in self._by_name
        )
        return next(filter(None, values), "")

    @staticmethod
    def get_heading_level(heading: Element) -> int:
        return min(max(int(get_attribute(heading, "outline-level") or 1), 1), 10)
