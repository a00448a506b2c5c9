"""Spelling and stress of an inflected form under a given headword, for form tables."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import takewhile

from slovnik.languages.ru.resources import load_variant_rules
from slovnik.languages.ru.stress.grammar import parse_feature_values
from slovnik.languages.ru.stress.syllables import (
    ACUTE,
    add_stress_marks,
    count_syllables,
    find_marked_syllables,
    normalize_word,
)
from slovnik.languages.ru.stress.table import load_stress_table
from slovnik.languages.ru.stress.words import get_ending_stress, stress_headword, stress_word

_STRESSED_E_PATTERN = re.compile(f"[еЕ]{ACUTE}")


def restore_yo(form: str, lemma: str, pos: str, features: str) -> str:
    """Return the lowercase `form` with ё exactly where this form of `lemma` has it; unchanged if that is ambiguous."""
    if "е" not in normalize_word(form) or _is_usually_without_yo(lemma):
        return form
    spellings = _select_spellings(normalize_word(form), lemma.lower(), features)
    if spellings:
        is_known_spelling = "ё" not in form or form in _get_readings(normalize_word(form))
        return next(iter(spellings)) if len(spellings) == 1 and is_known_spelling else form
    if "-" in form and form.count("-") == lemma.count("-"):
        parts = zip(form.split("-"), lemma.split("-"), strict=True)
        return "-".join(restore_yo(part, lemma_part, pos, features) for part, lemma_part in parts)
    # Out of vocabulary: the stem keeps the lemma's ё unless the stress has moved to another vowel.
    stem_length = sum(takewhile(bool, map(str.__eq__, normalize_word(form), normalize_word(lemma))))
    stress = stress_word(form, lemma, pos, features)
    if "ё" in form or (stress.status in ("norm", "doublet") and not _STRESSED_E_PATTERN.search(stress.marked)):
        return form
    return lemma[:stem_length].lower() + form[stem_length:]


def stress_form(form: str, lemma: str, pos: str, features: str, editor_stress: str = "") -> str:
    """Return `form` with its stress mark, or unmarked if the mark may belong to another word or to an unwritten ё.

    `editor_stress` is the headword as marked by the editor, or "".
    """
    if editor_stress and normalize_word(form) == normalize_word(lemma):
        return add_stress_marks(form, find_marked_syllables(editor_stress))
    if editor_stress and _contradicts_norm(editor_stress, lemma, pos):
        return form
    if "Case" in parse_feature_values(features) and (syllables := get_ending_stress(form, lemma, pos)):
        return add_stress_marks(form, syllables)
    marked_form = stress_word(form, lemma, pos, features).marked
    # The tagger and the dictionary lemmatize comparatives differently, so their lemmas are not compared.
    if marked_form == form or ("Degree=Cmp" not in features and _has_other_lemma_stress(marked_form, lemma, pos)):
        return form
    return (
        form if _STRESSED_E_PATTERN.search(marked_form) and _may_mark_yo(marked_form, lemma, features) else marked_form
    )


@lru_cache(maxsize=1 << 12)
def _get_readings(folded_form: str) -> dict[str, list[tuple[str, str]]]:
    from slovnik.languages.ru.lexicon import look_up_spellings

    return look_up_spellings(folded_form)


def _get_folded_lemmas(folded_form: str) -> Iterator[str]:
    return (normalize_word(lemma) for readings in _get_readings(folded_form).values() for lemma, _ in readings)


@lru_cache(maxsize=1 << 8)
def _select_spellings(folded_form: str, lemma: str, features: str) -> set[str]:
    """Return the dictionary's spellings of this form of `lemma` that conflict least with `features`."""
    readings_by_spelling = _get_readings(folded_form)
    if len(readings_by_spelling) == 1:
        return set(readings_by_spelling) if normalize_word(lemma) in _get_folded_lemmas(folded_form) else set()
    expected = parse_feature_values(features)
    scores = []
    for spelling, readings in readings_by_spelling.items():
        for reading_lemma, reading_features in readings:
            if normalize_word(reading_lemma) == normalize_word(lemma):
                actual = parse_feature_values(reading_features)
                conflict_count = sum(actual[name].isdisjoint(expected[name]) for name in actual.keys() & expected)
                scores.append(((conflict_count, reading_lemma != lemma), spelling))
    best_score = min((score for score, _ in scores), default=None)
    return {spelling for score, spelling in scores if score == best_score}


@lru_cache(maxsize=1 << 8)
def _is_usually_without_yo(lemma: str) -> bool:
    return any(normalize_word(stem) in lemma.lower() for stem in load_variant_rules().usually_without_yo.split())


def _contradicts_norm(editor_stress: str, lemma: str, pos: str) -> bool:
    norm = stress_headword(lemma, pos)
    norm_syllables = {syllable for text in (norm.marked, *norm.readings) for syllable in find_marked_syllables(text)}
    return bool(norm_syllables) and not norm_syllables.issuperset(find_marked_syllables(editor_stress))


def _has_other_lemma_stress(marked_form: str, lemma: str, pos: str) -> bool:
    """Whether `marked_form` is stressed unlike `lemma`, and is unlisted or listed only under other lemmas."""
    folded_form = normalize_word(marked_form.replace(ACUTE, ""))
    if find_marked_syllables(marked_form) == _get_headword_syllables(lemma, pos):
        return False
    lemmas = set(_get_folded_lemmas(folded_form))
    if entry := load_stress_table().get_entry(folded_form):
        lemmas.update(analysis.lemma for reading in entry.readings for analysis in reading.analyses)
    elif not lemmas:
        return folded_form.isalpha() and bool(_get_headword_syllables(lemma, pos))
    return bool(lemmas) and normalize_word(lemma) not in lemmas


@lru_cache(maxsize=1 << 8)
def _get_headword_syllables(lemma: str, pos: str) -> tuple[int, ...]:
    return (0,) if count_syllables(lemma) == 1 else find_marked_syllables(stress_headword(lemma, pos).marked)


def _may_mark_yo(marked_form: str, lemma: str, features: str) -> bool:
    """Whether a known or predicted spelling has ё at an е that `marked_form` stresses."""
    from slovnik.languages.ru.lexicon import get_analyzer

    if _is_usually_without_yo(lemma):
        return False
    folded_form = normalize_word(marked_form.replace(ACUTE, ""))
    spellings = _select_spellings(folded_form, lemma.lower(), features) or {
        parse.word for parse in get_analyzer().parse(folded_form)
    }
    indices = [
        match.start() - marked_form.count(ACUTE, 0, match.start())
        for match in _STRESSED_E_PATTERN.finditer(marked_form)
    ]
    return any(spelling[index : index + 1] == "ё" for spelling in spellings for index in indices)
