"""Language codes, which settings and options need before any language is loaded."""

import re
from functools import cache
from pathlib import Path

LANGUAGES_DIRECTORY = Path(__file__).parent.parent / "languages"
DEFAULT_LANGUAGE_CODE = "ru"
FALLBACK_LANGUAGE_CODE = "en"
"""Provides the interface and the term ranker of a language that has no directory."""
GENERIC_PACKAGE_NAME = "generic"


@cache
def list_language_codes() -> tuple[str, ...]:
    """Return the code of each language that has its own directory, the default language first."""
    codes = (
        path.parent.name
        for path in LANGUAGES_DIRECTORY.glob("*/__init__.py")
        if path.parent.name != GENERIC_PACKAGE_NAME
    )
    return tuple(sorted(codes, key=lambda code: (code != DEFAULT_LANGUAGE_CODE, code)))


def validate_language_code(code: str) -> str:
    if code not in list_language_codes():
        raise ValueError(f"«{code}» is not a supported language; choose from {', '.join(list_language_codes())}")
    return code


def normalize_language_code(code: str) -> str:
    """Return the shortest ISO 639 code of the language `code`: "de" for "deu" or "GER". Raises `ValueError`."""
    normalized_code = code.strip().lower()
    if normalized_code in list_language_codes():
        return normalized_code
    import langcodes

    if not re.fullmatch("[a-z]{2,3}", normalized_code) or not langcodes.tag_is_valid(normalized_code):
        raise ValueError(
            f"«{code}» is not an ISO 639 language code; choose {', '.join(list_language_codes())} "
            "or, for CoNLL-U input, another code such as de or uk"
        )
    standard_code = langcodes.Language.get(normalized_code).language or normalized_code
    return standard_code if len(normalized_code) == 3 else normalized_code
