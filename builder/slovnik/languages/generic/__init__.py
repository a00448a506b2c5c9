"""Any language that has no directory of its own. Its input is CoNLL-U, and its rules use only UD annotation."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from babel.core import get_global

from slovnik.core.language import Inflection, Language, Morphology
from slovnik.core.language_codes import FALLBACK_LANGUAGE_CODE, GENERIC_PACKAGE_NAME, LANGUAGES_DIRECTORY
from slovnik.core.resources import Resources


class GenericLanguage(Language):
    headword_pattern = r"\pL[\pL\pM]*(?:['’·-][\pL\pM]+)*"
    default_translation_code = FALLBACK_LANGUAGE_CODE
    sample_sentence = ""
    has_annotator = has_inflection = False

    def __init__(self, code: str, get_language: Callable[[str], Language]) -> None:
        """`get_language` is the registry function, through which the instance is unpickled."""
        self.code, self._get_language = code, get_language
        self.script = "Cyrillic" if "_Cyrl" in get_global("likely_subtags").get(code, "") else "Latin"
        self.directory = LANGUAGES_DIRECTORY / GENERIC_PACKAGE_NAME
        fallback_directory = LANGUAGES_DIRECTORY / FALLBACK_LANGUAGE_CODE
        # Only the learned scorers are loaded from here. Their features are statistics and word classes.
        self.models_directory = fallback_directory / "models"
        self.resources = Resources(self.directory, fallback_directory)

    def __reduce__(self) -> tuple[Any, ...]:
        return self._get_language, (self.code,)

    @property
    def letter_class(self) -> str:
        return r"\pL"

    @cached_property
    def morphology(self) -> Morphology:
        import slovnik.languages.generic.morphology as module

        return module

    @cached_property
    def inflection(self) -> Inflection:
        import slovnik.languages.generic.inflection as module

        return module
