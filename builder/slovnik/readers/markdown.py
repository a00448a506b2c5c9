"""Reads Markdown with the common extensions: front matter, tables, footnotes, formulas and admonitions."""

import re
import textwrap
from collections.abc import Iterator
from itertools import groupby
from typing import Any

import yaml
from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

from slovnik.core.documents import Document
from slovnik.readers.html import extract_html_paragraphs
from slovnik.readers.input_file import InputFile, read_decoded_text
from slovnik.readers.markup import get_first_heading, parse_html
from slovnik.readers.metadata import apply_metadata
from slovnik.readers.paragraphs import GAP_PLACEHOLDER, NOTE_PLACEHOLDER
from slovnik.readers.prose import is_mostly_letters, is_prose
from slovnik.readers.site_tags import remove_site_tags

_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n(?=[\w-]+:)(.{0,20000}?)\n(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.DOTALL)
_TOML_FRONT_MATTER = re.compile(r"\A\s*\+\+\+[ \t]*\n.{0,20000}?\n\+\+\+[ \t]*\n", re.DOTALL)
_INDENTED_LINE = re.compile(r"^(?: {4}| {0,3}\t)", re.MULTILINE)
_DISPLAYED_FORMULA = re.compile(r"^[ \t]*\$\$(?:(?!\n\n)[^$]){1,5000}\$\$[ \t]*$", re.MULTILINE)
_FORMULA_OR_MARKER = re.compile(r"\$\$[^$]{1,2000}\$\$|\$(?![\s$])[^$\n]{1,500}(?<!\s)\$(?!\d)|\[\^[^\]\s]{1,50}\]")
_ADMONITION = re.compile(r"^(?:!!! |\?\?\?\+? |===\+? \").*\n((?:(?: {4}.*)?\n)*)", re.MULTILINE)
_DIRECTIVES = re.compile(
    r"^\[\^[^\]\s]{1,50}\]:|^:::.*|^: {1,3}(?=\S)|\[![A-Za-z]{3,12}\](?![(\[])|\[TOC\]"
    r"|\{(?::? ?[#.][\w-]|(?:width|height)=)[^{}\n]{0,200}\}|(?<=[-*] )\[[ xX]\] ",
    re.MULTILINE,
)
_BARE_URL = re.compile(r"\bhttps?://[^\s<>\"«»]*[\w/]")
_MAX_CONTINUATION_LINES = 100


def read_markdown(file: InputFile) -> Iterator[Document]:
    source = read_decoded_text(file.stream, file.encoding)
    front_matter = _FRONT_MATTER.match(source.text)
    text = _DISPLAYED_FORMULA.sub("", source.text[front_matter.end() if front_matter else 0 :] + "\n")
    text = remove_site_tags(_TOML_FRONT_MATTER.sub("", text.replace("\xa0", " ")), file.omissions)
    text = _ADMONITION.sub(lambda admonition: "\n" + textwrap.dedent(admonition[1]), text)
    text = _DIRECTIVES.sub(lambda directive: "\n" if directive[0].endswith("]:") else "", text)
    markup = _BARE_URL.sub(GAP_PLACEHOLDER, _create_parser().render(_unindent_prose(text)))
    paragraphs = extract_html_paragraphs(parse_html(markup), file.omissions)
    document = Document("", "Markdown", paragraphs, source.encoding, get_first_heading(paragraphs))
    yield apply_metadata(document, _parse_front_matter(front_matter[1]) if front_matter else {})


def _unindent_prose(text: str) -> str:
    """Remove the indentation from prose that CommonMark would parse as an indented code block."""
    if not _INDENTED_LINE.search(text):
        return text
    lines = text.split("\n")
    for token in _create_parser().disable("inline").parse(text):
        if token.type != "code_block" or not token.map:
            continue
        start, stop = token.map
        while stop < min(len(lines), token.map[1] + _MAX_CONTINUATION_LINES) and lines[stop][:1].isalnum():
            stop += 1  # only the first line of a paragraph may be indented
        is_all_prose = is_prose("\n".join(lines[start:stop]))
        for _, group in groupby(range(start, stop), lambda index: not lines[index].strip()):
            indices = list(group)
            paragraph_text = "\n".join(lines[index] for index in indices)
            is_code = not is_mostly_letters(paragraph_text) and not paragraph_text.rstrip().endswith(tuple(".!?…"))
            if is_prose(paragraph_text) or (is_all_prose and not is_code):
                lines[indices[0] : indices[-1] + 1] = [lines[index].lstrip() for index in indices]
    return "\n".join(lines)


def _create_parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"maxNesting": 100}).enable(["table", "strikethrough"])
    parser.inline.ruler.before("escape", "formula_or_marker", _parse_formula_or_marker)
    return parser


def _parse_formula_or_marker(state: StateInline, silent: bool) -> bool:
    match = _FORMULA_OR_MARKER.match(state.src, state.pos, state.posMax)
    if match:
        state.pending += "" if silent else GAP_PLACEHOLDER if match[0][0] == "$" else NOTE_PLACEHOLDER
        state.pos = match.end()
    return bool(match)


def _parse_front_matter(front_matter: str) -> dict[str, Any]:
    try:
        fields = yaml.load(front_matter, yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError):
        return {}  # invalid front matter does not affect the body
    return fields if isinstance(fields, dict) else {}
