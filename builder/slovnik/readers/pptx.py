"""Reads PPTX. Hidden slides and shapes, speaker notes, footers and slide numbers are excluded."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import pptx

from slovnik.core.archive_limits import open_zip_package, wrap_parse_errors
from slovnik.core.documents import BOLD, ITALIC, Document, Paragraph
from slovnik.core.omissions import Omissions
from slovnik.readers.input_file import InputFile
from slovnik.readers.markup import (
    HIDDEN_CAUSE,
    Dialect,
    Element,
    Role,
    build_role_map,
    extract_paragraphs,
    get_attribute,
    get_first_heading,
    get_tag,
    get_text,
    parse_xml,
    record_element,
)
from slovnik.readers.office import get_document_property, parse_optional_part
from slovnik.readers.properties import filter_author, filter_title
from slovnik.readers.prose import MONOSPACED_FONT_NAME, is_prose

_ROLES = build_role_map(
    block="txBody",
    item="tc",
    line_break="br",
    gap="m oMath oMathPara",
    silent="pPr rPr tblPr tcPr nvPr spPr extLst fld Fallback",
)
_SHAPE_TAGS = ("sp", "grpSp", "graphicFrame")
_TITLE_PLACEHOLDERS = ("title", "ctrTitle")
_FOOTER_PLACEHOLDERS = ("dt", "ftr", "hdr", "sldNum")
_BULLETED_PLACEHOLDERS = ("body", "obj")


def read_pptx(file: InputFile) -> Iterator[Document]:
    package = open_zip_package(file.stream, "PPTX", file.budget)
    paragraphs: list[Paragraph] = []
    with wrap_parse_errors("PPTX"):
        properties = parse_optional_part(package, "docProps/core.xml")
        for slide_number, slide in enumerate(pptx.Presentation(file.stream).slides, 1):
            paragraphs += (
                replace(paragraph, page=slide_number) for paragraph in _extract_slide_paragraphs(slide, file.omissions)
            )
    title = filter_title(get_document_property(properties, "title")) or get_first_heading(paragraphs)
    yield Document("", "PPTX", paragraphs, "", title, filter_author(get_document_property(properties, "creator")))


def _extract_slide_paragraphs(slide: Any, omissions: Omissions) -> list[Paragraph]:
    """Return the paragraphs of `slide`, its title first."""
    root = parse_xml(slide.part.blob)
    if slide.has_notes_slide and (notes := slide.notes_slide.notes_text_frame) is not None:
        omissions.record_text("speaker notes", notes.text)
    if root.get("show") in ("0", "false"):
        record_element(omissions, HIDDEN_CAUSE, root)
        return []
    paragraphs = extract_paragraphs(
        root.findall("{*}cSld"), Dialect(_get_role, lambda _: 1, get_emphasis=_get_emphasis), omissions
    )
    return sorted(paragraphs, key=lambda paragraph: paragraph.kind != "heading")


def _get_role(element: Element) -> Role:
    tag = get_tag(element)
    if tag in _SHAPE_TAGS:
        is_hidden = get_attribute(element.find("*/{*}cNvPr"), "hidden") in ("1", "true")
        placeholder_type = _get_placeholder_type(element)
        if is_hidden or placeholder_type in _FOOTER_PLACEHOLDERS:
            return Role.HIDDEN if is_hidden else Role.OMITTED
        return Role.HEADING if placeholder_type in _TITLE_PLACEHOLDERS else Role.BLOCK
    if tag == "p":
        return Role.ITEM if _has_bullet(element) else Role.BLOCK
    if tag == "r" and _is_code(element):
        return Role.GAP
    if tag == "r":
        baseline_offset = get_attribute(element.find("{*}rPr"), "baseline")
        return Role.SUPERSCRIPT if baseline_offset[:1] not in ("", "0", "-") else Role.INLINE
    return _ROLES.get(tag, Role.INLINE)


def _get_emphasis(element: Element) -> int:
    properties = element.find("{*}rPr")
    return sum(flag for flag, name in ((BOLD, "b"), (ITALIC, "i")) if get_attribute(properties, name) in ("1", "true"))


def _is_code(run: Element) -> bool:
    """Return whether `run` is in a monospaced typeface and is not a sentence."""
    typeface = get_attribute(run.find("{*}rPr/{*}latin"), "typeface")
    return bool(MONOSPACED_FONT_NAME.search(typeface)) and not is_prose(get_text(run))


def _get_placeholder_type(shape: Element) -> str:
    placeholder = shape.find("*/{*}nvPr/{*}ph")
    return "" if placeholder is None else str(placeholder.get("type", "obj"))


def _has_bullet(paragraph: Element) -> bool:
    """Return whether `paragraph` has its own bullet or inherits the bullet of a content placeholder."""
    property_tags = set(map(get_tag, paragraph.iterfind("{*}pPr/*")))
    if property_tags & {"buNone", "buChar", "buAutoNum", "buBlip"}:
        return "buNone" not in property_tags
    return any(_get_placeholder_type(shape) in _BULLETED_PLACEHOLDERS for shape in paragraph.iterancestors("{*}sp"))
