"""Russian inflection from pymorphy3's paradigms. Arguments are Universal Dependencies values."""

import re
from functools import cache, lru_cache
from typing import Any

from pymorphy3.units import DictionaryAnalyzer

from slovnik.core.identity import normalize_text
from slovnik.languages.ru.lexicon import get_analyzer
from slovnik.languages.ru.paradigms import generate_stems as generate_stems

GRAMMEMES = {
    **{"Nom": "nomn", "Gen": "gent", "Par": "gen2", "Dat": "datv", "Acc": "accs", "Ins": "ablt", "Loc": "loct"},
    "Voc": "nomn",  # most nouns have no vocative, and the nominative serves for address
    **{"Sing": "sing", "Plur": "plur", "Masc": "masc", "Fem": "femn", "Neut": "neut", "Anim": "anim", "Inan": "inan"},
}
GENDERS = {"masc": "Masc", "femn": "Fem", "neut": "Neut"}
NOUN_POS, ADJECTIVE_POS = ("NOUN", "ADJF", "PRTF"), ("ADJF", "PRTF", "ADJS", "PRTS")
PREPOSITION_ALLOMORPHS = {
    "о": ("[аиоуэ]", "об"),
    "в": ("[вф][^аеёиоуыэюяъь]|мног(их|ом|ие)\\b|что\\b", "во"),
    "с": ("[сзшж][^аеёиоуыэюяъь]|щ|вс|вт|многими", "со"),
    "к": ("вс|вт|многим", "ко"),
}
CACHE_SIZE = 1 << 17
VARIANT_GRAMMEMES = frozenset(
    ("V-ey", "V-oy", "V-ej", "V-be", "V-en", "V-ie", "V-bi", "V-sh", "Infr", "Arch", "Dist", "Erro")
)
"""Grammemes of a paradigm cell that holds a variant form, such as «рукою»."""


@lru_cache(CACHE_SIZE)
def decline_noun(form: str, lemma: str, case: str, number: str, gender: str) -> str:
    """Return the noun `form` in `case` and `number`, or "" if the paradigm has no such form."""
    parse = _select_parse(form, lemma, NOUN_POS, GRAMMEMES.get(gender))
    return _inflect_parse(parse, case, number) if parse else ""


@lru_cache(CACHE_SIZE)
def inflect_modifier(form: str, lemma: str, case: str, number: str, gender: str, animacy: str) -> str:
    """Return the adjective, participle or determiner `form` in agreement with the noun features, or "".

    An empty `case` selects the short form.
    """
    parse = _select_parse(form, lemma, ADJECTIVE_POS)
    if not parse:
        return ""
    gender = "" if number == "Plur" else gender or "Masc"
    animacy = (animacy or "Inan") if case == "Acc" and gender in ("", "Masc") else ""
    opencorpora_pos = ("PRT" if parse.tag.POS in ("PRTF", "PRTS") else "ADJ") + ("F" if case else "S")
    return _inflect_parse(parse, opencorpora_pos, case, number, gender, animacy)


@lru_cache(CACHE_SIZE)
def conjugate_verb(lemma: str, number: str, gender: str, past: bool) -> str:
    """Return the form of `lemma` that agrees with a third-person subject («идёт», «пошёл», «вступают»), or ""."""
    parse = _select_parse(lemma, lemma, ("INFN",))
    if not parse:
        return ""
    if past:
        return _inflect_parse(parse, "VERB", "past", number, "" if number == "Plur" else gender or "Masc")
    return _inflect_parse(parse, "VERB", "3per", number)


@lru_cache(CACHE_SIZE)
def get_inherent_features(lemma: str) -> tuple[str, str]:
    """Return the gender of the noun `lemma`, and "Plur" if it is a plurale tantum. A missing value is empty."""
    parse = _select_parse(lemma, lemma, NOUN_POS)
    if not parse:
        return "", ""
    number = "Plur" if parse.tag.number == "plur" and "Fixd" not in parse.tag else ""
    return GENDERS.get(parse.tag.gender, ""), number


@lru_cache(CACHE_SIZE)
def restore_spelling(form: str, lemma: str, number: str) -> str:
    """Return `form` with ё restored if `lemma` and `number` determine it: «слезы» is «слёзы» only in the plural."""
    if "е" not in form:
        return form
    analyzer = get_analyzer()
    spellings: list[str] = analyzer.dictionary.words.similar_keys(form, analyzer.char_substitutes)
    if len(spellings) > 1:
        parses = [parse for parse in analyzer.parse(form) if normalize_text(parse.normal_form) == normalize_text(lemma)]
        parses = [parse for parse in parses if parse.normal_form == lemma] or parses
        spellings = list({parse.word for parse in parses if parse.tag.number == GRAMMEMES.get(number)})
    return spellings[0] if len(spellings) == 1 else form


def is_intransitive(lemma: str) -> bool:
    verb_parses = [parse for parse in get_analyzer().parse(lemma) if parse.tag.POS == "INFN"]
    return bool(verb_parses) and all(parse.tag.transitivity == "intr" for parse in verb_parses)


def select_allomorph(word: str, following: str) -> str:
    onset_pattern, allomorph = PREPOSITION_ALLOMORPHS.get(word, ("", word))
    return allomorph if re.match(onset_pattern, following) else word


@lru_cache(CACHE_SIZE)
def _select_parse(form: str, lemma: str, allowed_pos: tuple[str, ...], gender: str | None = None) -> Any:
    def get_sort_key(parse: Any) -> tuple[int | bool, ...]:
        return (
            normalize_text(parse.normal_form) != normalize_text(lemma),
            parse.normal_form != lemma,
            allowed_pos.index(parse.tag.POS),
            bool(gender) and parse.tag.gender != gender,
            form == lemma and parse.tag.case != "nomn",
            not parse.tag.grammemes.isdisjoint(("Name", "Surn", "Abbr")),
        )

    return min(
        (parse for parse in get_analyzer().parse(form) if parse.tag.POS in allowed_pos), key=get_sort_key, default=None
    )


def _inflect_parse(parse: Any, *feature_values: str) -> str:
    required_grammemes = frozenset(GRAMMEMES.get(value, value) for value in feature_values if value)
    if len(parse.methods_stack) > 1 or not isinstance(parse.methods_stack[0][0], DictionaryAnalyzer):
        inflected_parse = parse.inflect(required_grammemes)
        return str(inflected_parse.word) if inflected_parse else ""
    _, word, paradigm, cell_index = parse.methods_stack[0]
    affixes = _find_affixes(paradigm, cell_index, required_grammemes)
    prefix, _, ending = _get_paradigm_cells(paradigm)[cell_index]
    return str(word[len(prefix) : len(word) - len(ending)].join(affixes))


@cache
def _find_affixes(paradigm: int, cell_index: int, required_grammemes: frozenset[str]) -> tuple[str, ...]:
    """Return the prefix and ending of the cell with `required_grammemes` that is most similar to `cell_index`.

    The result is cached per paradigm; pymorphy3 repeats this search for every word.
    """
    source_prefix, source_tag, source_ending = _get_paradigm_cells(paradigm)[cell_index]
    target_grammemes = source_tag.updated_grammemes(required_grammemes) - VARIANT_GRAMMEMES
    # One paradigm contains several superlatives: «высший», «наивысший» and «высочайший».
    suffix = source_ending[:1] if "Supr" in source_tag else ""
    candidates = [
        (
            prefix != source_prefix,
            not ending.startswith(suffix),
            len(target_grammemes ^ tag.grammemes),
            index,
            prefix,
            ending,
        )
        for index, (prefix, tag, ending) in enumerate(_get_paradigm_cells(paradigm))
        if required_grammemes <= tag.grammemes
    ]
    return min(candidates)[-2:] if candidates else ()


@cache
def _get_paradigm_cells(paradigm: int) -> list[tuple[str, Any, str]]:
    return list(get_analyzer().dictionary.build_paradigm_info(paradigm))
