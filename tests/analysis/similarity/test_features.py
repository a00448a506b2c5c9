import numpy as np
import pandas as pd

from slovnik.analysis.similarity.features import PairFeatureExtractor
from slovnik.linguistics.lexical_prior import LexicalPrior, load_prior


def test_compute_features_is_symmetric_and_finite_with_and_without_prior(similarity_pipeline):
    units, contexts = similarity_pipeline.get_units().tables.table, similarity_pipeline.get_contexts().tables
    rows = np.random.default_rng(0).integers(len(units), size=(200, 2))
    for prior in (load_prior(similarity_pipeline.language), LexicalPrior()):
        extractor = PairFeatureExtractor(similarity_pipeline.corpus, units, contexts, prior)
        forward, backward = (
            extractor.compute_features(pd.DataFrame(rows, columns=columns))
            for columns in (["unit", "neighbor"], ["neighbor", "unit"])
        )
        pd.testing.assert_frame_equal(forward, backward)
        assert np.isfinite(forward.drop(columns="pos")).all(axis=None)
        assert forward["has_prior"].any() == (len(prior.lemmas) > 1)
