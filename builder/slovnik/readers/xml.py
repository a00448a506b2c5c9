"""Reads an XML file as FB2, TEI, JATS, TMX, XLIFF or XHTML, depending on its root element."""

from collections.abc import Iterator

from slovnik.core.documents import Document, UnreadableFileError
from slovnik.readers.fb2 import parse_fb2
from slovnik.readers.html import read_html
from slovnik.readers.input_file import InputFile, read_decoded_text
from slovnik.readers.jats import is_jats_article, parse_jats
from slovnik.readers.markup import get_tag, parse_xml
from slovnik.readers.tei import parse_tei
from slovnik.readers.translation_units import parse_translation_memory


def read_xml(file: InputFile) -> Iterator[Document]:
    source = read_decoded_text(file.stream, file.encoding)
    root = parse_xml(source.text)
    match get_tag(root):
        case "FictionBook":
            yield parse_fb2(root, source.encoding, file.omissions)
        case "TEI" | "TEI.2":
            yield parse_tei(root, "", source.encoding, file.omissions)
        case "teiCorpus":
            for text_number, tei_root in enumerate(root.iter("{*}TEI", "TEI.2"), 1):
                yield parse_tei(tei_root, f"text {text_number}", source.encoding, file.omissions)
        case "article" if is_jats_article(root):
            yield parse_jats(root, "", source.encoding, file.omissions)
        case "pmc-articleset":
            for article_number, article in enumerate(root.iterfind("{*}article"), 1):
                yield parse_jats(article, f"article {article_number}", source.encoding, file.omissions)
        case "tmx" | "xliff":
            yield from parse_translation_memory(root, source.encoding, file)
        case "html":
            yield from read_html(file)
        case root_tag:
            raise UnreadableFileError(
                f"the XML is not TEI, JATS or FB2 (root element <{root_tag[:40]}>); save it as plain text"
            )
