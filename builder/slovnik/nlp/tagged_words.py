"""The words of tagged sentences, with the punctuation encoded as columns of the adjacent words."""

from typing import NamedTuple

import numpy as np

from slovnik.core.arrays import Ints
from slovnik.nlp.linear import Integer, compile_kernel
from slovnik.nlp.readings import AFTER, BEFORE, FORM, PAUSES, PREDICATE_ROLES, ROLE, VERBS, Role


class TaggedWords(NamedTuple):
    """Tagged words without punctuation. Row 0 is the null word; sentence `i` is `rows[bounds[i]:bounds[i + 1]]`."""

    rows: Ints
    bounds: Ints
    tokens: Ints
    """The token index of each row, starting at row 1."""


def build_tagged_words(rows: Ints, reading_rows: Ints, bounds: Ints) -> TaggedWords:
    """Select `reading_rows` from `rows`, drop punctuation, and fill the `CONTEXT_COLUMNS` of the remaining words."""
    sentence_lengths = np.diff(bounds)
    starts, ends = bounds[:-1][sentence_lengths > 0], bounds[1:][sentence_lengths > 0]
    roles = rows[:, ROLE][reading_rows]
    is_word = roles != Role.PUNCTUATION
    is_word[starts[np.add.reduceat(is_word, starts) == 0]] = True
    token_indices = np.flatnonzero(is_word)
    punctuation_forms = np.where(is_word, 0, rows[:, FORM][reading_rows])
    previous_punctuation, next_punctuation = np.roll(punctuation_forms, 1), np.roll(punctuation_forms, -1)
    previous_punctuation[starts], next_punctuation[ends - 1] = 1, 1
    word_rows = rows.take(np.append(0, reading_rows[token_indices]), axis=0)
    word_rows[1:, BEFORE], word_rows[1:, AFTER] = previous_punctuation[token_indices], next_punctuation[token_indices]
    word_rows[1:, PAUSES] = np.cumsum(previous_punctuation[token_indices] != 0)
    word_rows[1:, VERBS] = np.cumsum(1 << roles[token_indices] & int(PREDICATE_ROLES) != 0)
    return TaggedWords(word_rows, np.searchsorted(token_indices, bounds) + 1, token_indices)


@compile_kernel
def get_distance_bucket(distance: Integer) -> Integer:
    return distance if distance < 5 else 5 + (distance > 6) + (distance > 10) + (distance > 20)
