"""Cycle removal in the graph of genus and whole relations."""

from collections import defaultdict
from collections.abc import Iterable


def compute_acyclic_mask(sources: Iterable[str], targets: Iterable[str]) -> list[bool]:
    """Return a keep mask for the edges from `sources` to `targets`, which must be sorted by descending priority.

    An edge is dropped if it would form a cycle with the edges kept before it.
    """
    parents: dict[str, set[str]] = defaultdict(set)
    keep_mask = []
    for source, target in zip(sources, targets, strict=True):
        visited, stack = {target}, [target]
        while stack and source not in visited:
            unvisited = parents[stack.pop()] - visited
            visited |= unvisited
            stack += unvisited
        keep_mask.append(source not in visited)
        if keep_mask[-1]:
            parents[source].add(target)
    return keep_mask
