import pytest

from slovnik.readers.plain import parse_plain_text


@pytest.mark.parametrize(
    ("hyphenated", "expected"),
    [
        ("колло-\nкация", "коллокация"),
        ("научно-\nтехнический", "научно-технический"),
        ("рельсово-\nшпальный", "рельсово-шпальный"),
        ("же-\nлезная", "железная"),
        ("кто-\nнибудь", "кто-нибудь"),
        ("из-\nза", "из-за"),
        ("Санкт-\nПетербург", "Санкт-Петербург"),
        ("IP-\nсеть", "IP-сеть"),
        ("одно-\nи двухпутный", "одно- и двухпутный"),
        ("доро\xad\nга", "дорога"),
        ("tur-\nbine", "turbine"),
        ("grid-\nconnected", "grid-connected"),
    ],
)
def test_line_joiner_resolves_trailing_hyphens(hyphenated, expected):
    assert [paragraph.text for paragraph in parse_plain_text(f"Вот {hyphenated}.")] == [f"Вот {expected}."]
