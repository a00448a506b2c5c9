"""The possible readings of an English spelling: those in the lexicon, or guesses if it lists none."""

import re
from collections.abc import Sequence

import numpy as np

from slovnik.core.arrays import Floats, Mask
from slovnik.core.identity import normalize_text
from slovnik.core.tags import Reading, Tag
from slovnik.languages.en.guessing import PROPER_NOUN_TAG, guess_readings
from slovnik.languages.en.lexicon import (
    MIN_GUESSED_PRIOR,
    PRIOR_BUCKET_COUNT,
    Lexicon,
    get_frequency,
    get_lexicon_key,
    load_lexicon,
)

_MIN_KNOWN_FREQUENCY = 1e-7
_MIN_ESTABLISHED_ZIPF = 2.0
_MAX_SYMBOL_LENGTH, _MAX_ACRONYM_LENGTH = 2, 5
_MIN_LOWERCASE_NAME_BUCKET = 6
"""A lowercase spelling keeps a name's reading from this prior bucket, which is half of the form's occurrences."""
_PLURAL_ACRONYM_PATTERN = re.compile(r"[a-z]{0,2}[A-Z][A-Z\d]+s")
_PLURAL_NOUN_TAG, _PLURAL_PROPER_NOUN_TAG = Tag("NOUN", "Number=Plur"), Tag("PROPN", "Number=Plur")


def is_known_word(word: str) -> bool:
    key = get_lexicon_key(word)
    return key in load_lexicon().packed_readings or get_frequency(key) > _MIN_KNOWN_FREQUENCY


def is_established_word(word: str) -> bool:
    from wordfreq import zipf_frequency

    return zipf_frequency(word, "en") >= _MIN_ESTABLISHED_ZIPF


def is_guessed_lemma(spelling: str, reading: Reading) -> bool:
    lemma, _, prior = reading
    return prior >= MIN_GUESSED_PRIOR and normalize_text(lemma) == normalize_text(spelling)


def match_dictionary_lemmas(lemmas: Sequence[str], reference_shares: Floats) -> Mask:
    return np.fromiter(map(load_lexicon().has_lemma, map(get_lexicon_key, lemmas)), bool, len(lemmas))


def get_readings(spelling: str) -> list[Reading]:
    """Return the candidate readings of `spelling` for the tagger; never empty."""
    return get_lexicon_readings(load_lexicon(), spelling)


def get_lexicon_readings(lexicon: Lexicon, spelling: str) -> list[Reading]:
    if _PLURAL_ACRONYM_PATTERN.fullmatch(spelling):
        return [(spelling[:-1], tag, MIN_GUESSED_PRIOR) for tag in (_PLURAL_NOUN_TAG, _PLURAL_PROPER_NOUN_TAG)]
    word = get_lexicon_key(spelling)
    readings = lexicon.look_up_word(word)
    if spelling[0].isupper() and len(word.rstrip(".")) <= _MAX_SYMBOL_LENGTH:
        # «Na» and «U» are symbols, not the informal «to» and «you».
        readings = [reading for reading in readings if "Abbr" not in reading[1].features or reading[1].pos == "PROPN"]
    if not readings:
        readings = guess_readings(lexicon, word)
        if spelling.isupper() and len(word) <= _MAX_ACRONYM_LENGTH:
            readings = [reading for reading in readings if reading[0] == word] or readings
    elif spelling.islower():
        readings = _select_lowercase_readings(lexicon, word, readings)
    elif spelling[0].isupper() and len(spelling) > 1:
        readings += _derive_name_readings(word, readings)
    if spelling == word:
        return [
            (lemma.capitalize() if tag.pos == "PROPN" and lemma.islower() else lemma, tag, prior)
            for lemma, tag, prior in readings
        ]
    return [(_restore_lemma_case(spelling, lemma, tag.pos), tag, prior) for lemma, tag, prior in readings]


def _select_lowercase_readings(lexicon: Lexicon, word: str, readings: list[Reading]) -> list[Reading]:
    """Drop the improbable names and acronyms from `readings`. If `word` is listed only as these, add guesses."""
    common_readings = [
        (lemma, tag, prior)
        for lemma, tag, prior in readings
        if tag.pos != "PROPN" and not (tag.pos == "NOUN" and lemma.isupper())
    ]
    if len(common_readings) == len(readings):
        return readings
    if not common_readings:
        guesses = guess_readings(lexicon, word)
        return readings + [(lemma, tag, prior) for lemma, tag, prior in guesses if lemma == word and tag.pos != "PROPN"]
    return [
        reading
        for reading in readings
        if reading in common_readings or reading[2] % PRIOR_BUCKET_COUNT >= _MIN_LOWERCASE_NAME_BUCKET
    ]


def _derive_name_readings(word: str, readings: list[Reading]) -> list[Reading]:
    """Return the readings that any capitalized `word` has as part of a name, unless `readings` has a name."""
    if any(tag.pos == "PROPN" for _, tag, _ in readings):
        return []
    singulars = [lemma for lemma, tag, _ in readings if tag[:2] == _PLURAL_NOUN_TAG[:2]]
    return [
        (word, PROPER_NOUN_TAG, MIN_GUESSED_PRIOR),
        *((lemma, _PLURAL_PROPER_NOUN_TAG, MIN_GUESSED_PRIOR) for lemma in singulars[:1]),
    ]


def _restore_lemma_case(spelling: str, lemma: str, pos: str) -> str:
    """Return `lemma` with the capitalization of `spelling` if it is a proper noun or an abbreviation."""
    if pos in ("PUNCT", "SYM"):
        return spelling
    if not spelling.lower().startswith(lemma.lower()):
        return lemma[:1].upper() + lemma[1:] if pos == "PROPN" else lemma
    surface_prefix = spelling[: len(lemma)]
    if pos == "PROPN":
        if surface_prefix.isupper() and len(surface_prefix) > 5:
            return surface_prefix.title() if lemma.islower() else lemma
        return surface_prefix.capitalize() if surface_prefix.islower() else surface_prefix
    has_inner_capital = 1 < len(surface_prefix) < 6 and not surface_prefix[1:].islower()
    return surface_prefix if pos == "NOUN" and has_inner_capital and get_frequency(lemma.lower()) < 1e-5 else lemma
