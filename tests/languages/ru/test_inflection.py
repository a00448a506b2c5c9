from slovnik.languages.ru.inflection import decline_noun


def test_decline_noun_uses_nominative_for_vocative():
    assert decline_noun("судье", "судья", "Voc", "Sing", "") == "судья"
