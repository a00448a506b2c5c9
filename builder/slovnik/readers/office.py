"""Style patterns and package helpers shared by the DOCX and ODT readers."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from zipfile import ZipFile

from slovnik.core.documents import Document, Paragraph
from slovnik.readers.markup import (
    Element,
    Role,
    get_first_heading,
    get_text,
    parse_xml,
)
from slovnik.readers.plain import classify_paragraphs

_CODE_STYLE = re.compile(r"(?<!uni)(?<!bar)(?<!post)code(?! of )|source.text|listing|листинг|\bкод\b")
_PREFORMATTED_STYLE = re.compile(r"verbatim|preformatted|teletype")
_FRONT_MATTER_STYLE = re.compile(r"title|author|date|toc.*|contents.*")
_MAX_STYLE_DEPTH = 20


def list_style_chain(style_id: str, parent_ids: Mapping[str, str]) -> list[str]:
    """Return `style_id` and the styles that it inherits from, nearest first. An undefined id ends the chain."""
    chain: list[str] = []
    while style_id and style_id not in chain and len(chain) < _MAX_STYLE_DEPTH:
        chain.append(style_id)
        style_id = parent_ids.get(style_id, "")
    return chain


@lru_cache(maxsize=1024)
def get_style_role(style_names: tuple[str, ...], is_paragraph: bool) -> Role | None:
    """Return the role that a chain of lowercase `style_names` implies, or None for ordinary text."""
    if is_paragraph and style_names and _FRONT_MATTER_STYLE.fullmatch(style_names[0]):
        return Role.OMITTED
    for name in style_names:
        if _CODE_STYLE.search(name):
            return Role.CODE if is_paragraph else Role.GAP
        if _PREFORMATTED_STYLE.search(name):
            return Role.PREFORMATTED if is_paragraph else Role.GAP
    return None


def build_document(format_name: str, paragraphs: list[Paragraph], title: str, author: str, date: str) -> Document:
    if all(paragraph.kind != "heading" for paragraph in paragraphs):  # no heading styles: classify as plain text
        paragraphs = [
            replace(classified_paragraph, gaps=paragraph.gaps, emphasis=paragraph.emphasis)
            for paragraph in paragraphs
            for classified_paragraph in (
                classify_paragraphs(paragraph.text, 1) if paragraph.kind == "text" else [paragraph]
            )
        ]
        return Document("", format_name, paragraphs, "", title, author, date)
    return Document("", format_name, paragraphs, "", title or get_first_heading(paragraphs), author, date)


def parse_optional_part(package: ZipFile, part_name: str) -> list[Element]:
    """Return a list with the root element of `part_name`, or an empty list if `package` has no such part."""
    return [parse_xml(package.read(part_name))] if part_name in package.namelist() else []


def get_document_property(property_roots: list[Element], name: str) -> str:
    return "".join(get_text(root.find(f".//{{*}}{name}")) for root in property_roots)
