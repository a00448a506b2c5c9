"""Lists of equivalents or synonyms with their statuses, and their one-line notation for a cell or a form input.

«en: track; line (admitted); de: Gleis» has two English equivalents and a German one.
"""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, get_args

from slovnik.core.identity import normalize_text
from slovnik.dictionary.curation.language_names import find_language_code
from slovnik.dictionary.model import RelatedKind, TermStatus
from slovnik.languages import list_languages

TermList = dict[str, str]
"""The status of each term, by its text. The status is a `TermStatus`, "rejected", or "" if the editor gave none."""

TERM_SEPARATOR = re.compile(r";(?![^()]*\))")
"""A semicolon outside parentheses."""
STATUS_SUFFIX = re.compile(r"(.+?)\s*\(([^()]+)\)", re.DOTALL)
LANGUAGE_PREFIX = re.compile(r"(?P<separator>^|[;\n,|/])\s*(?P<name>[^\W\d_][\w.-]{1,24}) ?:(?P<space>\s*)")
ROW_STATUSES = ("accepted", "rejected", "pinned", *get_args(RelatedKind))
LOWERCASE_CODE = re.compile("[a-z]{2,3}(?:-[A-Za-z]+)?")


def parse_terms(line: str) -> TermList:
    """The inverse of `format_terms`. A line break also separates terms."""
    return merge_terms(_parse_term(text) for part in line.splitlines() for text in TERM_SEPARATOR.split(part))


def format_terms(terms: Mapping[str, str]) -> str:
    return "; ".join(_list_term_texts(terms))


def parse_translations(line: str) -> dict[str, TermList]:
    """The inverse of `format_translations`. Terms that precede every language prefix get the code ""."""
    line, code, offset, parts = line.strip(), "", 0, []
    for match in LANGUAGE_PREFIX.finditer(line):
        if next_code := _get_prefix_code(match):
            parts.append((code, line[offset : match.start()]))
            code, offset = next_code, match.end()
    return merge_translations({code: parse_terms(text)} for code, text in [*parts, (code, line[offset:])])


def format_translations(translations: Mapping[str, Mapping[str, str]]) -> str:
    """Serialize `translations` to one line, with the terms that have no language code first."""
    items = sorted(((code, terms) for code, terms in translations.items() if terms), key=lambda item: bool(item[0]))
    return "; ".join(f"{code}: {format_terms(terms)}" if code else format_terms(terms) for code, terms in items)


def parse_rows(text: str, has_sentences: bool) -> dict[str, str]:
    """The inverse of `format_rows`. A semicolon also separates names, unless `has_sentences`."""
    names = (name.strip() for name in re.split("\n" if has_sentences else "[\n;]", text))
    matches = ((name, STATUS_SUFFIX.fullmatch(name)) for name in names if name)
    return dict(
        (match[1], match[2].lower()) if match and match[2].lower() in ROW_STATUSES else (name, "accepted")
        for name, match in matches
    )


def format_rows(statuses: Mapping[str, str]) -> str:
    """Return the collocations, relations or examples of a sense, one on each line. "accepted" is implied."""
    return "\n".join(name if status == "accepted" else f"{name} ({status})" for name, status in statuses.items())


def merge_terms(term_lists: Iterable[Mapping[str, str]]) -> TermList:
    """Return the union of `term_lists`. A repeated term has its first non-empty status."""
    merged_terms: TermList = {}
    for terms in term_lists:
        merged_terms |= {text: merged_terms.get(text) or status for text, status in terms.items() if text}
    return merged_terms


def merge_translations(translations: Iterable[Mapping[str, Mapping[str, str]]]) -> dict[str, TermList]:
    merged_translations: dict[str, TermList] = {}
    for terms_by_code in translations:
        for code, terms in terms_by_code.items():
            merged_translations[code] = merge_terms([merged_translations.get(code, {}), terms])
    return {code: terms for code, terms in merged_translations.items() if terms}


def expand_terms(value: Any) -> Any:
    """Convert a YAML string or list of strings to a `TermList`. Any other `value` is left to the validator."""
    texts = [value] if isinstance(value, str) else value
    if isinstance(texts, list) and all(isinstance(text, str | None) for text in texts):
        return merge_terms(parse_terms(" ".join(text.splitlines())) for text in texts if text)
    return value


def expand_translations(value: Any) -> Any:
    """Convert a YAML value of `translation` that is not a mapping to a mapping by language code."""
    if isinstance(value, str):
        return parse_translations(" ".join(value.splitlines()))
    return {"": value} if isinstance(value, list) else value


def serialize_terms(terms: Mapping[str, str]) -> str | list[str] | None:
    """Return the shortest YAML value for `terms`, or None if there are none."""
    texts = _list_term_texts(terms)
    return texts if len(texts) > 1 else next(iter(texts), None)


def serialize_translations(translations: Mapping[str, Mapping[str, str]]) -> Any:
    values = {code: serialize_terms(terms) for code, terms in translations.items() if terms}
    return values[""] if list(values) == [""] else values or None


def resolve_statuses(terms: Mapping[str, str], has_preferred: bool) -> dict[str, TermStatus]:
    """Drop the rejected `terms`, and give a status to each term that has none.

    The first such term is preferred, unless `has_preferred` or another of `terms` is. The others are admitted.
    """
    has_preferred = has_preferred or "preferred" in terms.values()
    statuses: dict[str, TermStatus] = {}
    for text, status in terms.items():
        if status != "rejected":
            statuses[text] = find_term_status(status) or ("admitted" if has_preferred else "preferred")
            has_preferred = has_preferred or not status
    return statuses


def simplify_statuses(terms: Mapping[str, str], has_preferred: bool) -> TermList:
    """Return `terms` without the statuses that `resolve_statuses` implies."""
    implicit_terms = {text: "" if status in ("preferred", "admitted") else status for text, status in terms.items()}
    is_implied = resolve_statuses(implicit_terms, has_preferred) == resolve_statuses(terms, has_preferred)
    return implicit_terms if is_implied else dict(terms)


def find_term_status(label: str) -> TermStatus | None:
    """`label` is a `TermStatus`, or its label in any interface language."""
    return _get_statuses_by_label().get(normalize_text(label).strip())


def _parse_term(text: str) -> TermList:
    if match := STATUS_SUFFIX.fullmatch(text := text.strip()):
        status = "rejected" if match[2].lower() == "rejected" else find_term_status(match[2])
        if status:
            return {match[1]: status}
    return {text: ""}


def _list_term_texts(terms: Mapping[str, str]) -> list[str]:
    return [f"{text} ({status})" if status else text for text, status in terms.items()]


def _get_prefix_code(prefix: re.Match[str]) -> str:
    """Any lowercase code counts at the start of an item. Elsewhere the name must be that of a known language."""
    if prefix["separator"] in ("", ";", "\n") and prefix["space"] and LOWERCASE_CODE.fullmatch(prefix["name"]):
        return prefix["name"]
    return find_language_code(prefix["name"])


@cache
def _get_statuses_by_label() -> dict[str, TermStatus]:
    return {
        normalize_text(label): status
        for language in list_languages()
        for status in get_args(TermStatus)
        for label in (status, language.resources.interface.labels["term_statuses"][status])
    }
