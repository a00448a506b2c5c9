import pytest

from slovnik.core.documents import UnreadableFileError
from slovnik.core.omissions import Omissions
from slovnik.languages import get_language
from tests.readers.support import create_zip, load_documents, load_texts

TEXT = "Вечерняя электричка отправляется с пятого пути. Пассажиры занимают места, и проводник закрывает двери."
RUSSIAN, ENGLISH = get_language("ru"), get_language("en")


@pytest.mark.parametrize(
    "content",
    [
        TEXT.upper().encode("cp1251"),
        TEXT.upper().encode("koi8-r"),
        TEXT.encode("mac-cyrillic"),
        TEXT.encode("iso8859-5"),
        f"{TEXT}\n".encode("cp1251") * 20 + "Итоги подведены вчера вечером.".encode(),
        TEXT.encode("cp1251").decode("koi8-r").encode(),
        TEXT.encode().decode("cp1251").encode(),
    ],
    ids=["cp1251-capitals", "koi8-capitals", "mac", "iso", "appended-utf8", "converted-koi8", "converted-utf8"],
)
def test_read_documents_skips_garbled_file(write_file, content):
    with pytest.raises(UnreadableFileError, match="encoding"):
        load_texts(write_file("a.txt", content), language=RUSSIAN)


@pytest.mark.parametrize("encoding", ["cp1251", "koi8-r", "mac-cyrillic", "iso8859-5"])
def test_read_documents_uses_stated_encoding(write_file, encoding):
    path = write_file("a.txt", TEXT.upper().encode(encoding))
    assert load_texts(path, encoding=encoding, language=RUSSIAN) == [TEXT.upper()]


@pytest.mark.parametrize(
    ("encoding", "text", "language"),
    [
        ("iso-8859-5", TEXT, RUSSIAN),
        ("windows-1251", TEXT.upper(), RUSSIAN),
        ("x-mac-cyrillic", TEXT, RUSSIAN),
        ("iso-8859-2", "The train leaves Łódź at noon.", ENGLISH),
    ],
)
@pytest.mark.parametrize(
    ("name", "template"),
    [
        ("a.html", '<meta http-equiv="Content-Type" content="text/html; charset={}"><p>{}</p>'),
        ("a.fb2", "<?xml version='1.0' encoding='{}'?><FictionBook><body><p>{}</p></body></FictionBook>"),
    ],
)
def test_read_documents_honours_declared_encoding(write_file, name, template, encoding, text, language):
    content = template.format(encoding, text).encode(encoding.removeprefix("x-"))
    assert load_texts(write_file(name, content), language=language) == [text]


@pytest.mark.parametrize(("declared", "actual"), [("iso-8859-1", "cp1251"), ("koi8-r", "utf-8"), ("none", "cp1251")])
def test_read_documents_ignores_false_declaration(write_file, declared, actual):
    assert load_texts(write_file("a.html", f"<meta charset={declared}><p>{TEXT}".encode(actual))) == [TEXT]


def test_read_documents_omits_paragraph_in_second_encoding(write_file):
    omissions = Omissions()
    path = write_file("a.txt", f"{TEXT}\n".encode("cp1251") * 20 + "Новая строка добавлена позже.".encode())
    assert set(load_texts(path, language=RUSSIAN, omissions=omissions)) == {TEXT}
    assert list(omissions) == ["non-words in the encoding cp1251"]


@pytest.mark.parametrize(
    ("text", "encoding", "language"),
    [
        ("Мощность равна 5 кВт при 20 °С, а функция ПолучитьДанные вызывает malloc.", "cp1251", RUSSIAN),
        ("Въ лѣсу́ родила́сь ёлочка, въ лѣсу́ она́ росла́, зимо́й и лѣ́томъ стро́йная, зелёная была́.", "utf-8", RUSSIAN),
        ("Ця книжка розповідає про історію української залізниці та її перші станції.", "cp1251", RUSSIAN),
        ("Müller’s café in Besançon sells crème brûlée for £5.", "cp1252", ENGLISH),
        (TEXT, "cp1251", ENGLISH),
    ],
)
def test_read_documents_keeps_unusual_and_foreign_text(write_file, text, encoding, language):
    assert load_texts(write_file("a.txt", text.encode(encoding)), language=language) == [text]


def test_read_documents_skips_only_garbled_archive_member(write_file):
    archive = create_zip({"a.txt": TEXT.upper().encode("cp1251"), "b.csv": f'text\n"{TEXT}"\nДа.'.encode("cp1251")})
    documents = load_documents(write_file("a.zip", archive), language=RUSSIAN)
    assert [bool(document.skipped) for document in documents] == [True, False, False]
    assert "koi8-r" in documents[0].skipped
