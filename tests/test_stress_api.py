"""The public stress functions."""

import pytest

from slovnik import mark_texts, stress_conflicts, stress_headword, stress_word
from slovnik.core.errors import SlovnikError


def test_mark_texts_marks_each_text():
    assert mark_texts(["Новый договор", "вагон"]) == ["Но́вый догово́р", "ваго́н"]


def test_stress_word_disambiguates_homograph_by_features():
    assert stress_word("руки").status == "homograph"
    assert stress_word("руки", "рука", "NOUN", "Case=Gen|Number=Sing").marked == "руки́"


def test_stress_headword_marks_citation_form():
    assert stress_headword("каталог", "NOUN").marked == "катало́г"


def test_stress_conflicts_returns_norm_for_marked_word():
    [row] = stress_conflicts(["Это ката́лог."]).itertuples()
    assert (row.word, row.norm) == ("ката́лог", "катало́г")


@pytest.mark.parametrize(("language", "message"), [("en", "has no stress model"), ("xx", "not an ISO 639")])
def test_mark_texts_rejects_language_without_stress_model(language, message):
    with pytest.raises(SlovnikError, match=message):
        mark_texts(["text"], language=language)
