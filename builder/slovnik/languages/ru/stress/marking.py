"""Inserts stress marks into running text and preserves every other character."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from slovnik.core.arrays import Ints
from slovnik.core.language import Language, Stress
from slovnik.languages.ru.stress.syllables import ACUTE, GRAVE, find_marked_syllables, get_code_points
from slovnik.languages.ru.stress.tokens import TextBatch, annotate_tokens, iter_text_batches
from slovnik.languages.ru.stress.words import is_grammar_dependent, stress_token

_URL_OR_EMAIL_PATTERN = re.compile(r"://|^www\.|@")


def mark_texts(texts: Sequence[str], language: Language) -> list[str]:
    """Return `texts` with U+0301 after each stressed vowel. Already marked and ambiguous words are unchanged."""
    marked_batches = []
    global_offsets: list[Ints] = [np.zeros(0, np.int64)]
    for batch in iter_text_batches(texts, language):
        batch_offsets = _compute_insertion_offsets(batch)
        code_points = np.insert(get_code_points(batch.text), batch_offsets, ord(ACUTE))
        marked_batches.append(code_points.tobytes().decode("utf-32-le", "surrogatepass"))
        global_offsets.append(batch_offsets + batch.offset)
    bounds = np.cumsum([0, *map(len, texts)])
    bounds += np.searchsorted(np.concatenate(global_offsets), bounds, "right")
    marked_text = "".join(marked_batches)
    return [marked_text[start:end] for start, end in pairwise(bounds.tolist())]


def _compute_insertion_offsets(batch: TextBatch) -> Ints:
    """Return the sorted offsets in `batch.text` at which to insert a stress mark."""
    spellings, form_ids = batch.sentences.spellings, batch.sentences.form
    needs_grammar = np.array([is_grammar_dependent(spelling) for spelling in spellings], bool)[form_ids]
    grammar_indices, grammars = annotate_tokens(batch, needs_grammar)
    distinct_keys, stress_indices = np.unique(grammar_indices * len(spellings) + form_ids, return_inverse=True)
    stresses = [
        Stress("", "plain")
        if _URL_OR_EMAIL_PATTERN.search(spellings[form_id])
        else stress_token(spellings[form_id], grammars[grammar_index])
        for grammar_index, form_id in (divmod(key, len(spellings)) for key in distinct_keys.tolist())
    ]
    offsets_by_stress = [_get_mark_offsets(stress.marked) for stress in stresses]
    uncertain_syllables = np.array([_get_uncertain_syllable(stress) for stress in stresses], np.int64)[stress_indices]
    contradicts_meter = (uncertain_syllables >= 0) & ((uncertain_syllables + batch.beats.phase) % batch.beats.foot != 0)
    code_points = get_code_points(batch.text)
    is_cyrillic = (
        ((code_points >= ord("А")) & (code_points <= ord("я"))) | (code_points == ord("ё")) | (code_points == ord("Ё"))
    )
    needs_offset_mapping = batch.match_characters(~is_cyrillic & (code_points > 127))

    marks_per_stress = np.array([len(word_offsets) for word_offsets in offsets_by_stress], np.int64)
    marks_per_token = np.where(needs_offset_mapping | contradicts_meter, 0, marks_per_stress[stress_indices])
    mark_indices = np.arange(marks_per_token.sum()) - np.repeat(
        np.cumsum(marks_per_token) - marks_per_token, marks_per_token
    )
    flat_offsets = np.array([offset for word_offsets in offsets_by_stress for offset in word_offsets], np.int64)
    direct_offsets = (
        np.repeat(batch.start, marks_per_token)
        + flat_offsets[
            np.repeat((np.cumsum(marks_per_stress) - marks_per_stress)[stress_indices], marks_per_token) + mark_indices
        ]
    )
    mapped_offsets = []
    for token_index in np.flatnonzero(
        (needs_offset_mapping | contradicts_meter) & (marks_per_stress[stress_indices] > 0)
    ):
        stress, start = stresses[stress_indices[token_index]], batch.start[token_index]
        foot, phase = batch.beats.foot[token_index], batch.beats.phase[token_index]
        marked_word = _select_metrical_variant(stress, foot, phase) if contradicts_meter[token_index] else stress.marked
        token_offsets = _map_offsets_to_token(
            batch.text[start : batch.end[token_index]], _get_mark_offsets(marked_word)
        )
        mapped_offsets += [start + offset for offset in token_offsets]
    return np.sort(np.concatenate([direct_offsets, np.array(mapped_offsets, np.int64)]))


def _select_metrical_variant(stress: Stress, foot: int, phase: int) -> str:
    """Return the first recorded variant of `stress` that falls on a strong syllable, or ""."""
    for variant in stress.also_recorded:
        if any((syllable + phase) % foot == 0 for syllable in find_marked_syllables(variant)[-1:]):
            return variant
    return ""


def _get_uncertain_syllable(stress: Stress) -> int:
    """Return the stressed syllable if `stress` is inferred or has a variant, else -1. Meter may override it."""
    is_uncertain = stress.status == "inferred" or (stress.status == "norm" and stress.also_recorded)
    return find_marked_syllables(stress.marked)[-1] if is_uncertain else -1


def _get_mark_offsets(marked_word: str) -> list[int]:
    """Return the offset of each stress mark of `marked_word` in the unmarked word."""
    return [match.start() - mark_index for mark_index, match in enumerate(re.finditer(ACUTE, marked_word))]


def _map_offsets_to_token(token: str, offsets: list[int]) -> list[int]:
    """Map `offsets` in the normalized spelling to `token`, which may contain soft hyphens or decomposed letters.

    Returns [] if `token` already has a stress mark.
    """
    if not {ACUTE, GRAVE}.isdisjoint(unicodedata.normalize("NFD", token)):
        return []
    letter_ends = [index + 1 for index, letter in enumerate(token) if unicodedata.category(letter) not in ("Mn", "Cf")]
    return [letter_ends[offset - 1] for offset in offsets if offset <= len(letter_ends)]
