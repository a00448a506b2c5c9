from html import escape

import pytest

from slovnik.readers.properties import filter_author, filter_title
from tests.readers.support import PARAGRAPH, create_docx, create_odt, create_run, create_zip, load_documents
from tests.support import write_files


def create_files_with_metadata(title, author):
    title, author = escape(title), escape(author)
    properties = f"<title>{title}</title><creator>{author}</creator><initial-creator>{author}</initial-creator>"
    paragraph = f"<p>{PARAGRAPH}</p>"
    return {
        "a.docx": create_docx(f"<w:p>{create_run(PARAGRAPH)}</w:p>", properties=properties),
        "a.odt": create_odt(paragraph, properties=properties),
        "a.html": f'<head><title>{title}</title><meta name="author" content="{author}"></head>{paragraph}',
        "a.epub": create_zip(
            {
                "META-INF/container.xml": '<c><rootfile full-path="a.opf"/></c>',
                "a.opf": f'<package>{properties}<item id="a" href="a.html"/><itemref idref="a"/></package>',
                "a.html": paragraph,
            }
        ),
        "a.fb2": f"<FictionBook><description><title-info><book-title>{title}</book-title><author><last-name>{author}"
        f"</last-name></author></title-info></description><body>{paragraph}</body></FictionBook>",
        "a.tei": f"<TEI><teiHeader><titleStmt><title>{title}</title><author>{author}</author></titleStmt></teiHeader>"
        f"<text>{paragraph}</text></TEI>",
        "a.md": f"---\ntitle: {title}\nauthor: {author}\n---\n{PARAGRAPH}",
        "a.csv": f"text,title,author\n{PARAGRAPH},{title},{author}",
    }


@pytest.mark.parametrize("name", create_files_with_metadata("", ""))
def test_redact_private_data_applies_to_every_format(tmp_path, name):
    write_files(tmp_path, create_files_with_metadata("C:\\Users\\ivanov\\Черновик", "ivanov@example.org"))
    [document] = load_documents(tmp_path / name)
    assert (document.title, document.author) == ("", "")
    write_files(tmp_path, create_files_with_metadata("Мосты", "Иван Петров (ivanov@example.org)"))
    [document] = load_documents(tmp_path / name)
    assert (document.title, document.author) == ("Мосты", "Иван Петров")


@pytest.mark.parametrize(
    "title",
    [
        "D:/work/a",
        "\\\\server\\share\\a",
        "~/a",
        "file:///a",
        "/srv/a",
        "Отчёт v2.docx",
        "Microsoft Word - a",
        "Документ1",
    ],
)
def test_filter_title_drops_paths_file_names_and_defaults(title):
    assert filter_title(title) == ""


@pytest.mark.parametrize("title", ["TCP/IP", "Node.js", "Ввод/вывод и/или сеть", "Версия 1.10", "Файл /etc/fstab"])
def test_filter_title_keeps_real_titles(title):
    assert filter_title(title) == title


@pytest.mark.parametrize(
    ("author", "expected"),
    [
        ("Петров <p@example.org>, Иванов, i@example.org", "Петров, Иванов"),
        ("Admin", ""),
        ("А. П. Чехов", "А. П. Чехов"),
    ],
)
def test_filter_author_keeps_only_names(author, expected):
    assert filter_author(author) == expected
