"""Reads LaTeX. Pandoc converts it to HTML in a sandbox, where `\\input` and `\\include` read no file."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from slovnik.core.documents import Document, UnreadableFileError
from slovnik.core.omissions import Omissions
from slovnik.readers.html import extract_html_paragraphs
from slovnik.readers.input_file import InputFile, read_decoded_text
from slovnik.readers.markup import Element, get_first_heading, get_text, parse_html, record_element
from slovnik.readers.paragraphs import GAP_PLACEHOLDER, NOTE_PLACEHOLDER
from slovnik.runtime.external_programs import PANDOC

_TEMPLATE = (
    '<header><p id="title">$title$</p><p id="author">$for(author)$$author$$sep$, $endfor$</p><p id="date">$date$</p>'
    "</header><main><div>$abstract$</div>$body$</main>"
)
_ARGUMENTS = (
    *("+RTS", "-M4g", "-RTS", "--sandbox", "--from=latex", "--to=html", "--mathjax", "--wrap=none"),
    *("--template=template.html", "--log=log.json"),
)
# The shorthands of babel's Cyrillic languages, which Pandoc does not implement.
_BABEL_SHORTHANDS = {
    **{'"---': "---", '"--~': "---", '"--*': "---", '"=': "-", '"~': "-"},
    **{'"`': "„", "\"'": "“", '"<': "«", '">': "»", "<<": "«", ">>": "»"},
}
_BABEL_SHORTHAND = re.compile(r'(?<!\\)(?:{})|(?<=\w)"[-|"](?=\w)'.format("|".join(map(re.escape, _BABEL_SHORTHANDS))))
_NON_TEXT_ENVIRONMENTS = ("thebibliography", "titlepage", "Shaded", "alltt", "algorithmic", "picture")
_CYRILLIC_LETTER = re.compile("[\u0400-\u04ff]")
_COMMAND_WITH_WORDS = re.compile(r"\\([A-Za-z]+)\{[^\W\d_](?:[^\W\d_]|[\s,.;!?'~()«»—–-])*\}\s*")
# Standard commands whose argument is an identifier or an annotation, not running text.
_NON_TEXT_COMMAND = re.compile(
    r"(?i:.*(?:ref|cite|index|label|style|counter|color|language|theme|font|package|library|name|note|todo|comment"
    r"|mark|head|foot|input|include|setup|phantom|biblio|glossar|hyphenation|numbering|email|address|affil|thanks).*)"
    r"|(?:new|the|set|use|add).*|[Rr]oman|[Aa]lph|arabic|value|ding|begin|end|date|keywords"
)


def read_latex(file: InputFile) -> Iterator[Document]:
    source = read_decoded_text(file.stream, file.encoding)
    text = source.text
    if _CYRILLIC_LETTER.search(text):
        text = _BABEL_SHORTHAND.sub(lambda match: _BABEL_SHORTHANDS.get(match[0], ""), text)
    root, skipped_commands = _convert_to_html(text)
    # Pandoc drops an undefined command with its argument, and a chapter's commands are often defined in another file.
    if definitions := _define_text_commands(skipped_commands):
        root, skipped_commands = _convert_to_html(definitions + text)
    for command in skipped_commands:
        file.omissions.record_text("LaTeX commands that Pandoc does not convert", command.partition("{")[2])
    _replace_references(root, file.omissions)
    paragraphs = extract_html_paragraphs(root.find(".//main"), file.omissions)
    title, author, date = (_get_title_field(root, name) for name in ("title", "author", "date"))
    yield Document("", "LaTeX", paragraphs, source.encoding, title or get_first_heading(paragraphs), author, date)


def _convert_to_html(text: str) -> tuple[Element, list[str]]:
    """Return the HTML tree of `text`, and the source of each command that Pandoc skipped."""
    with TemporaryDirectory(prefix="slovnik-") as temp_name:
        temp_directory = Path(temp_name)
        (temp_directory / "template.html").write_text(_TEMPLATE, "utf-8")
        process = PANDOC.run_command(_ARGUMENTS, temp_directory, text)
        if process.returncode:
            cause = " ".join(process.stderr.split("\nexpecting")[0].split())[-200:]
            raise UnreadableFileError(f"Pandoc cannot convert the LaTeX ({cause}); fix it, or add its PDF instead")
        messages = json.loads((temp_directory / "log.json").read_bytes())
    return parse_html(process.stdout), [
        message["contents"] for message in messages if message["type"] == "SkippedContent"
    ]


def _define_text_commands(skipped_commands: list[str]) -> str:
    """Return an identity macro for each of `skipped_commands` whose only argument is words."""
    names = {match[1] for match in map(_COMMAND_WITH_WORDS.fullmatch, skipped_commands) if match}
    return "".join(
        rf"\newcommand{{\{name}}}[1]{{#1}}" for name in sorted(names) if not _NON_TEXT_COMMAND.fullmatch(name)
    )


def _replace_references(root: Element, omissions: Omissions) -> None:
    """Replace citations and cross-references with placeholders, and clear `_NON_TEXT_ENVIRONMENTS`."""
    for xpath, placeholder in (
        ("//span[@data-cites]", NOTE_PLACEHOLDER),
        ("//a[@data-reference]", GAP_PLACEHOLDER),
        *((f"//div[@class='{environment}']", "") for environment in _NON_TEXT_ENVIRONMENTS),
        ("//div[starts-with(@class, 'multicols')]/p[1]/span[1]", ""),  # the column count
    ):
        for element in root.xpath(xpath):
            record_element(omissions, "references and listings", element)
            element.clear(keep_tail=True)
            element.text = placeholder


def _get_title_field(root: Element, name: str) -> str:
    """Return the title block's field `name`, without footnote markers."""
    field = root.find(f".//header/p[@id='{name}']")
    for marker in field.findall(".//a[@class='footnote-ref']"):
        marker.clear(keep_tail=True)
    return get_text(field)
