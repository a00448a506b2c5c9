"""Reads the parts that a DOCX file imports with `altChunk`: HTML, MHTML, plain text, RTF or another DOCX."""

import email.policy
import posixpath
from urllib.parse import unquote
from zipfile import ZipFile

from slovnik.core.documents import Paragraph
from slovnik.readers.input_file import InputFile
from slovnik.readers.markup import Element, get_attribute
from slovnik.readers.office import parse_optional_part


class ImportedParts:
    def __init__(self, file: InputFile, package: ZipFile, main_part_path: str) -> None:
        self._file, self._package = file, package
        self._directory, name = posixpath.split(main_part_path)
        self._targets = {
            relationship.get("Id"): relationship.get("Target", "")
            for root in parse_optional_part(package, f"{self._directory}/_rels/{name}.rels")
            for relationship in root
        }

    def read_paragraphs(self, alt_chunk: Element) -> list[Paragraph]:
        target = unquote(self._targets[get_attribute(alt_chunk, "id")])
        content = self._package.read(posixpath.normpath(posixpath.join(self._directory, target)).lstrip("/"))
        # The part's name says nothing about its format: libraries call it «afchunk.dat».
        head = content[:2000].replace(b"\0", b"").lower()
        if content.startswith(b"PK\x03\x04"):
            return self._file.read_embedded_file("part.docx", content)
        if b"mime-version:" in head:
            html_parts = email.message_from_bytes(content, policy=email.policy.default).walk()
            html_part = next(part for part in html_parts if part.get_content_type() == "text/html")
            payload = html_part.get_payload(decode=True)
            return self._file.read_embedded_file("part.html", payload if isinstance(payload, bytes) else b"")
        is_html = b"<" in head and b">" in head and not target.lower().endswith(".txt")
        return self._file.read_embedded_file("part.html" if is_html else "part.txt", content)
