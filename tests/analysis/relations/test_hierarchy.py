import graphlib
import random

import pytest

from slovnik.analysis.relations.hierarchy import compute_acyclic_mask


@pytest.mark.parametrize("seed", range(5))
def test_compute_acyclic_mask_drops_only_cycle_forming_edges(seed):
    rng = random.Random(seed)
    edges = [(rng.choice("abcdefgh"), rng.choice("abcdefgh")) for _ in range(25)]
    retained_edges = [
        edge
        for edge, is_retained in zip(edges, compute_acyclic_mask(*zip(*edges, strict=True)), strict=True)
        if is_retained
    ]

    def sort_topologically(edges):
        graph = {node: {target for source, target in edges if source == node} for node, _ in edges}
        return list(graphlib.TopologicalSorter(graph).static_order())

    assert sort_topologically(retained_edges)
    for dropped_edge in set(edges) - set(retained_edges):
        with pytest.raises(graphlib.CycleError):
            sort_topologically([*retained_edges, dropped_edge])
