import pytest

from slovnik.languages import get_language


@pytest.mark.parametrize(
    ("word", "pos", "language_code", "expected_forms", "excluded_form"),
    [
        ("стать", "VERB", "ru", "стану ставшими", "статью"),
        ("вооруженный", "ADJ", "ru", "вооруженными", "вооружил"),
        ("куздрация", "NOUN", "ru", "куздрациями", ""),
        ("battery", "NOUN", "en", "batteries", "batteried"),
        ("stop", "VERB", "en", "stops stopped stopping", ""),
    ],
)
def test_generate_stems_includes_unattested_forms(word, pos, language_code, expected_forms, excluded_form):
    forms = {
        stem + ending
        for stem, endings in get_language(language_code).inflection.generate_stems(word, pos)
        for ending in endings
    }
    assert forms >= {word, *expected_forms.split()} and excluded_form not in forms
