"""Semantic classes: k-means clusters of words of one part of speech."""

import numpy as np
import pandas as pd
from scipy import sparse

from slovnik.analysis.similarity.vectors import normalize_vectors
from slovnik.core.arrays import Floats, Ints

TARGET_CLASS_SIZE = 10
MAX_CLASSES = 500
MIN_CENTRALITY = 0.55
MIN_COHESION = 0.3
"""The minimum mean pairwise similarity of the members of a class."""
KMEANS_ITERATIONS = 10


def cluster_units(embeddings: Floats, rows: Ints) -> pd.DataFrame:
    """Cluster the given `rows` of `embeddings` with k-means, omitting outliers and incohesive clusters.

    The result has the columns unit and number. The latter identifies a class by the row of its most central member.
    """
    cluster_count = min(len(rows) // TARGET_CLASS_SIZE, MAX_CLASSES)
    if cluster_count < 2:
        return pd.DataFrame({"unit": rows[:0], "number": rows[:0]})
    vectors = embeddings[rows]
    centroids = vectors[np.random.default_rng(0).choice(len(rows), cluster_count, replace=False)]
    for _ in range(KMEANS_ITERATIONS):
        labels = (vectors @ centroids.T - (centroids**2).sum(axis=1) / 2).argmax(axis=1)
        _, labels, sizes = np.unique(labels, return_inverse=True, return_counts=True)
        member_weights = (1 / sizes[labels]).astype(np.float32)
        centroids = sparse.csr_array((member_weights, (labels, np.arange(len(rows))))) @ vectors
    centrality = np.einsum("ij,ij->i", vectors, normalize_vectors(centroids)[labels])
    members = pd.DataFrame({"unit": rows, "label": labels, "centrality": centrality})
    members = members[centrality >= MIN_CENTRALITY].sort_values("centrality", ascending=False, kind="stable")
    classes = members.groupby("label")
    class_size, mean_centrality = classes["unit"].transform("size"), classes["centrality"].transform("mean")
    is_cohesive = class_size * mean_centrality**2 - 1 >= MIN_COHESION * (class_size - 1)
    return members.assign(number=classes["unit"].transform("first")).loc[is_cohesive, ["unit", "number"]]
