"""Russian."""

from functools import cached_property

from slovnik.core.language import Inflection, Language, Morphology, StressModel


class Russian(Language):
    code = "ru"
    script = "Cyrillic"
    headword_pattern = r"[А-яЁё]+(?:-[А-яЁё]+)*"
    default_translation_code = "en"
    sample_sentence = "Словарь уже открыт."

    @cached_property
    def morphology(self) -> Morphology:
        import slovnik.languages.ru.morphology as module

        return module

    @cached_property
    def inflection(self) -> Inflection:
        import slovnik.languages.ru.inflection as module

        return module

    @cached_property
    def stress(self) -> StressModel:
        from slovnik.languages.ru.stress.model import RussianStressModel

        return RussianStressModel(self)


LANGUAGE = Russian.get_instance()
