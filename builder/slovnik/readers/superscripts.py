"""Tells an exponent from a footnote marker or an ordinal ending, by the text that precedes the superscript."""

import re

_PLAIN_CHARACTERS, _SUPERSCRIPT_CHARACTERS = "0123456789+-()n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿ"
_TO_SUPERSCRIPT = str.maketrans(_PLAIN_CHARACTERS, _SUPERSCRIPT_CHARACTERS)

_MINUS_SIGN = re.compile("[\\u2010-\\u2013\\u2212]")
_NUMBER_BASE = re.compile(r"(?:\d(?<!\b(?:1[5-9]|20)\d\d)|[⁰¹²³⁴-⁹⁺⁻ⁿ])$")  # a year takes a footnote marker
_SYMBOL_BASE = re.compile(r"(?:(?<![^\W\d_])(?<!['’])[^\W\d_]|[\d/·]\s?[^\W\d_]{2,3})$")
_NUMERIC_EXPONENT = re.compile(r"[-+]?\(?[\dn][\dn.,/()+-]{0,10}|[-+]|[b-cf-np-z]")
_SIGNED_EXPONENT = re.compile(r"[-+]\d{1,3}|\d[-+]")


def format_exponent(text: str, preceding_text: str) -> str:
    """Return the superscript `text` as an exponent such as «⁵⁷» or «^0.5», or "" if it is not an exponent."""
    text = _MINUS_SIGN.sub("-", text)
    exponent = text.strip()
    is_exponent = (
        _SIGNED_EXPONENT.fullmatch(exponent)
        or (_NUMBER_BASE.search(preceding_text) and _NUMERIC_EXPONENT.fullmatch(exponent))
        or (_SYMBOL_BASE.search(preceding_text) and exponent in ("2", "3", "4", "n", "-"))
    )
    if not is_exponent:
        return ""
    has_superscript_form = set(exponent) <= set(_PLAIN_CHARACTERS)
    return text.translate(_TO_SUPERSCRIPT) if has_superscript_form else f"^{text.lstrip()}"
