"""Generates all forms of a word, attested or not, as stems with sets of endings."""

import re
from collections import defaultdict
from functools import cache
from typing import Any, NamedTuple

from slovnik.core.normalization import strip_accents
from slovnik.core.stems import Stem, build_stem_from_forms
from slovnik.languages.ru.lexicon import get_analyzer
from slovnik.languages.ru.resources import load_morphology_rules

_RUSSIAN_WORD_PATTERN = re.compile("[а-я]+")


class _Subparadigm(NamedTuple):
    """Forms of a paradigm that decline together, such as one participle. Many paradigms share the same `endings`."""

    prefix: str
    suffix: str
    endings: tuple[str, ...]


def generate_stems(word: str, pos: str) -> list[Stem]:
    return (_generate_paradigm_stems(word, pos) if _RUSSIAN_WORD_PATTERN.fullmatch(word) else None) or [Stem(word)]


def _generate_paradigm_stems(word: str, pos: str) -> list[Stem]:
    dictionary = get_analyzer().dictionary
    readings = [
        (
            paradigm,
            cell_index,
            strip_accents(dictionary.build_stem(dictionary.paradigms[paradigm], cell_index, spelling)),
        )
        for spelling, cells in dictionary.words.similar_items(word, get_analyzer().char_substitutes)
        for paradigm, cell_index in cells
    ]
    if not readings:
        predicted_parse = next((parse for parse in get_analyzer().parse(word) if parse.normal_form == word), None)
        return (
            [build_stem_from_forms([word, *(strip_accents(form.word) for form in predicted_parse.lexeme)])]
            if predicted_parse
            else []
        )
    lemma_readings = [reading for reading in readings if reading[1] == 0]
    selected_readings = (
        [reading for reading in lemma_readings if _get_paradigm_pos(reading[0]) == pos] or lemma_readings or readings
    )
    stems = (
        Stem(subparadigm.prefix + stem + subparadigm.suffix, subparadigm.endings)
        for paradigm, cell_index, stem in selected_readings
        for subparadigm in _get_subparadigms(paradigm, cell_index)
    )
    return list(dict.fromkeys(stems))


@cache
def _get_paradigm_pos(paradigm: int) -> str:
    tag = get_analyzer().dictionary.build_tag_info(paradigm, 0)
    return str(load_morphology_rules().parts_of_speech.get(str(tag.POS), "").partition(" ")[0])


@cache
def _get_subparadigms(paradigm: int, cell_index: int) -> list[_Subparadigm]:
    """Return all subparadigms if `cell_index` is 0 (the lemma); otherwise only the one that contains that cell.

    The latter applies, for example, to a participle that is used as an adjective.
    """
    cells = get_analyzer().dictionary.build_paradigm_info(paradigm)
    keys = [(prefix, _get_subparadigm_key(tag)) for prefix, tag, _ in cells]
    endings_by_key = defaultdict(list)
    for key, (_, _, ending) in zip(keys, cells, strict=True):
        if cell_index == 0 or key == keys[cell_index]:
            endings_by_key[key].append(ending.replace("ё", "е"))
    return [_Subparadigm(prefix, *build_stem_from_forms(endings)) for (prefix, _), endings in endings_by_key.items()]


@cache
def _get_subparadigm_key(tag: Any) -> str:
    return f"{tag.tense} {tag.voice}" if "PRTF" in tag else "superlative" if "Supr" in tag else ""
