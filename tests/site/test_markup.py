import pytest

from slovnik.site.markup import find_collocate_index


@pytest.mark.parametrize(
    ("phrase", "collocate", "headword", "expected"),
    [
        ("трудовой договор", "трудовой", "договор", "трудовой"),
        ("молодые люди", "человек", "молодой", "люди"),
        ("право на правку", "правка", "право", "правку"),
        ("шёл по дороге", "идти", "дорога", "шёл"),
    ],
)
def test_find_collocate_index_matches_inflected_form(phrase, collocate, headword, expected):
    assert phrase.split()[find_collocate_index(phrase.split(), collocate, headword)] == expected
