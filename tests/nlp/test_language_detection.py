import pytest

from slovnik.languages import get_language
from slovnik.nlp.language_detection import find_foreign_sentences, is_foreign
from slovnik.nlp.sentence_splitter import split_sentences


@pytest.mark.parametrize(
    ("language_code", "text", "expected"),
    [
        ("ru", "Je ne sais pas ce que vous dites, князь.", True),
        ("ru", "Залізниця є важливою частиною економіки, і це відомо всім.", True),
        ("ru", "Това е книга, която се чете лесно.", True),
        ("ru", "Установите Microsoft Visual Studio Code.", False),
        ("ru", "Команда git push отправляет commit на сервер.", False),
        ("ru", "Исторія Россіи въ новомъ изданіи.", False),
        ("ru", "RAID", False),
        ("ru", "12, 13", False),
        ("en", "Ветер вращает лопасти.", True),
        ("en", "Die Anlage ist nicht mit dem Netz verbunden.", True),
        ("en", "The café in Las Vegas is a de facto office.", False),
    ],
)
def test_language_detection_classifies_paragraphs_and_sentences(language_code, text, expected):
    assert is_foreign(text, get_language(language_code)) == expected
    assert list(
        find_foreign_sentences(split_sentences([text], get_language(language_code)), get_language(language_code))
    ) == [expected]
