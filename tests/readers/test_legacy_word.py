import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from slovnik.core.documents import UnreadableFileError
from slovnik.runtime.external_programs import LIBREOFFICE
from tests.readers.support import PARAGRAPH, SAMPLES_DIRECTORY, create_docx, create_run, load_texts, require_program


@pytest.fixture
def mock_server():
    """A loopback server with its `url` and the list `requested_paths`."""

    class Handler(BaseHTTPRequestHandler):
        def parse_request(self):
            server.requested_paths.append(self.raw_requestline)
            return False

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requested_paths, server.url = [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def test_read_rtf_excludes_hidden_text_and_loads_no_link(write_file, mock_server):
    require_program(LIBREOFFICE)
    instructions = [
        f'INCLUDETEXT "{write_file("other.txt", "Private").as_uri()}"',
        f'INCLUDETEXT "{mock_server.url}/a.txt"',
        f'INCLUDEPICTURE "{mock_server.url}/a.png" \\\\d',
    ]
    fields = "".join(rf"{{\field{{\*\fldinst {instruction}}}{{\fldrslt }}}}\par" for instruction in instructions)
    source = rf"{{\rtf1{{\header Draft\par}}\pard The {{\v secret }}ferry {{\deleted never }}leaves.\par{fields}}}"
    assert load_texts(write_file("a.rtf", "\ufeff\n" + source)) == ["The ferry leaves."]
    assert mock_server.requested_paths == []


def test_read_doc_excludes_hidden_text_and_requests_no_linked_picture(write_file, mock_server):
    """LibreOffice saved the sample with a header, a comment, hidden and deleted text, and a link to port PPPPP."""
    require_program(LIBREOFFICE)
    content = (SAMPLES_DIRECTORY / "linked-picture.doc").read_bytes()
    for encoding in ("ascii", "utf-16-le"):
        content = content.replace("PPPPP".encode(encoding), f"{mock_server.server_port:05}".encode(encoding))
    assert load_texts(write_file("a.doc", content)) == [PARAGRAPH]
    assert mock_server.requested_paths == []


@pytest.mark.parametrize(
    "content",
    [create_docx(f"<w:p>{create_run(PARAGRAPH)}</w:p>"), f"<html><body><p>{PARAGRAPH}</p></body></html>"],
    ids=["docx", "html"],
)
def test_read_doc_reads_other_format_with_doc_suffix(write_file, content):
    assert load_texts(write_file("a.doc", content)) == [PARAGRAPH]


def test_read_doc_rejects_corrupt_file(write_file):
    require_program(LIBREOFFICE)
    with pytest.raises(UnreadableFileError, match="corrupt"):
        load_texts(write_file("a.doc", b"\xd0\xcf\x11\xe0" + bytes(600)))
