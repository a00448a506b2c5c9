"""Distil the general-language priors: python -m training.similarity.prior SOURCE_DIRECTORY"""

import argparse
import math
from collections import Counter, defaultdict
from collections.abc import Mapping
from itertools import permutations, product
from pathlib import Path

import numpy as np
import pandas as pd
import yaml
from scipy.linalg import eigh

from slovnik.analysis.similarity.features import center_by_pos
from slovnik.analysis.similarity.vectors import center_vectors, normalize_vectors
from slovnik.core.arrays import Floats, Ints
from slovnik.languages import get_language
from slovnik.linguistics.lexical_prior import PriorRelation, get_lexical_prior_path, save_prior
from training.similarity.aspect import find_aspect_pairs
from training.similarity.sources import PriorSources, Synset, read_english_sources, read_russian_sources

SOURCE_READERS = {"ru": read_russian_sources, "en": read_english_sources}
RUSSIAN_RELATIONS_PATH = Path(__file__).with_name("russian_relations.yml")
DIMENSIONS = 176
WHITENING_EXPONENT = -0.1
"""Each principal component is scaled by its variance to this power, which damps the topical components."""
QUANTIZATION_STEPS = 40
"""Integer steps per unit of length. A typical coordinate is then 3 steps, which compresses to about 4 bits."""
SIMILAR_SYNSET_WEIGHT = 0.6
MIN_STRENGTH = 0.12
MAX_GLOSS_WORDS = 12
PROJECTION_DIMENSIONS = 64
PROJECTION_LEMMAS = 12_000
HARD_NEGATIVES_PER_LEMMA = 6

type Strengths = dict[tuple[int, int], float]


def reduce_vectors(vectors: Floats) -> Floats:
    """Return the first `DIMENSIONS` principal components of `vectors`, normalized."""
    vectors = center_vectors(vectors)
    variances, components = np.linalg.eigh((vectors.T @ vectors).astype(np.float64))
    basis = (components * variances**WHITENING_EXPONENT)[:, ::-1][:, :DIMENSIONS]
    return normalize_vectors(vectors @ basis.astype(np.float32))


def collect_relations(synsets: Mapping[str, Synset], lemmas: list[str]) -> dict[PriorRelation, Strengths]:
    """Project the relations of `synsets` onto the rows of `lemmas`. A pair has the strength of its best senses."""
    row_by_lemma = {lemma: row for row, lemma in enumerate(lemmas) if lemma}
    relations: dict[PriorRelation, Strengths] = {"synonym": {}, "antonym": {}, "hypernym": {}}
    gloss_counts = Counter(word for synset in synsets.values() for word in set(synset.gloss_words))
    glosses: dict[int, dict[int, float]] = defaultdict(dict)

    def get_row_weights(weights: Mapping[str, float], factor: float = 1) -> list[tuple[int, float]]:
        return [(row_by_lemma[lemma], weight * factor) for lemma, weight in weights.items() if lemma in row_by_lemma]

    for synset in synsets.values():
        members = get_row_weights(synset.weights)
        linked_members: list[tuple[PriorRelation, list[tuple[int, float]]]] = [
            ("synonym", members + get_row_weights(dict.fromkeys(synset.synonyms, SIMILAR_SYNSET_WEIGHT))),
            *(
                ("synonym", get_row_weights(synsets[id_].weights, SIMILAR_SYNSET_WEIGHT))
                for id_ in synset.similar_synsets
            ),
            *(("antonym", get_row_weights(synsets[id_].weights)) for id_ in synset.antonyms),
            *(("hypernym", get_row_weights(synsets[id_].weights)) for id_ in synset.hypernyms),
        ]
        for name, targets in linked_members:
            for (source, source_weight), (target, target_weight) in product(members, targets):
                if source != target and (strength := source_weight * target_weight) >= MIN_STRENGTH:
                    for pair in [(source, target)] if name == "hypernym" else [(source, target), (target, source)]:
                        relations[name][pair] = max(strength, relations[name].get(pair, 0))
        # Inverse document frequency, scaled so that a word of 1 gloss in 30 has the weight 0.
        specificity = {word: 1 - math.log(gloss_counts[word], len(synsets) / 30) ** 3 for word in synset.gloss_words}
        for (source, source_weight), (target, target_weight) in product(members, get_row_weights(specificity)):
            if source != target and (strength := source_weight * target_weight) >= MIN_STRENGTH:
                glosses[source][target] = max(strength, glosses[source].get(target, 0))
    relations["gloss"] = {
        (source, target): strengths[target]
        for source, strengths in glosses.items()
        for target in sorted(strengths, key=strengths.__getitem__, reverse=True)[:MAX_GLOSS_WORDS]
    }
    return relations


def add_labelled_relations(relations: dict[PriorRelation, Strengths], lemmas: list[str]) -> None:
    """Add the pairs of `RUSSIAN_RELATIONS_PATH` to `relations`, for both aspects of a verb."""
    row_by_lemma = {lemma: row for row, lemma in enumerate(lemmas)}
    partner_rows = defaultdict(list)
    for perfective, imperfective in relations["aspect"]:
        partner_rows[perfective].append(imperfective)
        partner_rows[imperfective].append(perfective)
    for name, text in yaml.safe_load(RUSSIAN_RELATIONS_PATH.read_bytes()).items():
        for words in (pair.split("/") for pair in text.split()):
            rows = [row_by_lemma[word] for word in words if word in row_by_lemma]
            for first, second in permutations(rows, 2):
                pairs = product([first, *partner_rows[first]], [second, *partner_rows[second]])
                relations[name] |= dict.fromkeys(pairs, 1.0)


def fit_synonym_projection(vectors: Floats, synonyms: Strengths) -> Floats:
    """Return the directions in which close lemmas that are no synonyms differ most, relative to synonyms.

    This is Fisher's discriminant over the difference vectors of pairs of frequent lemmas.
    """
    frequent_vectors = vectors[:PROJECTION_LEMMAS]
    neighbor_pairs = []
    for rows in np.array_split(np.arange(1, len(frequent_vectors)), 20):
        distances = -frequent_vectors[rows] @ frequent_vectors.T
        neighbors = np.argpartition(distances, HARD_NEGATIVES_PER_LEMMA + 1)[:, : HARD_NEGATIVES_PER_LEMMA + 1]
        neighbor_pairs += [
            (int(row), int(neighbor)) for row, top in zip(rows, neighbors, strict=True) for neighbor in top
        ]

    def compute_scatter(pairs: Ints) -> Floats:
        differences = normalize_vectors(vectors[pairs[:, 0]] - vectors[pairs[:, 1]]).astype(np.float64)
        return np.asarray(differences.T @ differences / len(pairs))

    negative_scatter = compute_scatter(np.array([pair for pair in neighbor_pairs if pair not in synonyms]))
    positive_scatter = compute_scatter(np.array([pair for pair in synonyms if max(pair) < PROJECTION_LEMMAS]))
    return np.asarray(eigh(negative_scatter, positive_scatter)[1][:, -PROJECTION_DIMENSIONS:])


def write_prior(sources: PriorSources, language_code: str) -> None:
    has_vector = sources.vectors.any(axis=1)
    lemmas = ["", *np.array(sources.lemmas)[has_vector].tolist()]
    centered_vectors = center_by_pos(sources.vectors, pd.DataFrame({"pos": sources.pos}))
    vectors = np.pad(reduce_vectors(centered_vectors[has_vector]), ((1, 0), (0, 0)))
    relations = collect_relations(sources.synsets, lemmas)
    relations["aspect"] = {}
    if language_code == "ru":
        relations["aspect"] = dict.fromkeys(find_aspect_pairs(lemmas, vectors), 1.0)
        add_labelled_relations(relations, lemmas)
    path = get_lexical_prior_path(get_language(language_code))
    projection = fit_synonym_projection(vectors, relations["synonym"])
    save_prior(path, lemmas, np.rint(vectors * QUANTIZATION_STEPS).astype(np.int8), projection, relations)
    print(path, len(lemmas), "lemmas,", {name: len(pairs) for name, pairs in relations.items()})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", type=Path, help="a directory that contains the unpacked sources, at any depth")
    arguments = parser.parse_args()
    for language_code, read_sources in SOURCE_READERS.items():
        write_prior(read_sources(arguments.sources), language_code)


if __name__ == "__main__":
    main()
