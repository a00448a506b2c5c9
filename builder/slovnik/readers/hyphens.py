"""Dehyphenation: distinguishes a line-break hyphen («колло-/кация») from a lexical one («научно-/технический»)."""

import re
from collections.abc import Iterable
from functools import cache, cached_property

from slovnik.core.language import Language
from slovnik.languages import list_languages

_WORD = r"[^\W\d_][\w\u0300-\u036f]*"
_LEFT_FRAGMENT = re.compile(rf"(?<![\w\u0300-\u036f])({_WORD})[-\u2010]$")
_RIGHT_FRAGMENT = re.compile(_WORD)
_WORD_OR_COMPOUND = re.compile(rf"{_WORD}(?:-{_WORD})?")
_MAX_FRAGMENT_LENGTH = 40


class LineJoiner:
    """Joins the lines of a paragraph. A spelling attested in `text` takes precedence over the lexicon."""

    def __init__(self, text: str) -> None:
        self._text = text

    def join_lines(self, lines: Iterable[str]) -> str:
        segments: list[str] = []
        for line in lines:
            if segments:
                previous_line = segments[-1]
                segments[-1] = (
                    self._resolve_trailing_hyphen(previous_line, line)
                    if previous_line[-1] in "-\u2010\xad"
                    else previous_line + " "
                )
            segments.append(line)
        return "".join(segments)

    @cached_property
    def _attested_words(self) -> frozenset[str]:
        return frozenset(_WORD_OR_COMPOUND.findall(self._text.lower()))

    def _resolve_trailing_hyphen(self, line: str, next_line: str) -> str:
        """Return `line` with its trailing hyphen removed, retained or followed by a space, depending on `next_line`."""
        if line[-1] == "\xad":
            return line[:-1]
        left_match, right_match = _LEFT_FRAGMENT.search(line[-_MAX_FRAGMENT_LENGTH:]), _RIGHT_FRAGMENT.match(next_line)
        if not left_match or not right_match:
            return line if line[-2:-1].isalnum() and next_line[0].isalnum() else line + " "
        left, right = left_match[1], right_match[0]
        language = _find_language(right[0].lower())
        rules = language.resources.splitting
        if right in rules.hyphen_suspended.split() and not _is_word(left.lower() + right, language):
            return line + " "
        has_script_change = left[-1].isascii() != right[0].isascii() and language.script != "Latin"
        has_case_change = (left[-1].isupper() != right[0].isupper() and len(left) > 1) or (
            len(right) > 1 and right.istitle()
        )
        return (
            line
            if has_script_change or has_case_change or self._is_compound(left.lower(), right.lower(), language)
            else line[:-1]
        )

    def _is_compound(self, left: str, right: str, language: Language) -> bool:
        unhyphenated, hyphenated = left + right, f"{left}-{right}"
        if (unhyphenated in self._attested_words) != (hyphenated in self._attested_words):
            return hyphenated in self._attested_words
        if language.resources.splitting.hyphen_joins and _is_word(hyphenated, language):
            return True
        if _is_word(unhyphenated, language):
            return False
        rules = language.resources.splitting
        if left in rules.hyphen_after.split() or right in rules.hyphen_before.split():
            return True
        if left in rules.solid_prefixes.split() or min(len(left), len(right)) < 3 or not _is_word(right, language):
            return False
        return _is_word(left, language) or any(
            _is_word(left[:-1] + ending, language) for ending in rules.linked.get(left[-1], ())
        )


def is_known_word(word: str) -> bool:
    """Return whether the lowercase `word` is in the lexicon of the language whose alphabet has its first letter."""
    return bool(word) and _is_word(word, _find_language(word[0]))


def _is_word(word: str, language: Language) -> bool:
    return language.morphology.is_established_word(word)


@cache
def _find_language(letter: str) -> Language:
    """Return the first language whose alphabet contains `letter`, defaulting to the first Latin-script language."""
    languages = list_languages()
    matches = [language for language in languages if re.match(f"[{language.resources.splitting.alphabet}]", letter)]
    return next(iter(matches or (language for language in languages if language.script == "Latin")))
