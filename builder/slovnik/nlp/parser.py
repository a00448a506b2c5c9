"""Dependency parser: arc-standard transitions with beam search.

Punctuation is excluded from the search and encoded as columns of the adjacent words. Every transition sequence builds
one projective tree with one root.
"""

from typing import NamedTuple

import numpy as np

from slovnik.core.arrays import Ints
from slovnik.nlp.beam import (
    ACTION,
    MAX_MARGIN,
    PARENT,
    REGRET,
    STATE,
    Beam,
    add_node,
    create_beam,
    propagate_regrets,
    prune_beam,
)
from slovnik.nlp.linear import (
    Features,
    Integer,
    ScoringBuffers,
    compile_kernel,
    compile_subroutine,
    create_buffers,
    hash_features,
)
from slovnik.nlp.network import LOGIT_SCALE, Classifier, Encoding, Mixing, compute_transition_logits
from slovnik.nlp.readings import (
    AGREES,
    LINKING_ROLES,
    MAY_AGREE,
    PAUSES,
    PREDICATE_ROLES,
    ROLE,
    VERBS,
    Role,
)
from slovnik.nlp.tagged_words import TaggedWords, get_distance_bucket
from slovnik.nlp.tagger import encode_agreement

SHIFT, LEFT, RIGHT = range(3)
# State columns: the subtree on top of the stack, the node with the rest of the stack, and the next word to shift.
HEAD, EDGE, LEFTMOST, RIGHTMOST, MARKER, CHILDREN, SECOND_LEFT, BELOW, NEXT = range(STATE, STATE + 9)

_SUBTREE_POSITIONS = ("", "edge", "left", "right", "marker")
POSITIONS = (
    *(f"s{depth}{part}" for depth in range(3) for part in _SUBTREE_POSITIONS),
    "b0",
    "b1",
    "b2",
    "s0end",
    "s1end",
    "s0left2",
    "verb",
)
SCALAR_FEATURES = (
    "distance",
    "pauses",
    "verbs",
    "s0children",
    "s1children",
    "s0links",
    "s1links",
    "s0s1",
    "s0b0",
    "s0s2",
    "s0b1",
    "may_agree",
    "depth",
    "b0distance",
    "s1right_s0",
    "verb_pauses",
)
_INFORMATIVE_ROLES = LINKING_ROLES | 1 << Role.NOMINATIVE | 1 << Role.AUXILIARY


class Parser(NamedTuple):
    features: Features
    weights: Ints
    width: int
    max_score_gap: int
    mixing: Mixing
    classifier: Classifier


def predict_heads(parser: Parser, words: TaggedWords, encoding: Encoding) -> tuple[Ints, Ints]:
    """Return the head row of each word (0 for a root) and its score margin over the best alternative head."""
    heads = np.zeros(len(words.rows), np.int64)
    margins = np.full(len(words.rows), MAX_MARGIN, np.int64)
    beam = create_beam(2 * int(np.diff(words.bounds).max(initial=0)), parser.width, parser.max_score_gap)
    _parse_sentences(parser, words, encoding, beam, create_buffers(), heads, margins)
    return heads, margins


@compile_kernel
def _parse_sentences(
    parser: Parser,
    words: TaggedWords,
    encoding: Encoding,
    beam: Beam,
    buffers: ScoringBuffers,
    heads: Ints,
    margins: Ints,
) -> None:
    """Fill `heads` from the best path of each sentence, then `margins` from the other paths."""
    nodes = beam.nodes
    for sentence_index in range(len(words.bounds) - 1):
        start, end = words.bounds[sentence_index], words.bounds[sentence_index + 1]
        if start == end:
            continue
        node_count = run_beam_search(parser, words.rows, encoding, start, end, beam, buffers)
        propagate_regrets(beam, node_count)
        best_path_node = beam.best_nodes[2 * (end - start) - 1]
        for is_margin_pass in range(2):
            for node in range(node_count - 1, 0, -1):
                parent, action = nodes[node, PARENT], nodes[node, ACTION]
                top_word, second_word = nodes[parent, HEAD], nodes[nodes[parent, BELOW], HEAD]
                head, child = (top_word, second_word) if action == LEFT else (second_word, top_word)
                if node == best_path_node:
                    best_path_node = parent
                    if action != SHIFT:
                        heads[child] = head
                elif (
                    is_margin_pass and action != SHIFT and heads[child] != head and nodes[node, REGRET] < margins[child]
                ):
                    margins[child] = nodes[node, REGRET]
                elif is_margin_pass and action == SHIFT and second_word and nodes[parent, REGRET] == 0:
                    # A competing SHIFT defers the attachment, so it also bounds the attachment's margin.
                    child = (
                        second_word
                        if heads[second_word] == top_word
                        else top_word
                        if heads[top_word] == second_word
                        else 0
                    )
                    if 0 < nodes[node, REGRET] < margins[child]:
                        margins[child] = nodes[node, REGRET]


@compile_subroutine
def run_beam_search(
    parser: Parser, rows: Ints, encoding: Encoding, start: Integer, end: Integer, beam: Beam, buffers: ScoringBuffers
) -> Integer:
    """Fill `beam` for the words `start:end`, and return the node count."""
    nodes, scores = beam.nodes, buffers.scores
    node_count, active_count = np.int64(1), np.int64(1)
    beam.active_nodes[0] = 0
    nodes[0, NEXT] = start
    for _ in range(2 * (end - start) - 1):
        first_new_node = node_count
        for rank in range(active_count):
            parent = np.int64(beam.active_nodes[rank])
            scores[SHIFT] = 0
            if nodes[parent, BELOW]:
                _score_transitions(parser, rows, encoding, end, nodes, parent, active_count == 1, buffers)
            for action in range(0 if nodes[parent, NEXT] < end else 1, 3 if nodes[parent, BELOW] else 1):
                add_node(beam, node_count, parent, action, np.int64(scores[action]))
                node_count += 1
        candidate_count, active_count = prune_beam(beam, first_new_node, node_count), np.int64(0)
        for rank in range(candidate_count):
            node = np.int64(beam.active_nodes[rank])
            _apply_transition(rows, nodes, node)
            if not _has_equivalent_state(beam, node, active_count):
                beam.active_nodes[active_count] = node
                active_count += 1
    return node_count


@compile_subroutine
def _score_transitions(
    parser: Parser,
    rows: Ints,
    encoding: Encoding,
    end: Integer,
    nodes: Ints,
    node: Integer,
    is_only_path: bool,
    buffers: ScoringBuffers,
) -> None:
    """Write the score of each transition from the state `node` to `buffers.scores`."""
    scores, weights = buffers.scores, parser.weights
    shift_score = left_score = right_score = 0
    if parser.mixing.weight:
        next_word = np.int64(nodes[node, NEXT]) if nodes[node, NEXT] < end else 0
        shift_logit, left_logit, right_logit = compute_transition_logits(
            parser.classifier,
            encoding,
            np.int64(nodes[node, HEAD]),
            np.int64(nodes[nodes[node, BELOW], HEAD]),
            next_word,
        )
        if not next_word:
            shift_logit = -MAX_MARGIN
        best_logit = max(shift_logit, left_logit, right_logit)
        shift_score = (shift_logit - best_logit) * parser.mixing.weight // LOGIT_SCALE
        left_score = (left_logit - best_logit) * parser.mixing.weight // LOGIT_SCALE
        right_score = (right_logit - best_logit) * parser.mixing.weight // LOGIT_SCALE
    second_best_score = shift_score + left_score + right_score - min(shift_score, left_score, right_score)
    if is_only_path and second_best_score <= -parser.mixing.decisive_margin:
        # Doubling substitutes for the perceptron's scores, so that all margins are on one scale.
        shift_score, left_score, right_score = 2 * shift_score, 2 * left_score, 2 * right_score
    else:
        extract_state_features(rows, end, nodes, node, buffers)
        for index in range(hash_features(parser.features, rows, len(weights), buffers)):
            weight_offset = buffers.weight_offsets[index]
            shift_score += weights[weight_offset]
            left_score += weights[weight_offset + LEFT]
            right_score += weights[weight_offset + RIGHT]
    scores[SHIFT], scores[LEFT], scores[RIGHT] = shift_score, left_score, right_score


@compile_subroutine
def _has_equivalent_state(beam: Beam, node: Integer, active_count: Integer) -> bool:
    """Return whether one of the first `active_count` active nodes has the same subtree heads on its stack as `node`.

    Such states differ only inside finished subtrees, so the lower-scoring one rarely overtakes the other.
    """
    nodes = beam.nodes
    for rank in range(active_count):
        first_node, second_node = np.int64(beam.active_nodes[rank]), np.int64(node)
        while first_node != second_node and nodes[first_node, HEAD] == nodes[second_node, HEAD]:
            first_node, second_node = np.int64(nodes[first_node, BELOW]), np.int64(nodes[second_node, BELOW])
        if first_node == second_node:
            return True
    return False


@compile_subroutine
def _apply_transition(rows: Ints, nodes: Ints, node: Integer) -> None:
    """Compute the state columns of `node` by applying its action to the state of its parent."""
    top_node, action = nodes[node, PARENT], nodes[node, ACTION]
    nodes[node, NEXT] = nodes[top_node, NEXT] + (action == SHIFT)
    if action == SHIFT:
        for column in range(LEFTMOST, BELOW):
            nodes[node, column] = 0
        nodes[node, HEAD] = nodes[node, EDGE] = nodes[top_node, NEXT]
        nodes[node, BELOW] = top_node
        return
    second_node = nodes[top_node, BELOW]
    head_node, child_node = (top_node, second_node) if action == LEFT else (second_node, top_node)
    for column in range(HEAD, BELOW):
        nodes[node, column] = nodes[head_node, column]
    child_word = nodes[child_node, HEAD]
    role_mask = 1 << rows[child_word, ROLE]
    nodes[node, EDGE] = nodes[second_node, EDGE]
    nodes[node, BELOW] = nodes[second_node, BELOW]
    nodes[node, CHILDREN] |= get_child_role_mask(role_mask, np.int64(nodes[child_node, CHILDREN]))
    if action == RIGHT:
        nodes[node, RIGHTMOST] = child_word
        return
    nodes[node, SECOND_LEFT] = nodes[head_node, LEFTMOST]
    nodes[node, LEFTMOST] = child_word
    if role_mask & LINKING_ROLES and not (nodes[head_node, MARKER] and role_mask & 1 << Role.COORDINATOR):
        nodes[node, MARKER] = child_word


@compile_subroutine
def get_child_role_mask(role_mask: Integer, child_roles: Integer) -> Integer:
    """Return the role bits that a word adds to its head's `CHILDREN` column.

    A word with a preposition or coordinator adds none, except that `Role.RELATIVE` propagates up to a predicate.
    """
    relative_mask = (role_mask | child_roles) & 1 << Role.RELATIVE if not role_mask & PREDICATE_ROLES else 0
    return relative_mask | (0 if child_roles & (1 << Role.PREPOSITION | 1 << Role.COORDINATOR) else role_mask)


@compile_subroutine
def extract_state_features(rows: Ints, end: Integer, nodes: Ints, top_node: Integer, buffers: ScoringBuffers) -> None:
    """Write the `POSITIONS` and `SCALAR_FEATURES` of the state `top_node` to `buffers`."""
    positions, atoms = buffers.positions, buffers.atoms
    second_node = nodes[top_node, BELOW]
    node = top_node
    for depth in range(3):
        for column_offset in range(5):
            positions[5 * depth + column_offset] = nodes[node, HEAD + column_offset]
        node = nodes[node, BELOW]
    next_word = np.int64(nodes[top_node, NEXT])
    for offset in range(3):
        positions[15 + offset] = next_word + offset if next_word + offset < end else 0
    positions[18] = next_word - 1
    positions[19] = nodes[top_node, EDGE] - 1
    positions[20] = nodes[top_node, SECOND_LEFT]
    next_verb = next_word
    while next_verb < end and rows[next_verb, VERBS] == rows[next_word - 1, VERBS]:
        next_verb += 1
    positions[21] = next_verb if next_verb < end else 0
    top_word, second_word = np.int64(positions[0]), np.int64(positions[5])
    punctuation_count, verb_count = (
        rows[top_word, PAUSES] - rows[second_word, PAUSES],
        rows[top_word - 1, VERBS] - rows[second_word, VERBS],
    )
    atoms[0] = get_distance_bucket(top_word - second_word)
    atoms[1] = (punctuation_count > 0) + (punctuation_count > 1) + (punctuation_count > 2)
    atoms[2] = (verb_count > 0) + (verb_count > 1)
    atoms[3], atoms[4] = nodes[top_node, CHILDREN], nodes[second_node, CHILDREN]
    atoms[5], atoms[6] = atoms[3] & _INFORMATIVE_ROLES, atoms[4] & _INFORMATIVE_ROLES
    atoms[7] = encode_agreement(rows, top_word, second_word)
    atoms[8] = encode_agreement(rows, top_word, np.int64(positions[15]))
    atoms[9] = encode_agreement(rows, top_word, np.int64(positions[10]))
    atoms[10] = rows[top_word, AGREES] & rows[positions[16], AGREES] != 0
    atoms[11] = rows[top_word, MAY_AGREE] & rows[second_word, MAY_AGREE] != 0
    atoms[12] = (positions[10] != 0) + (node != 0)
    atoms[13] = get_distance_bucket(next_word - top_word)
    atoms[14] = encode_agreement(rows, top_word, np.int64(positions[8]))
    punctuation_count = rows[positions[21], PAUSES] - rows[next_word - 1, PAUSES]
    atoms[15] = 1 + (punctuation_count > 0) + (punctuation_count > 1) if next_verb < end else 0
