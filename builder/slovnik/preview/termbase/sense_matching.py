"""Decides which concepts of a termbase repeat each other, and which existing sense each one describes."""

from collections.abc import Sequence

from slovnik.core.identity import normalize_text
from slovnik.core.language import Language
from slovnik.dictionary.curation import normalize_input
from slovnik.dictionary.curation.language_names import resolve_language_code
from slovnik.dictionary.curation.model import SenseEdits
from slovnik.dictionary.curation.term_lists import merge_terms, merge_translations
from slovnik.preview.termbase.concepts import SEPARATOR_BY_FIELD

Values = set[tuple[str, str, str]]
"""The field, the language code of an equivalent or "", and the normalized text of each value of a sense."""


def list_values(sense: SenseEdits, language: Language) -> Values:
    values = [(field, "", getattr(sense, field)) for field in SEPARATOR_BY_FIELD]
    values += [("synonyms", "", text) for text in sense.synonyms]
    values += [
        ("translation", resolve_language_code(code, language), text)
        for code, terms in sense.translation.items()
        for text in terms
    ]
    return {(field, code, normalize_value(text)) for field, code, text in values if text}


def normalize_value(text: str) -> str:
    return normalize_text(normalize_input(text)).rstrip(".")


def combine_senses(first: SenseEdits, second: SenseEdits, language: Language) -> SenseEdits | None:
    """Return one sense for two rows of a term, or None if they are two senses.

    They are one if either adds nothing to the other, or if they have one definition and do not differ in subject.
    """
    first_values, second_values = list_values(first, language), list_values(second, language)
    has_same_definition = first.definition and normalize_value(first.definition) == normalize_value(second.definition)
    is_subset = first_values <= second_values or second_values <= first_values
    if not is_subset and (not has_same_definition or _have_different_values(first_values, second_values, "subject")):
        return None
    texts = {
        field: separator.join(_drop_duplicates(getattr(first, field), getattr(second, field)))
        for field, separator in SEPARATOR_BY_FIELD.items()
    }
    translation = merge_translations([first.translation, second.translation])
    return first.model_copy(
        update=texts | {"translation": translation, "synonyms": merge_terms([first.synonyms, second.synonyms])}
    )


def match_senses(new_senses: Sequence[Values], existing_senses: Sequence[Values]) -> dict[int, int]:
    """Map indices of `new_senses` to distinct indices of `existing_senses`, the most similar pairs first.

    Senses that share no value match only if each is the last one of its side, as when a definition was rewritten.
    """
    scores = {
        (new_index, existing_index): _compute_similarity(new_values, existing_values)
        for new_index, new_values in enumerate(new_senses)
        for existing_index, existing_values in enumerate(existing_senses)
        if not _are_distinct_senses(new_values, existing_values)
    }
    matches: dict[int, int] = {}
    for new_index, existing_index in sorted(scores, key=scores.__getitem__, reverse=True):
        is_last_pair = len(matches) + 1 == len(new_senses) == len(existing_senses)
        is_free = new_index not in matches and existing_index not in matches.values()
        if is_free and (any(scores[new_index, existing_index]) or is_last_pair):
            matches[new_index] = existing_index
    return matches


def _drop_duplicates(first: str, second: str) -> list[str]:
    return list(filter(None, [first] if normalize_value(first) == normalize_value(second) else [first, second]))


def _compute_similarity(new_values: Values, existing_values: Values) -> tuple[int, ...]:
    shared_fields = [field for field, _, _ in new_values & existing_values]
    is_subset = new_values <= existing_values
    return new_values == existing_values, is_subset, "definition" in shared_fields, len(shared_fields)


def _are_distinct_senses(first: Values, second: Values) -> bool:
    """Unless the definitions are equal, a different subject tells; so do different definitions and equivalents."""
    if any(field == "definition" for field, _, _ in first & second):
        return False
    return _have_different_values(first, second, "subject") or (
        _have_different_values(first, second, "definition") and _have_different_values(first, second, "translation")
    )


def _have_different_values(first: Values, second: Values, field: str) -> bool:
    """Whether both have values of `field` in some language, and share none."""
    first_codes, second_codes = ({code for name, code, _ in values if name == field} for values in (first, second))
    return bool(first_codes & second_codes) and not any(name == field for name, _, _ in first & second)
