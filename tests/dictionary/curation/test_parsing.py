import pytest

from slovnik.core.errors import SlovnikError


def test_parse_curation_corrects_lemma_globally_or_within_phrase(build_small_dictionary):
    frequencies = build_small_dictionary(
        lemmas="скамью: лавка\nмолодой рабочий: молодой труженик"
    ).corpus.words.set_index("key")["frequency"]
    assert "скамья/NOUN" not in frequencies
    assert frequencies[["лавка/NOUN", "труженик/NOUN"]].tolist() == [1, 1]
    assert "рабочий/NOUN" in frequencies


@pytest.mark.parametrize(
    ("entries", "lemmas", "message"),
    [
        ("рабочий:\n  status: rejected", "", r"line 1: .*several entries: .*«рабочий \((ADJ|NOUN)\)», «рабочий \("),
        ("рельс:\n  staus: rejected", "", "line 2: unknown key «staus». Did you mean «status»"),
        ("рельс:\n  status: maybe", "", "line 2: .*'accepted' or 'rejected'"),
        ("рельс: rejected", "", "line 1: .*indented"),
        ("рельс (NUON):\n  note: x", "", "line 1: .*Did you mean «NOUN»"),
        ("рельс:\n  note: a\nрельсами:\n  note: b", "", "line 3: .*same entry"),
        ("рельс:\n  stress: шпАла", "", "line 2: the stress must be «рельс»"),
        ("", "из стали: сталь", "lemmas.yml, line 1: give one lemma for each word"),
    ],
)
def test_parse_curation_error_has_file_line_and_cause(build_dictionary, entries, lemmas, message):
    with pytest.raises(SlovnikError, match=message):
        _ = build_dictionary(entries, lemmas).headwords
