"""Reads AsciiDoc. Asciidoctor converts it to HTML in secure mode, where `include::` reads no file or URL."""

import re
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from slovnik.core.documents import Document, UnreadableFileError
from slovnik.core.omissions import Omissions
from slovnik.readers.html import extract_html_paragraphs
from slovnik.readers.input_file import InputFile, read_decoded_text
from slovnik.readers.markup import Element, get_first_heading, get_text, parse_html, record_element
from slovnik.readers.paragraphs import GAP_PLACEHOLDER
from slovnik.runtime.external_programs import ASCIIDOCTOR

# A document cannot override an attribute that is set on the command line. A trailing «!» unsets it.
_ATTRIBUTES = (
    *("stylesheet!", "source-highlighter!", "toc!", "sectnums!", "noheader!", "nofooter", "experimental"),
    *("figure-caption!", "table-caption!", "example-caption!", "untitled-label=", "attribute-missing=drop"),
)
_ARGUMENTS = ("--safe-mode=secure", "--backend=html5", *(f"--attribute={name}" for name in _ATTRIBUTES), "-")
# Secure mode would print the path of an included file as text.
_INCLUDE_DIRECTIVE = re.compile(r"^include::.*", re.MULTILINE)
_FORMULA = re.compile(r"\\\$.{1,2000}?\\\$|\\\(.{1,2000}?\\\)")


def read_asciidoc(file: InputFile) -> Iterator[Document]:
    source = read_decoded_text(file.stream, file.encoding)
    with TemporaryDirectory(prefix="slovnik-") as temp_name:
        process = ASCIIDOCTOR.run_command(_ARGUMENTS, Path(temp_name), _INCLUDE_DIRECTIVE.sub("", source.text))
    if process.returncode:
        cause = " ".join(process.stderr.split())[:200]
        raise UnreadableFileError(f"Asciidoctor cannot convert the file ({cause}); fix it, or save it as HTML")
    root = parse_html(_FORMULA.sub(GAP_PLACEHOLDER, process.stdout))
    header = root.find("body/div[@id='header']")
    title, date = get_text(header.find("h1")), get_text(header.find(".//span[@id='revdate']"))
    author = ", ".join(map(get_text, header.iterfind(".//span[@class='author']")))
    header.clear()
    _remove_generated_markup(root, file.omissions)
    paragraphs = extract_html_paragraphs(root.find("body"), file.omissions)
    yield Document("", "AsciiDoc", paragraphs, source.encoding, title or get_first_heading(paragraphs), author, date)


def _remove_generated_markup(root: Element, omissions: Omissions) -> None:
    for block in root.xpath("//div[contains(@class, 'stemblock') or contains(@class, 'bibliography')]"):
        record_element(omissions, "references and formulas", block)
        block.clear(keep_tail=True)
    for element in root.xpath("//td[@class='icon'] | //div[@class='footnote']/a[1]"):
        element.clear(keep_tail=True)
        element.tail = (element.tail or "").removeprefix(".")  # the full stop after a footnote's number
    for admonition_cell in root.xpath("//td[@class='content']"):
        admonition_cell.tag = "div"
    for heading in root.xpath("//h2 | //h3 | //h4 | //h5 | //h6"):
        heading.tag = f"h{int(heading.tag[1]) - 1}"  # <h1> is the document's title
