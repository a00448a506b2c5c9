"""Sample data and helpers shared by the reader tests."""

import io
import zipfile
from dataclasses import replace
from pathlib import Path

from slovnik.readers import read_documents
from tests.conftest import skip_unless_ci

SAMPLES_DIRECTORY = Path(__file__).parent / "samples"
PROSE = "Поезд идёт по мосту через широкую реку.\n\nМашинист даёт долгий гудок."


def load_documents(path, **options):
    return [replace(document, paragraphs=list(document.paragraphs)) for document in read_documents(path, **options)]


def load_texts(path, **options):
    return [paragraph.text for document in load_documents(path, **options) for paragraph in document.paragraphs]


def create_zip(members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


WORD_NAMESPACE = 'xmlns:w="urn:w"'
ODT_NAMESPACE = 'xmlns="urn:o"'
PARAGRAPH = "Поезд идёт по мосту."


def create_docx(body, styles="", footnotes="", properties=""):
    return create_zip(
        {
            "_rels/.rels": '<r><r Type="x/officeDocument" Target="word/document.xml"/></r>',
            "word/document.xml": f"<w:document {WORD_NAMESPACE}><w:body>{body}</w:body></w:document>",
            "word/styles.xml": f"<w:styles {WORD_NAMESPACE}>{styles}</w:styles>",
            "word/footnotes.xml": f"<w:footnotes {WORD_NAMESPACE}>{footnotes}</w:footnotes>",
            "docProps/core.xml": f"<core>{properties}</core>",
        }
    )


def create_odt(body, styles="", properties=""):
    return create_zip(
        {
            "content.xml": f"<content {ODT_NAMESPACE}><body>{body}</body></content>",
            "styles.xml": f"<styles {ODT_NAMESPACE}>{styles}</styles>",
            "meta.xml": f"<meta>{properties}</meta>",
        }
    )


def create_run(text, properties=""):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>"


def require_program(program):
    if program.find_executable() is None:
        skip_unless_ci(f"{program.name} is not installed")
