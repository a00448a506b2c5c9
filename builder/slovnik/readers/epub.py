"""Reads EPUB: the spine's chapters, excluding the cover and navigation pages."""

import posixpath
import re
from collections.abc import Iterator
from urllib.parse import unquote
from zipfile import ZipFile

from slovnik.core.archive_limits import check_parsed_size, open_zip_package, wrap_parse_errors
from slovnik.core.documents import Document, Paragraph, UnreadableFileError
from slovnik.core.omissions import Omissions
from slovnik.readers.gutenberg import filter_gutenberg_paragraphs
from slovnik.readers.html import extract_page_paragraphs
from slovnik.readers.input_file import InputFile, read_decoded_text
from slovnik.readers.markup import (
    FRONT_MATTER_CAUSE,
    get_text,
    parse_html,
    parse_xml,
)
from slovnik.readers.properties import filter_author, filter_title

_FRONT_MATTER_FILE = re.compile(r"(?:^|/)(?:cover|title_?page|toc|nav)\.x?html?$", re.IGNORECASE)
_NOTES_FILE = re.compile(r"notes?[\d_-]*\.x?html?$", re.IGNORECASE)
_SELF_CLOSING_TAG = re.compile(r"<(?!br\b|hr\b|img\b)([a-z]\w*)((?:\s[^<>]*)?)/>")


def read_epub(file: InputFile) -> Iterator[Document]:
    package = open_zip_package(file.stream, "EPUB", file.budget)
    with wrap_parse_errors("EPUB"):
        opf_path = parse_xml(package.read("META-INF/container.xml")).find(".//{*}rootfile").get("full-path")
        opf_root = parse_xml(package.read(opf_path))
        manifest = {item.get("id"): item for item in opf_root.iterfind(".//{*}item")}
        spine = [manifest[reference.get("idref")] for reference in opf_root.iterfind(".//{*}itemref")]
        # Some books link to their notes without listing them in the spine.
        unlisted_items = [item for item in manifest.values() if _NOTES_FILE.search(item.get("href", ""))]
        chapter_paths = [
            posixpath.normpath(posixpath.join(posixpath.dirname(opf_path), unquote(item.get("href"))))
            for item in [*spine, *unlisted_items]
            if "nav" not in item.get("properties", "").split() and "html" in item.get("media-type", "html")
        ]
        chapters = _read_chapters(package, list(dict.fromkeys(chapter_paths)), file.omissions)
        paragraphs = list(filter_gutenberg_paragraphs(chapters, file.omissions))
    title, author, date = (get_text(opf_root.find(f".//{{*}}{name}")) for name in ("title", "creator", "date"))
    yield Document("", "EPUB", paragraphs, "", filter_title(title), filter_author(author), date)


def _read_chapters(package: ZipFile, chapter_paths: list[str], omissions: Omissions) -> Iterator[Paragraph]:
    if "META-INF/encryption.xml" in package.namelist():
        cipher_references = parse_xml(package.read("META-INF/encryption.xml")).iterfind(".//{*}CipherReference")
        if any(unquote(reference.get("URI", "")) in chapter_paths for reference in cipher_references):
            raise UnreadableFileError("the EPUB is encrypted (DRM); use an unencrypted copy")
    check_parsed_size(sum(package.getinfo(path).file_size for path in chapter_paths))
    for path in chapter_paths:
        with package.open(path) as chapter:
            # Expand self-closing tags: an HTML parser treats XHTML's <title/> or <a/> as an unclosed element.
            root = parse_html(_SELF_CLOSING_TAG.sub(r"<\1\2></\1>", read_decoded_text(chapter, None).text))
        for paragraph in extract_page_paragraphs(root, omissions, is_book=True):
            if _FRONT_MATTER_FILE.search(path):
                omissions.record_text(FRONT_MATTER_CAUSE, paragraph.text)
            else:
                yield paragraph
