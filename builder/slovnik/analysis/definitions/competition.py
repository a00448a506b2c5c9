"""The input of the definition scorer that compares a shortlisted candidate with the others, by their filter scores."""

import numpy as np
import pandas as pd

from slovnik.core.arrays import Floats, Ints
from slovnik.linguistics.context_features import MIN_STATISTICS_WORDS

MIN_STRONG_PROBABILITY = 0.6
PRIOR_WORD_COUNT = 2000
"""The weight of the corpus's density of strong candidates in the density of one document."""
EXPOSITORY_DENSITY = 8e-4
"""Strong candidates per word. A higher density is no further evidence, so all expository corpora look alike."""
MIN_DENSITY = 5e-5
CORPUS_FEATURES = ("term_rank", "term_rival", "corpus_density", "document_density")


def compute_competition_features(terms: pd.DataFrame, document_word_counts: Ints) -> pd.DataFrame:
    """Return one row of features for each row of `terms`, which has the columns of `Shortlist.terms`.

    The densities tell a textbook from speeches or news, in which most sentences that look like definitions are not.
    """
    sequence_ids, documents = pd.factorize(terms["words"].map(tuple))[0], terms["document"].to_numpy(np.int64)
    probabilities, corpus_size = terms["filter_probability"].to_numpy(), int(document_word_counts.sum())
    strong_counts = np.bincount(documents[probabilities >= MIN_STRONG_PROBABILITY], minlength=len(document_word_counts))
    corpus_density = strong_counts.sum() / max(corpus_size, 1)
    densities = (strong_counts + PRIOR_WORD_COUNT * corpus_density) / (document_word_counts + PRIOR_WORD_COUNT)
    ranks = pd.Series(probabilities).groupby(sequence_ids).rank(method="min", ascending=False)
    features = pd.DataFrame(
        {
            "filter_probability": probabilities,
            "sentence_rival": _find_best_rivals(probabilities, terms["sentence_position"].to_numpy()),
            "term_rank": np.log(ranks.to_numpy()),
            "term_rival": _find_best_rivals(probabilities, sequence_ids),
            "corpus_density": _scale_densities(np.full(len(terms), corpus_density)),
            "document_density": _scale_densities(densities[documents]),
        }
    )
    return features if corpus_size >= MIN_STATISTICS_WORDS else mask_competition_features(features)


def mask_competition_features(features: pd.DataFrame) -> pd.DataFrame:
    """Return `features` with the values that a corpus of under `MIN_STATISTICS_WORDS` gets."""
    return features.assign(**dict.fromkeys(CORPUS_FEATURES, 0.0))


def _scale_densities(densities: Floats) -> Floats:
    """Return 0 for `EXPOSITORY_DENSITY` or more, and a negative log ratio for less."""
    return np.asarray(np.log(np.clip(densities, MIN_DENSITY, EXPOSITORY_DENSITY) / EXPOSITORY_DENSITY))


def _find_best_rivals(probabilities: Floats, groups: Ints) -> Floats:
    """Return the highest of the other `probabilities` in each row's group, or 0 if it is alone."""
    order = np.lexsort((-probabilities, groups))
    sorted_groups, sorted_probabilities = groups[order], probabilities[order]
    best_rows = np.searchsorted(sorted_groups, sorted_groups)
    rival_rows = best_rows + (best_rows == np.arange(len(order)))
    has_rival = rival_rows < np.searchsorted(sorted_groups, sorted_groups, "right")
    rivals = np.empty(len(order))
    rivals[order] = np.append(sorted_probabilities, 0)[rival_rows] * has_rival
    return rivals
