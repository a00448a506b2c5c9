from tests.readers.support import SAMPLES_DIRECTORY, load_documents, load_texts


def test_read_pdf_removes_headers_page_numbers_and_hyphenation():
    """The fixture is bridges.md exported by LibreOffice with small pages, hyphenation, a header and page numbers."""
    [document] = load_documents(SAMPLES_DIRECTORY / "bridges.pdf")
    paragraph_texts = [paragraph.text for paragraph in document.paragraphs]
    assert document.paragraphs[-1].page > 1
    assert " ".join(paragraph_texts[3:]) == " ".join(load_texts(SAMPLES_DIRECTORY / "bridges.md"))
    assert paragraph_texts[3:7] == load_texts(SAMPLES_DIRECTORY / "bridges.md")[:4]


def test_read_pdf_restores_text_of_pdflatex():
    assert load_texts(SAMPLES_DIRECTORY / "typeset.pdf") == [
        "The naïve Émile left the café with a façade of fluffy stuff (off duty). "
        "Owls nest in hollow trees and weigh 10⁵⁷ units.",
        "A tightly set line of type may lose every one of its spaces.",
        "Поезд идёт по «старому» мосту через широкую реку.",
    ]


def test_read_pdf_filters_properties(monkeypatch):
    properties = {"Title": "/home/ivanov/draft", "Author": "CORP\\ivanov"}
    monkeypatch.setattr("pypdfium2.PdfDocument.get_metadata_value", lambda _, name: properties[name])
    [document] = load_documents(SAMPLES_DIRECTORY / "bridges.pdf")
    assert (document.title, document.author) == ("", "")
