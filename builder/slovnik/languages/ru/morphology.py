"""The possible readings of a Russian spelling."""

import re
from collections.abc import Sequence
from functools import cache

import numpy as np

from slovnik.core.arrays import Floats, Mask
from slovnik.core.tags import Reading, Tag, parse_features, parse_tag
from slovnik.languages.ru.guessing import (
    get_indeclinable_tags,
    get_inflection_key,
    guess_capitalized_word,
    guess_name,
    guess_surname,
    guess_word,
)
from slovnik.languages.ru.lexicon import get_analyzer, load_lemma_log_frequencies, look_up_word
from slovnik.languages.ru.resources import load_morphology_rules
from slovnik.languages.ru.tagset import convert_tag, derive_tag
from slovnik.nlp.readings import CASES

_CYRILLIC_PATTERN = re.compile("[а-яё]")
_NUMBER_PATTERN = re.compile(r"[-+−]?\d[\d.,:/\s–—-]*|[¼-¾]")
_ROMAN_NUMERAL_PATTERN = re.compile(r"(?=.)M{0,3}(C[MD]|D?C{0,3})(X[CL]|L?X{0,3})(I[XV]|V?I{0,3})")
_ORDINAL_PATTERN = re.compile(r"(\d+)-?(й|я|е|ю|м|х|го|му|ми|[ыо]й|ая|[оы]е|ую|[оы]м|ых|ого|ому|ыми)")
_PUNCTUATION_PATTERN = re.compile(r"[-.,:;!?…()\[\]{}«»„“”‘’‚‹›\"'`‐‑‒–—―/\\*•·_|]+")
_INITIALS_PATTERN = re.compile(r"([А-ЯЁ]\.-?){1,3}|Дж\.")
_SURNAME_PATTERN = re.compile(r"..([оеё]в|[иы]н)(|а|у|ым|е|ой)$")
_MAX_SHORT_ACRONYM_LENGTH, _MAX_ACRONYM_LENGTH = 4, 6
_MAX_RARE_LOG_FREQUENCY = 5


def is_known_word(word: str) -> bool:
    return bool(get_analyzer().word_is_known(word))


def get_readings(spelling: str) -> list[Reading]:
    """Return the candidate readings of `spelling` for the tagger; never empty."""
    word = spelling.lower()
    if not word.isalpha() or not _CYRILLIC_PATTERN.search(word):
        return _analyze_special_token(spelling, word)
    return _apply_capitalization(spelling, _analyze_word(spelling, word))


def _analyze_word(spelling: str, word: str) -> list[Reading]:
    """Return the readings of an alphabetic `spelling`, whose lowercase form is `word`."""
    if word in _load_overrides():
        return _get_override_readings(word)
    readings = look_up_word(word)
    if spelling == word:
        return readings or guess_word(word)
    if not readings:
        if spelling.isupper() and len(word) <= _MAX_ACRONYM_LENGTH:
            return [(word, tag, 0) for tag in _build_abbreviation_tags("PROPN")]
        return guess_capitalized_word(word)
    if (
        spelling.isupper()
        and 1 < len(word) <= _MAX_SHORT_ACRONYM_LENGTH
        and not any("Abbr" in tag.features for _, tag, _ in readings)
    ):
        # Treat the word as an acronym unless it has a frequent lemma: «АЛУ» is not the name Ала, but «ДОМ» is «дом».
        common_word_readings = [reading for reading in readings if reading[1].pos != "PROPN"]
        if not any(
            load_lemma_log_frequencies().get(lemma, 0) > _MAX_RARE_LOG_FREQUENCY for lemma, _, _ in common_word_readings
        ):
            return (readings if len(word) == _MAX_SHORT_ACRONYM_LENGTH else common_word_readings) + [
                (word, tag, 0) for tag in _build_abbreviation_tags("PROPN")
            ]
    if len(word) < 3 or spelling.isupper() or any(tag.pos == "PROPN" for _, tag, _ in readings):
        return readings
    if not any(lemma in load_lemma_log_frequencies() for lemma, _, _ in readings):
        return readings + guess_name(word)
    return readings + guess_surname(word) if _SURNAME_PATTERN.search(word) else readings


@cache
def _load_overrides() -> dict[str, list[str]]:
    overrides: dict[str, list[str]] = load_morphology_rules().words | load_morphology_rules().abbreviations
    return overrides | {word.replace("ё", "е"): entries for word, entries in overrides.items()}


def _get_override_readings(word: str) -> list[Reading]:
    readings: list[Reading] = []
    for entry in _load_overrides()[word]:
        if entry.startswith("+"):
            readings += [
                reading
                for reading in look_up_word(word)
                if entry[1:] in ("", reading[1].pos) and "Abbr" not in reading[1].features
            ]
        elif entry.islower():
            readings += _build_abbreviated_noun_readings(entry)
        else:
            tag, _, lemma = entry.partition(" =")
            readings.append((lemma or word, parse_tag(tag), 0))
    return readings


def _build_abbreviated_noun_readings(lemma: str) -> list[Reading]:
    noun_tag = next(
        tag for reading_lemma, tag, _ in look_up_word(lemma) if reading_lemma == lemma and tag.pos == "NOUN"
    )
    return [
        (lemma, derive_tag(noun_tag, "NOUN", f"Abbr=Yes|Case={case}|Number={number}"), 0)
        for number in ("Sing", "Plur")
        for case in CASES
    ]


def _build_abbreviation_tags(pos: str, mark: str = "") -> list[Tag]:
    return [derive_tag(tag, pos, "Abbr=Yes", mark=mark) for tag in get_indeclinable_tags(pos)]


def _apply_capitalization(spelling: str, readings: list[Reading]) -> list[Reading]:
    if spelling.islower():
        common_word_readings = [reading for reading in readings if reading[1].pos != "PROPN"]
        if common_word_readings:
            return common_word_readings
    elif len(spelling) == 1:
        readings = [
            reading for reading in readings if "Abbr" not in reading[1].features
        ] + _build_name_initial_readings(spelling)
    return [
        (_capitalize_lemma(spelling, lemma, tag) if tag.pos == "PROPN" or "Abbr" in tag.features else lemma, tag, prior)
        for lemma, tag, prior in readings
    ]


def _capitalize_lemma(spelling: str, lemma: str, tag: Tag) -> str:
    if lemma.replace("ё", "е") == spelling.lower() and spelling[1:] != spelling[1:].lower():
        if "Abbr" in tag.features or "NameType=Com" in tag.features or not spelling.isupper():
            return spelling
    elif (
        tag.pos == "PROPN"
        and spelling[:2].isupper()
        and not spelling.isupper()
        and spelling[: len(lemma)].lower() == lemma
    ):
        return spelling[: len(lemma)]
    if tag.pos != "PROPN":
        return lemma
    if "-" not in lemma:
        return lemma.upper() if "NameType=Com" in tag.features and "Abbr" in tag.features else lemma.capitalize()
    capitalization_flags = [True, *(part[:1].isupper() for part in spelling.split("-")[1:]), *[True] * lemma.count("-")]
    return "-".join(
        part[:1].upper() + part[1:] if is_capitalized else part
        for part, is_capitalized in zip(lemma.split("-"), capitalization_flags, strict=False)
    )


def _build_name_initial_readings(spelling: str) -> list[Reading]:
    return [(spelling, tag, 0) for tag in _build_abbreviation_tags("PROPN", "initial")]


def _analyze_special_token(spelling: str, word: str) -> list[Reading]:
    """Return the readings of a `spelling` that has a non-alphabetic character or no Cyrillic letter."""
    if _PUNCTUATION_PATTERN.fullmatch(word):
        return [(spelling, Tag("PUNCT", ""), 0)]
    if _NUMBER_PATTERN.fullmatch(word):
        return [(spelling, Tag("NUM", ""), 0), (spelling, Tag("ADJ", "NumType=Ord"), 0)]
    if ordinal_match := _ORDINAL_PATTERN.fullmatch(word):
        return [(f"{ordinal_match[1]}-й", tag, 0) for tag in _get_ordinal_tags(ordinal_match[2])]
    if not _CYRILLIC_PATTERN.search(word):
        return _analyze_non_cyrillic_token(spelling)
    if word.endswith("."):
        return _analyze_abbreviation(spelling, word)
    if word[0] == "#" and word[1:].isalpha():
        return [("#" + lemma, tag, prior) for lemma, tag, prior in get_readings(spelling[1:])] + [
            (word, Tag("X", ""), 0)
        ]
    first_part, _, last_part = spelling.rpartition("-")
    if first_part and last_part.isalpha() and _CYRILLIC_PATTERN.search(last_part.lower()):
        return _apply_capitalization(spelling, look_up_word(word) or _analyze_hyphenated_word(first_part, last_part))
    if word[0].isalpha() and _CYRILLIC_PATTERN.match(word[-1]):
        return _apply_capitalization(spelling, _analyze_word(spelling, word))
    return [
        (spelling, tag, 0) for tag in (Tag("X", ""), *get_indeclinable_tags("NOUN" if spelling == word else "PROPN"))
    ]


def _analyze_non_cyrillic_token(spelling: str) -> list[Reading]:
    if not any(character.isalnum() for character in spelling):
        return [(spelling, Tag("SYM", ""), 0)]
    tags = [Tag("X", "Foreign=Yes"), Tag("PROPN", "Foreign=Yes")]
    if _ROMAN_NUMERAL_PATTERN.fullmatch(spelling):
        tags += [Tag("ADJ", f"Case={case}|NumType=Ord") for case in CASES]
    return [(spelling, tag, 0) for tag in tags]


@cache
def _get_ordinal_tags(ending: str) -> list[Tag]:
    forms = [form for form in get_analyzer().parse("пятый")[0].lexeme if form.word.endswith(ending)]
    tags = dict.fromkeys(
        derive_tag(convert_tag(str(form.tag), False), "ADJ", "NumType=Ord", "Degree") for form in forms
    )
    return list(tags) or [Tag("ADJ", "NumType=Ord")]


def _analyze_abbreviation(spelling: str, word: str) -> list[Reading]:
    key = next((key for key in (word, word[:-1]) if key in load_morphology_rules().abbreviations), None)
    readings = _get_override_readings(key) if key else []
    if _INITIALS_PATTERN.fullmatch(spelling):
        return _build_name_initial_readings(spelling) + readings
    modifier_tags = [Tag(pos, "Abbr=Yes") for pos in ("ADJ", "ADV")]
    return readings or [(word, tag, 0) for tag in (*_build_abbreviation_tags("NOUN"), *modifier_tags)]


def _analyze_hyphenated_word(first_part: str, last_part: str) -> list[Reading]:
    lowercase_first, lowercase_last = first_part.lower(), last_part.lower()
    if lowercase_last in load_morphology_rules().clitics and lowercase_first.isalpha():
        return _analyze_word(first_part, lowercase_first)
    if lowercase_first == "по" and lowercase_last.endswith(("ски", "цки", "ьи", "ому", "ему")):
        return [(f"по-{lowercase_last}", Tag("ADV", "Degree=Pos"), 0)]
    # Both parts inflect in «человека-паука», only the last in «интернет-магазина».
    first_lemma_by_inflection = {
        get_inflection_key(tag): lemma
        for lemma, tag, _ in sorted(
            look_up_word(lowercase_first), key=lambda reading: load_lemma_log_frequencies().get(reading[0], 0)
        )
        if tag.pos in ("NOUN", "PROPN", "VERB")
        and "Fixd" not in tag.marks
        and (tag.pos != "PROPN" or first_part != lowercase_first)
    }
    uninflected_first_part = (
        first_part
        if not _CYRILLIC_PATTERN.search(lowercase_first) or (first_part.isupper() and not last_part.isupper())
        else lowercase_first
    )
    readings = _analyze_word(last_part, lowercase_last)
    if last_part == lowercase_last:
        readings = [reading for reading in readings if reading[1].pos != "PROPN"] or guess_word(lowercase_last)
    readings = _select_by_animacy(lowercase_first, readings)
    return [
        (
            f"{first_lemma_by_inflection.get(get_inflection_key(tag), uninflected_first_part)}-{lemma}",
            derive_tag(tag, tag.pos, mark="hyphen"),
            prior,
        )
        for lemma, tag, prior in readings
    ]


def _select_by_animacy(first_part: str, readings: list[Reading]) -> list[Reading]:
    """Return the `readings` of the last part that match an inflected `first_part` in animacy, or all if none does.

    «Инженерам-механикам» ends in «механик», not «механика».
    """
    first_readings = look_up_word(first_part)
    if any(lemma == first_part for lemma, _, _ in first_readings):
        return readings
    animacies = {parse_features(tag.features).get("Animacy") for _, tag, _ in first_readings if tag.pos == "NOUN"}
    return [
        reading for reading in readings if parse_features(reading[1].features).get("Animacy") in animacies
    ] or readings


def is_established_word(word: str) -> bool:
    return is_known_word(word)


def is_guessed_lemma(spelling: str, reading: Reading) -> bool:
    return False


def match_dictionary_lemmas(lemmas: Sequence[str], reference_shares: Floats) -> Mask:
    return np.fromiter(map(get_analyzer().word_is_known, lemmas), bool, len(lemmas))
