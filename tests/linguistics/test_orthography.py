import random

import pytest
from rapidfuzz.distance import OSA

from slovnik.languages import get_language
from slovnik.linguistics.orthography import apply_edit, find_single_edit_pairs, get_orthography


def test_find_single_edit_pairs_equals_brute_force():
    rng = random.Random(1)
    sources, targets = (["".join(rng.choices("абв", k=rng.randint(1, 6))) for _ in range(150)] for _ in range(2))
    expected = {
        (source_index, target_index)
        for source_index, source in enumerate(sources)
        for target_index, target in enumerate(targets)
        if OSA.distance(source, target) == 1
    }
    assert set(zip(*find_single_edit_pairs(sources, targets), strict=True)) == expected


@pytest.mark.parametrize(
    ("latin", "cyrillic"), [("google", "гугл"), ("awito", "авито"), ("yandex", "яндекс"), ("linux", "линукс")]
)
def test_romanize_spelling_is_equal_for_both_scripts(latin, cyrillic):
    orthography = get_orthography(get_language("ru"))
    assert orthography.romanize_spelling(latin) == orthography.romanize_spelling(cyrillic)


@pytest.mark.parametrize(("form", "expected"), [("сачками", "скачками"), ("мячами", "")])
def test_apply_edit_transfers_lemma_edit_to_form(form, expected):
    assert apply_edit(form, "сачок", "скачок") == expected
