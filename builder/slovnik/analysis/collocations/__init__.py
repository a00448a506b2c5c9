"""Word sketches: pairs of words in a grammatical relation, counted, scored and cited."""

from slovnik.analysis.collocations.grammar import get_relation_label
from slovnik.analysis.collocations.phrase_counts import adopt_pair_counts
from slovnik.analysis.collocations.sketches import apply_sketch_counts, build_sketches, compute_sketch_features
from slovnik.analysis.collocations.table import find_collocations

__all__ = [
    "adopt_pair_counts",
    "apply_sketch_counts",
    "build_sketches",
    "compute_sketch_features",
    "find_collocations",
    "get_relation_label",
]
