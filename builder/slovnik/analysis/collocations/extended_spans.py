"""Extended spans: a pair with its intervening or adjacent dependents, such as VERB ADJ NOUN for VERB NOUN."""

import numpy as np

from slovnik.analysis.collocations.tree import NONE, DependencyTree
from slovnik.core.arrays import Ints, Mask
from slovnik.core.resources.collocations import TokenConditions
from slovnik.query.occurrences import encode_spans
from slovnik.query.patterns import match_condition

DIRECTIONS = ("left", "right")
MAX_WORDS = 6
MAX_EXTENSION_TOKENS = 3
HASH_BASE = 1_000_003


def find_extended_spans(
    tree: DependencyTree, conditions: TokenConditions, head: Ints, dependent: Ints, is_confident: Mask, quality: Ints
) -> dict[str, Ints]:
    """Return `<direction>_digest` (a hash of the span's lemmas, or NONE) and `<direction>_occurrence` for each pair."""
    shard, max_token = tree.shard, len(tree.shard) - 1
    first, last = np.minimum(head, dependent), np.maximum(head, dependent)
    extends_left = match_condition(conditions.left_extension, shard)
    extends_right = match_condition(conditions.right_extension, shard)
    # The pair must have the word order of its citation form, and its head must not be a participle.
    is_citable = (
        is_confident & ((head < dependent) != extends_left[dependent]) & ~match_condition("VerbForm=Part", shard, head)
    )

    previous_token = np.maximum(first - 1, 0)
    can_start_span = extends_left[previous_token] | (
        (dependent < head) & (tree.find_last_child(conditions.preposition)[head] == previous_token)
    )
    is_governed_by_span = (shard.head[previous_token] >= first) & (shard.head[previous_token] <= last)
    extended_first = np.where(can_start_span & is_governed_by_span, previous_token, first)
    extended_last = last
    for offset in range(MAX_EXTENSION_TOKENS, 0, -1):
        next_token = np.minimum(last + offset, max_token)
        is_child = (shard.head[next_token] == head) | (shard.head[next_token] == dependent)
        extended_last = np.where(extends_right[next_token] & is_child, next_token, extended_last)

    pair_word_count = (
        2
        + (tree.find_last_child(conditions.preposition)[dependent] > first)
        + (tree.find_last_child("@cc")[dependent] > first)
    )
    spans = {
        "left": (extended_first, last, last - extended_first + 1 > pair_word_count),
        "right": (first, extended_last, extended_last > last),
    }
    columns: dict[str, Ints] = {}
    for direction, (start, end, is_extended) in spans.items():
        rows = np.flatnonzero(
            is_citable & is_extended & (end - start < MAX_WORDS) & ~tree.has_punctuation_between(start, end)
        )
        digest, occurrence = np.full(len(head), NONE, np.int64), np.zeros(len(head), np.int64)
        digest[rows] = _hash_spans(tree, start[rows], end[rows])
        occurrence[rows] = encode_spans(shard, start[rows], end[rows], quality[rows])
        columns |= {f"{direction}_digest": digest, f"{direction}_occurrence": occurrence}
    return columns


def _hash_spans(tree: DependencyTree, first: Ints, last: Ints) -> Ints:
    """Hash the word ids from `first` to `last`. A span with several roots or a postposed subject gets NONE."""
    shard = tree.shard
    digest, root_count = np.zeros(len(first), np.int64), np.zeros(len(first), np.int8)
    for offset in range(MAX_WORDS):
        is_in_span, token = first + offset <= last, np.minimum(first + offset, last)
        parent = shard.head[token]
        root_count += is_in_span & ((parent < first) | (parent > last) | (parent == token))
        root_count += is_in_span & (token > first) & match_condition("@nsubj", shard, token) & (parent < token)
        digest = np.where(is_in_span, digest * HASH_BASE + shard.word[token] + 1, digest)
    return np.where(root_count == 1, digest & np.iinfo(np.int64).max, NONE)
