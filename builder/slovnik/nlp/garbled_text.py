"""Detects text that was decoded with the wrong encoding, by looking up its words in the language's lexicon."""

import re
from functools import cache, lru_cache
from itertools import islice

from slovnik.core.language import Language
from slovnik.core.normalization import normalize_spelling
from slovnik.nlp.language_detection import is_foreign

_MAX_SAMPLE_WORDS = 2000
# Misdecoded text has about 95% non-words. Dialect, old spelling and technical text stay well below this ratio.
_MAX_NON_WORD_RATIO = 0.75
_MAX_CORRUPT_WORD_RATIO = 0.03

_WORD = re.compile(r"[^\W\d_]{3,}")
# Symbols that one single-byte encoding has at the positions of another's letters.
_STRAY_SYMBOLS = "\u2500-\u25a0€†‡‰¤¦¬ƒ"


def is_mostly_non_words(text: str, language: Language, min_word_count: int) -> bool:
    """Return whether `text` has at least `min_word_count` words and few of them are in the lexicon.

    An ASCII word is the same in every encoding, so it never counts as a non-word. In a language with another script,
    it does not count at all, unless such words are most of `text`.
    """
    if text.isascii():
        return False
    words = _WORD.findall(text)
    non_ascii_words = [word for word in words if not word.isascii()]
    if language.script != "Latin" and 4 * len(non_ascii_words) > len(words):
        words = non_ascii_words
    words = words[:: len(words) // _MAX_SAMPLE_WORDS + 1]
    if len(words) < min_word_count:
        return False
    min_valid_count = max(1, round((1 - _MAX_NON_WORD_RATIO) * len(words)))
    valid_words = (word for word in words if word.isascii() or _is_known_word(word, language))
    return len(list(islice(valid_words, min_valid_count))) < min_valid_count


def is_foreign_not_garbled(text: str, language: Language, is_legacy: bool) -> bool:
    """Return whether `text` is in another language. Garbled text has foreign letters too, so it is ruled out first.

    It mixes letter case within words or, if `is_legacy` (a single-byte encoding), spells non-words in the alphabet.
    """
    if not is_foreign(text, language):
        return False
    words = _WORD.findall(text)
    if 2 * sum(_has_mixed_case(word[1:]) for word in words) > len(words):
        return False
    alphabet = re.compile(f"[{language.resources.splitting.alphabet}]", re.IGNORECASE)
    has_same_script = 2 * sum(bool(alphabet.match(word)) for word in words) > len(words)
    return not (is_legacy and has_same_script and is_mostly_non_words(text, language, 1))


def has_corrupt_words(text: str, language: Language) -> bool:
    """Return whether many words of `text` have one wrong character, as when two encodings share most letters."""
    tokens = text.split()
    corrupt_count = sum(_is_corrupt_word(token, language) for token in tokens if not token.isascii())
    return corrupt_count > _MAX_CORRUPT_WORD_RATIO * len(tokens)


def _has_mixed_case(letters: str) -> bool:
    return letters not in (letters.lower(), letters.upper())


def _is_corrupt_word(token: str, language: Language) -> bool:
    if _compile_stray_character_pattern(language).search(token):
        return True
    if token[1:].islower() or token.isupper() or not (word_match := _WORD.search(token)):
        return False
    word = word_match[0]
    has_inner_capital = any(
        word[index].isupper() and not word[index].isascii() and word[index - 1].islower()
        for index in range(2, len(word))
        if word[index - 2].islower()
    )
    return has_inner_capital and _is_known_word(word, language)


@cache
def _compile_stray_character_pattern(language: Language) -> re.Pattern[str]:
    """Match a letter of the alphabet next to a stray symbol, or to a Cyrillic letter outside the alphabet."""
    letter = f"[{language.resources.splitting.alphabet}]"
    stray_character = f"(?!{letter})[{_STRAY_SYMBOLS}\u0400-\u04ff]"
    return re.compile(f"{letter}{stray_character}|{stray_character}{letter}", re.IGNORECASE)


@lru_cache(maxsize=1 << 16)
def _is_known_word(word: str, language: Language) -> bool:
    return language.morphology.is_known_word(normalize_spelling(word, language).lower())
