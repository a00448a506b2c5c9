import pytest

from slovnik.analysis.profiles import parse_query, run_query
from slovnik.core.pattern_syntax import PatternError
from slovnik.runtime.settings import Thresholds


@pytest.mark.parametrize(
    ("query", "slots"),
    [
        ("не до Х", (3,)),
        ("ADJ X&NOUN", (2,)),
        ("ADJ NOUN&Case=Gen", (1, 2)),
        ("PUNCT в NOUN", (3,)),
        ("X за X", (1, 3)),
    ],
)
def test_parse_query_identifies_open_slots(query, slots):
    assert parse_query(query).slots == slots


@pytest.mark.parametrize(
    ("query", "caret", "message"),
    [
        ("X", "  ^", "2 to 4"),
        ("а не до X ли", "          ^", "2 to 4"),
        ("не до x", "      ^", "no open slot"),
        ("в ADJ* X", "     ^", "exactly one word"),
        ("в (ADJ X)", "  ^", "no groups"),
        ("^ в X", "^", "no groups"),
        ("в X / на X", "    ^", "word1|word2"),
        ("в it:X", "  ^", "no named captures"),
        ("в X&Cas=Gen", "    ^", "Did you mean «Case»"),
        ("в X&!Case=Gen,gen", "              ^", "Did you mean «Gen»"),
        ("в X&Number=Dual", "           ^", "Plur, Sing"),
        ("в NOUNS", "  ^", "Did you mean «NOUN»"),
    ],
)
def test_parse_query_reports_error_message_and_offset(synthetic_pipeline, query, caret, message):
    with pytest.raises(PatternError) as exception_info:
        run_query(synthetic_pipeline.corpus, parse_query(query), Thresholds())
    assert message in str(exception_info.value)
    assert str(exception_info.value).splitlines()[-1] == "  " + caret
