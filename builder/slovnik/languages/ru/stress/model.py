"""The `StressModel` of Russian."""

from collections.abc import Sequence

import pandas as pd

from slovnik.core.language import Language
from slovnik.languages.ru.stress import conflicts, forms, marking, notation, syllables, words


class RussianStressModel:
    marked_vowel_pattern = "[а-яё]\u0301|[а-яё][áéóý]|[áéóý][а-яё]"
    stress_word = staticmethod(words.stress_word)
    stress_headword = staticmethod(words.stress_headword)
    restore_diacritics = staticmethod(forms.restore_yo)
    stress_form = staticmethod(forms.stress_form)
    parse_stress = staticmethod(notation.parse_stress)
    find_marked_syllables = staticmethod(syllables.find_marked_syllables)
    add_stress_marks = staticmethod(syllables.add_stress_marks)

    def __init__(self, language: Language) -> None:
        """`language` splits and annotates running text."""
        self.language = language

    def mark_texts(self, texts: Sequence[str]) -> list[str]:
        return marking.mark_texts(texts, self.language)

    def stress_conflicts(self, texts: Sequence[str]) -> pd.DataFrame:
        return conflicts.find_stress_conflicts(texts, self.language)
