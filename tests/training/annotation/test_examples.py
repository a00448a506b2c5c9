import random

import pytest

from slovnik.nlp.parser import LEFT, SHIFT
from training.annotation.examples import derive_transitions


def apply_transitions(actions):
    heads, stack = [], []
    for action in actions:
        if action == SHIFT:
            stack.append(len(heads))
            heads.append(-1)
        else:
            child = stack.pop(-2 if action == LEFT else -1)
            heads[child] = stack[-1]
    return heads


@pytest.mark.parametrize(
    ("heads", "expected_heads"),
    [([-1], [-1]), ([1, -1, 3, 1], [1, -1, 3, 1]), ([2, -1, 1], [1, -1, 1]), ([-1, -1], [])],
    ids=["one word", "projective", "non-projective arc", "two roots"],
)
def test_derive_transitions_builds_projective_tree(heads, expected_heads):
    assert apply_transitions(derive_transitions(heads)) == expected_heads


def test_derive_transitions_preserves_root_of_random_trees():
    rng = random.Random(1)
    for word_count in [*range(1, 12)] * 20:
        order = rng.sample(range(word_count), word_count)
        heads = [-1] * word_count
        for index, word in enumerate(order[1:], 1):
            heads[word] = rng.choice(order[:index])
        rebuilt_heads = apply_transitions(derive_transitions(heads))
        assert [word for word, head in enumerate(rebuilt_heads) if head < 0] == order[:1]
