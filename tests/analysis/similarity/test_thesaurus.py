import numpy as np
import pytest

from tests.analysis.similarity.support import generate_texts


def test_build_thesaurus_is_independent_of_shard_size(similarity_pipeline, create_pipeline):
    sharded_pipeline = create_pipeline(*generate_texts(), "Один раз он пил редкий напиток.", machine__shard_words=700)
    assert np.array_equal(
        sharded_pipeline.get_thesaurus().tables.blend, similarity_pipeline.get_thesaurus().tables.blend
    )


@pytest.mark.parametrize("text", ["Да.", "да да да да нет", "Дом. Дом стоит. Дом, дом, дом."])
def test_build_thesaurus_returns_no_neighbors_for_minimal_corpus(create_pipeline, text):
    assert create_pipeline(text).get_thesaurus().tables.neighbours.empty
