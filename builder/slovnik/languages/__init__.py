"""The registry of languages. Each directory defines `LANGUAGE`; docs/development/adding-a-language.md has details."""

from functools import cache
from importlib import import_module

from slovnik.core.errors import SlovnikError
from slovnik.core.language import Language
from slovnik.core.language_codes import list_language_codes, normalize_language_code


@cache
def get_language(code: str) -> Language:
    """Return the language of the ISO 639 `code`: the one in its directory, or else a generic one for CoNLL-U."""
    try:
        normalized_code = normalize_language_code(code)
    except ValueError as error:
        raise SlovnikError(f"{error}.") from None
    if normalized_code != code:
        return get_language(normalized_code)
    if code not in list_language_codes():
        from slovnik.languages.generic import GenericLanguage

        return GenericLanguage(code, get_language)
    language: Language = import_module(f"{__name__}.{code}").LANGUAGE
    return language


def list_languages() -> list[Language]:
    """Return the languages that have their own directory."""
    return [get_language(code) for code in list_language_codes()]
