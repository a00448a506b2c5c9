"""Unicode normalization of text, and the canonical spelling under which a token is counted."""

import re
import unicodedata

from slovnik.core import limits
from slovnik.core.language import Language

_INVISIBLE_CHARACTERS = (
    "\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f"
    "\ud800-\uf8ff\ufe00-\ufe0f\ufeff\ufff9-\uffff"
)
_REPLACEMENTS = {"\u2010": "-", "\u2011": "-"} | {
    "ﬀ": "ff",
    "ﬁ": "fi",
    "ﬂ": "fl",
    "ﬃ": "ffi",
    "ﬄ": "ffl",
    "ﬅ": "st",
    "ﬆ": "st",
}
ANSI_COLOR_CODE = r"\x1b\[[\d;]*m"
_REPLACEABLE = re.compile(f"{ANSI_COLOR_CODE}|[{_INVISIBLE_CHARACTERS}{''.join(_REPLACEMENTS)}]")
_UNCOMMON_CHARACTER = re.compile("[^ -~А-яЁё«»—–…„“”’№]")

_LATIN_HOMOGLYPHS, _CYRILLIC_HOMOGLYPHS = "aceopxykëABCEHKMOPTXYË", "асеорхукёАВСЕНКМОРТХУЁ"
_TO_LATIN = str.maketrans(_CYRILLIC_HOMOGLYPHS, _LATIN_HOMOGLYPHS)
# An accented Latin vowel is a common substitute for a stress mark: «бóльший».
_TO_CYRILLIC = str.maketrans(_LATIN_HOMOGLYPHS + "áàéèóòýÁÉÓ", _CYRILLIC_HOMOGLYPHS + "ааееооуАЕО")
_REMOVE_STRESS = str.maketrans("ѐѝЀЍ", "еиЕИ", "\u0300\u0301")
_LATIN = re.compile("[A-Za-zÀ-ÖØ-öø-ÿ]")
_CYRILLIC = re.compile("[Ѐ-ӿ]")
_LETTERS = re.compile(r"[^\W\d_]+")
_NORMALIZED_TOKEN = re.compile(r"[А-яЁё0-9-]*|[!-~]*")


def clean_text(text: str) -> str:
    """Return `text` as one line in NFC, with collapsed whitespace and no invisible characters."""
    if _UNCOMMON_CHARACTER.search(text):
        text = " ".join(_REPLACEABLE.sub(lambda match: _REPLACEMENTS.get(match[0], ""), text).split())
        return unicodedata.normalize("NFC", text)
    return " ".join(text.split()) if "  " in text else text.strip()


def normalize_spelling(token: str, language: Language) -> str:
    """Remove stress marks and mixed-script homoglyphs from `token`. Truncate it to `MAX_WORD_CHARACTERS` with «…»."""
    if len(token) > limits.MAX_WORD_CHARACTERS:
        token = token[: limits.MAX_WORD_CHARACTERS - 1] + "…"
    if _NORMALIZED_TOKEN.fullmatch(token):
        return token
    unstressed = clean_text(token).translate(_REMOVE_STRESS)
    return _LETTERS.sub(lambda match: _unify_script(match[0], language), unstressed) or token


def _unify_script(letters: str, language: Language) -> str:
    if not (_LATIN.search(letters) and _CYRILLIC.search(letters)):
        return letters
    cyrillic, latin = letters.translate(_TO_CYRILLIC), letters.translate(_TO_LATIN)
    can_be_cyrillic, can_be_latin = not _LATIN.search(cyrillic), not _CYRILLIC.search(latin)
    if can_be_cyrillic and (language.script == "Cyrillic" or not can_be_latin):
        return cyrillic
    return latin if can_be_latin else letters


ACCENTS = re.compile("[\u0300-\u036f]")


def strip_accents(text: str) -> str:
    """Lowercase `text` and remove its combining marks. ё becomes е, but й is preserved."""
    return ACCENTS.sub("", unicodedata.normalize("NFD", text.lower()).replace("и\u0306", "й"))
