"""What the general language and the term ranker say about the two ends of a candidate, whatever its sentence."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from slovnik.analysis.results import Definitions, Terms
from slovnik.core.arrays import Floats, Ints
from slovnik.linguistics.context_features import FeatureColumns
from slovnik.linguistics.lexical_prior import UNKNOWN_ROW, LexicalPrior

COMPONENT_COUNT = 12
"""The leading principal components of a word's vector. They tell abstract from concrete, and a name from a thing."""
HYPERNYM_DEPTH = 4
MIN_PATH_STRENGTH = 0.15
"""Weaker hypernym paths are not extended, which keeps their matrix sparse."""
TERM_FEATURES = ("termhood", "frequency", "is_term", "is_defined")


def describe_terms(keys: Sequence[str] | pd.Series, terms: Terms, definitions: Definitions) -> FeatureColumns:
    """Return `TERM_FEATURES` for each of `keys`. They are 0 for a key that is not a term candidate."""
    table = terms.terms.drop_duplicates("key").set_index("key")[["learned", "frequency", "is_term"]]
    table = table.astype(float).reindex(pd.Index(keys), fill_value=0)
    return {
        "termhood": table["learned"].to_numpy(),
        "frequency": np.log1p(table["frequency"].to_numpy()),
        "is_term": table["is_term"].to_numpy(),
        "is_defined": table.index.isin(definitions.definitions["key"]),
    }


def describe_words(prior: LexicalPrior, rows: Ints) -> FeatureColumns:
    """Return the features of the lemma at each of the `rows` of `prior`."""
    hypernyms = prior.read_relation_matrix("hypernym")
    components = prior.get_vectors(rows)[:, :COMPONENT_COUNT]
    return {
        "is_unknown": rows == UNKNOWN_ROW,
        "hyponym_count": np.log1p(hypernyms.sum(axis=0)[rows]),
        "hypernym_count": np.log1p(hypernyms.sum(axis=1)[rows]),
        **{f"component_{index}": column for index, column in enumerate(components.T)},
    }


def compare_words(prior: LexicalPrior, source_rows: Ints, target_rows: Ints) -> FeatureColumns:
    """Return the similarity and the dictionary relations of each pair of rows of `prior`."""
    synonyms, glosses = (prior.read_relation_matrix(name) for name in ("synonym", "gloss"))
    return {
        "similarity": compute_similarity(prior.get_vectors(source_rows), prior.get_vectors(target_rows)),
        "synonymy": synonyms[source_rows, target_rows],
        "gloss_strength": glosses[source_rows, target_rows],
        "reverse_gloss_strength": glosses[target_rows, source_rows],
        **_measure_hypernymy(prior, source_rows, target_rows),
    }


def compute_similarity(left_vectors: Floats, right_vectors: Floats) -> Floats:
    return np.asarray((left_vectors * right_vectors).sum(axis=1))


def _measure_hypernymy(prior: LexicalPrior, source_rows: Ints, target_rows: Ints) -> FeatureColumns:
    """Return the strength of the hypernym paths of each length up to `HYPERNYM_DEPTH`, and of shared hypernyms."""
    hypernyms = prior.read_relation_matrix("hypernym")
    distinct_rows, row_indices = np.unique(source_rows, return_inverse=True)
    paths = hypernyms[distinct_rows]
    columns: FeatureColumns = {
        "sibling_strength": np.minimum(hypernyms[source_rows].multiply(hypernyms[target_rows]).sum(axis=1), 1),
        "reverse_hypernymy": hypernyms[target_rows, source_rows],
    }
    for depth in range(HYPERNYM_DEPTH):
        if depth:
            paths = paths @ hypernyms
            paths.data = np.where(paths.data >= MIN_PATH_STRENGTH, np.minimum(paths.data, 1), 0)
            paths.eliminate_zeros()
        columns[f"hypernymy_{depth}"] = paths[row_indices, target_rows]
    return columns
