"""Detects text that is not in the corpus language, by alphabet, distinctive letters and function words."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from slovnik.core.arrays import Ints, Mask
from slovnik.core.language import Language
from slovnik.core.sentences import Sentences

# Token classes. A name or acronym in another script is weak evidence, because native texts contain many.
_NON_WORD, _NEUTRAL, _NATIVE, _RELATED_LANGUAGE, _OTHER_SCRIPT_NAME, _OTHER_SCRIPT = range(6)
_CLASS_COUNT = 6

_WORD_PATTERN = re.compile(r"[^\W\d_]+")
_MAX_SAMPLE_WORDS = 60


@dataclass(frozen=True)
class _DetectionPatterns:
    alphabet: re.Pattern[str]
    native: re.Pattern[str]
    foreign: re.Pattern[str]
    native_words: frozenset[str]
    foreign_words: frozenset[str]
    unambiguous_native: re.Pattern[str]


def is_foreign(text: str, language: Language) -> bool:
    """Return whether the paragraph `text` is not in `language`. Isolated terms in another script do not count."""
    if not language.has_annotator or _compile_detection_patterns(language).unambiguous_native.match(text):
        return False
    words = text.split()
    class_counts = [0] * _CLASS_COUNT
    for word in words[:: len(words) // _MAX_SAMPLE_WORDS + 1]:
        class_counts[_classify_token(word, language)] += 1
    return bool(_has_foreign_majority(*class_counts))


def find_foreign_sentences(sentences: Sentences, language: Language) -> Mask:
    """Return a mask of the sentences that are not in `language`.

    Only sentences with a letter outside the alphabet or with one of `foreign_words` are classified.
    """
    rules, sentence_count = language.resources.splitting, len(sentences.texts)
    if not language.has_annotator:
        return np.zeros(sentence_count, bool)
    spellings = pc.utf8_lower(pa.array(sentences.spellings, pa.string()))
    is_foreign_spelling = pc.or_(
        pc.match_substring_regex(spellings, rf"[^\P{{L}}{rules.alphabet}]"),
        pc.is_in(spellings, pa.array(rules.foreign_words.split())),
    ).to_numpy(zero_copy_only=False)
    sentence_indices = np.repeat(np.arange(sentence_count), np.diff(sentences.bounds))
    candidate_mask = (np.bincount(sentence_indices[is_foreign_spelling[sentences.form]], minlength=sentence_count) > 0)[
        sentence_indices
    ]
    form_ids, inverse_indices = np.unique(sentences.form[candidate_mask], return_inverse=True)
    token_classes = np.array(
        [_classify_token(sentences.spellings[form_id], language) for form_id in form_ids.tolist()], np.int64
    )
    bin_indices = sentence_indices[candidate_mask] * _CLASS_COUNT + token_classes[inverse_indices]
    return np.asarray(
        _has_foreign_majority(
            *np.bincount(bin_indices, minlength=sentence_count * _CLASS_COUNT).reshape(sentence_count, _CLASS_COUNT).T
        ),
        bool,
    )


def _has_foreign_majority(
    _: int | Ints,
    neutral_count: int | Ints,
    native_count: int | Ints,
    related_count: int | Ints,
    other_script_name_count: int | Ints,
    other_script_count: int | Ints,
) -> bool | Mask:
    """Apply the thresholds to the count of each token class: scalars for one text, or arrays for several."""
    same_script_count = neutral_count + native_count + related_count
    is_only_other_script = (same_script_count == 0) & (2 * other_script_count + other_script_name_count >= 3)
    is_mostly_other_script = (other_script_count >= 3) & (other_script_count > 2 * same_script_count)
    is_related_language = (
        (related_count >= 2) & (related_count > 2 * native_count) & (related_count * 10 >= same_script_count)
    )
    return is_only_other_script | is_mostly_other_script | is_related_language


@lru_cache(maxsize=1 << 16)
def _classify_token(token: str, language: Language) -> int:
    match = _WORD_PATTERN.search(token)
    if not match:
        return _NON_WORD
    patterns, word = _compile_detection_patterns(language), match[0]
    lowercase_word = word.lower()
    if lowercase_word in patterns.native_words or patterns.native.search(lowercase_word):
        return _NATIVE
    is_latin_name = not word.islower() and word[0] < "Ѐ"
    if (lowercase_word in patterns.foreign_words or patterns.foreign.search(lowercase_word)) and not is_latin_name:
        return _RELATED_LANGUAGE
    if patterns.alphabet.search(token):
        return _NEUTRAL
    return _OTHER_SCRIPT if not word[0].isupper() else _OTHER_SCRIPT_NAME


@cache
def _compile_detection_patterns(language: Language) -> _DetectionPatterns:
    rules = language.resources.splitting
    return _DetectionPatterns(
        alphabet=re.compile(f"[{rules.alphabet}]", re.IGNORECASE),
        native=re.compile(rules.native_spelling),
        foreign=re.compile(rules.foreign_spelling),
        native_words=frozenset(rules.native_words.split()),
        foreign_words=frozenset(rules.foreign_words.split()),
        unambiguous_native=re.compile(rules.plainly_native),
    )
