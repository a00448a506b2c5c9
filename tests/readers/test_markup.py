import pytest

from slovnik.core.documents import UnreadableFileError
from tests.readers.support import load_documents, load_texts


def test_parse_xml_does_not_load_external_entities(write_file):
    external_uri = write_file("external.txt", "тайна").as_uri()
    with pytest.raises(UnreadableFileError, match="external entity"):
        load_documents(
            write_file("a.xml", f'<!DOCTYPE TEI [<!ENTITY x SYSTEM "{external_uri}">]><TEI><text>&x;</text></TEI>')
        )
    assert load_texts(write_file("b.xml", f'<!DOCTYPE TEI SYSTEM "{external_uri}"><TEI><text>Текст</text></TEI>')) == [
        "Текст"
    ]


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("Свет & тень, AT&T; R&D &amp; &#1103;&mdash;я", "Свет & тень, AT&T; R&D & я—я"),
        ("Если 2 < 3 и 1<2,\x0b то <![CDATA[a & b &amp; c]]>", "Если 2 < 3 и 1<2, то a & b &amp; c"),
        ('<a href="http://example.org/?a=1&b=2">Ссылка</a>', "Ссылка"),
    ],
)
def test_parse_xml_repairs_unescaped_characters(write_file, markup, expected):
    assert load_texts(write_file("a.fb2", f"<FictionBook><body><p>{markup}</p></body></FictionBook>")) == [expected]
