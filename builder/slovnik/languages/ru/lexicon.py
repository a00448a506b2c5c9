"""The readings of the Russian words in pymorphy3's dictionary.

`MorphAnalyzer.parse` allocates several objects per reading, which would dominate the build time. This module queries
the analyzer's DAWGs directly and caches each paradigm cell.
"""

import gzip
import json
from collections.abc import Sequence
from functools import cache
from itertools import takewhile
from typing import Any, NamedTuple

from pymorphy3 import MorphAnalyzer

from slovnik.core.tags import Reading, Tag
from slovnik.languages.ru.analyzer_loader import load_analyzer
from slovnik.languages.ru.resources import MODELS_DIRECTORY, load_morphology_rules
from slovnik.languages.ru.tagset import convert_tag, derive_tag

_SEPARATE_HEADWORD_GRAMMEMES = {"Supr", "Name", "Patr", "Surn", "Geox"}
_PRIMARY_CASES = {"gen2": "gent", "loc2": "loct"}


class Cell(NamedTuple):
    """One paradigm cell: the lengths of the affixes to strip from a form, the affixes of its lemma, and its tag."""

    prefix_length: int
    suffix_length: int
    lemma_prefix: str
    lemma_suffix: str
    tag: Tag
    opencorpora_tag: str


@cache
def get_analyzer() -> MorphAnalyzer:
    return load_analyzer()


@cache
def load_lemma_log_frequencies() -> Any:
    """Map each lemma that occurs in lowercase in the training texts to the bit length of its frequency."""
    return json.loads(gzip.decompress((MODELS_DIRECTORY / "lexicon.json.gz").read_bytes()))


@cache
def _get_paradigm_forms(paradigm_id: int) -> Sequence[tuple[str, Any, str]]:
    return list(get_analyzer().dictionary.build_paradigm_info(paradigm_id))


@cache
def get_paradigm_cell(paradigm: int, cell_index: int, origin: str) -> Cell:
    forms = _get_paradigm_forms(paradigm)
    prefix, tag, suffix = forms[cell_index]
    lemma_prefix, _, lemma_suffix = _find_headword_form(forms, cell_index)
    grammemes = str(tag)
    for secondary_case, primary_case in _PRIMARY_CASES.items():
        # Keep a secondary case only if its form is distinct: «в лесу», but not «в связи», which equals «о связи».
        if secondary_case in grammemes and any(
            {primary_case, "sing"} <= form_tag.grammemes and form_suffix == suffix for _, form_tag, form_suffix in forms
        ):
            grammemes = grammemes.replace(secondary_case, primary_case)
    is_reflexive = lemma_suffix.endswith(("ся", "сь"))
    return Cell(
        len(prefix), len(suffix), lemma_prefix, lemma_suffix, convert_tag(grammemes, is_reflexive, origin), str(tag)
    )


def _find_headword_form(forms: Sequence[tuple[str, Any, str]], cell_index: int) -> tuple[str, Any, str]:
    """Return the citation form for `forms[cell_index]`.

    Superlatives, feminine surnames and name variants share a paradigm with other headwords, so it may not be
    `forms[0]`.
    """
    prefix, tag, suffix = forms[cell_index]
    if not tag.grammemes & _SEPARATE_HEADWORD_GRAMMEMES:
        return forms[0]
    if "Supr" in tag.grammemes:
        required_grammemes = {"Supr", "masc", "nomn"}
    elif tag.grammemes & {"Name", "Patr", "Surn"}:
        required_grammemes = {"sing", "nomn", "femn" if "femn" in tag.grammemes else "masc"}
    else:
        required_grammemes = {"NOUN", "sing", "nomn"}
    candidates = [form for form in forms if form[0] == prefix and required_grammemes <= form[1].grammemes]
    candidates = [form for form in candidates if "Infr" not in form[1].grammemes]
    return max(candidates, key=lambda form: _get_common_prefix_length(form[2], suffix), default=forms[0])


def _get_common_prefix_length(first_string: str, second_string: str) -> int:
    return len(list(takewhile(bool, map(str.__eq__, first_string, second_string))))


@cache
def _get_dawg_accessors() -> tuple[Any, Any, Any]:
    analyzer = get_analyzer()
    return analyzer.dictionary.words.similar_items, analyzer.char_substitutes, analyzer.prob_estimator.p_t_given_w.items


def _drop_rare_yo_readings(readings: list[Reading]) -> list[Reading]:
    """Drop a lemma with ё unless it is more frequent than its homograph with е («нёбо», «небо»).

    The tagger cannot distinguish such lemmas by context.
    """
    log_frequencies, lemma_pos_pairs = load_lemma_log_frequencies(), {(lemma, tag.pos) for lemma, tag, _ in readings}

    def has_more_frequent_homograph(lemma: str, pos: str) -> bool:
        folded_lemma = lemma.replace("ё", "е")
        return (
            folded_lemma != lemma
            and (folded_lemma, pos) in lemma_pos_pairs
            and log_frequencies.get(lemma, 0) <= log_frequencies.get(folded_lemma, 0)
        )

    return [reading for reading in readings if not has_more_frequent_homograph(reading[0], reading[1].pos)]


def look_up_word(word: str, origin: str = "") -> list[Reading]:
    """Return the dictionary readings of `word`.

    The prior encodes P(tag | form) in OpenCorpora and the log-frequency gap to the most frequent candidate lemma.
    """
    find_similar_items, substitutes, get_tag_probabilities = _get_dawg_accessors()
    matches = find_similar_items(word, substitutes)
    readings: list[Reading] = []
    if not matches:
        return readings
    tag_probabilities = dict(get_tag_probabilities(word + ":")) if len(matches) > 1 or len(matches[0][1]) > 1 else None
    special_lemmas, prior, lemma_count = _load_special_lemmas(), 0, 0
    for form, cells in matches:
        last_paradigm = last_suffix = None
        for paradigm, cell_index in cells:
            prefix_length, suffix_length, lemma_prefix, lemma_suffix, tag, opencorpora_tag = get_paradigm_cell(
                paradigm, cell_index, origin
            )
            if paradigm != last_paradigm or lemma_suffix != last_suffix:
                last_paradigm, last_suffix, lemma_count = paradigm, lemma_suffix, lemma_count + 1
                lemma = lemma_prefix + form[prefix_length : len(form) - suffix_length] + lemma_suffix
            if tag_probabilities:
                prior = 1 + (tag_probabilities.get(f"{word}:{opencorpora_tag}", 0) // 8000).bit_length()
            if lemma in special_lemmas or opencorpora_tag.startswith("COMP"):
                readings += [(*reading, prior) for reading in _apply_lemma_overrides(form, lemma, tag)]
            else:
                readings.append((lemma, tag, prior))
    if lemma_count == 1:
        return readings
    log_frequencies = load_lemma_log_frequencies()
    if len(matches) > 1:
        readings = _drop_rare_yo_readings(readings)
    lemma_log_frequencies = [log_frequencies.get(reading[0], 0) for reading in readings]
    max_log_frequency = max(lemma_log_frequencies)
    return [
        (lemma, tag, prior + 32 * (1 + min(3, (max_log_frequency - log_frequency + 1) // 3)))
        for (lemma, tag, prior), log_frequency in zip(readings, lemma_log_frequencies, strict=True)
    ]


@cache
def _load_special_lemmas() -> frozenset[str]:
    field_names = ("pronouns", "relative_pronouns", "pronominal_adjectives", "headwords", "short_headwords")
    return frozenset(
        ["быть", "один", *(lemma for name in field_names for lemma in getattr(load_morphology_rules(), name))]
    )


def _apply_lemma_overrides(form: str, lemma: str, tag: Tag) -> list[tuple[str, Tag]]:
    """Return the (lemma, tag) pairs of `form` where Universal Dependencies or lexicographic practice differs from
    OpenCorpora.
    """
    if "Degree=Cmp" in tag.features:
        adverbs = (lemma[:-2] + ending for ending in "ое")
        return [(lemma, tag), (next(filter(get_analyzer().word_is_known, adverbs), form), derive_tag(tag, "ADV"))]
    if lemma == "быть":
        return [(lemma, derive_tag(tag, "AUX")), (lemma, tag)]
    if "Variant=Short" in tag.features:
        return [(load_morphology_rules().short_headwords.get(lemma, lemma), tag)]
    if tag.pos != "DET" or lemma in load_morphology_rules().headwords:
        return [(load_morphology_rules().headwords.get(lemma, lemma), tag)]
    if lemma == "один":
        return [(lemma, derive_tag(tag, "NUM")), (lemma, tag)]
    if lemma in load_morphology_rules().relative_pronouns:
        return [(lemma, derive_tag(tag, "PRON", "PronType=Rel"))]
    if lemma in load_morphology_rules().pronominal_adjectives:
        return [(lemma, derive_tag(tag, "ADJ", "Degree=Pos"))]
    pronoun_lemmas = zip(load_morphology_rules().pronouns.get(lemma, ()), ("Gender=Neut", "Number=Plur"), strict=False)
    return [
        (lemma, tag),
        *((pronoun, derive_tag(tag, "PRON")) for pronoun, feature in pronoun_lemmas if feature in tag.features),
    ]


def look_up_spellings(word: str) -> dict[str, list[tuple[str, str]]]:
    """Map each dictionary spelling of `word`, in which any е may be ё, to its (lemma, features) pairs."""
    find_similar_items, substitutes, _ = _get_dawg_accessors()
    spellings: dict[str, list[tuple[str, str]]] = {}
    for form, cells in find_similar_items(word, substitutes):
        for paradigm, cell_index in cells:
            prefix_length, suffix_length, lemma_prefix, lemma_suffix, tag, opencorpora_tag = get_paradigm_cell(
                paradigm, cell_index, ""
            )
            lemma = lemma_prefix + form[prefix_length : len(form) - suffix_length] + lemma_suffix
            is_special = lemma in _load_special_lemmas() or opencorpora_tag.startswith("COMP")
            readings = _apply_lemma_overrides(form, lemma, tag) if is_special else [(lemma, tag)]
            spellings.setdefault(form, []).extend((headword, tag.features) for headword, tag in readings)
    return spellings
