"""Reads DOCX. Headers, footers, comments, and hidden and deleted text are excluded; footnotes follow the body."""

import re
from collections.abc import Iterator

from slovnik.core.archive_limits import open_zip_package, wrap_parse_errors
from slovnik.core.documents import BOLD, ITALIC, Document
from slovnik.readers.docx_imports import ImportedParts
from slovnik.readers.hidden_text import remove_hidden_docx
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
from slovnik.readers.properties import filter_author, filter_title, redact_private_data

_ROLES = build_role_map(
    item="tc",
    note="txbxContent",
    line_break="br cr tab ptab",
    embedded="altChunk",
    hyphen="noBreakHyphen",
    gap="oMath oMathPara object",
    marker="footnoteReference endnoteReference",
    silent="pPr rPr sdtPr tblPr tcPr sectPr instrText Fallback positionH positionV sizeRelH sizeRelV rt",
)
_HEADING_STYLE = re.compile(r"(?:heading|заголовок) ?(\d)")


def read_docx(file: InputFile) -> Iterator[Document]:
    package = open_zip_package(file.stream, "DOCX", file.budget)
    with wrap_parse_errors("DOCX"):
        targets = {
            relationship.get("Type").rpartition("/")[2]: relationship.get("Target")
            for relationship in parse_xml(package.read("_rels/.rels"))
        }
        main_part_path = targets["officeDocument"].lstrip("/")
        body = parse_xml(package.read(main_part_path))
        notes = [
            root for name in ("footnotes", "endnotes") for root in parse_optional_part(package, f"word/{name}.xml")
        ]
        styles = _DocxStyles(parse_optional_part(package, "word/styles.xml"))
        remove_hidden_docx(body, notes, styles.by_id, file.omissions)
        _join_drop_capitals(body)
        imported_parts = ImportedParts(file, package, main_part_path)
        dialect = Dialect(
            styles.get_role, styles.get_heading_level, imported_parts.read_paragraphs, styles.get_emphasis
        )
        paragraphs = extract_paragraphs([body, *notes], dialect, file.omissions)
        properties = parse_optional_part(package, "docProps/core.xml")
    paragraphs_by_style = {
        styles.get_names(paragraph)[0]: paragraph for paragraph in reversed(body.findall("{*}body/{*}p")[:5])
    }
    title, author, date = (
        "".join(run.text or "" for run in paragraphs_by_style[name].iter("{*}t")) if name in paragraphs_by_style else ""
        for name in ("title", "author", "date")
    )
    title = redact_private_data(title) or filter_title(get_document_property(properties, "title"))
    author = redact_private_data(author) or filter_author(get_document_property(properties, "creator"))
    yield build_document("DOCX", paragraphs, title, author, date)


def _join_drop_capitals(body: Element) -> None:
    """Move each drop capital, which Word stores as a paragraph in a frame, into the paragraph that follows it."""
    for frame in list(body.iter("{*}framePr")):
        paragraph = next(frame.iterancestors("{*}p"), None)
        if paragraph is None or get_attribute(frame, "dropCap") not in ("drop", "margin"):
            continue
        if (next_paragraph := next(paragraph.itersiblings("{*}p"), None)) is not None:
            next_paragraph[:0] = [child for child in paragraph if get_tag(child) != "pPr"]


class _DocxStyles:
    def __init__(self, roots: list[Element]) -> None:
        self.by_id = {get_attribute(style, "styleId"): style for root in roots for style in root}
        parent_ids = {
            style_id: get_attribute(style.find("{*}basedOn"), "val") for style_id, style in self.by_id.items()
        }
        self._chains = {
            style_id: [self.by_id[item] for item in list_style_chain(style_id, parent_ids) if item in self.by_id]
            for style_id in self.by_id
        }
        self._names = {
            style_id: tuple(get_attribute(style.find("{*}name"), "val").lower() for style in chain)
            for style_id, chain in self._chains.items()
        }

    def get_names(self, element: Element) -> tuple[str, ...]:
        """Return the lowercase names of the style of `element` and of the styles that it is based on."""
        return self._names.get(_get_style_id(element)) or ("",)

    def get_heading_level(self, paragraph: Element) -> int:
        for element, name in zip(self._list_formats(paragraph), ("", *self.get_names(paragraph)), strict=False):
            if style_match := _HEADING_STYLE.fullmatch(name):
                return int(style_match[1])
            if (outline_level := element.find("{*}pPr/{*}outlineLvl")) is not None:
                # Outline levels are zero-based, and level 9 is body text.
                return (int(get_attribute(outline_level, "val")) + 1) % 10
        return 0

    def get_role(self, element: Element) -> Role:
        tag = get_tag(element)
        if tag not in ("p", "r"):
            return _ROLES.get(tag, Role.INLINE)
        if style_role := get_style_role(self.get_names(element), tag == "p"):
            return style_role
        if tag == "r":
            is_superscript = self._get_property(element, "{*}rPr/{*}vertAlign") == "superscript"
            return Role.SUPERSCRIPT if is_superscript else Role.INLINE
        if self.get_heading_level(element):
            return Role.HEADING
        return Role.BLOCK if self._get_property(element, "{*}pPr/{*}numPr/{*}numId") in ("", "0") else Role.ITEM

    def get_emphasis(self, element: Element) -> int:
        """Return the flags that a run has directly or through its character style."""
        if get_tag(element) != "r" or element.find("{*}rPr") is None:
            return 0
        flags, formats = 0, self._list_formats(element)
        for flag, path in ((BOLD, "{*}rPr/{*}b"), (ITALIC, "{*}rPr/{*}i")):
            toggle = next((toggle for source in formats if (toggle := source.find(path)) is not None), None)
            flags |= flag * (toggle is not None and get_attribute(toggle, "val") not in ("0", "false", "off"))
        return flags

    def _list_formats(self, element: Element) -> list[Element]:
        return [element, *self._chains.get(_get_style_id(element), ())]

    def _get_property(self, element: Element, path: str) -> str:
        """Return the value at `path` in `element`, falling back to its style and then to the inherited styles."""
        candidates = (source.find(path) for source in self._list_formats(element))
        return get_attribute(next((value for value in candidates if value is not None), None), "val")


def _get_style_id(element: Element) -> str:
    return get_attribute(element.find("{*}pPr/{*}pStyle" if get_tag(element) == "p" else "{*}rPr/{*}rStyle"), "val")
