"""Estimation of the prior probability of each reading of a homograph."""

from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache
from itertools import islice

from wordfreq import get_frequency_dict

from slovnik.languages.ru.lexicon import get_analyzer
from slovnik.languages.ru.stress.grammar import parse_feature_values
from slovnik.languages.ru.stress.syllables import Syllables, normalize_word
from slovnik.languages.ru.stress.table import Reading

SMOOTHING = 0.3
VOTE_PSEUDOCOUNT = 3
"""A vote on a word out of context counts as this many occurrences in context."""
FREQUENCY_PSEUDOCOUNT = 20
MAX_WORD_RANK = 150_000
MIN_LEXEME_FREQUENCY = 1e-7
NAME_TAGS = {"Name", "Surn", "Patr", "Geox"}

Lexeme = tuple[str, str]
"""A lemma and its word class, because the verb стать is frequent and the noun is not."""


@cache
def _compute_lexeme_frequencies() -> dict[Lexeme, float]:
    frequencies: dict[Lexeme, float] = defaultdict(float)
    for word, frequency in islice(get_frequency_dict("ru").items(), MAX_WORD_RANK):
        parse = get_analyzer().parse(word)[0]
        word_class = "Verb" if parse.tag.aspect else "Name" if parse.tag.grammemes & NAME_TAGS else ""
        frequencies[normalize_word(parse.normal_form), word_class] += frequency
    return frequencies


def _get_lexemes(reading: Reading) -> set[Lexeme]:
    return {
        (analysis.lemma, "".join(parse_feature_values(analysis.features).get("Class", set()) & {"Verb", "Name"}))
        for analysis in reading.analyses
    }


def assign_shares(
    readings: list[Reading], usage_counts: Counter[Syllables], votes: dict[Syllables, float]
) -> list[Reading]:
    """Return `readings` with `share` estimated from `usage_counts`, `votes` and the frequencies of their lexemes."""
    if len(readings) == 1:
        return [replace(readings[0], analyses=())]
    lexeme_sets = [_get_lexemes(reading) for reading in readings]
    reading_frequencies = [
        MIN_LEXEME_FREQUENCY + max(_compute_lexeme_frequencies().get(lexeme, 0) for lexeme in lexemes)
        for lexemes in lexeme_sets
    ]
    # Use lexeme frequencies only if `usage_counts` is empty and no lexeme has two of the readings: си́лу, силу́.
    weight = (
        0
        if usage_counts.total() or sum(map(len, lexeme_sets)) > len(set().union(*lexeme_sets))
        else FREQUENCY_PSEUDOCOUNT
    )
    counts = [
        SMOOTHING
        + weight * frequency / sum(reading_frequencies)
        + sum(usage_counts[stress] + VOTE_PSEUDOCOUNT * votes.get(stress, 0) for stress in reading.norm)
        for reading, frequency in zip(readings, reading_frequencies, strict=True)
    ]
    return [
        replace(reading, share=round(count / sum(counts), 3)) for reading, count in zip(readings, counts, strict=True)
    ]
