"""Finds token boundaries by character class over a whole batch, then overrides them with special-case patterns."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache

import numpy as np
import pyarrow as pa

from slovnik.core import limits
from slovnik.core.arrays import Ints, Mask
from slovnik.core.language import Language
from slovnik.core.normalization import normalize_spelling

SPACE, SYMBOL, TERMINATOR, HYPHEN, INFIX, SUFFIX_SYMBOL, DIGIT, LOWER, UPPER = range(9)
"""Character classes. `INFIX` may occur inside a token, `SUFFIX_SYMBOL` also at its end; `DIGIT` and up form words."""

_MAX_SPECIAL_TOKEN_LENGTH = 2000


@dataclass(frozen=True)
class Tokens:
    """The tokens of a batch of paragraphs. Offsets refer to `text`, in which newlines separate the paragraphs."""

    text: str
    start: Ints
    end: Ints
    paragraph: Ints
    first_code_point: Ints
    """The code point of each token's first character."""
    character_class: Ints
    """The class of that character."""
    spellings: list[str]
    form: Ints


def tokenize_paragraphs(paragraphs: list[str], language: Language) -> Tokens:
    text = "\n" + "\n".join(paragraphs) + "\n\n"
    code_points = np.frombuffer(text.encode("utf-32-le", "replace"), np.uint32)
    character_classes = _build_character_class_table().take(code_points, mode="clip")
    boundary_mask = _compute_boundary_mask(character_classes, language)
    _merge_special_tokens(text, character_classes, boundary_mask, language)
    if fused_pattern := language.resources.splitting.fused:
        boundary_mask[[match.end() for match in re.finditer(fused_pattern, text)]] = True
    boundaries: Ints = np.flatnonzero(boundary_mask)
    if np.diff(boundaries).max(initial=0) > limits.MAX_SENTENCE_CHARACTERS:
        boundaries = _split_long_tokens(boundaries)
    is_token = character_classes[boundaries[:-1]] != SPACE
    token_starts, token_ends = boundaries[:-1][is_token], boundaries[1:][is_token]
    paragraph_ends = np.cumsum([len(paragraph) + 1 for paragraph in paragraphs], dtype=np.int64)
    token_counts = np.diff(np.searchsorted(token_starts, paragraph_ends), prepend=0)
    raw_spellings, form_ids = _deduplicate_tokens(code_points[character_classes != SPACE], token_ends - token_starts)
    return Tokens(
        text=text,
        start=token_starts,
        end=token_ends,
        paragraph=np.repeat(np.arange(len(paragraphs), dtype=np.int32), token_counts),
        first_code_point=code_points[token_starts],
        character_class=character_classes[token_starts],
        spellings=[normalize_spelling(spelling, language) for spelling in raw_spellings],
        form=form_ids,
    )


@cache
def _build_character_class_table() -> Ints:
    """Return the character class of each code point in the Basic Multilingual Plane."""
    class_by_category = {
        "Lu": UPPER,
        "Lt": UPPER,
        "Ll": LOWER,
        "Lo": LOWER,
        "Lm": LOWER,
        "Mn": LOWER,
        "Mc": LOWER,
        "Nd": DIGIT,
    }
    character_classes = np.array(
        [class_by_category.get(unicodedata.category(chr(code_point)), SYMBOL) for code_point in range(0x10000)],
        np.uint8,
    )
    whitespace = "".join(character for character in map(chr, range(0x3001)) if character.isspace())
    for character_class, characters in (
        (SPACE, whitespace),
        (TERMINATOR, ".!?…"),
        (HYPHEN, "-"),
        (INFIX, ",:/'’´@&_"),
        (SUFFIX_SYMBOL, "+#"),
    ):
        character_classes[[ord(character) for character in characters]] = character_class
    return character_classes


def _compute_boundary_mask(character_classes: Ints, language: Language) -> Mask:
    """Return a mask of the characters that start a token or whitespace.

    Runs of alphanumeric characters, of terminators and of hyphens are not split.
    """
    is_word_character = character_classes >= DIGIT
    if language.resources.splitting.hyphen_joins:
        hyphen_indices = np.flatnonzero(character_classes == HYPHEN)
        is_word_internal = is_word_character[hyphen_indices - 1] & is_word_character[hyphen_indices + 1]
        is_numeric_range = (character_classes[hyphen_indices - 1] == DIGIT) & (
            character_classes[hyphen_indices + 1] == DIGIT
        )
        is_word_character[hyphen_indices[is_word_internal & ~is_numeric_range]] = True
    continues_run = (character_classes[1:] == character_classes[:-1]) & (
        (character_classes[1:] == TERMINATOR) | (character_classes[1:] == HYPHEN)
    )
    return np.concatenate([[True], ~((is_word_character[1:] & is_word_character[:-1]) | continues_run)])


@cache
def _compile_special_token_pattern(language: Language) -> re.Pattern[str]:
    """Match URLs, email addresses, mentions, dotted acronyms, identifiers and the `tokens` in `splitting.yml`."""
    common_patterns = [
        r"(?:(?:https?|ftp)://|www\.)[^\s<>«»\"]*[\w/]",
        r"(?<![\w.+-])[\w.+-]{1,64}@\w[\w.-]*\w",
        r"(?<!\S)[@#][^\W\d]\w+",
        r"\b(?:[A-Za-z]\.){2,}(?!\w)",
        r"\b[^\W_]+(?:_+[^\W_]+)+",
    ]
    return re.compile("|".join([*common_patterns, *language.resources.splitting.tokens]))


def _merge_special_tokens(text: str, character_classes: Ints, boundary_mask: Mask, language: Language) -> None:
    """Update `boundary_mask` in place so that each match of a special-case pattern is one token.

    Searches only the whitespace-delimited chunks that have internal punctuation or a `SUFFIX_SYMBOL`.
    """
    punctuation_indices = np.flatnonzero(
        (character_classes >= TERMINATOR) & (character_classes <= SUFFIX_SYMBOL) & boundary_mask
    )
    next_classes = character_classes[punctuation_indices + 1]
    candidate_indices = punctuation_indices[
        (next_classes >= HYPHEN) | (character_classes[punctuation_indices] == SUFFIX_SYMBOL)
    ]
    space_indices = np.flatnonzero(character_classes == SPACE)
    chunk_indices = np.unique(np.searchsorted(space_indices, candidate_indices))
    find_matches = _compile_special_token_pattern(language).finditer
    for chunk_start, chunk_end in zip(
        (space_indices[chunk_indices - 1] + 1).tolist(), space_indices[chunk_indices].tolist(), strict=True
    ):
        for match in find_matches(text, chunk_start, min(chunk_end, chunk_start + _MAX_SPECIAL_TOKEN_LENGTH)):
            start, end = match.span()
            boundary_mask[start:end] = False
            boundary_mask[start] = boundary_mask[end] = True


def _split_long_tokens(boundaries: Ints) -> Ints:
    long_token_indices = np.flatnonzero(np.diff(boundaries) > limits.MAX_SENTENCE_CHARACTERS)
    extra_boundaries = [
        np.arange(boundaries[index], boundaries[index + 1], limits.MAX_SENTENCE_CHARACTERS)
        for index in long_token_indices
    ]
    return np.unique(np.concatenate([boundaries, *extra_boundaries]))


def _deduplicate_tokens(code_points: Ints, lengths: Ints) -> tuple[list[str], Ints]:
    """Return the distinct tokens concatenated in `code_points`, and each token's index in that list."""
    if not len(lengths):
        return [], np.zeros(0, np.int32)
    byte_offsets = np.concatenate([[0], np.cumsum(lengths * code_points.itemsize)])
    buffers = [None, pa.py_buffer(byte_offsets), pa.py_buffer(code_points)]
    encoded = pa.Array.from_buffers(pa.large_binary(), len(lengths), buffers).dictionary_encode()
    _, distinct_offsets, distinct_code_points = encoded.dictionary.buffers()
    token_ends = np.frombuffer(distinct_offsets, np.int64, len(encoded.dictionary) + 1)[1:] // code_points.itemsize
    space_separated = np.insert(
        np.frombuffer(distinct_code_points, np.uint32, token_ends[-1]), token_ends[:-1], ord(" ")
    )
    return space_separated.tobytes().decode("utf-32-le").split(" "), np.frombuffer(
        encoded.indices.buffers()[1], np.int32, len(lengths)
    )
