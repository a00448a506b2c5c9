"""Parses the notations in which an editor enters stress: «догово́р», «договОр», «догово'р» and «догов+ор»."""

import re

from slovnik.core.identity import normalize_text
from slovnik.languages.ru.stress.syllables import ACUTE, VOWELS

VOWEL_CLASS = f"[{VOWELS}]"
ACCENTED_LATIN_TO_CYRILLIC = {
    ord(latin): cyrillic + ACUTE for latin, cyrillic in zip("áéóýÁÉÓÝ", "аеоуАЕОУ", strict=True)
}


def parse_stress(text: str, headword: str) -> str | None:
    """Return `text` in the letter case of `headword`, with U+0301 after each stressed vowel.

    Returns None if `text` has other letters than `headword` or indicates no stress.
    """
    marked_text = text.translate(ACCENTED_LATIN_TO_CYRILLIC)
    if ACUTE not in marked_text:
        marked_text = re.sub(f"\\+({VOWEL_CLASS})|({VOWEL_CLASS})['’`]", rf"\1\2{ACUTE}", marked_text)
    if ACUTE not in marked_text:
        marked_text = re.sub(
            VOWEL_CLASS, lambda vowel: vowel[0] + ACUTE * _is_stress_capital(vowel, headword), marked_text
        )
    letters = marked_text.replace(ACUTE, "")
    if normalize_text(letters) != normalize_text(headword) or not re.search(f"{VOWEL_CLASS}{ACUTE}|[ёЁ]", marked_text):
        return None
    cased_letters = (
        letter.upper() if headword_letter.isupper() else letter.lower()
        for headword_letter, letter in zip(headword, letters, strict=True)
    )
    return "".join(ACUTE if character == ACUTE else next(cased_letters) for character in marked_text)


def _is_stress_capital(vowel: re.Match[str], headword: str) -> bool:
    """A `vowel` that is also uppercase in `headword` indicates stress only if it is the sole uppercase vowel."""
    is_upper_in_headword = headword[vowel.start() : vowel.end()].isupper()
    upper_vowel_count = sum(map(str.isupper, re.findall(VOWEL_CLASS, vowel.string)))
    return vowel[0].isupper() and (not is_upper_in_headword or upper_vowel_count == 1)
