"""Maps the headings of a table, or the data categories of a TBX file, to the fields of a concept."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from slovnik.core.errors import SlovnikError
from slovnik.core.identity import normalize_text
from slovnik.core.language import Language
from slovnik.core.normalization import clean_text
from slovnik.core.yaml_files import format_suggestion
from slovnik.dictionary.curation.language_names import LANGUAGE_TAG, find_language_code
from slovnik.languages import list_languages

TERM_FIELDS = ("term", "translation", "synonyms", "admitted", "deprecated")
"""The fields whose cells list terms. In the dictionary's language they name the entry; in another, equivalents."""
IGNORE = "ignore"
WORD = re.compile(r"[^\W\d_]+")
CAMEL_CASE_BOUNDARY = re.compile("(?<=[a-z])(?=[A-Z][a-z])")
REGIONAL_TAG = re.compile(r"\b[A-Za-z]{2}[-_][A-Za-z]{2}\b")


class Column(NamedTuple):
    field: str
    language: str | None = None
    """None if the heading names no language."""


class ColumnMatcher:
    def __init__(self, language: Language, options: Sequence[str] = ()) -> None:
        """Each of `options` is «HEADING=FIELD». Raises SlovnikError if one is malformed."""
        self.language = language
        self._overrides = dict(map(_parse_option, options))
        self._matched_headings: set[str] = set()

    def is_own_language(self, code: str | None) -> bool:
        return code is not None and code.partition("-")[0].lower() == self.language.code

    def match_heading(self, heading: str) -> Column | None:
        if (name := _normalize_heading(heading)) in self._overrides:
            self._matched_headings.add(name)
            return self._overrides[name]
        return _recognize_heading(heading)

    def match_header(self, headings: Sequence[str]) -> dict[int, Column]:
        """Return the columns by index, or {} unless one of them has terms in the dictionary's language."""
        columns = {index: column for index, heading in enumerate(headings) if (column := self.match_heading(heading))}
        explicit_indices = [index for index in columns if _normalize_heading(headings[index]) in self._overrides]
        # A column without a language has the terms, unless another column is labelled with the dictionary's language.
        term_indices = (
            [index for index in explicit_indices if columns[index] == Column("term")]
            or [
                index
                for index, column in columns.items()
                if column.field in ("term", "translation") and self.is_own_language(column.language)
            ]
            or [index for index, column in columns.items() if column == Column("term")]
        )
        if not term_indices:
            return {}
        has_label = columns[term_indices[0]].language is not None
        for index, column in columns.items():
            if index in term_indices:
                columns[index] = column._replace(field="term")
            elif column == Column("term"):
                columns[index] = Column("translation" if has_label else "synonyms")
        return columns

    def check_options(self, path: Path) -> None:
        """Raise SlovnikError if the heading of an option was not passed to `match_heading`."""
        if missing_headings := sorted(self._overrides.keys() - self._matched_headings):
            raise SlovnikError(f"{path}: no column has the heading «{missing_headings[0]}». Check the --column option.")


def split_words(text: str) -> tuple[str, ...]:
    """Return the normalized words of a heading or of a status, which may be in camel case."""
    return tuple(WORD.findall(normalize_text(CAMEL_CASE_BOUNDARY.sub(" ", clean_text(text)))))


def _normalize_heading(heading: str) -> str:
    return normalize_text(clean_text(heading))


def _parse_option(option: str) -> tuple[str, Column]:
    heading, _, target = option.rpartition("=")
    field, _, name = target.strip().partition(":")
    fields = [*dict.fromkeys(_get_fields_by_heading().values()), IGNORE]
    if not heading.strip():
        raise SlovnikError(f"--column {option}: expected HEADING=FIELD, as in --column Area=subject.")
    if field.lower() not in fields:
        if name or not find_language_code(field):
            raise SlovnikError(f"--column {option}: «{field}» is not a field. {format_suggestion(field, fields)}")
        field, name = "translation", field
    code = find_language_code(name) or (name if LANGUAGE_TAG.fullmatch(name) else "")
    if name and not code:
        raise SlovnikError(f"--column {option}: «{name}» is not a language. Give its code, as in translation:de.")
    return _normalize_heading(heading), Column(field.lower(), code or None)


@cache
def _recognize_heading(heading: str) -> Column | None:
    """A heading is the name of a field, the name of a language, or both: «Term (EN)», «German equivalent»."""
    fields, words = _get_fields_by_heading(), split_words(heading)
    if words in fields:
        return Column(fields[words])
    if code := find_language_code(heading):
        return Column("term", code)
    if (tag := REGIONAL_TAG.search(heading)) and (code := find_language_code(tag[0])):
        field = fields.get(split_words(heading.replace(tag[0], " ")))
        return Column(field, code) if field else None
    fillers = {word for language in list_languages() for word in language.resources.termbase.fillers}
    codes = {
        word: code for word in words if word not in fillers and (code := find_language_code(word, is_inflected=True))
    }
    if not codes:
        return None
    field_words = tuple(word for word in words if word not in codes and word not in fillers)
    field = fields.get(field_words) if field_words else "term"
    return Column(field, next(iter(codes.values()))) if field else None


@cache
def _get_fields_by_heading() -> dict[tuple[str, ...], str]:
    return {
        split_words(heading): field
        for language in list_languages()
        for field, headings in language.resources.termbase.headings.items()
        for heading in headings
    }
