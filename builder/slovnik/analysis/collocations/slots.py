"""The slots of a pair occurrence: the neighboring words that its citation form may have to include."""

from typing import NamedTuple

import numpy as np

from slovnik.analysis.collocations.extended_spans import HASH_BASE
from slovnik.analysis.collocations.tree import NONE, DependencyTree
from slovnik.core.arrays import Ints, Mask
from slovnik.core.resources.collocations import TokenConditions
from slovnik.linguistics.citation.units import MAX_EXTENT
from slovnik.linguistics.examples.scoring import is_offensive
from slovnik.query.patterns import match_condition

SPAN_SLOTS = ("head_left", "head_right", "dependent_left", "dependent_right")
"""The modifiers directly before a word, and the complement directly after it."""
SLOTS = (*SPAN_SLOTS, "head_preposition", "complement")
"""Event columns. A value identifies the filler, and is NONE if the slot is empty."""
UNCITABLE = 0
"""The value of a span slot that is too long, or has punctuation, a number, a pronoun or an offensive word."""
MAX_SLOT_TOKENS = 4


class Extents(NamedTuple):
    """For each of some tokens, the number of tokens in its left and in its right slot."""

    left: Ints
    right: Ints


def find_extents(
    tree: DependencyTree, conditions: TokenConditions, head: Ints, dependent: Ints, is_attribute: Mask
) -> tuple[Extents, Extents]:
    """Return the extents of each `head` and of each `dependent`. A slot never contains the other word of the pair.

    In the pairs of `is_attribute`, the left slot of the head is everything between the two words.
    """
    shard = tree.shard
    left, right = _measure_left_slots(tree, conditions), _measure_right_slots(tree, conditions)

    def get_extents(tokens: Ints, others: Ints) -> Extents:
        offset = others - tokens
        return Extents(
            np.where((offset < 0) & (-offset <= left[tokens]), 0, left[tokens]),
            np.where((offset > 0) & (offset <= right[tokens]), 0, right[tokens]),
        )

    head_extents, dependent_extents = get_extents(head, dependent), get_extents(dependent, head)
    # The parser often attaches "low" in "low frequency sound" to the last noun.
    previous = np.maximum(dependent - 1, 0)
    shares_head = is_attribute & (shard.head[previous] == head) & (previous < dependent)
    shares_head &= match_condition(conditions.attribute, shard, previous) & match_condition("NOUN", shard, dependent)
    head_left = np.where(is_attribute, np.maximum(head - dependent - 1, 0), head_extents.left)
    dependent_left = np.where(shares_head, 1, dependent_extents.left)
    return (
        head_extents._replace(left=_extend_over_hyphens(tree, head, head_left, dependent)),
        dependent_extents._replace(left=_extend_over_hyphens(tree, dependent, dependent_left, head)),
    )


def _extend_over_hyphens(tree: DependencyTree, tokens: Ints, left_extents: Ints, others: Ints) -> Ints:
    """Extend each left slot to the start of a hyphenated compound: "low-income countries", not "income countries"."""
    extents = left_extents.copy()
    for _ in range(MAX_EXTENT // 2):
        hyphens = np.maximum(tokens - extents - 1, 0)
        extents[tree.is_joiner[hyphens] & (hyphens - 1 != others) & (extents + 2 <= MAX_EXTENT)] += 2
    return extents


def _measure_left_slots(tree: DependencyTree, conditions: TokenConditions) -> Ints:
    """Return, for each token, the length of the attribute directly before it, with that attribute's own modifiers."""
    shard, extents = tree.shard, np.zeros(len(tree.shard), np.int32)
    is_modifier = match_condition(conditions.attribute, shard) | match_condition(conditions.left_extension, shard)
    starts = tree.find_dependents(conditions.attribute)
    starts = starts[shard.head[starts] == starts + 1]
    tokens = starts + 1
    for length in range(1, MAX_SLOT_TOKENS):
        extents[tokens] = length
        previous = np.maximum(starts - 1, 0)
        is_extended = is_modifier[previous] & (shard.head[previous] == starts) & (previous < starts)
        tokens, starts = tokens[is_extended], previous[is_extended]
    return extents


def _measure_right_slots(tree: DependencyTree, conditions: TokenConditions) -> Ints:
    """Return, for each noun, the distance to its first `noun_complement`, or 0."""
    shard, extents = tree.shard, np.zeros(len(tree.shard), np.int32)
    complements = tree.find_dependents(conditions.noun_complement)
    nouns = shard.head[complements]
    keep_mask = (
        (nouns < complements) & (complements - nouns <= MAX_EXTENT) & match_condition("NOUN|PROPN", shard, nouns)
    )
    nouns, first_indices = np.unique(nouns[keep_mask], return_index=True)
    extents[nouns] = complements[keep_mask][first_indices] - nouns
    return extents


def hash_slots(tree: DependencyTree, tokens: Ints, extents: Extents) -> tuple[Ints, Ints, Ints]:
    """Return the values of the left and right slots of `tokens`, and a hash of the forms of the token and both."""
    shard = tree.shard
    is_citable = (tree.is_word | tree.is_joiner) & ~match_condition("NUM|PRON|DET&!PronType=Art", shard)
    is_citable &= ~is_offensive(shard.corpus)[shard.word]
    form_digest, values = shard.form[tokens].astype(np.int32), []
    for direction, lengths in zip((-1, 1), extents, strict=True):
        digest, is_valid = np.zeros(len(tokens), np.int32), lengths <= MAX_SLOT_TOKENS
        for offset in range(1, MAX_SLOT_TOKENS + 1):
            rows = np.flatnonzero(lengths >= offset)
            fillers = tokens[rows] + direction * offset
            digest[rows] = digest[rows] * HASH_BASE + shard.word[fillers] + 1
            form_digest[rows] = form_digest[rows] * HASH_BASE + shard.form[fillers] + 1
            is_valid[rows] &= is_citable[fillers]
        # A slot that ends in a hyphen joins the other word of the pair, from which the citation form separates it.
        is_valid &= (lengths == 0) | ~tree.is_joiner[tokens + direction * lengths]
        values.append(np.where(lengths == 0, NONE, np.where(is_valid, digest & np.iinfo(np.int32).max, UNCITABLE)))
    return values[0], values[1], form_digest & np.iinfo(np.int32).max
