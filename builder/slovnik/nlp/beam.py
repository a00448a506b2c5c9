"""Beam search data structures, shared by the tagger and the parser.

A node is a row: its parent, the action that produced it, its step, score and regret (the score gap to the best node),
then the state columns of the search. Node 0 is the initial state, and every node follows its parent.
"""

from typing import NamedTuple

import numpy as np

from slovnik.core.arrays import Ints
from slovnik.nlp.linear import MAX_OUTCOMES, Integer, compile_subroutine

PARENT, ACTION, STEP, SCORE, REGRET, STATE = range(6)
NODE_SIZE = 18
MAX_MARGIN = 1 << 20
"""The margin of a decision that had no alternative."""


class Beam(NamedTuple):
    nodes: Ints
    active_nodes: Ints
    """The nodes to expand next, the best first. Its length is the width of the beam."""
    best_nodes: Ints
    """The best node after each step."""
    max_score_gap: int
    """Nodes whose regret exceeds this are pruned, so unambiguous input costs no more than greedy search."""
    gold_actions: Ints
    """In training, a bit mask of the gold actions at each step."""
    bias: int
    """In training, the score added to every non-gold action."""


def create_beam(step_count: int, width: int, max_score_gap: int, bias: int = 0) -> Beam:
    return Beam(
        np.zeros((step_count * width * MAX_OUTCOMES + 1, NODE_SIZE), np.int32),
        np.zeros(width, np.int32),
        np.zeros(step_count + 1, np.int32),
        max_score_gap,
        np.zeros(step_count + 1, np.int64),
        bias,
    )


@compile_subroutine
def add_node(beam: Beam, node: Integer, parent: Integer, action: Integer, action_score: Integer) -> None:
    nodes = beam.nodes
    step = nodes[parent, STEP]
    nodes[node, PARENT] = parent
    nodes[node, ACTION] = action
    nodes[node, STEP] = step + 1
    nodes[node, SCORE] = (
        nodes[parent, SCORE] + action_score + (0 if beam.gold_actions[step] >> action & 1 else beam.bias)
    )


@compile_subroutine
def prune_beam(beam: Beam, start_node: Integer, end_node: Integer) -> Integer:
    """Fill `beam.active_nodes` with the best of `start_node:end_node`, which share a step, and return their count."""
    nodes, active_nodes = beam.nodes, beam.active_nodes
    active_count = 0
    for node in range(start_node, end_node):
        rank = active_count
        while rank and nodes[active_nodes[rank - 1], SCORE] < nodes[node, SCORE]:
            if rank < len(active_nodes):
                active_nodes[rank] = active_nodes[rank - 1]
            rank -= 1
        if rank < len(active_nodes):
            active_nodes[rank] = node
            active_count += active_count < len(active_nodes)
    best_score = nodes[active_nodes[0], SCORE]
    beam.best_nodes[nodes[start_node, STEP]] = active_nodes[0]
    for node in range(start_node, end_node):
        nodes[node, REGRET] = best_score - nodes[node, SCORE]
    while nodes[active_nodes[active_count - 1], REGRET] > beam.max_score_gap:
        active_count -= 1
    return active_count


@compile_subroutine
def is_dominated(beam: Beam, rank: Integer) -> bool:
    """Return whether an active node ranked above `rank` has the same state, and therefore the same successors."""
    for better_rank in range(rank):
        column = STATE
        while (
            column < NODE_SIZE
            and beam.nodes[beam.active_nodes[better_rank], column] == beam.nodes[beam.active_nodes[rank], column]
        ):
            column += 1
        if column == NODE_SIZE:
            return True
    return False


@compile_subroutine
def propagate_regrets(beam: Beam, node_count: Integer) -> None:
    """Set the `REGRET` of each of `node_count` nodes to the minimum regret of the leaves that descend from it."""
    nodes = beam.nodes
    for node in range(1, node_count):
        nodes[nodes[node, PARENT], REGRET] = MAX_MARGIN
    for node in range(node_count - 1, 0, -1):
        if nodes[node, REGRET] < nodes[nodes[node, PARENT], REGRET]:
            nodes[nodes[node, PARENT], REGRET] = nodes[node, REGRET]
