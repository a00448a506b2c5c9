import numpy as np
import pandas as pd
import pytest

from slovnik.analysis.definitions import mentions
from slovnik.query.occurrences import encode_spans


@pytest.mark.parametrize("shard_words", [1000, 3])
def test_add_mention_features_counts_by_document(create_pipeline, monkeypatch, shard_words):
    monkeypatch.setattr(mentions, "MIN_STATISTICS_WORDS", 0)
    files = {"a.md": "# Рельс\n\nРельс лежит. Поезд стоит. Рельс блестит.", "b.md": "Рельс заржавел."}
    pipeline = create_pipeline(files, machine__shard_words=shard_words)
    corpus = pipeline.corpus
    word_id = corpus.words["key"].tolist().index("рельс/NOUN")
    rows = [
        ((word_id,), occurrence, shard.sentences.document[shard.sentence[token]])
        for shard in corpus.iter_shards()
        for tokens in [np.flatnonzero(shard.word == word_id)]
        for token, occurrence in zip(tokens, encode_spans(shard, tokens, tokens), strict=True)
    ]
    terms = pd.DataFrame(rows[1:], columns=["words", "occurrence", "document"])
    features = mentions.add_mention_features(terms[[]], terms, corpus, np.zeros(len(corpus.words)), pipeline.workers)
    assert tuple(features) == mentions.MENTION_FEATURES
    assert features["is_first_mention"].tolist() == [1, 0, 1]
    assert features["document_share"].tolist() == [0.75, 0.75, 0.25]
    assert np.expm1(features["heading_count"]).round().tolist() == [1, 1, 0]
