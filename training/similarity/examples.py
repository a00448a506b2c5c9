"""The labelled pairs, with the features that they have in their corpus."""

from pathlib import Path

import numpy as np
import pandas as pd

from slovnik.analysis.results import Vectors
from slovnik.analysis.similarity import Contexts
from slovnik.analysis.similarity.features import PairFeatureExtractor
from slovnik.analysis.similarity.scoring import add_candidate_features
from slovnik.analysis.similarity.thesaurus import blend_embeddings, find_candidate_pairs, match_attested_units
from slovnik.corpus.store import Corpus
from slovnik.linguistics.lexical_prior import LexicalPrior, load_prior
from slovnik.runtime.settings import Thresholds

LABELS_PATH = Path(__file__).with_name("labels.csv")
"""Model-labelled. Columns: corpus, first, second (entry keys) and label."""
METADATA_COLUMNS = ["corpus", "first", "second", "label", "uses_prior", "is_candidate"]


def collect_examples(
    corpus: Corpus, unit_table: pd.DataFrame, vectors: Vectors, contexts: Contexts, labels: pd.DataFrame
) -> pd.DataFrame:
    """Return `METADATA_COLUMNS` and the features of the `labels` whose keys are units of `corpus`.

    Each pair occurs with the prior and without it, as in a language that has none. `is_candidate` tells whether the
    neighbor search proposes the pair; if not, it has no kind and no rank.
    """
    keys = pd.Index(unit_table["key"])
    pairs = labels.assign(unit=keys.get_indexer(labels["first"]), neighbor=keys.get_indexer(labels["second"]))
    pairs = pairs[np.minimum(pairs["unit"], pairs["neighbor"]) >= 0].reset_index(drop=True)
    is_attested = match_attested_units(corpus, unit_table, Thresholds(min_frequency=1))
    tables = []
    for uses_prior, prior in ((True, load_prior(corpus.language)), (False, LexicalPrior())):
        embeddings = blend_embeddings(corpus, unit_table, vectors, contexts, prior)
        candidates = find_candidate_pairs(unit_table, is_attested, embeddings, vectors, contexts, jobs=1)
        candidate_features = add_candidate_features(candidates[["unit", "neighbor"]], candidates)
        table = pairs.merge(candidate_features, "left", ["unit", "neighbor"]).drop(columns=["unit", "neighbor"])
        features = PairFeatureExtractor(corpus, unit_table, contexts, prior).compute_features(pairs)
        tables.append(table.assign(uses_prior=uses_prior, is_candidate=table["kind"].notna()).join(features))
    return pd.concat(tables, ignore_index=True)
