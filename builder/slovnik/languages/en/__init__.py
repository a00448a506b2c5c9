"""English."""

from functools import cached_property

from slovnik.core.language import Inflection, Language, Morphology


class English(Language):
    code = "en"
    script = "Latin"
    headword_pattern = r"[A-Za-zÀ-ÿ]+(?:['-][A-Za-z]+)*"
    default_translation_code = "ru"
    sample_sentence = "The dictionary is open."

    @cached_property
    def morphology(self) -> Morphology:
        import slovnik.languages.en.morphology as module

        return module

    @cached_property
    def inflection(self) -> Inflection:
        import slovnik.languages.en.inflection as module

        return module


LANGUAGE = English.get_instance()
