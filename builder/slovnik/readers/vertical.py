"""Reads vertical files (Sketch Engine, CWB): one token per line, with XML-like structure tags on lines of their own.

Only the word form is read: the other columns and their tagsets differ between corpora.
"""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby

from slovnik.core import limits
from slovnik.core.decoding import decode_stream
from slovnik.core.documents import Document, Paragraph
from slovnik.core.tables import iter_bounded_lines
from slovnik.readers.input_file import InputFile
from slovnik.readers.metadata import apply_metadata
from slovnik.readers.paragraphs import normalize_paragraphs

_TAG = re.compile(r"<(?P<end>/)?(?P<name>[^\W\d][\w.:-]*+)(?P<attributes>(?:\s.*)?/?)>")
_ATTRIBUTE = re.compile(r"""(?<!\S)([^\s=]++)\s*+=\s*+(?:"([^"]*+)"|'([^']*+)'|([^\s"']++))""")
_CHARACTER_REFERENCE = re.compile(r"&#?\w{1,10};")
_DOCUMENT_TAGS = ("doc", "document", "text", "article", "file")
_HEADING_TAGS = ("head", "heading", "title")
_PARAGRAPH_TAGS = ("p", "u", "sp", "item", *_HEADING_TAGS)
_CORPUS_TAGS = ("corpus", "vertical")
_CLOSING_TOKEN = re.compile(r"[.,;:!?…%)\]»”]+|['’](?:s|re|ve|ll|d|m)|n['’]t")
_OPENING_TOKENS = ("(", "[", "«", "„")
_SENTENCE_END = re.compile(r"[.!?…][»”\")]*")
_MAX_OPEN_STRUCTURES = 100

type _DocumentKey = tuple[int, dict[str, str]]


def read_vertical(file: InputFile) -> Iterator[Document]:
    with decode_stream(file.stream, file.encoding) as stream:
        keyed_paragraphs = _VerticalParser().parse_lines(iter_bounded_lines(stream))
        for (document_number, attributes), group in groupby(keyed_paragraphs, key=lambda pair: pair[0]):
            part = f"document {document_number}" if document_number else ""
            paragraphs = (paragraph for _, paragraph in group)
            yield apply_metadata(Document(part, "Vertical", paragraphs, stream.encoding), attributes)


@dataclass
class _VerticalParser:
    _open_structures: dict[str, dict[str, str]] = field(default_factory=dict)
    """The attributes of each open structure by tag name, outermost first."""
    _document_tag: str = ""
    _document_number: int = 0
    _document_attributes: dict[str, str] | None = None
    _tokens: list[str] = field(default_factory=list)
    """The tokens of the current paragraph, each with a leading space unless it is glued to the previous one."""
    _has_number_column: bool | None = None
    _is_glued: bool = False
    _is_inside_quotes: bool = False

    def parse_lines(self, lines: Iterator[str]) -> Iterator[tuple[_DocumentKey, Paragraph]]:
        for line in map(str.strip, lines):
            if tag := _TAG.fullmatch(line):
                yield from self._handle_tag(tag)
            elif not line:  # separates the sentences of a file without <s>
                yield from self._end_sentence() if "s" not in self._open_structures else ()
            elif not line.startswith(("<?", "<!")):
                self._append_token(self._parse_word_form(line))
                if len(self._tokens) >= limits.MAX_PARAGRAPH_CHARACTERS:
                    yield from self._flush_paragraph()
        yield from self._flush_paragraph()

    def _parse_word_form(self, line: str) -> str:
        """Return the first column of `line`, or the second if the file's lines start with a token number."""
        columns = line.split("\t") if "\t" in line else line.split()
        if self._has_number_column is None:
            self._has_number_column = len(columns) > 2 and columns[0] == "1" and "1" not in columns[1:3]
        return columns[min(self._has_number_column, len(columns) - 1)].strip()

    def _handle_tag(self, tag: re.Match[str]) -> Iterator[tuple[_DocumentKey, Paragraph]]:
        name = tag["name"].lower()
        if name == "g":
            self._is_glued = True
            return
        attributes = {
            match[1]: _unescape_text(match[2] or match[3] or match[4] or "")
            for match in _ATTRIBUTE.finditer(tag["attributes"])
        }
        is_empty = tag["attributes"].endswith("/")
        is_document_start = not tag["end"] and not is_empty and self._is_document_tag(name, attributes)
        if is_document_start or name == self._document_tag or name in _PARAGRAPH_TAGS:
            yield from self._flush_paragraph()
        elif name == "s":
            yield from self._end_sentence()
        self._open_structures.pop(name, None)
        if not tag["end"] and not is_empty and len(self._open_structures) < _MAX_OPEN_STRUCTURES:
            self._open_structures[name] = attributes
        if is_document_start:
            self._document_tag, self._document_attributes = name, None

    def _is_document_tag(self, name: str, attributes: dict[str, str]) -> bool:
        """Return whether `name` starts a document: a conventional name, or the outermost structure with attributes."""
        if name in _DOCUMENT_TAGS or name == self._document_tag:
            return True
        is_outermost = set(self._open_structures) <= set(_CORPUS_TAGS) and not self._tokens
        return bool(attributes) and is_outermost and name not in ("s", *_PARAGRAPH_TAGS, *_CORPUS_TAGS)

    def _append_token(self, raw_token: str) -> None:
        if self._document_attributes is None:
            self._document_number += bool(self._document_tag)
            self._document_attributes = {
                key: value
                for name, attributes in self._open_structures.items()
                if name in (self._document_tag, *_DOCUMENT_TAGS, *_CORPUS_TAGS)
                for key, value in attributes.items()
            }
        token = _unescape_text(raw_token)
        # CWB has no <g/>, so punctuation is attached by its type.
        is_closing = bool(_CLOSING_TOKEN.fullmatch(token)) or (token == '"' and self._is_inside_quotes)
        self._tokens.append(token if self._is_glued or is_closing else " " + token)
        self._is_inside_quotes ^= token == '"'
        self._is_glued = token in _OPENING_TOKENS or (token == '"' and self._is_inside_quotes)

    def _end_sentence(self) -> Iterator[tuple[_DocumentKey, Paragraph]]:
        """End the paragraph too, unless it is explicit and punctuation marks the sentence boundary."""
        is_inside_paragraph = any(name in self._open_structures for name in _PARAGRAPH_TAGS)
        if not (is_inside_paragraph and _SENTENCE_END.search("".join(self._tokens[-2:]))):
            yield from self._flush_paragraph()

    def _flush_paragraph(self) -> Iterator[tuple[_DocumentKey, Paragraph]]:
        text = "".join(self._tokens)
        self._tokens, self._is_inside_quotes = [], False
        is_heading = any(name in self._open_structures for name in _HEADING_TAGS)
        for paragraph in normalize_paragraphs(text, "heading" if is_heading else "text", int(is_heading)):
            yield (self._document_number, self._document_attributes or {}), paragraph


def _unescape_text(text: str) -> str:
    """Resolve character references. Unlike `html.unescape`, require the semicolon, so that «R&copy» is unchanged."""
    return _CHARACTER_REFERENCE.sub(lambda match: html.unescape(match[0]), text) if "&" in text else text
