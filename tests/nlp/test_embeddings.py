import numpy as np

from slovnik.nlp.embeddings import UNKNOWN_KEY, create_embeddings, embed_rows, hash_rows
from slovnik.nlp.readings import COLUMNS, LEMMA
from training.annotation.features import compile_features


def test_embed_rows_averages_known_features_and_ignores_unknown_ones():
    features = compile_features("network", "reading_inputs", ("this",), ())
    rows = np.zeros((3, len(COLUMNS)), np.uint32)
    rows[:, LEMMA] = 1, 2, 3
    known_keys = hash_rows(features, rows[:2])[:, 0]
    order = np.argsort(known_keys)
    vectors = np.array([[10, -4], [20, 8], [0, 0]], np.int8)
    embeddings = create_embeddings(features, np.append(known_keys[order], np.uint32(UNKNOWN_KEY)), vectors[[*order, 2]])
    assert embed_rows(embeddings, rows).tolist() == vectors.tolist()
    assert embed_rows(embeddings, rows, np.array([0, 2, 3])).tolist() == [[15, 2], [0, 0]]
