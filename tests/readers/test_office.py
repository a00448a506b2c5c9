import io
import zipfile

import pytest

from slovnik.core.omissions import Omissions
from tests.readers.support import PARAGRAPH, create_docx, create_odt, create_run, load_documents, load_texts

WRAPPED_LINES = ["Поезд идёт по длинному мосту через", "широкую реку, и машинист даёт долгий", "гудок."]


def create_paragraph(text, style="", properties=""):
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/>{properties}</w:pPr>{create_run(text)}</w:p>'


def create_style(name, parent=""):
    return f'<w:style w:styleId="{name}"><w:name w:val="{name}"/><w:basedOn w:val="{parent}"/></w:style>'


def test_read_office_reads_preformatted_document_as_plain_text(write_file):
    docx_body = "".join(create_paragraph(line, "HTML Preformatted") for line in WRAPPED_LINES)
    odt_body = "".join(f'<p style-name="Preformatted_20_Text">{line}</p>' for line in WRAPPED_LINES)
    for path in (
        write_file("a.docx", create_docx(docx_body, create_style("HTML Preformatted"))),
        write_file("a.odt", create_odt(odt_body)),
    ):
        assert load_texts(path) == [" ".join(WRAPPED_LINES)]


def test_read_office_omits_code_in_inherited_style(write_file):
    docx_body = create_paragraph(PARAGRAPH) + create_paragraph("make all", "Shell")
    docx_styles = create_style("Shell", "Preformatted Text") + create_style("Preformatted Text", "Shell")
    odt_styles = '<style name="Shell" parent-style-name="Preformatted_20_Text"/>'
    for path in (
        write_file("a.docx", create_docx(docx_body, docx_styles)),
        write_file("a.odt", create_odt(f'<p>{PARAGRAPH}</p><p style-name="Shell">make all</p>', odt_styles)),
    ):
        omissions = Omissions()
        assert load_texts(path, omissions=omissions) == [PARAGRAPH]
        assert omissions == {"code and formulas": 2}


def test_read_docx_inherits_heading_level(write_file):
    body = create_paragraph("Мосты.", "Chapter") + create_paragraph("Да.", "Chapter", '<w:outlineLvl w:val="9"/>')
    styles = create_style("Chapter", "heading 2") + create_style("heading 2")
    [document] = load_documents(write_file("a.docx", create_docx(body, styles)))
    assert [paragraph.level for paragraph in document.paragraphs] == [2, 0]


@pytest.mark.parametrize(("capital", "rest"), [("П", "оезд идёт."), ("В", " пути поезд.")])
def test_read_docx_joins_drop_capital(write_file, capital, rest):
    body = create_paragraph(capital, properties='<w:framePr w:dropCap="margin"/>') + "<w:bookmarkEnd/>"
    assert load_texts(write_file("a.docx", create_docx(body + create_paragraph(rest)))) == [capital + rest]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (f"<html><body><p>{PARAGRAPH}</p></body></html>", [PARAGRAPH]),
        (PARAGRAPH.encode("utf-16"), [PARAGRAPH]),
        (create_docx(create_paragraph(PARAGRAPH)), [PARAGRAPH]),
        (
            'MIME-Version: 1.0\nContent-Type: multipart/related; boundary="b"\n\n--b\nContent-Type: text/html\n'
            "Content-Transfer-Encoding: quoted-printable\n\n<p class=3Da>=D0=94=D0=B0.</p>\n--b--\n",
            ["Да."],
        ),
        ("<html></html>", []),
    ],
    ids=["html", "text", "docx", "mhtml", "empty"],
)
def test_read_docx_reads_alt_chunk_in_order(write_file, content, expected):
    buffer = io.BytesIO(create_docx(f'{create_paragraph("До.")}<w:altChunk w:id="a"/>{create_paragraph("После.")}'))
    with zipfile.ZipFile(buffer, "a") as package:
        package.writestr("word/_rels/document.xml.rels", '<r><r Id="a" Target="/word/afchunk.dat"/></r>')
        package.writestr("word/afchunk.dat", content)
    assert load_texts(write_file("a.docx", buffer.getvalue())) == ["До.", *expected, "После."]
