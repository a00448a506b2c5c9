"""Readings of English spellings that the lexicon does not list, from their characters, prefixes and endings."""

import re
from functools import cache

from slovnik.core.tags import Reading, Tag, parse_tag
from slovnik.languages.en.lexicon import MIN_GUESSED_PRIOR, PRIOR_BUCKET_COUNT, Lexicon, get_frequency
from slovnik.languages.en.resources import load_morphology_rules

PROPER_NOUN_TAG = Tag("PROPN", "Number=Sing")
_OPEN_CLASSES = ("NOUN", "VERB", "ADJ", "ADV")
_MIN_ENDING_PRIOR = MIN_GUESSED_PRIOR + 1 + PRIOR_BUCKET_COUNT
"""A reading from a prefix and a listed word has a prior below this; a reading from an ending has at least this."""
_MIN_INFORMATIVE_FREQUENCY = 5e-8
_NUMBER_PATTERN = re.compile(r"[-+−]?[.,]?\d[\d.,:/–-]*")
_ORDINAL_PATTERN = re.compile(r"\d+(st|nd|rd|th)")
_URL_OR_EMAIL_PATTERN = re.compile(r"://|^www\.|\w@\w|\.(com|org|net|edu|gov)\b")
_PUNCTUATION_PATTERN = re.compile(r"[-.,:;!?…()\[\]{}«»„“”‘’\"'`‐‑‒–—―*•·_|]+")

_Substitutions = list[tuple[re.Pattern[str], str]]


def guess_readings(lexicon: Lexicon, word: str) -> list[Reading]:
    """Return the readings of the lexicon key `word`, with lowercase lemmas; never empty."""
    if tags := _get_nonword_tags(word):
        return [(word, tag, MIN_GUESSED_PRIOR) for tag in tags]
    readings = {tag[:2]: (lemma, tag, prior) for lemma, tag, prior in reversed(_analyze_prefixed_word(lexicon, word))}
    for ending_pattern, tags, substitutions in _compile_ending_rules():
        if ending_pattern.search(word):
            lemma = _select_stem(lexicon, word, tags[0], substitutions) or word
            if word == lemma + "s" and _is_unattested_stem(lexicon, word, lemma):
                continue
            prior = _MIN_ENDING_PRIOR + _compute_attested_form_mask(word, lemma)
            for tag in tags:
                # The final «s» of a name is no ending unless the rest is a word: «Keynes», but «Romanovs».
                if tag.pos != "PROPN" or lemma == word or lexicon.has_lemma(lemma):
                    readings.setdefault(tag[:2], (lemma, tag, prior))
    return list(readings.values())


def add_s_suffix(lemma: str) -> str:
    if re.search("[^aeiou]y$", lemma):
        return f"{lemma[:-1]}ies"
    return lemma + ("es" if re.search("([sxz]|[cs]h|[^o]o)$", lemma) else "s")


def _get_nonword_tags(word: str) -> list[Tag]:
    """Return the tags of punctuation, a symbol, a number or an address, or [] if `word` is none of these."""
    if word.isalpha():
        return []
    if _PUNCTUATION_PATTERN.fullmatch(word):
        return [Tag("PUNCT", "")]
    if not any(character.isalnum() for character in word):
        return [Tag("SYM", ""), Tag("PUNCT", "")]
    if _NUMBER_PATTERN.fullmatch(word):
        return [Tag("NUM", "NumType=Card")]
    if _ORDINAL_PATTERN.fullmatch(word):
        return [Tag("ADJ", "Degree=Pos|NumType=Ord"), Tag("NOUN", "Number=Sing")]
    return [PROPER_NOUN_TAG] if _URL_OR_EMAIL_PATTERN.search(word) else []


def _analyze_prefixed_word(lexicon: Lexicon, word: str) -> list[Reading]:
    """Return the readings of the longest listed word that follows a prefix or the last hyphen in `word`."""
    prefixes = _load_prefixes()
    base_starts = (
        [word.rindex("-") + 1] if "-" in word else [end for end in range(2, len(word) - 3) if word[:end] in prefixes]
    )
    for start in base_starts:
        if readings := [
            (word[:start] + lemma.lower(), tag, MIN_GUESSED_PRIOR + 1 + prior % PRIOR_BUCKET_COUNT)
            for lemma, tag, prior in lexicon.look_up_word(word[start:])
            if tag.pos in _OPEN_CLASSES
        ]:
            return readings
    return []


def _select_stem(lexicon: Lexicon, word: str, tag: Tag, substitutions: _Substitutions) -> str:
    """Return the first candidate stem of `word`, unless another is a listed lemma or over 20 times as frequent."""
    stems = [pattern.sub(replacement, word) for pattern, replacement in substitutions if pattern.search(word)] or [word]
    if len(stems) == 1:
        return stems[0]

    def score_stem(stem: str) -> float:
        frequency = get_frequency(stem)
        if tag.pos == "VERB" and not word.endswith("s"):
            frequency = min(frequency, 20 * get_frequency(add_s_suffix(stem)) + frequency / 1000)
        return (frequency + 1e-7 * lexicon.has_lemma(stem)) * (20 if stem == stems[0] else 1)

    return max(stems, key=score_stem)


def _is_unattested_stem(lexicon: Lexicon, word: str, stem: str) -> bool:
    """Return whether general text has `word` often enough that it would also have `stem`, as with «deferens»."""
    return get_frequency(word) > _MIN_INFORMATIVE_FREQUENCY and not get_frequency(stem) and not lexicon.has_lemma(stem)


def _compute_attested_form_mask(word: str, lemma: str) -> int:
    """Return one bit per derived form of `lemma` that wordfreq attests. The mask predicts the part of speech."""
    min_frequency = max(get_frequency(word) / 100, 1e-9)
    stem = lemma.removesuffix("e")
    derived_forms = (lemma, add_s_suffix(lemma), stem + "ing", stem + "ed", lemma + "ly")
    return sum((get_frequency(form) > min_frequency) << bit_index for bit_index, form in enumerate(derived_forms))


@cache
def _load_prefixes() -> frozenset[str]:
    return frozenset(load_morphology_rules().prefixes.split())


@cache
def _compile_ending_rules() -> list[tuple[re.Pattern[str], list[Tag], _Substitutions]]:
    return [
        (
            re.compile(rule.ending),
            [parse_tag(tag) for tag in rule.tags],
            [(re.compile(pattern), replacement) for pattern, replacement in rule.stems],
        )
        for rule in load_morphology_rules().inflections
    ]
