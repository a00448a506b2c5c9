"""The public stress functions, which `slovnik` exports. docs/reference/python.md describes it."""

from collections.abc import Sequence

import pandas as pd

from slovnik.core.errors import SlovnikError
from slovnik.core.language import Stress, StressModel
from slovnik.core.language_codes import DEFAULT_LANGUAGE_CODE
from slovnik.languages import get_language, list_languages


def stress_word(
    form: str, lemma: str = "", pos: str = "", features: str = "", *, language: str = DEFAULT_LANGUAGE_CODE
) -> Stress:
    """The standard stress of `form`. `lemma`, `pos` and `features`, if given, select among homographs."""
    return _get_stress_model(language).stress_word(form, lemma, pos, features)


def stress_headword(lemma: str, pos: str, *, language: str = DEFAULT_LANGUAGE_CODE) -> Stress:
    """The standard stress of the citation form of `lemma`."""
    return _get_stress_model(language).stress_headword(lemma, pos)


def mark_texts(texts: Sequence[str], *, language: str = DEFAULT_LANGUAGE_CODE) -> list[str]:
    """Each of `texts` with U+0301 after its stressed vowels. Marked and ambiguous words are unchanged."""
    return _get_stress_model(language).mark_texts(texts)


def stress_conflicts(texts: Sequence[str], *, language: str = DEFAULT_LANGUAGE_CODE) -> pd.DataFrame:
    """A row for each word of `texts` with a stress mark: text, start, end, word, lemma, pos, norm, verdict."""
    return _get_stress_model(language).stress_conflicts(texts)


def _get_stress_model(code: str) -> StressModel:
    if model := get_language(code).stress:
        return model
    supported = ", ".join(language.code for language in list_languages() if language.stress)
    raise SlovnikError(f"The language «{code}» has no stress model. Stress is marked only in: {supported}.")
