from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from slovnik.analysis.similarity import compute_pair_similarity, get_neighbors, solve_analogy
from slovnik.analysis.similarity.scoring import MIN_NEAR_SYNONYM_SCORE
from slovnik.analysis.similarity.vectors import normalize_vectors
from slovnik.core.errors import SlovnikError
from tests.analysis.similarity.support import DRINKS, SYNONYM_TRIPLES


def test_get_neighbors_returns_words_with_shared_contexts(similarity_pipeline):
    neighbors = get_neighbors(similarity_pipeline.corpus, similarity_pipeline.get_thesaurus().tables, "Сок")
    interchangeable_words = neighbors.query("kind == 'interchangeable'")["word"]
    assert len(interchangeable_words) >= 3
    assert {text.split()[-1] for text in interchangeable_words} <= set(DRINKS) - {"сок"}


def score_pairs(pipeline, pairs):
    return compute_pair_similarity(
        pipeline.corpus, pipeline.get_thesaurus().tables, pipeline.get_contexts().tables, pairs
    )


def test_compute_pair_similarity_preserves_order_and_returns_nan_for_unknown_words(similarity_pipeline):
    scores = score_pairs(
        similarity_pipeline, [("чай", "сок"), ("чай", "напиток"), ("чай", "топор"), ("кенгуру", "чай")]
    )
    similar_score, rare_score, dissimilar_score, unknown_score = scores["similarity"]
    assert -1 <= dissimilar_score < similar_score <= 1
    assert np.isnan([rare_score, unknown_score]).all()
    assert scores["interchangeability"].isna().tolist() == [False, True, False, True]


@pytest.mark.parametrize("pairs", [[], [("кенгуру", "чай")]])
def test_compute_pair_similarity_accepts_input_without_known_pairs(similarity_pipeline, pairs):
    scores = score_pairs(similarity_pipeline, pairs)
    assert list(scores) == ["word1", "word2", "similarity", "interchangeability"]
    assert len(scores) == len(pairs)


def test_compute_pair_similarity_is_symmetric_and_maximal_for_identical_words(similarity_pipeline):
    scores = score_pairs(similarity_pipeline, [("чай", "сок"), ("сок", "чай"), ("чай", "Чай")])
    forward, backward, identical = scores[["similarity", "interchangeability"]].to_numpy().tolist()
    assert forward == backward
    assert identical == [1, 1]


def test_near_synonyms_outrank_opposites_and_siblings(synonym_pipeline):
    for word, synonym, contrasting_word in SYNONYM_TRIPLES:
        scores = score_pairs(synonym_pipeline, [(word, synonym), (word, contrasting_word)])["interchangeability"]
        assert scores[0] > MIN_NEAR_SYNONYM_SCORE > scores[1], word
        neighbors = get_neighbors(synonym_pipeline.corpus, synonym_pipeline.get_thesaurus().tables, word)
        assert neighbors["word"].iloc[0] == synonym


def test_solve_analogy_ranks_by_vector_offset(similarity_pipeline):
    vector_by_word = {"отец": (1, 0, 0), "мать": (1, 1, 0), "брат": (0, 0, 1), "сестра": (0, 1, 1), "дядя": (1, 0, 1)}
    units = pd.DataFrame({"key": list(vector_by_word), "text": list(vector_by_word), "frequency": 50, "attested": True})
    thesaurus = replace(
        similarity_pipeline.get_thesaurus().tables,
        units=units,
        blend=normalize_vectors(np.array([*vector_by_word.values()])),
    )
    assert solve_analogy(similarity_pipeline.corpus, thesaurus, ["отец", "мать", "брат"])["word"].tolist() == [
        "сестра",
        "дядя",
    ]


def test_get_neighbors_rejects_low_frequency_word(similarity_pipeline):
    with pytest.raises(SlovnikError, match="напиток"):
        get_neighbors(similarity_pipeline.corpus, similarity_pipeline.get_thesaurus().tables, "напиток")
