import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from slovnik.dictionary.curation import term_lists

TERMS = st.dictionaries(
    st.sampled_from(["rail", "sleeper, tie", "bank (of a river; of a lake)", "I/O", "scale 1:2", "Gleis"]),
    st.sampled_from(["", "preferred", "admitted", "deprecated", "rejected"]),
    min_size=1,
)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("en: route, de: Trasse", "en: route; de: Trasse"),
        ("EN: bridge; DE: Brücke", "en: bridge; de: Brücke"),
        ("en:bridge / DEU:Brücke\nfr_ca: pont", "en: bridge; de: Brücke; fr-CA: pont"),
        ("англ.: bridge, German: Brücke", "en: bridge; de: Brücke"),
        ("en: track (Допустимый); de: Gleis; en: line", "en: track (admitted); line; de: Gleis"),
        ("sleeper, see: tie", "sleeper, see: tie"),
        ("road (устар.)", "road (устар.)"),
    ],
)
def test_parse_translations_reads_line_as_meant(line, expected):
    assert term_lists.format_translations(term_lists.parse_translations(line)) == expected


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.dictionaries(st.sampled_from(["", "en", "de-AT", "yue"]), TERMS))
def test_translations_survive_line_and_yaml_round_trips(translations):
    assert term_lists.parse_translations(term_lists.format_translations(translations)) == translations
    value = term_lists.expand_translations(term_lists.serialize_translations(translations) or {})
    assert {code: term_lists.expand_terms(terms) for code, terms in value.items()} == translations


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("a; b", {"a": "preferred", "b": "admitted"}),
        ("a; b (preferred)", {"a": "admitted", "b": "preferred"}),
        ("a (rejected); b (deprecated); c", {"b": "deprecated", "c": "preferred"}),
    ],
)
def test_resolve_statuses_prefers_first_unmarked_term(line, expected):
    assert term_lists.resolve_statuses(term_lists.parse_terms(line), has_preferred=False) == expected
