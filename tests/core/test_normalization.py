from slovnik.core.normalization import clean_text


def test_clean_text_normalizes_whitespace_and_invisible_characters():
    assert clean_text("\ufeff мо\xadи\u0306\xa0\u200b до\x00м\t\ufb01n \n") == "мой дом fin"
