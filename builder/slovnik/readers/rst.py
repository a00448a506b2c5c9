"""Reads reStructuredText with Docutils, including the directives and roles of Sphinx. No directive reads a file."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import ClassVar

from docutils import nodes
from docutils.core import publish_string
from docutils.parsers.rst import Directive, directives, languages

from slovnik.core import limits
from slovnik.core.archive_limits import wrap_parse_errors
from slovnik.core.documents import Document, UnreadableFileError
from slovnik.core.normalization import ANSI_COLOR_CODE
from slovnik.readers.input_file import InputFile, read_decoded_text
from slovnik.readers.markup import (
    Dialect,
    Element,
    Role,
    build_role_map,
    count_ancestors,
    extract_paragraphs,
    get_first_heading,
    get_tag,
    get_text,
    parse_xml,
    record_element,
)
from slovnik.readers.metadata import apply_metadata

_MAX_LINE_LENGTH = 5 * limits.MAX_PARAGRAPH_CHARACTERS
_SETTINGS = {
    "_disable_config": True,
    "file_insertion_enabled": False,
    "raw_enabled": False,
    "warning_stream": False,
    "halt_level": 5,
    "traceback": True,
    "doctitle_xform": False,
    "sectnum_xform": False,
    "syntax_highlight": "none",
    "line_length_limit": _MAX_LINE_LENGTH,
    "output_encoding": "utf-8",
}
_ROLES = build_role_map(
    block="paragraph line_block caption attribution subtitle",
    item="list_item entry term",
    heading="title rubric",
    note="footnote",
    gap="literal math image problematic",
    marker="footnote_reference citation_reference",
    superscript="superscript",
    code="literal_block doctest_block math_block",
    omitted="docinfo field_name option_group citation decoration",
    silent="comment system_message substitution_definition label classifier raw",
)
_DIRECTIVE_NAME = re.compile(r"\.\. +(?:\|[^|\n]{1,100}\| +)?([\w:+.-]{1,100}?) ?::(?!\S)")
_NON_TEXT_DIRECTIVE = re.compile(
    r".*(?:code|test|graph|plot|python|jupyter|console|prompt|include).*"
    r"|toctree|autosummary|index|productionlist|uml|mermaid|tikz|contents|date"
)
# A Sphinx role whose content is a word of the sentence, or a cross-reference with an explicit title.
_TEXT_ROLE = re.compile(
    r":(?:term|dfn|abbr|guilabel):`(?P<text>[^`<(]+)[^`]*`|:(?:ref|doc|download):`(?P<title>[^`<]+)<[^`]*`"
)
_CONTROL_CHARACTER = re.compile(ANSI_COLOR_CODE + "|[\0-\x08\x0e-\x1f\ufffe\uffff]")


class _ExtensionDirective(Directive):  # type: ignore[misc]  # Docutils has no type annotations
    """A directive that Docutils does not define. It accepts any argument and options; its content is text."""

    optional_arguments = 1
    final_argument_whitespace = has_content = True
    option_spec: ClassVar[dict[str, object]] = defaultdict(lambda: directives.unchanged, name=directives.unchanged)

    def run(self) -> list[nodes.Node]:
        if _NON_TEXT_DIRECTIVE.fullmatch(self.name.lower()):
            return [nodes.literal_block(text="\n".join(self.content))]
        container = nodes.container()
        self.state.nested_parse(self.content, self.content_offset, container)
        return [container]


def read_rst(file: InputFile) -> Iterator[Document]:
    source = read_decoded_text(file.stream, file.encoding)
    for line_number, line in enumerate(source.text.splitlines(), 1):
        if len(line.expandtabs()) > _MAX_LINE_LENGTH:  # Docutils would return an empty document
            raise UnreadableFileError(f"line {line_number} has over {_MAX_LINE_LENGTH:,} characters; wrap it")
    _register_extension_directives(source.text)
    with wrap_parse_errors("reStructuredText"):
        root = parse_xml(
            publish_string(_CONTROL_CHARACTER.sub("", source.text), writer="xml", settings_overrides=_SETTINGS)
        )
    fields = _extract_bibliographic_fields(root)
    _resolve_inline_text(root)
    for rejected_block in root.iterfind(".//system_message/literal_block"):
        record_element(file.omissions, "invalid or disabled reStructuredText markup", rejected_block)
    paragraphs = extract_paragraphs(
        [root], Dialect(_get_role, lambda title: count_ancestors(title, "section") or 1), file.omissions
    )
    yield apply_metadata(
        Document("", "reStructuredText", paragraphs, source.encoding, get_first_heading(paragraphs)), fields
    )


def _register_extension_directives(text: str) -> None:
    """Register the directives of `text` that Docutils does not define, or whose output is not document text."""
    standard_names = languages.get_language("en").directives
    for name in set(_DIRECTIVE_NAME.findall(text.lower())):
        if name not in standard_names or _NON_TEXT_DIRECTIVE.fullmatch(name):
            directives.register_directive(name, _ExtensionDirective)


def _extract_bibliographic_fields(root: Element) -> dict[str, str]:
    """Return the fields that precede the body or follow the first title, and clear them in `root`."""
    fields = {}
    for field_list in root.xpath("docinfo | section[1]/title/following-sibling::*[1][self::field_list]"):
        for field in field_list:
            name, value = (get_text(field[0]), field[1]) if field.tag == "field" else (field.tag, field)
            fields[name] = get_text(value)
        field_list.clear()
    return fields


def _resolve_inline_text(root: Element) -> None:
    for line in root.iter("line"):
        line.tail = " "
    for element in root.iter("problematic"):
        if match := _TEXT_ROLE.fullmatch(get_text(element)):
            element.tag = "emphasis" if match[0].startswith((":term:", ":dfn:")) else "inline"
            element.text = (match["text"] or match["title"]).strip()


def _get_role(element: Element) -> Role:
    tag = get_tag(element)
    if element.get("classes") == "system-messages":
        return Role.SILENT
    if tag == "reference" and element.get("refuri", "").removeprefix("mailto:") == get_text(element):
        return Role.GAP
    return _ROLES.get(tag, Role.INLINE)
