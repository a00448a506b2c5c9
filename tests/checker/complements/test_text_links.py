import pytest

from slovnik.checker.complements.text_links import TextLinks
from slovnik.checker.input_text import annotate_paragraphs
from slovnik.languages import get_language


def find_links(code, text):
    language = get_language(code)
    return TextLinks(annotate_paragraphs([text], language), language)


def list_complements(links):
    return set(zip(links["head"], links["frame"], links["noun"], strict=True))


@pytest.mark.parametrize(
    ("code", "text", "expected"),
    [
        ("ru", "Решение было принято вчера.", ("принимать", " Acc", "решение")),
        ("ru", "Принятое решение отменили.", ("принимать", " Acc", "решение")),
        ("ru", "Решение, которое мы приняли, отменили.", ("принимать", " Acc", "решение")),
        ("ru", "Суд не принял решения.", ("принимать", " Acc", "решение")),
        ("ru", "Он спорил со старым другом.", ("спорить", "с Ins", "друг")),
        ("ru", "Шёл сильный дождь.", ("сильный", " Mod", "дождь")),
        ("en", "The decision was made yesterday.", ("make", " Acc", "decision")),
        ("en", "It depends on the price.", ("depend", "on ", "price")),
    ],
)
def test_text_links_normalizes_construction(code, text, expected):
    assert expected in list_complements(find_links(code, text).parsed)


def test_text_links_lists_each_nearby_head_and_possible_case():
    complements = list_complements(find_links("ru", "Он принял участие в новой сессии.").possible)
    assert {
        ("принимать", "в Loc", "сессия"),
        ("участие", "в Loc", "сессия"),
        ("участие", "в Gen", "сессия"),
    } <= complements
    assert ("участие", "в Acc", "сессия") not in complements
