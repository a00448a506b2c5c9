"""Schema of `languages/transliteration.yml`, which relates the Cyrillic and Latin scripts for every language."""

from slovnik.core.language_codes import LANGUAGES_DIRECTORY
from slovnik.core.resources.base import Regex, Resource, load_resource


class TransliterationRules(Resource):
    keyboard: tuple[str, str]
    """The Latin and the Cyrillic letters of the same keys."""
    transliteration: tuple[tuple[Regex, str], ...]


def load_transliteration_rules() -> TransliterationRules:
    return load_resource(LANGUAGES_DIRECTORY / "transliteration.yml", TransliterationRules)
