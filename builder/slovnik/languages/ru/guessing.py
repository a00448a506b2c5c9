"""Predicts readings of out-of-vocabulary Russian words: archaic spellings, compounds, terms and names."""

import re
from collections import Counter
from functools import cache, lru_cache

from pymorphy3.lang.ru import KNOWN_PREFIXES

from slovnik.core.tags import Reading, Tag, parse_features
from slovnik.languages.ru.lexicon import Cell, get_analyzer, get_paradigm_cell, look_up_word
from slovnik.languages.ru.resources import load_morphology_rules
from slovnik.languages.ru.tagset import derive_tag
from slovnik.nlp.readings import CASES

_MAX_PARADIGMS = 4
_MAX_WORD_LENGTH = 40
_ADJECTIVE_PATTERN = re.compile("(.+?)(?:[ыи](?:й|е|х|ми?)|[ое](?:го|му?|[ейю])|ая|ую)(ся)?")
_PREFIXES = frozenset(KNOWN_PREFIXES)

_LemmaRule = tuple[int, str, Tag, int]
"""The length of the suffix to strip, the lemma suffix to append, the tag and the prior."""


def guess_word(word: str) -> list[Reading]:
    readings = _look_up_derived_word(word)
    if readings:
        return readings
    readings = _apply_lemma_rules(word, _predict_rules_by_ending(word[1:][-5:], False))
    if not readings or word[-1] in "оеиую":
        readings += [(word, tag, 0) for tag in get_indeclinable_tags("NOUN")]
    return readings


def guess_capitalized_word(word: str) -> list[Reading]:
    return _look_up_derived_word(word) + _apply_lemma_rules(word, _predict_rules_by_ending(word[1:][-5:], True))


def guess_name(word: str) -> list[Reading]:
    return _apply_lemma_rules(word, _predict_name_rules(word[1:][-4:]))


def guess_surname(word: str) -> list[Reading]:
    return [reading for reading in guess_name(word) if "NameType=Sur" in reading[1].features]


@cache
def get_indeclinable_tags(pos: str) -> list[Tag]:
    return [Tag(pos, f"Case={case}|Number=Sing", "indeclinable") for case in CASES]


def _apply_lemma_rules(word: str, rules: list[_LemmaRule]) -> list[Reading]:
    readings = [
        (word[: len(word) - suffix_length] + lemma_suffix, tag, prior)
        for suffix_length, lemma_suffix, tag, prior in rules
    ]
    return [
        reading
        for reading in readings
        if reading[0] == word or not _compile_invalid_lemma_pattern(reading[1].pos == "VERB").search(reading[0])
    ]


@cache
def _compile_invalid_lemma_pattern(is_verb: bool) -> re.Pattern[str]:
    return re.compile(load_morphology_rules().impossible_lemmas["verb" if is_verb else "other"])


def _convert_participle_to_adjective(word: str, reading: Reading) -> Reading:
    """Retag a full participle `reading` as an adjective. «Неосложнённый» and «радиопоглощающий» have no base verb."""
    match = _ADJECTIVE_PATTERN.fullmatch(word)
    if not match or "VerbForm=Part" not in reading[1].features or "Variant=Short" in reading[1].features:
        return reading
    lemma = match[1] + ("ий" if match[1].endswith(("ш", "щ")) else "ый") + (match[2] or "")
    return lemma, derive_tag(reading[1], "ADJ", "Degree=Pos", "Aspect Tense VerbForm Voice"), reading[2]


def _look_up_derived_word(word: str) -> list[Reading]:
    """The longer base is tried first: «исследуется» is «исследует» and «ся», not «ис» and «следуется»."""
    return _look_up_archaic_spelling(word) or _look_up_reflexive_verb(word) or _look_up_prefixed_word(word)


def _look_up_archaic_spelling(word: str) -> list[Reading]:
    for pattern, replacement in _compile_archaic_spellings():
        if pattern.search(word) and (
            readings := _exclude_names_and_abbreviations(look_up_word(pattern.sub(replacement, word), "old"))
        ):
            return readings
    return []


@cache
def _compile_archaic_spellings() -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(pattern), replacement) for pattern, replacement in load_morphology_rules().old_spellings]


def _exclude_names_and_abbreviations(readings: list[Reading]) -> list[Reading]:
    return [reading for reading in readings if reading[1].pos != "PROPN" and "Abbr" not in reading[1].features]


def _look_up_prefixed_word(word: str) -> list[Reading]:
    """Analyze `word` as a known prefix or the first stem of a compound, plus a dictionary word: «нейросетями»."""
    for split_index in range(2, min(len(word), _MAX_WORD_LENGTH) - 3):
        prefix, base_length = word[:split_index], len(word) - split_index
        if prefix in _PREFIXES or (split_index > 3 and prefix[-1] in "оех" and base_length > 5):
            allowed_pos: tuple[str, ...] = ("NOUN", "ADJ", "VERB", "ADV")
        elif base_length > 5 and prefix in load_morphology_rules().verb_prefixes:
            allowed_pos = ("VERB",)
        else:
            continue
        readings = [
            (prefix + lemma, tag, prior)
            for lemma, tag, prior in _exclude_names_and_abbreviations(look_up_word(word[split_index:], "prefixed"))
            if tag.pos in allowed_pos
        ]
        if readings and (prefix == "не" or (split_index > 4 and prefix[-1] == "о")):
            return [_convert_participle_to_adjective(word, reading) for reading in readings]
        if readings:
            return readings
    return []


def _look_up_reflexive_verb(word: str) -> list[Reading]:
    if not word.endswith(("ся", "сь")):
        return []
    return [
        (lemma + ("сь" if lemma.endswith("и") else "ся"), derive_tag(tag, "VERB", "Voice=Mid"), prior)
        for lemma, tag, prior in look_up_word(word[:-2], "reflexive")
        if "Voice=Act" in tag.features
    ]


@lru_cache(maxsize=100_000)
def _find_paradigms_by_ending(ending: str, is_capitalized: bool) -> dict[int, tuple[int, list[Cell]]]:
    """Map each paradigm to the count of its words that have a form with `ending`, and the matching cells."""
    paradigms: dict[int, tuple[int, list[Cell]]] = {}
    for word_count, paradigm, cell_index in get_analyzer().dictionary.prediction_suffixes_dawgs[0].get(ending) or ():
        cell = get_paradigm_cell(paradigm, cell_index, "guessed")
        if not cell.prefix_length and "Fixd" not in cell.tag.marks and (is_capitalized or cell.tag.pos != "PROPN"):
            paradigms.setdefault(paradigm, (word_count, []))[1].append(cell)
    return paradigms


@lru_cache(maxsize=50_000)
def _predict_rules_by_ending(ending: str, is_capitalized: bool) -> list[_LemmaRule]:
    """Return rules from the paradigms of dictionary words that share a suffix with `ending`, weighted by its length."""
    scores: dict[int, float] = {}
    cells_by_paradigm: dict[int, list[Cell]] = {}
    weight = 1.0
    for suffix_length in range(len(ending), 0, -1):
        paradigms = _find_paradigms_by_ending(ending[-suffix_length:], is_capitalized)
        total_word_count = sum(word_count for word_count, _ in paradigms.values())
        for paradigm, (word_count, matching_cells) in paradigms.items():
            scores[paradigm] = scores.get(paradigm, 0) + weight * word_count / (total_word_count + 5)
            cells_by_paradigm.setdefault(paradigm, matching_cells)
        weight *= 5 / (total_word_count + 5)
        if weight < 0.15:
            break
    rules: dict[tuple[object, ...], _LemmaRule] = {}
    total_score = sum(scores.values())
    for paradigm, score in Counter(scores).most_common(_MAX_PARADIGMS):
        prior = 10 + int(score / total_score * 40).bit_length()
        for cell in cells_by_paradigm[paradigm]:
            for tag in (
                (cell.tag, derive_tag(cell.tag, "PROPN")) if is_capitalized and cell.tag.pos == "NOUN" else (cell.tag,)
            ):
                rules.setdefault(
                    (cell.suffix_length, cell.lemma_suffix, get_inflection_key(tag), tag.pos),
                    (cell.suffix_length, cell.lemma_suffix, tag, prior),
                )
    for rule in _predict_name_rules(ending[-4:]) if is_capitalized else ():
        rules.setdefault((rule[0], rule[1], get_inflection_key(rule[2]), "PROPN"), rule)
    return list(rules.values())


@lru_cache(maxsize=50_000)
def _predict_name_rules(ending: str) -> list[_LemmaRule]:
    """Return the rules of the `name_declensions` that match `ending`, plus those of an indeclinable name."""
    rules = [
        (len(suffix), lemma_suffix, tag, 9)
        for stem_pattern, suffix, lemma_suffix, tag in _build_name_cells()
        if ending.endswith(suffix) and stem_pattern.search(ending.removesuffix(suffix))
    ]
    return rules + [(0, "", tag, 0) for tag in get_indeclinable_tags("PROPN")]


@cache
def _build_name_cells() -> list[tuple[re.Pattern[str], str, str, Tag]]:
    return [
        (
            re.compile(stem_pattern + "$"),
            suffix,
            suffixes[0],
            derive_tag(Tag("", features, "name"), "PROPN", f"Case={case}|Number=Sing"),
        )
        for stem_pattern, features, suffixes in load_morphology_rules().name_declensions
        for case, suffix in zip(CASES, suffixes, strict=True)
    ]


@cache
def get_inflection_key(tag: Tag) -> tuple[str | None, ...]:
    features = parse_features(tag.features)
    gender = features.get("Gender") if tag.pos in ("ADJ", "VERB") else None
    return tag.pos.replace("PROPN", "NOUN"), gender, *map(features.get, ("Case", "Number", "VerbForm"))
