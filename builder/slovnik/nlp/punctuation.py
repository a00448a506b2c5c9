"""Attaches punctuation to a dependency tree that was parsed without it."""

import numpy as np

from slovnik.core.arrays import Ints, Mask
from slovnik.nlp.linear import compile_kernel, compile_subroutine
from slovnik.nlp.tagged_words import TaggedWords

OPENING_PUNCTUATION = frozenset("([{«„‘")
CLOSING_PUNCTUATION = frozenset(")]}»”’")


def compute_token_heads(words: TaggedWords, heads: Ints, bounds: Ints, is_opening: Mask, is_closing: Mask) -> Ints:
    """Return the 1-based position of each token's head in its sentence, or 0 for the root."""
    token_heads = np.zeros(len(is_opening), np.int32)
    _fill_token_heads(words, heads, bounds, is_opening, is_closing, token_heads)
    return token_heads


@compile_kernel
def _fill_token_heads(
    words: TaggedWords, heads: Ints, bounds: Ints, is_opening: Mask, is_closing: Mask, token_heads: Ints
) -> None:
    for sentence_index in range(len(bounds) - 1):
        start_row, end_row = words.bounds[sentence_index], words.bounds[sentence_index + 1]
        next_word = start_row
        for token_index in range(bounds[sentence_index], bounds[sentence_index + 1]):
            if next_word < end_row and words.tokens[next_word - 1] == token_index:
                head = heads[next_word]
                next_word += 1
            else:
                # Find the heads of the largest subtrees that end directly before and start directly after the token.
                left_head = next_word - 1 if next_word > start_row else 0
                right_head = next_word if next_word < end_row else 0
                while left_head and 0 < heads[left_head] < next_word:
                    left_head = heads[left_head]
                while right_head and heads[right_head] >= next_word:
                    right_head = heads[right_head]
                if not right_head or not left_head:
                    head = left_head + right_head
                elif is_closing[token_index]:
                    head = left_head
                    if not heads[left_head] or heads[right_head]:
                        head = next_word - 1
                        while (
                            0 < heads[head] < next_word
                            and head != heads[right_head]
                            and heads[head] != heads[right_head]
                        ):
                            head = heads[head]
                else:
                    head = (
                        right_head
                        if is_opening[token_index] or _is_in_subtree(heads, right_head, left_head)
                        else left_head
                    )
            token_heads[token_index] = words.tokens[head - 1] - bounds[sentence_index] + 1 if head else 0


@compile_subroutine
def _is_in_subtree(heads: Ints, word: int, subtree_root: int) -> bool:
    while word and word != subtree_root:
        word = heads[word]
    return word != 0
