import pytest

from slovnik.core.errors import SlovnikError
from tests.dictionary.support import get_entry, list_collocation_texts


def test_select_headwords_applies_curation_before_max_entries(build_dictionary):
    top_headwords = build_dictionary(config="max_entries: 5").headwords["headword"].tolist()
    entries = f"{top_headwords[0]}:\n  status: rejected\nмолоток:\n  status: accepted"
    assert build_dictionary(entries, config="max_entries: 5").headwords["headword"].tolist() == [
        *top_headwords[1:],
        "молоток",
    ]


@pytest.mark.parametrize(
    ("config", "setting"),
    [("min_frequency: 9000", "min_frequency"), ("min_frequency: 2\nmax_frequency: 1", "max_frequency")],
)
def test_select_headwords_error_names_setting_that_excluded_all_entries(build_small_dictionary, config, setting):
    with pytest.raises(SlovnikError, match=f"publish: {setting}"):
        _ = build_small_dictionary(config=config).headwords


def test_select_headwords_keeps_only_reviewed_entries_under_reviewed_only(build_dictionary):
    entries = "дорога:\n  status: accepted\n  collocations:\n    железная дорога: accepted"
    dictionary = build_dictionary(entries, config="site:\n  reviewed_only: true")
    assert dictionary.headwords["headword"].tolist() == ["дорога"]
    entry = get_entry(dictionary, "дорога")
    assert (list_collocation_texts(entry), entry.examples, entry.related) == (["железная дорога"], (), ())
