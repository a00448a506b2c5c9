"""The stress of one word."""

import re
import unicodedata
from functools import cache, lru_cache

from slovnik.core.language import Stress
from slovnik.languages.ru.resources import load_stress_resource
from slovnik.languages.ru.stress.grammar import Context, Grammar
from slovnik.languages.ru.stress.homographs import select_readings
from slovnik.languages.ru.stress.meter import compute_meter_weight
from slovnik.languages.ru.stress.predictor import predict_stress
from slovnik.languages.ru.stress.rules import MAX_WORD_LENGTH, StressRules
from slovnik.languages.ru.stress.syllables import (
    ACUTE,
    Syllables,
    add_stress_marks,
    count_syllables,
    find_marked_syllables,
    normalize_word,
)
from slovnik.languages.ru.stress.table import Entry, Reading, load_stress_table

_CYRILLIC_RUN_PATTERN = re.compile("([а-яёА-ЯЁ]+)")
_MIXED_SCRIPT_PATTERN = re.compile("[a-z][а-я]|[а-я][a-z]")
_PREDICTABLE_WORD_PATTERN = re.compile(f"[а-я]{{1,{MAX_WORD_LENGTH}}}")
_MAX_ABBREVIATION_LENGTH = 5
MIN_PREDICTED_PROBABILITY = 0.9


def stress_word(form: str, lemma: str = "", pos: str = "", features: str = "") -> Stress:
    """Return the standard stress of `form`. Non-empty `lemma`, `pos` and `features` are assumed to be correct."""
    return _resolve_stress(form, lemma, pos, features, None)


def stress_headword(lemma: str, pos: str) -> Stress:
    stress = stress_word(lemma, lemma, pos, load_stress_resource().citation_features.get(pos, ""))
    syllables = get_ending_stress(lemma, lemma, pos)
    if syllables and syllables[0] not in find_marked_syllables(stress.marked):
        return Stress(add_stress_marks(lemma, syllables), "inferred")
    return stress


def get_ending_stress(form: str, lemma: str, pos: str) -> Syllables:
    """Return the stress of a full form of an adjective in -ой if the table has only its stem-stressed homograph in -ый.

    Such an adjective («переходной») always stresses its ending. Returns () for any other `form`.
    """
    if pos != "ADJ" or not normalize_word(lemma).endswith("ой"):
        return ()
    stem = normalize_word(lemma).removesuffix("ой")
    if not stem.isalpha() or not normalize_word(form).startswith(stem):
        return ()
    endings = " ".join(load_stress_resource().endings[name] for name in ("HARD", "VELAR")).split()
    entry, syllable = load_stress_table().get_entry(normalize_word(form)), count_syllables(stem)
    if entry is None or "ё" in lemma or normalize_word(form)[len(stem) :] not in endings:
        return ()
    return () if any((syllable,) in reading.norm for reading in entry.readings) else (syllable,)


def stress_token(form: str, grammar: Grammar) -> Stress:
    """Return the standard stress of `form` in running text, where `grammar` is a prediction of the tagger."""
    numerals = load_stress_resource().count_forms.after
    if (
        grammar.context
        and normalize_word(form) in _load_count_forms()
        and grammar.context.previous_word in numerals.split()
    ):
        return Stress(add_stress_marks(form, _load_count_forms()[normalize_word(form)]), "norm")
    return _resolve_stress(form, grammar.lemma, grammar.pos, grammar.features, grammar.context)


def is_grammar_dependent(form: str) -> bool:
    """Return whether `form` is a homograph, has an uncertain stress, may be an unlisted name, or has such a part."""
    if entry := load_stress_table().get_entry(normalize_word(form)):
        return len(entry.readings) > 1 or normalize_word(form) in _load_count_forms()
    if not form.isalpha():
        return any(is_grammar_dependent(part) for part in _CYRILLIC_RUN_PATTERN.findall(form))
    stress = stress_word(form)
    return stress.status == "unknown" or (form.istitle() and stress != stress_word(form, pos="PROPN"))


def _resolve_stress(form: str, lemma: str, pos: str, features: str, context: Context | None) -> Stress:
    normalized_form = normalize_word(form)
    entry = load_stress_table().get_entry(normalized_form)
    is_initialism = _is_initialism(form)
    if entry is None:
        if count_syllables(form) < 2:
            return Stress(form, "plain")
        if (unmarked_form := unicodedata.normalize("NFC", form.replace(ACUTE, ""))) != form:
            return _resolve_stress(unmarked_form, lemma, pos, features, context)
        if not normalized_form.isalpha():
            return _stress_compound(form, Grammar(lemma, pos, features, context))
        entry = None if is_initialism else _infer_entry(normalized_form, pos == "PROPN")
    if ("ё" in form or "Ё" in form) and not (entry and entry.unstressed_yo) and "-" not in form:
        return Stress(form, "plain")
    if entry is None:
        return Stress(form, "unknown") if is_initialism else _predict_word_stress(form, context)
    reading = entry.readings[0]
    if len(entry.readings) > 1:
        reading, *alternatives = select_readings(form, entry.readings, Grammar(lemma, pos, features, context))
        if alternatives:
            stresses = [stress for candidate in (reading, *alternatives) for stress in candidate.norm]
            return Stress(form, "homograph", readings=_format_stress_variants(form, stresses))
    also_recorded = _format_stress_variants(form, list(reading.also_recorded)) if reading.also_recorded else ()
    if len(reading.norm) > 1:
        return Stress(
            add_stress_marks(form, {syllable for stress in reading.norm for syllable in stress}),
            "doublet",
            also_recorded,
        )
    marked_form = add_stress_marks(form, reading.norm[0])
    return Stress(
        marked_form, "plain" if marked_form == form else "inferred" if entry.inferred else "norm", also_recorded
    )


def _is_initialism(form: str) -> bool:
    """Whether `form` is short and has a capital after its first letter: «ОЗУ», «ЭхоКГ»."""
    return len(form) <= _MAX_ABBREVIATION_LENGTH and form[1:] != form[1:].lower()


def _predict_word_stress(form: str, context: Context | None) -> Stress:
    """Return the most probable stress of `form` by its letters and the meter, if it is probable enough."""
    if not _PREDICTABLE_WORD_PATTERN.fullmatch(normalize_word(form)):
        return Stress(form, "unknown")
    odds = predict_stress(normalize_word(form))
    if context:
        odds = odds * [compute_meter_weight(syllable, context.foot, context.phase) for syllable in range(len(odds))]
    if odds.max() < MIN_PREDICTED_PROBABILITY * odds.sum():
        return Stress(form, "unknown")
    return Stress(add_stress_marks(form, [int(odds.argmax())]), "inferred")


def _format_stress_variants(form: str, stresses: list[Syllables]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(add_stress_marks(form, stress) for stress in stresses))


@cache
def _load_count_forms() -> dict[str, Syllables]:
    forms = load_stress_resource().count_forms.forms.split()
    return {form.replace(ACUTE, ""): find_marked_syllables(form) for form in forms}


@cache
def _load_inference_rules() -> StressRules:
    return StressRules(load_stress_table().get_entry)


@lru_cache(maxsize=1 << 16)
def _infer_entry(normalized_form: str, is_proper_noun: bool) -> Entry | None:
    inference = _load_inference_rules().infer_stress(normalized_form)
    # Derivation rules give mostly false positives on proper nouns.
    if inference is None or (is_proper_noun and inference.rule not in ("adjectives", "suffixes")):
        return None
    has_unstressed_yo = normalized_form.startswith(tuple(load_stress_resource().unstressed_yo.split()))
    return Entry((Reading(((inference.syllable,),)),), inferred=True, unstressed_yo=has_unstressed_yo)


def _stress_compound(form: str, grammar: Grammar) -> Stress:
    """Stress each Cyrillic part of a `form` with a hyphen or digit: «интерне́т-магази́н», «3D-печа́ть», «како́го-либо»."""
    if _MIXED_SCRIPT_PATTERN.search(normalize_word(form)):
        return Stress(form, "unknown")
    segments = _CYRILLIC_RUN_PATTERN.split(form)
    lemmas = _CYRILLIC_RUN_PATTERN.findall(grammar.lemma)
    clitics = load_stress_resource().clitics.split()
    statuses = []
    for part_index, segment_index in enumerate(range(1, len(segments), 2)):
        # In «ЕЯ-запрос» the first part is not the pronoun that it is spelled like.
        is_initialism = _is_initialism(segments[segment_index]) and not form.isupper()
        if not is_initialism and normalize_word(segments[segment_index]) not in clitics:
            lemma = lemmas[part_index] if len(lemmas) == len(segments) // 2 else ""
            stress = _resolve_stress(segments[segment_index], lemma, grammar.pos, grammar.features, grammar.context)
            segments[segment_index] = stress.marked
            statuses.append(stress.status)
    # The last part has the primary stress, so no part is marked if that one is unresolved.
    if statuses and statuses[-1] in ("unknown", "homograph"):
        return Stress(form, "unknown")
    if (marked_form := "".join(segments)) != form:
        return Stress(marked_form, "inferred")
    return Stress(form, "plain" if set(statuses) <= {"plain"} else "unknown")
