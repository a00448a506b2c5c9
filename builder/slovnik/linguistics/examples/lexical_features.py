"""Features from the general-language prior: what a sentence is about, and how general its subject is."""

import numpy as np

from slovnik.core.arrays import Floats
from slovnik.corpus.store import Corpus, cache_per_corpus
from slovnik.linguistics.examples.token_classes import SentenceTokens
from slovnik.linguistics.lexical_prior import UNKNOWN_ROW, load_prior
from slovnik.linguistics.prior_rows import find_prior_rows

VECTOR_DIMENSIONS = 32
"""The number of leading principal components of the vectors that are features."""
MAX_LOG_RANK = 11


def compute_lexical_features(tokens: SentenceTokens) -> dict[str, np.ndarray]:
    """Return features whose names start with `prior_`. A language without a prior has none."""
    from scipy import sparse

    shard, masks = tokens.shard, tokens.masks
    if len(load_prior(shard.corpus.language).lemmas) == 1:
        return {}
    prior_rows, vectors = find_prior_rows(shard.corpus)[shard.word], _load_components(shard.corpus)
    subjects = tokens.find_first(tokens.is_main_subject)
    has_subject, subject_rows = subjects <= tokens.ends, prior_rows[np.minimum(subjects, tokens.ends)]
    log_ranks = np.where(subject_rows == UNKNOWN_ROW, MAX_LOG_RANK, np.log1p(subject_rows))
    is_unknown = (prior_rows == UNKNOWN_ROW) & masks["letters"] & ~masks["capital"]
    features = {
        "prior_subject_rank": has_subject * log_ranks,
        "prior_unknown_count": np.log1p(tokens.count(is_unknown)),
    }
    word_counts = sparse.csr_array(
        (np.ones(len(shard), np.float32), prior_rows, shard.bounds), (len(subjects), len(vectors))
    )
    sentence_vectors = (word_counts @ vectors).T / np.sqrt(np.diff(shard.bounds))
    subject_vectors, code = vectors[subject_rows].T * has_subject, shard.corpus.language.code
    for index in range(vectors.shape[1]):
        features[f"prior_sentence_{code}_{index}"] = sentence_vectors[index]
        features[f"prior_subject_{code}_{index}"] = subject_vectors[index]
    return features


@cache_per_corpus
def _load_components(corpus: Corpus) -> Floats:
    """Return the leading components of each vector of the prior, or zeros if `corpus` lacks its lemma."""
    prior, rows = load_prior(corpus.language), np.unique(find_prior_rows(corpus))
    vectors = prior.get_vectors(rows)[:, :VECTOR_DIMENSIONS]
    components = np.zeros((len(prior.lemmas), vectors.shape[1]), np.float32)
    components[rows] = vectors
    return components
