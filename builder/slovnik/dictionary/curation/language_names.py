"""Recognizes the names and codes by which editors and termbases denote a language."""

import re
from functools import cache

from slovnik.core.identity import normalize_text
from slovnik.core.language import Language
from slovnik.core.language_codes import normalize_language_code
from slovnik.languages import list_languages

LANGUAGE_TAG = re.compile(r"([A-Za-z]{2,3})((?:[-_][A-Za-z0-9]{1,8})*)")
SUBTAGS = re.compile(r"(?:[-_][A-Za-z]{4})?(?:[-_](?:[A-Za-z]{2}|\d{3}))?")
"""An optional script and an optional region."""
MAX_ENDING_LENGTH = 2
MIN_STEM_LENGTH = 5


@cache
def find_language_code(name: str, is_inflected: bool = False) -> str:
    """Return the code for a `name` such as «German», «DE», «deu» or «de_AT», or "" if it denotes no language.

    Most strings of three letters are the code of some language, so only those with a two-letter equivalent count.
    With `is_inflected`, the last `MAX_ENDING_LENGTH` letters of a long name may differ.
    """
    codes, normalized_name = _get_codes_by_name(), _normalize_name(name)
    if normalized_name in codes:
        return codes[normalized_name]
    if is_inflected and len(stem := normalized_name[:-MAX_ENDING_LENGTH]) >= MIN_STEM_LENGTH:
        return next((code for known_name, code in codes.items() if known_name[:-MAX_ENDING_LENGTH] == stem), "")
    match = LANGUAGE_TAG.fullmatch(name.strip())
    if not match or not SUBTAGS.fullmatch(match[2]):
        return ""
    try:
        code = normalize_language_code(match[1])
    except ValueError:
        return ""
    subtags = [subtag.title() if len(subtag) == 4 else subtag.upper() for subtag in re.split("[-_]", match[2])[1:]]
    return "-".join([code, *subtags]) if len(code) == 2 else ""


def resolve_language_code(code: str, language: Language) -> str:
    """Return a valid language tag for the `code` of an equivalent, which may be "", in a dictionary of `language`."""
    if LANGUAGE_TAG.fullmatch(code) and "_" not in code:
        return code
    return find_language_code(code) or language.default_translation_code


def _normalize_name(name: str) -> str:
    return normalize_text(name).strip(" .")


@cache
def _get_codes_by_name() -> dict[str, str]:
    """The endonyms of the labelled languages, and the CLDR names and the labels in every interface language."""
    from babel import Locale

    codes = {code for language in list_languages() for code in language.resources.interface.labels["languages"]}
    return {_normalize_name(Locale.parse(code).languages[code]): code for code in codes} | {
        _normalize_name(name): code
        for language in list_languages()
        for names in (Locale.parse(language.code).languages, language.resources.interface.labels["languages"])
        for code, name in names.items()
        if "_" not in code and (len(code) == 2 or len(name) > 5)
    }
