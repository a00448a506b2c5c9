import unicodedata

import pytest

from slovnik.readers.plain import parse_plain_text
from tests.readers.support import PROSE, load_documents, load_texts


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1251", "koi8-r", "cp866"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_read_plain_decodes_encodings_and_line_endings(write_file, encoding, line_end):
    path = write_file("A.TXT", PROSE.replace("\n", line_end).replace(" по", "\xa0по").encode(encoding))
    assert load_texts(path) == load_texts(path, encoding=encoding) == PROSE.split("\n\n")


def test_read_plain_normalizes_decomposed_characters(write_file):
    assert load_texts(write_file("a.txt", unicodedata.normalize("NFD", PROSE))) == PROSE.split("\n\n")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Глава 2. Мосты\nСтатья 5.1. Опоры\n1. Опоры красят.",
            "5 Глава 2. Мосты|7 Статья 5.1. Опоры|text 1. Опоры красят.",
        ),
        ("Виды опор\nОпоры[1] красят.\nСтатья 5 отменена.", "8 Виды опор|text Опоры красят.|text Статья 5 отменена."),
        ("Нужны:\n- рельсы;\n• шпалы;\nа) болты.", "text Нужны:|item рельсы;|item шпалы;|item а) болты."),
        ("— Кто там?\n— Я.", "text — Кто там?|text — Я."),
        ("Гудит в ночи пустой\nВагон,\nИ спит перрон.", "text Гудит в ночи пустой Вагон, И спит перрон."),
        ("белый снег\nсиний лёд", "text белый снег|text синий лёд"),
    ],
)
def test_parse_plain_text_classifies_paragraphs(text, expected):
    assert [
        f"{paragraph.level or paragraph.kind} {paragraph.text}" for paragraph in parse_plain_text(text)
    ] == expected.split("|")


@pytest.mark.parametrize(
    ("name", "header", "title", "author"),
    [
        ("1.txt", "Виды опор\n\n", "Виды опор", ""),
        ("Мост.txt", "Антон Чехов\nМОСТ\n", "Мост", "Антон Чехов"),
        ("1.txt", "Глава 1\n\n", "", ""),
        ("1.txt", "", "", ""),
    ],
)
def test_read_plain_infers_title_and_author(write_file, name, header, title, author):
    [document] = load_documents(write_file(name, header + PROSE))
    assert (document.title, document.author) == (title, author)


def test_read_plain_detects_cp1251_in_fiction_corpus(shared):
    [path] = (shared / "data/corpora/ru-fiction").rglob("Руслан и Людмила.txt")
    [document] = load_documents(path)
    assert (document.encoding, document.title) == ("cp1251", "Руслан и Людмила")
