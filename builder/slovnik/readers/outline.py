"""Detects headings and list items in text without markup."""

import re
from functools import cache

from slovnik.languages import list_languages

BULLET = re.compile(r"[•◦▪■●‣·\uf0b7\uf0a7]\s*|[*+]\s+")
NUMBERING = re.compile(r"(?:\d{1,3}(?:\.\d{1,3})*[.)]|\(?[a-zа-я\d]{1,2}\))\s")
_OUTLINE_NUMBER = re.compile(r"(\d{1,2}(?:\.\d{1,2})*)\.?\s+[A-ZА-ЯЁ]")
_CHAPTER_NUMBER = re.compile(r"[IVXLХ]{1,7}\.?")
_UNNUMBERED_HEADING = re.compile(r"[«\"]?[A-ZА-ЯЁ].*[\w»\")]")
_INNER_SENTENCE = re.compile(r"[a-zа-яё]{3}[.!?] .*[.!?] |[=|{}<>]")

_CHAPTER_LEVEL = 5
MAX_HEADING_LEVEL = 8
_MAX_SECTION_HEADING_LENGTH = 500
_MAX_HEADING_LENGTH, _MAX_HEADING_WORDS = 100, 12


@cache
def _compile_section_pattern() -> re.Pattern[str]:
    """Compile the pattern of section headings. Capture group `n` matches the section names of depth `n`."""
    language_rules = [language.resources.splitting for language in list_languages()]
    depths = range(max(len(rules.sections) for rules in language_rules))
    names_by_depth = (
        [name for rules in language_rules for row in rules.sections[depth : depth + 1] for name in row.split()]
        for depth in depths
    )
    name_pattern = "|".join("(" + "|".join(row) + ")" for row in names_by_depth)
    ordinal_pattern = "|".join(rules.ordinal for rules in language_rules)
    number_pattern = rf"\d+(?:[.-]\d+)*+|[IVXLCХ]+(?:\.\d+)*+\b|(?i:(?:{ordinal_pattern})(?: (?:{ordinal_pattern}))?)\b"
    return re.compile(
        rf"(?=[A-ZА-Я§])(?i:{name_pattern})\s*(?:№\s*)?(?:{number_pattern})(?:\s*$|[.:](?:\s|$)|\s+(?:[—–-]\s+)?[A-ZА-ЯЁ«])"
    )


def get_section_level(line: str) -> int:
    """Return the depth of a section heading such as «Глава 2» or «Статья 5. Обычаи», or 0 for any other `line`."""
    match = _compile_section_pattern().match(line) if len(line) <= _MAX_SECTION_HEADING_LENGTH else None
    if not match or line[-1] in ",;:" or (line[-1] == "." and len(line) > _MAX_HEADING_LENGTH):
        return 0
    return match.lastindex or 0


def get_heading_level(line: str) -> int:
    """Return the heading level of `line`, or 0 if it is not a heading."""
    if level := get_section_level(line):
        return level
    if len(line) > _MAX_HEADING_LENGTH:
        return 0
    if _CHAPTER_NUMBER.fullmatch(line):
        return _CHAPTER_LEVEL
    if line[-1] in ".,;:!?…" or line.count(" ") >= _MAX_HEADING_WORDS or _INNER_SENTENCE.search(line):
        return 0
    if number_match := _OUTLINE_NUMBER.match(line):
        return min(_CHAPTER_LEVEL + number_match[1].count("."), MAX_HEADING_LEVEL)
    if not _UNNUMBERED_HEADING.fullmatch(line) or re.search(r"[.!?…][»\")]+$", line):
        return 0
    return _CHAPTER_LEVEL if line.isupper() and len(line) > 3 else MAX_HEADING_LEVEL


def has_trailing_function_word(line: str) -> bool:
    """Return whether `line` ends in a preposition or a conjunction, which rules out a heading."""
    return line[-12:].rsplit(None, 1)[-1] in _get_function_words()


@cache
def _get_function_words() -> frozenset[str]:
    return frozenset(" ".join(language.resources.splitting.unfinishing for language in list_languages()).split())
