import gzip
import io
import random
from collections import Counter

import pypdfium2
import pytest

from slovnik.core import limits
from slovnik.core.documents import UnreadableFileError
from tests.readers.support import PROSE, SAMPLES_DIRECTORY, create_zip, load_documents, load_texts


@pytest.mark.parametrize("suffix", ["html", "docx", "odt", "epub", "fb2", "tei"])
def test_read_documents_returns_same_paragraphs_for_every_format(converted_directory, suffix):
    [expected], [actual] = (
        load_documents(SAMPLES_DIRECTORY / "bridges.md"),
        load_documents(converted_directory / f"a.{suffix}"),
    )
    assert Counter(actual.paragraphs) == Counter(expected.paragraphs)  # EPUB has its footnotes after each chapter
    assert actual.paragraphs[:14] == expected.paragraphs[:14]
    assert (actual.title, actual.author) == ("Мосты и опоры", "Учебный отдел")


def create_blank_pdf():
    pdf, buffer = pypdfium2.PdfDocument.new(), io.BytesIO()
    pdf.new_page(100, 100)
    pdf.save(buffer)
    return buffer.getvalue()


def create_nested_zip(depth):
    return create_zip({"a.zip": create_nested_zip(depth - 1)} if depth else {"a.txt": PROSE})


NESTED_ENTITIES = "".join(f'<!ENTITY e{level + 1} "{f"&e{level};" * 10}">' for level in range(9))
INVALID_FILES = [
    ("empty.txt", lambda: b"", "empty"),
    ("blank.md", lambda: " \n", "empty"),
    ("binary.txt", lambda: random.Random(1).randbytes(5000), "binary"),
    ("damaged.txt", lambda: (PROSE * 50).encode() + b"\xff" + PROSE.encode(), "corrupt"),
    ("damaged-late.txt", lambda: (PROSE * 9000).encode() + b"\xff", "not valid utf-8"),
    ("picture.png", lambda: b"\x89PNG", "not supported"),
    ("old.ppt", lambda: b"\xd0\xcf\x11\xe0", "convert the file to PPTX"),
    ("locked.docx", lambda: b"\xd0\xcf\x11\xe0", "encrypted"),
    ("locked.pdf", (SAMPLES_DIRECTORY / "locked.pdf").read_bytes, "encrypted"),
    ("scan.pdf", create_blank_pdf, "scanned"),
    ("cut.gz", lambda: gzip.compress(PROSE.encode())[:-9], "corrupt"),
    ("other.xml", lambda: "<svg/>", "not TEI, JATS or FB2"),
    ("columns.csv", lambda: "a,b\n1,2", "no header with «text»"),
    ("lines.jsonl", lambda: '{"text": "a"}\n' + "[" * 100_000, "line 2"),
    ("bomb.gz", lambda: gzip.compress(bytes(30 * limits.MEGABYTE)), "unpacks to over"),
    ("bomb.zip", lambda: create_zip({"a.txt": bytes(30 * limits.MEGABYTE)}), "unpacks to over"),
    ("bomb.docx", lambda: create_zip({"word/document.xml": bytes(30 * limits.MEGABYTE)}), "unpacks to over"),
    ("nested.zip", lambda: create_nested_zip(5), "nested"),
    ("nested.html", lambda: "<div>" * 5000 + "Текст", "nested"),
    ("nested.xml", lambda: "<TEI>" * 5000 + "</TEI>" * 5000, "XML"),
    ("laughs.xml", lambda: f'<!DOCTYPE TEI [<!ENTITY e0 "ha">{NESTED_ENTITIES}]><TEI><text>&e9;</text></TEI>', "XML"),
]


@pytest.mark.parametrize(("name", "create_content", "cause"), INVALID_FILES, ids=[name for name, *_ in INVALID_FILES])
def test_read_documents_reports_cause_for_invalid_file(write_file, name, create_content, cause):
    with pytest.raises(UnreadableFileError, match=cause):
        load_documents(write_file(name, create_content()))


@pytest.mark.parametrize("suffix", ["html", "docx", "odt", "epub", "fb2", "tei", "pdf", "md"])
def test_read_documents_reads_or_rejects_corrupt_file(converted_directory, write_file, suffix):
    content = (
        SAMPLES_DIRECTORY / f"bridges.{suffix}" if suffix in ("pdf", "md") else converted_directory / f"a.{suffix}"
    ).read_bytes()
    rng = random.Random(2)
    for _ in range(15):
        start = rng.randrange(len(content))
        try:
            assert load_texts(write_file(f"a.{suffix}", content[:start] + content[start + rng.randrange(300) :]))
        except UnreadableFileError as error:
            assert "; " in str(error)
