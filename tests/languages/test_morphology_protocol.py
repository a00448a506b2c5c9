import random

import pytest

from slovnik.languages.en import morphology as english
from slovnik.languages.ru import morphology as russian


@pytest.mark.parametrize(
    ("module", "known_word", "unknown_word"), [(russian, "Шпалами", "шпалмаи"), (english, "Turbines", "turbnies")]
)
def test_is_known_word_rejects_misspellings(module, known_word, unknown_word):
    assert module.is_known_word(known_word)
    assert not module.is_known_word(unknown_word)


@pytest.mark.parametrize("module", [russian, english])
def test_get_readings_returns_lemma_for_any_spelling(module):
    rng = random.Random(1)
    fragments = [*"аеоиыяъьёйнвсткАЯЁ-.-#'’1esdAİß²\0 😀", "ся", "ing", "то", "по", "ов"]
    for _ in range(3000):
        spelling = "".join(rng.choices(fragments, k=rng.randint(1, 6)))
        readings = module.get_readings(spelling)
        assert readings, spelling
        assert all(lemma for lemma, _, _ in readings), spelling
