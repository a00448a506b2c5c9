import pytest

from slovnik.core.errors import SlovnikError
from slovnik.core.pattern_syntax import PatternError, parse_condition, parse_pattern


@pytest.mark.parametrize(
    ("pattern", "caret", "cause"),
    [
        ("", "^", "Expected a word"),
        ("ADJ NUON", "    ^", "Did you mean «NOUN»"),
        ("ADJ (NOUN", "         ^", "closing bracket"),
        ("ADJ NOUN)", "        ^", "closes nothing"),
        ("ADJ [дом", "    ^", "Expected a word"),
        ("NOUN& ADJ", "     ^", "Expected a word"),
        ("NOUN Case=", "         ^", "Expected a space"),
        ("C++ X", "  ^", "double quotes"),
        ("NOUN / ", "      ^", "Expected a word"),
        ("за\u0301мок   NUON", "      ^", "not a part of speech"),
        ("((X*)+)*", "       ^", "two deep"),
        ("(" * 30 + "X" + ")" * 30, " " * 21 + "^", "too deeply"),
    ],
)
def test_parse_pattern_marks_error_position_with_caret(pattern, caret, cause):
    with pytest.raises(PatternError, match=cause) as exception_info:
        parse_pattern(pattern)
    assert str(exception_info.value).splitlines()[-1] == "  " + caret


def test_parse_pattern_normalizes_unicode_and_whitespace():
    assert parse_pattern("\ufeff новыи\u0306\u00a0до\u00adм\tХ\n") == parse_pattern("новый дом X")


def test_parse_condition_rejects_multiple_tokens():
    with pytest.raises(PatternError, match="one word only"):
        parse_condition("ADJ NOUN")


def test_parse_pattern_rejects_overlong_pattern():
    with pytest.raises(SlovnikError, match="characters long"):
        parse_pattern("NOUN " * 1000)
