import pytest

from slovnik.checker.inflection import Inflector
from slovnik.checker.input_text import annotate_paragraphs
from slovnik.languages import get_language

RUSSIAN = get_language("ru")


def annotate_words(text):
    return annotate_paragraphs([text], RUSSIAN)[0].words


@pytest.mark.parametrize(
    ("text", "lemma", "expected"),
    [
        ("Мы сделаем решение.", "принимать", "примем"),
        ("Она делала решение.", "принимать", "принимала"),
        ("Перед сильной тишиной.", "глубокий", "глубокой"),
    ],
)
def test_inflect_head_keeps_aspect_and_agreement(text, lemma, expected):
    assert Inflector(RUSSIAN).inflect_head(lemma, annotate_words(text)[1], {}) == expected


@pytest.mark.parametrize(
    ("text", "frame", "expected"),
    [
        ("К старому саду.", "в Loc", "В старом саду"),
        ("К старому саду.", "о Loc", "О старом саде"),
        ("Для своего брата.", " Acc", "Своего брата"),
        ("От Москвы.", "из Gen", "Из Москвы"),
    ],
)
def test_apply_frame_declines_noun_phrase(text, frame, expected):
    assert Inflector(RUSSIAN).apply_frame(annotate_words(text)[:-1], True, frame, {"саду": 5, "саде": 1}) == expected
