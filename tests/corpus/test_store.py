import numpy as np
import pytest

from tests.corpus.support import FOOTER, LAW_SENTENCE, RAILWAY_SENTENCE


def test_shard_offsets_and_heads_stay_within_sentence(create_pipeline):
    corpus = create_pipeline(f"{LAW_SENTENCE} {RAILWAY_SENTENCE}", FOOTER, machine__shard_words=5).corpus
    assert corpus.shard_count == 3
    for shard in corpus.iter_shards():
        texts = shard.sentences.text.to_pylist()
        token_texts = [
            texts[sentence_index][start:end]
            for sentence_index, start, end in zip(shard.sentence, shard.start, shard.end, strict=True)
        ]
        assert token_texts == corpus.forms["text"][shard.form].tolist()
        assert np.array_equal(shard.sentence[shard.head], shard.sentence)


@pytest.mark.parametrize(
    ("text", "expected_lemma"),
    [("Звезда горит на небе.", "небо"), ("Язык коснулся нёба.", "нёбо"), ("Он принес два ведра воды.", "ведро")],
)
def test_corpus_words_prefer_frequent_lemma_to_rare_yo_homograph(create_pipeline, text, expected_lemma):
    assert expected_lemma in create_pipeline(text).corpus.words["lemma"].tolist()
