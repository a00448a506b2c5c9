"""Similar words from Word2Vec vectors, shared contexts and a general-language prior."""

from slovnik.analysis.similarity.contexts import Contexts, count_contexts
from slovnik.analysis.similarity.queries import compute_pair_similarity, get_neighbors, solve_analogy
from slovnik.analysis.similarity.thesaurus import build_thesaurus

__all__ = [
    "Contexts",
    "build_thesaurus",
    "compute_pair_similarity",
    "count_contexts",
    "get_neighbors",
    "solve_analogy",
]
