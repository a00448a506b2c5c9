"""The distributional neighbors, semantic classes and vectors of the entries."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np

from slovnik.analysis.results import Vectors
from slovnik.core.columns import get_rows, is_in
from slovnik.core.identity import compute_stable_id
from slovnik.dictionary.index import DictionaryIndex
from slovnik.dictionary.model import Link, Neighbour, SemanticClass
from slovnik.dictionary.sections import Section

MAX_NEIGHBORS = 10
NEIGHBOR_KINDS = ("interchangeable", "characterising", "associated")
MIN_CLASS_SIZE = 4
CLASS_TITLE_WORDS = 3


def build_similarity_sections(index: DictionaryIndex, headwords: Sequence[Any]) -> list[Section]:
    neighbors = _find_neighbors(index, [row.key for row in headwords])
    class_links = index.get_cached(_build_class_links)
    sections = []
    for row in headwords:
        section: Section = {"semantic_class": class_links.get(row.id)}
        for kind in NEIGHBOR_KINDS:
            section[kind] = tuple(neighbors.get((row.key, kind), ())[:MAX_NEIGHBORS])
        sections.append(section)
    return sections


def build_semantic_classes(index: DictionaryIndex) -> tuple[SemanticClass, ...]:
    """Return the clusters in which at least MIN_CLASS_SIZE members have an entry."""
    if "classes" in index.settings.hidden_site_sections:
        return ()
    table = index.publication.classes
    table = table[is_in(table["key"], index.headwords["key"])]
    return tuple(
        SemanticClass(
            compute_stable_id(index.language.code, keys[0]),
            ", ".join(index.links[key].text for key in keys[:CLASS_TITLE_WORDS]),
            tuple(index.links[key] for key in keys),
        )
        for keys in table.groupby("number")["key"].apply(lambda keys: keys.tolist())
        if len(keys) >= MIN_CLASS_SIZE
    )


def select_entry_vectors(index: DictionaryIndex) -> Vectors:
    """Return the vectors whose key has an entry, with the entry ids in the column `id` of `Vectors.keys`."""
    vectors = index.results.vectors.tables
    keys = vectors.keys.assign(id=index.get_entry_ids(vectors.keys["key"]))
    rows = np.flatnonzero(keys["id"] != "")
    return Vectors(keys.iloc[rows].reset_index(drop=True), vectors.matrix[rows], vectors.contexts[rows])


def _build_class_links(index: DictionaryIndex) -> dict[str, Link]:
    """Map the entry id of each class member to a link to the page of its class."""
    return {
        member.id: Link(semantic_class.title, semantic_class.id)
        for semantic_class in index.get_cached(build_semantic_classes)
        for member in semantic_class.members
    }


def _find_neighbors(index: DictionaryIndex, keys: Sequence[str]) -> dict[tuple[str, str], list[Neighbour]]:
    """Return the neighbors of `keys` that have an entry, by key and kind."""
    table, links, neighbors = index.publication.neighbors, index.links, defaultdict(list)
    rows = get_rows(table.loc[is_in(table["key"], keys), ["key", "kind", "neighbour", "score"]])
    for key, kind, neighbor_key, score in rows:
        if link := links.get(neighbor_key):
            neighbors[key, kind].append(Neighbour(link, score))
    return neighbors
