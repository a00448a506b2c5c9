"""Finds the column of one language in a table of sentences and their translations."""

import unicodedata
from collections.abc import Sequence
from functools import cache

from slovnik.core.language import Language
from slovnik.core.language_codes import list_language_codes
from slovnik.core.tables import normalize_column_name


@cache
def list_language_headings(code: str) -> tuple[str, ...]:
    """Return the headings that name the language `code`: «en», «en-US», «English», «английский» and so on."""
    import langcodes
    from babel import Locale

    language = langcodes.Language.get(code)
    regional_tags = (
        f"{code}{separator}{region}" for separator in "-_" for region in (language.maximize().territory, "GB")
    )
    names = (Locale(interface_code).languages.get(code, code) for interface_code in list_language_codes())
    return tuple(map(normalize_column_name, (code, *regional_tags, *names)))


def infer_bilingual_header(language: Language, rows: Sequence[Sequence[str]]) -> list[str] | None:
    """Name the columns of `rows` if they are two columns of phrases, only one of them in the script of `language`."""
    if any(len(cells) != 2 for cells in rows):
        return None
    columns = list(zip(*rows, strict=True))
    if any(2 * sum(" " in cell.strip() for cell in column) <= len(column) for column in columns):
        return None
    is_own_script = [_has_script("".join(column), language.script) for column in columns]
    return ["text" if is_own else "" for is_own in is_own_script] if sum(is_own_script) == 1 else None


def _has_script(text: str, script: str) -> bool:
    matches = [unicodedata.name(letter, "").startswith(script.upper()) for letter in text if letter.isalpha()]
    return 2 * sum(matches) > len(matches)
