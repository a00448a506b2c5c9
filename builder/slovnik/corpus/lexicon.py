"""Queries on the lexicon of a language that exclude the readings which its morphology only predicts."""

from functools import lru_cache

from slovnik.core.language import Language
from slovnik.core.tags import Tag
from slovnik.runtime.memory import register_cache

CACHE_SIZE = 1 << 16


@register_cache
@lru_cache(CACHE_SIZE)
def get_lexicon_readings(spelling: str, language: Language) -> tuple[tuple[str, Tag], ...]:
    """Return the lemmas and tags that the lexicon lists for `spelling`; none for an out-of-vocabulary word."""
    morphology = language.morphology
    if not morphology.is_known_word(spelling.lower()):
        return ()
    readings = morphology.get_readings(spelling)
    return tuple(reading[:2] for reading in readings if not morphology.is_guessed_lemma(spelling, reading))


def is_lexicon_lemma(lemma: str, pos: str, language: Language) -> bool:
    """Whether the lexicon lists `lemma`, ignoring case, as a lemma with the part of speech `pos`."""
    readings = get_lexicon_readings(lemma, language)
    return any(other.lower() == lemma.lower() and tag.pos == pos for other, tag in readings)
