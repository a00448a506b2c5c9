"""The thesaurus stage: embed each unit, then find its neighbors and its semantic class."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pandas as pd

from slovnik.analysis.results import Thesaurus, Vectors
from slovnik.analysis.similarity.clustering import cluster_units
from slovnik.analysis.similarity.contexts import Contexts, unpack_sparse_mask
from slovnik.analysis.similarity.features import PairFeatureExtractor, center_by_pos, compute_prior_vectors
from slovnik.analysis.similarity.neighbors import (
    find_associated_units,
    find_characterizing_units,
    find_interchangeable_units,
)
from slovnik.analysis.similarity.scoring import select_reliable_pairs
from slovnik.analysis.similarity.units import LexicalUnits
from slovnik.analysis.similarity.vectors import normalize_vectors
from slovnik.core.arrays import Floats, Ints, Mask
from slovnik.core.identity import normalize_text
from slovnik.corpus.store import Corpus
from slovnik.linguistics.lexical_prior import LexicalPrior, load_prior
from slovnik.runtime.settings import Thresholds
from slovnik.runtime.workers import Workers

FREQUENCY_THRESHOLD_DIVISOR = 100_000
MIN_FREQUENCY_RANGE = (10, 20)
"""The bounds of the minimum frequency of a unit that gets neighbors, which grows with the corpus size."""
MAX_UNITS_WITH_NEIGHBORS = 25_000
VECTOR_WEIGHTS = {20_000: 0.05, 3_000_000: 0.35}
"""The weight of Word2Vec among the corpus embeddings, by corpus size in words."""
PRIOR_WEIGHTS = {100_000: 0.6, 6_000_000: 0.5}
"""The weight of the general-language prior against the corpus embeddings, by corpus size in words."""
COMPARED_POS = ("NOUN", "PROPN", "VERB", "ADJ", "ADV")


def build_thesaurus(
    corpus: Corpus, units: LexicalUnits, vectors: Vectors, contexts: Contexts, thresholds: Thresholds, workers: Workers
) -> Thesaurus:
    """Combine `vectors`, `contexts` and the prior into one embedding, and find the neighbors and classes of `units`."""
    table, prior = units.table, load_prior(corpus.language)
    embeddings = blend_embeddings(corpus, table, vectors, contexts, prior)
    is_attested = match_attested_units(corpus, table, thresholds)
    candidates = find_candidate_pairs(table, is_attested, embeddings, vectors, contexts, workers.jobs)
    pairs = select_reliable_pairs(candidates, PairFeatureExtractor(corpus, table, contexts, prior), corpus.language)
    interchangeable_rows = pairs.loc[pairs["kind"] == "interchangeable", "unit"].unique()
    groups = _group_rows_by_pos(table, table.index.isin(interchangeable_rows))
    members = pd.concat(cluster_units(embeddings, rows) for rows in groups)
    members = members.sort_values("number", kind="stable")
    key, text = table["key"].array, table["text"].array
    return Thesaurus(
        table[["key", "text", "pos", "frequency"]].assign(attested=is_attested),
        embeddings,
        pd.DataFrame(
            {
                "key": key[pairs["unit"]],
                "neighbour": key[pairs["neighbor"]],
                "neighbour_text": text[pairs["neighbor"]],
                "kind": pd.array(pairs["kind"], "str"),
                "score": pairs["score"].to_numpy(float).round(3),
                "interchangeability": pairs["interchangeability"].to_numpy(float).round(3),
            }
        ),
        pd.DataFrame(
            {"number": members["number"].to_numpy(), "key": key[members["unit"]], "text": text[members["unit"]]}
        ),
    )


def blend_embeddings(
    corpus: Corpus, unit_table: pd.DataFrame, vectors: Vectors, contexts: Contexts, prior: LexicalPrior
) -> Floats:
    """Concatenate the embeddings of each unit, scaled so that a dot product is a weighted mean of their cosines."""
    vector_weight = (
        _interpolate_by_corpus_size(VECTOR_WEIGHTS, corpus) if vectors.contexts.any() else max(VECTOR_WEIGHTS.values())
    )
    word2vec_embeddings = normalize_vectors(_align_vectors(vectors.matrix + vectors.contexts, vectors, unit_table))
    weighted_embeddings = [
        vector_weight**0.5 * word2vec_embeddings,
        *(((1 - vector_weight) / 2) ** 0.5 * matrix for matrix in (contexts.by_collocates, contexts.by_windows)),
    ]
    corpus_embeddings = center_by_pos(normalize_vectors(np.hstack(weighted_embeddings)), unit_table)
    prior_weight = _interpolate_by_corpus_size(PRIOR_WEIGHTS, corpus)
    prior_embeddings = center_by_pos(compute_prior_vectors(prior, unit_table), unit_table)
    return normalize_vectors(
        np.hstack([(1 - prior_weight) ** 0.5 * corpus_embeddings, prior_weight**0.5 * prior_embeddings])
    )


def match_attested_units(corpus: Corpus, unit_table: pd.DataFrame, thresholds: Thresholds) -> Mask:
    """Return a mask of the units that get neighbors."""
    min_frequency = max(
        np.clip(corpus.size // FREQUENCY_THRESHOLD_DIVISOR, *MIN_FREQUENCY_RANGE), thresholds.min_frequency
    )
    stop_words = [normalize_text(word) for word in thresholds.stop_words]
    is_attested = unit_table["frequency"].between(min_frequency, thresholds.max_frequency or np.inf)
    is_attested &= ~unit_table["text"].map(normalize_text).isin(stop_words)
    return np.asarray(is_attested & (is_attested.cumsum() <= MAX_UNITS_WITH_NEIGHBORS))


def find_candidate_pairs(
    unit_table: pd.DataFrame, is_attested: Mask, embeddings: Floats, vectors: Vectors, contexts: Contexts, jobs: int
) -> pd.DataFrame:
    """Return the columns unit, neighbor, score and kind. A pair has the first kind that proposes it."""
    groups, passages = _group_rows_by_pos(unit_table, is_attested), unpack_sparse_mask(contexts.passages)
    input_vectors, output_vectors = (
        _align_vectors(matrix, vectors, unit_table) for matrix in (vectors.matrix, vectors.contexts)
    )
    non_proper_rows = np.flatnonzero(is_attested & (unit_table["pos"] != "PROPN"))
    with ThreadPoolExecutor(min(jobs, 3)) as executor:
        futures_by_kind = {
            "interchangeable": executor.submit(find_interchangeable_units, embeddings, groups),
            "characterising": executor.submit(
                find_characterizing_units, input_vectors, output_vectors, passages, non_proper_rows
            ),
            "associated": executor.submit(find_associated_units, passages, groups[0]),
        }
        pairs = pd.concat([future.result().assign(kind=kind) for kind, future in futures_by_kind.items()])
    pairs = pairs.drop_duplicates(["unit", "neighbor"])
    return pairs[~_match_nested_pairs(unit_table, pairs)].reset_index(drop=True)


def _group_rows_by_pos(unit_table: pd.DataFrame, mask: Mask) -> list[Ints]:
    """Return the rows in `mask` for each of `COMPARED_POS`."""
    return [np.flatnonzero(mask & (unit_table["pos"] == pos)) for pos in COMPARED_POS]


def _interpolate_by_corpus_size(values_by_size: dict[int, float], corpus: Corpus) -> float:
    """Interpolate `values_by_size` linearly in the logarithm of `corpus.size`."""
    return float(np.interp(np.log(corpus.size), np.log(list(values_by_size)), list(values_by_size.values())))


def _align_vectors(matrix: Floats, vectors: Vectors, unit_table: pd.DataFrame) -> Floats:
    """Reorder the rows of `matrix` from `vectors.keys` to `unit_table`, with zeros for a unit that has no vector."""
    padded = np.vstack([matrix, np.zeros((1, matrix.shape[1]), np.float32)])
    return np.asarray(padded[pd.Index(vectors.keys["key"]).get_indexer(unit_table["key"])])


def _match_nested_pairs(unit_table: pd.DataFrame, pairs: pd.DataFrame) -> Mask:
    """Return a mask of the `pairs` in which one unit's words are a subset of the other's, so similarity is trivial."""
    word_sets = [frozenset(word_ids) for word_ids in unit_table["words"]]
    row_pairs = zip(pairs["unit"].tolist(), pairs["neighbor"].tolist(), strict=True)
    return np.array(
        [
            word_sets[unit] <= word_sets[neighbor] or word_sets[neighbor] <= word_sets[unit]
            for unit, neighbor in row_pairs
        ],
        bool,
    )
