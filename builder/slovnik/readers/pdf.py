"""Reads PDF files that have a text layer."""

import re
from collections.abc import Iterator

import pypdfium2 as pdfium

from slovnik.core.archive_limits import wrap_parse_errors
from slovnik.core.documents import Document, UnreadableFileError
from slovnik.readers.hyphens import LineJoiner
from slovnik.readers.input_file import InputFile
from slovnik.readers.pdf_layout import build_paragraphs, remove_headers_and_footers
from slovnik.readers.pdf_lines import extract_lines
from slovnik.readers.properties import filter_author, filter_title

_MIN_LETTERS_PER_PAGE = 10


def read_pdf(file: InputFile) -> Iterator[Document]:
    with wrap_parse_errors("PDF"):
        try:
            pdf = pdfium.PdfDocument(file.stream)
        except pdfium.PdfiumError as error:
            if "password" in str(error).lower() or "security" in str(error).lower():
                raise UnreadableFileError("the PDF is encrypted; save a copy without a password") from error
            raise
        try:
            pages = extract_lines(pdf, file.omissions)
            title, author = pdf.get_metadata_value("Title"), pdf.get_metadata_value("Author")
        finally:
            pdf.close()
    lines = remove_headers_and_footers(pages, file.omissions)
    text = "\n".join(line.text for line in lines)
    if sum(map(str.isalpha, text)) < max(1, _MIN_LETTERS_PER_PAGE * (len(pages) - 1)):
        raise UnreadableFileError("the PDF is scanned or has no text layer; run text recognition (OCR) on it first")
    if len(re.findall("[À-ÿ\ufffd\ue000-\uf8ff\0-\x08]", text)) > 0.4 * len(text):
        raise UnreadableFileError("the PDF's fonts have no Unicode mapping; run text recognition (OCR) on it first")
    paragraphs = list(build_paragraphs(lines, LineJoiner(text), file.omissions))
    yield Document("", "PDF", paragraphs, "", filter_title(title), filter_author(author))
