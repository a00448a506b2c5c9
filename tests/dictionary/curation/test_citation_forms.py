import pytest

from slovnik.dictionary.curation.citation_forms import is_citation_form
from slovnik.languages import get_language


@pytest.mark.parametrize(
    ("text", "headword", "lemmas", "language", "expected"),
    [
        ("переменная окружения", "переменное окружение", "переменный окружение", "ru", True),
        ("стрелочный перевод", "стрелочные переводы", "стрелочный перевод", "ru", True),
        ("договор поставок", "договор поставки", "договор поставка", "ru", True),
        ("Железной дороги", "железная дорога", "железный дорога", "ru", False),
        ("железные дороги", "железная дорога", "железный дорога", "ru", False),
        ("железный дорога", "железная дорога", "железный дорога", "ru", False),
        ("приняли решение", "принять решение", "принять решение", "ru", False),
        ("railway tracks", "railway track", "railway track", "en", False),
    ],
)
def test_is_citation_form_rejects_inflected_headword(text, headword, lemmas, language, expected):
    assert is_citation_form(text, headword, lemmas.split(), get_language(language)) is expected
