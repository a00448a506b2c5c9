"""Compares the stress marks written in a text with the standard stress."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import astuple, dataclass, fields
from typing import Literal

import numpy as np
import pandas as pd

from slovnik.core.arrays import Ints
from slovnik.core.language import Language
from slovnik.languages.ru.stress.grammar import Grammar
from slovnik.languages.ru.stress.homographs import compute_reading_probabilities
from slovnik.languages.ru.stress.syllables import (
    ACUTE,
    VOWEL_PATTERN,
    add_stress_marks,
    count_syllables,
    find_marked_syllables,
    get_code_points,
    normalize_word,
)
from slovnik.languages.ru.stress.table import load_stress_table
from slovnik.languages.ru.stress.tokens import TextBatch, annotate_tokens, iter_text_batches
from slovnik.languages.ru.stress.words import stress_token

Verdict = Literal["agrees", "also-recorded", "conflict", "unknown"]

MIN_READING_PROBABILITY = 0.01
"""Low, because authors tend to mark a homograph when its reading is the improbable one."""

# An accented Latin vowel is a common substitute for U+0301: «бóльший».
_STRESS_MARKS = ACUTE + "áéóýÁÉÓÝ"
_STRESS_MARK_PATTERN = re.compile(f"[{_STRESS_MARKS}]")
_RUSSIAN_LETTER_PATTERN = re.compile("[а-яёА-ЯЁ]")


@dataclass(frozen=True)
class _ConflictRow:
    text: int
    start: int
    end: int
    word: str
    lemma: str
    pos: str
    norm: str
    verdict: Verdict


def find_stress_conflicts(texts: Sequence[str], language: Language) -> pd.DataFrame:
    """Return a row for each Russian word with a stress mark, in the order of `texts`.

    `text` is the index in `texts`, `start` and `end` are offsets in that text, and `word` is the word as marked. `norm`
    is the word with the standard stress: "" if that is unknown, and «за́мок / замо́к» if the context is ambiguous.
    """
    text_indices = np.array([index for index, text in enumerate(texts) if _STRESS_MARK_PATTERN.search(text)], np.int64)
    marked_texts = [texts[index] for index in text_indices.tolist()]
    text_starts = np.cumsum([0, *map(len, marked_texts)])
    rows = [
        astuple(row)
        for batch in iter_text_batches(marked_texts, language)
        for row in _iter_conflict_rows(batch, text_indices, text_starts)
    ]
    frame = pd.DataFrame(rows, columns=[column.name for column in fields(_ConflictRow)])
    return frame.astype({column.name: np.int64 if column.type is int else str for column in fields(_ConflictRow)})


def _iter_conflict_rows(batch: TextBatch, text_indices: Ints, text_starts: Ints) -> Iterator[_ConflictRow]:
    spellings, form_ids = batch.sentences.spellings, batch.sentences.form
    # An accent that remains after homoglyph normalization belongs to a foreign word: «Jérôme’ом».
    is_russian = np.array(
        [
            bool(_RUSSIAN_LETTER_PATTERN.search(spelling) and not _STRESS_MARK_PATTERN.search(spelling))
            for spelling in spellings
        ],
        bool,
    )
    token_mask = (
        batch.match_characters(np.isin(get_code_points(batch.text), get_code_points(_STRESS_MARKS)))
        & is_russian[form_ids]
    )
    grammar_indices, grammars = annotate_tokens(batch, token_mask)
    for token_index in np.flatnonzero(token_mask):
        start, end = int(batch.start[token_index]), int(batch.end[token_index])
        word, grammar = batch.text[start:end], grammars[grammar_indices[token_index]]
        text_index = np.searchsorted(text_starts, batch.offset + start, "right") - 1
        batch_offset = batch.offset - int(text_starts[text_index])
        norm, verdict = _classify_marked_word(word, spellings[form_ids[token_index]], grammar)
        yield _ConflictRow(
            int(text_indices[text_index]),
            start + batch_offset,
            end + batch_offset,
            word,
            grammar.lemma,
            grammar.pos,
            norm,
            verdict,
        )


def _parse_written_marks(word: str, spelling: str) -> set[int]:
    """Return the indices of the marked syllables of `word`, with -1 for a mark on a consonant."""
    marked_syllables, letter_count = set(), 0
    for character in unicodedata.normalize("NFD", word):
        if character == ACUTE:
            marked_syllables.add(
                count_syllables(spelling[:letter_count]) - 1 if VOWEL_PATTERN.match(spelling, letter_count - 1) else -1
            )
        letter_count += unicodedata.category(character) not in ("Mn", "Cf")
    return marked_syllables


def _collect_marked_syllables(*words: str) -> set[int]:
    return {syllable for word in words for syllable in find_marked_syllables(word)}


def _find_yo_syllables(spelling: str) -> set[int]:
    return {count_syllables(spelling[:index]) for index, letter in enumerate(spelling) if letter in "ёЁ"}


def _classify_marked_word(word: str, spelling: str, grammar: Grammar) -> tuple[str, Verdict]:
    """Return the standard stress of `spelling`, and the verdict on the marks in its written form `word`."""
    marked_syllables = _parse_written_marks(word, spelling)
    stress = stress_token(spelling, grammar)
    norm = "" if stress.status == "unknown" else " / ".join(stress.readings) or stress.marked
    if -1 in marked_syllables:
        return norm, "conflict"
    standard_syllables = _collect_marked_syllables(stress.marked, *stress.readings) | _find_yo_syllables(spelling)
    if marked_syllables <= standard_syllables and stress.readings:
        return add_stress_marks(spelling, marked_syllables), "agrees"
    if marked_syllables <= standard_syllables or count_syllables(spelling) == 1:
        return norm, "agrees"
    if marked_syllables <= standard_syllables | _collect_marked_syllables(*stress.also_recorded):
        return norm, "also-recorded"
    # A mark before the standard one is a secondary stress: во́доснабже́ние.
    if max(marked_syllables) in standard_syllables:
        return norm, "agrees"
    if _is_possible_homograph(spelling, grammar, marked_syllables):
        return add_stress_marks(spelling, marked_syllables), "agrees"
    is_certain = stress.status in ("norm", "doublet", "homograph") or (stress.status == "plain" and "-" not in spelling)
    return norm, "conflict" if is_certain else "unknown"


def _is_possible_homograph(spelling: str, grammar: Grammar, marked_syllables: set[int]) -> bool:
    """Whether `marked_syllables` match a reading of another lemma, or one of at least `MIN_READING_PROBABILITY`."""
    entry = load_stress_table().get_entry(normalize_word(spelling))
    if entry is None or len(entry.readings) == 1:
        return False
    return any(
        probability >= MIN_READING_PROBABILITY
        or {analysis.lemma for analysis in reading.analyses} != {normalize_word(grammar.lemma)}
        for reading, probability in compute_reading_probabilities(spelling, entry.readings, grammar).items()
        if marked_syllables <= {syllable for stress in reading.norm for syllable in stress}
    )
