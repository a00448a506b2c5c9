"""Parses XML and HTML and converts element trees to paragraphs. A `Dialect` maps a format's elements to roles."""

import html.entities
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import partial
from typing import Any

from lxml import etree

from slovnik.core import limits
from slovnik.core.documents import Paragraph, ParagraphKind, UnreadableFileError
from slovnik.core.omissions import Omissions
from slovnik.readers.emphasis import apply_emphasis, parse_emphasis
from slovnik.readers.hyphens import LineJoiner
from slovnik.readers.paragraphs import GAP_PLACEHOLDER, NOTE_PLACEHOLDER, normalize_paragraphs
from slovnik.readers.plain import parse_plain_text
from slovnik.readers.prose import is_mostly_letters, is_prose
from slovnik.readers.superscripts import format_exponent

Element = Any

_UNESCAPED_TEXT = re.compile(
    r"<!\[CDATA\[.*?(?:\]\]>|\Z)|&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[\da-fA-F]+);)(?P<entity>\w[\w.-]{0,100};)?"
    r"|<(?=[\s\d=<.-])|[\0-\x08\x0b\x0c\x0e-\x1f]",
    re.DOTALL,
)
_XML_DECLARATION = re.compile(r"\A\s*<\?xml[^>]*>")
_LINE_END_HYPHEN = re.compile("[-\xad] ?[\n\u2028]")
_LEADING_MARKER = re.compile(rf"\A\s*{NOTE_PLACEHOLDER}[.:)](?=\s)")
_NOTE_NUMBER = re.compile(r"\s*[\[({]?(?:\d{1,4}(?:\s*[,–-]\s*\d{1,4})*|[*†‡]+)[\])}]?\s*")


class Role(Enum):
    INLINE = auto()
    BLOCK = auto()
    ITEM = auto()
    HEADING = auto()
    NOTE = auto()
    """Deferred until after the body, so that it does not interrupt its sentence."""
    LINE_BREAK = auto()
    INTRAWORD_BREAK = auto()
    """A line break inside a word."""
    LINE_WRAP = auto()
    """A line or page break of the printed source, which never ends a paragraph."""
    SUPERSCRIPT = auto()
    """An exponent, a footnote marker or an ordinal ending, depending on its context."""
    PREFORMATTED = auto()
    """A block that is parsed as plain text if it is prose, and is otherwise `CODE`."""
    EMBEDDED = auto()
    """A reference to another document, which `Dialect.read_embedded` reads."""
    HYPHEN = auto()
    GAP = auto()
    """Omitted content that is part of a sentence: code, a formula or an image."""
    MARKER = auto()
    """A footnote marker. It is omitted without recording a gap."""
    OMITTED = auto()
    """Front matter or navigation. It is omitted, and ends the current paragraph."""
    CODE = auto()
    """A listing. It is omitted, and ends the current paragraph."""
    HIDDEN = auto()
    """Hidden or deleted text. It is `SILENT`, but is recorded as an omission."""
    SILENT = auto()
    """Omitted with no placeholder or separator, even inside a word."""


CODE_CAUSE, HIDDEN_CAUSE = "code and formulas", "hidden or deleted text"
FRONT_MATTER_CAUSE = "front matter, contents and menus"
_OMISSION_CAUSES = {
    Role.GAP: CODE_CAUSE,
    Role.CODE: CODE_CAUSE,
    Role.HIDDEN: HIDDEN_CAUSE,
    Role.OMITTED: FRONT_MATTER_CAUSE,
}
_BLOCK_ROLES = (Role.BLOCK, Role.ITEM, Role.HEADING, Role.PREFORMATTED)
_MIN_PREFORMATTED_DOCUMENT_RATIO = 0.9


def get_tag_emphasis(element: Element) -> int:
    """Return the emphasis flags that the tag of `element` implies, as `b`, `em` and `italic` do."""
    return parse_emphasis(get_tag(element))


@dataclass(frozen=True)
class Dialect:
    get_role: Callable[[Element], Role]
    get_heading_level: Callable[[Element], int]
    read_embedded: Callable[[Element], list[Paragraph]] | None = None
    get_emphasis: Callable[[Element], int] = get_tag_emphasis
    """Returns the emphasis flags that an inline element adds to its content."""


def build_role_map(**tags_by_role: str) -> dict[str, Role]:
    """Map tags to roles: `build_role_map(block="p div")` assigns `Role.BLOCK` to `p` and `div`."""
    return {tag: Role[role.upper()] for role, names in tags_by_role.items() for tag in names.split()}


def get_tag(element: Element) -> str:
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def get_attribute(element: Element | None, name: str) -> str:
    """Return the value of the attribute `name` in any namespace, or ""."""
    attributes = () if element is None else element.items()
    return next((str(value) for key, value in attributes if key.rpartition("}")[2] == name), "")


def get_text(element: Element | None) -> str:
    return "" if element is None else "".join(element.itertext())


def record_element(omissions: Omissions, cause: str, element: Element) -> None:
    omissions.record_text(cause, " ".join(element.itertext()))


def count_ancestors(element: Element, tag_prefix: str) -> int:
    """Count the ancestors of `element` whose tag starts with `tag_prefix`."""
    return sum(get_tag(ancestor).startswith(tag_prefix) for ancestor in element.iterancestors())


def is_note_marker(element: Element) -> bool:
    return len(element) < 4 and bool(_NOTE_NUMBER.fullmatch(get_text(element)))


def parse_xml(markup: str | bytes) -> Element:
    """Parse `markup` without loading DTDs or external entities, repairing the faults common in e-books."""
    if isinstance(markup, str):
        resolved_markup = _UNESCAPED_TEXT.sub(partial(_escape_text, "<!DOCTYPE" in markup), markup)
        markup = _XML_DECLARATION.sub("", resolved_markup).encode()
    _check_element_count(markup)
    parser = etree.XMLParser(
        resolve_entities="internal",
        load_dtd=False,
        no_network=True,
        huge_tree=True,
        remove_comments=True,
        remove_pis=True,
    )
    try:
        return etree.fromstring(markup, parser)
    except etree.XMLSyntaxError as error:
        cause = re.split(r", (?:line|see|use|try) ", error.msg)[0]
        raise UnreadableFileError(
            f"the XML is corrupt or uses an external entity at line {error.lineno} ({cause}); fix it or save it again"
        ) from error


def _escape_text(has_doctype: bool, match: re.Match[str]) -> str:
    """Return well-formed XML for an HTML entity, a bare «&» or «<», or a control character."""
    if character := html.entities.html5.get(match["entity"] or ""):
        return html.escape(character)
    if match[0].startswith("<![") or (match["entity"] and has_doctype):
        return match[0]
    return html.escape(match[0]) if match[0].isprintable() else " "


def parse_html(markup: str) -> Element:
    markup_bytes = _XML_DECLARATION.sub("", markup).replace("\0", "").encode()
    _check_element_count(markup_bytes)
    parser = etree.HTMLParser(encoding="utf-8", no_network=True, huge_tree=True, remove_comments=True, remove_pis=True)
    root = etree.fromstring(markup_bytes, parser) if markup_bytes.strip() else None
    if parser.error_log.filter_from_fatals():
        raise UnreadableFileError("the HTML is nested too deeply or is corrupt; save it again, or as plain text")
    return etree.Element("html") if root is None else root


def _check_element_count(markup: bytes) -> None:
    if markup.count(b"<") - markup.count(b"</") > limits.MAX_PARSED_ELEMENTS:
        raise UnreadableFileError(
            f"the markup has over {limits.MAX_PARSED_ELEMENTS:,} elements; split it, or save it as plain text"
        )


def extract_paragraphs(
    roots: Iterable[Element], dialect: Dialect, omissions: Omissions | None = None
) -> list[Paragraph]:
    extractor = _ParagraphExtractor(dialect, Omissions() if omissions is None else omissions)
    for root in roots:
        extractor.visit_tree(root)
    for note in extractor.notes:
        extractor.visit_tree(note)
    return list(extractor.iter_paragraphs())


def get_first_heading(paragraphs: list[Paragraph]) -> str:
    """Return the text of the first paragraph if it is a heading, or ""."""
    return paragraphs[0].text if paragraphs and paragraphs[0].kind == "heading" else ""


@dataclass
class _ParagraphExtractor:
    dialect: Dialect
    omissions: Omissions
    notes: list[Element] = field(default_factory=list)
    _blocks: list[Paragraph | list[str]] = field(default_factory=list)
    """A list holds the lines of consecutive preformatted elements."""
    _segments: list[str] = field(default_factory=list)
    _emphasis_by_segment: dict[int, int] = field(default_factory=dict)
    _emphasis_stack: list[int] = field(default_factory=lambda: [0])
    _is_inside_word: bool = False
    _preformatted_depth: int = 0

    def visit_tree(self, root: Element) -> None:
        kind_stack: list[tuple[ParagraphKind, int]] = [("text", 0)]
        role_stack: list[Role] = []
        walker = etree.iterwalk(root, events=("start", "end"))
        for event, element in walker:
            if event == "end":
                self._emphasis_stack.pop()
                if (role := role_stack.pop()) in _BLOCK_ROLES:
                    self._flush_paragraph(*kind_stack.pop())
                    self._preformatted_depth -= role is Role.PREFORMATTED
                if element is not root:
                    self._append_text(element.tail)
                continue
            role = self.dialect.get_role(element)
            if element is root and role not in _BLOCK_ROLES:
                role = Role.BLOCK
            elif role is Role.SUPERSCRIPT:
                role = self._resolve_superscript(element)
            role_stack.append(role)
            emphasis = self.dialect.get_emphasis(element) if role is Role.INLINE else 0
            self._emphasis_stack.append(self._emphasis_stack[-1] | emphasis)
            if role in _BLOCK_ROLES:
                self._flush_paragraph(*kind_stack[-1])
                if role is Role.HEADING:
                    kind_stack.append(("heading", self.dialect.get_heading_level(element)))
                else:
                    kind_stack.append(("item", 0) if role is Role.ITEM else kind_stack[-1])
                if role is Role.PREFORMATTED:
                    self._preformatted_depth += 1
                    self._segments.append("")  # an empty element is a blank line
            elif role is not Role.INLINE:
                self._replace_element(role, element, *kind_stack[-1])
                walker.skip_subtree()
                continue
            self._append_text(element.text)

    def iter_paragraphs(self) -> Iterator[Paragraph]:
        """Yield the paragraphs. Preformatted text stays if it is prose, or is nearly the whole document."""
        blocks = [block if isinstance(block, Paragraph) else "\n".join(block) for block in self._blocks]
        preformatted_text = "\n".join(block for block in blocks if isinstance(block, str))
        body_length = sum(len(block.text) for block in blocks if isinstance(block, Paragraph) and not block.level)
        is_preformatted_document = len(preformatted_text) > _MIN_PREFORMATTED_DOCUMENT_RATIO * (
            len(preformatted_text) + body_length
        ) and is_mostly_letters(preformatted_text)
        for block in blocks:
            if isinstance(block, Paragraph):
                yield block
            elif is_preformatted_document or is_prose(block):
                yield from parse_plain_text(block)
            else:
                self.omissions.record_text(CODE_CAUSE, block)

    def _resolve_superscript(self, element: Element) -> Role:
        """Append `element` if it is an exponent, and return the role in which to visit it."""
        preceding_text = "".join(segment[-10:] for segment in self._segments[-5:])[-10:]
        if len(element) < 4 and (exponent := format_exponent(get_text(element), preceding_text)):
            self._append_text(exponent)
            return Role.SILENT
        return Role.MARKER if is_note_marker(element) else Role.INLINE

    def _replace_element(self, role: Role, element: Element, kind: ParagraphKind, level: int) -> None:
        if role in _OMISSION_CAUSES:
            record_element(self.omissions, _OMISSION_CAUSES[role], element)
        if role is Role.NOTE:
            self.notes.append(element)
        if role in (Role.NOTE, Role.MARKER):
            self._segments.append(NOTE_PLACEHOLDER)
        elif role is Role.GAP:
            self._segments.append(GAP_PLACEHOLDER)
        elif role is Role.HYPHEN:
            self._segments.append("-")
        elif role is Role.INTRAWORD_BREAK:
            while self._segments and not self._segments[-1].strip():
                self._segments.pop()
                self._emphasis_by_segment.pop(len(self._segments), None)
            if self._segments:
                self._segments[-1] = self._segments[-1].rstrip().rstrip("-\u2010\xad¬⸗")
                self._is_inside_word = True
        elif role is Role.LINE_WRAP:
            self._append_text("\n")
        elif role is Role.LINE_BREAK:
            self._segments.append("\u2028")
        elif role in (Role.OMITTED, Role.CODE, Role.EMBEDDED):
            self._flush_paragraph(kind, level)
            if role is Role.EMBEDDED and self.dialect.read_embedded:
                self._blocks += self.dialect.read_embedded(element)

    def _append_text(self, text: str | None) -> None:
        if text and (segment := text.lstrip() if self._is_inside_word else text):
            if self._emphasis_stack[-1]:
                self._emphasis_by_segment[len(self._segments)] = self._emphasis_stack[-1]
            self._segments.append(segment)
            self._is_inside_word = False

    def _flush_paragraph(self, kind: ParagraphKind, level: int) -> None:
        if not self._segments:
            return
        text = "".join(self._segments)
        runs = [(segment, self._emphasis_by_segment.get(index, 0)) for index, segment in enumerate(self._segments)]
        self._segments.clear()
        self._emphasis_by_segment.clear()
        if self._preformatted_depth:
            if self._blocks and isinstance(lines := self._blocks[-1], list):
                lines.append(text)
            else:
                self._blocks.append([text])
            return
        if NOTE_PLACEHOLDER in text:
            text = _LEADING_MARKER.sub("", text)
        paragraphs: list[Paragraph] = []
        # Many pages end a paragraph with two line breaks, or one between final punctuation and a capital or a dash.
        for paragraph_text in re.split(r"\u2028\s*\u2028|\u2028(?<=[.!?…]\u2028)\s*(?=[—–A-ZА-ЯЁ])", text):
            if _LINE_END_HYPHEN.search(paragraph_text):
                paragraph_text = LineJoiner(paragraph_text).join_lines(
                    filter(None, map(str.strip, paragraph_text.splitlines()))
                )
            if kind == "text" and paragraph_text.startswith("•"):
                paragraphs += normalize_paragraphs(paragraph_text[1:], "item")
            else:
                paragraphs += normalize_paragraphs(paragraph_text, kind, level)
        self._blocks += apply_emphasis(paragraphs, runs)
