from collections import Counter

import numpy as np
import pandas as pd
import pytest

from slovnik.corpus.deduplication import select_counted

TEA, COFFEE = "Горячий чай.", "Холодный кофе."
LONG_TEXT = "Перепечатка материалов допускается только с письменного разрешения редакции и со ссылкой на сайт издания."


def count_sentences(corpus):
    return Counter(text for shard in corpus.iter_shards() for text in shard.sentences.text.to_pylist())


@pytest.mark.parametrize(
    "texts",
    [
        ["\n\n".join([TEA] * 50 + [COFFEE] * 9)],
        [TEA] * 50 + ["\n\n".join([COFFEE] * 9)],
        [f"Поезд номер {index} ушёл.\n\n{text}" for index, text in enumerate([TEA] * 50 + [COFFEE] * 9)],
    ],
    ids=["one file", "a file each", "a line in each file"],
)
def test_select_counted_preserves_frequency_order_of_short_paragraphs(create_pipeline, texts):
    counts = count_sentences(create_pipeline(*texts).corpus)
    assert (counts[TEA], counts[COFFEE]) == (12, 9)


def test_select_counted_is_monotonic_and_logarithmic():
    copy_counts = np.array([*range(1, 100), 1000])
    paragraphs = pd.DataFrame({"digest": np.repeat(copy_counts, copy_counts), "characters": 12, "document": 0})
    counts = select_counted(paragraphs, pd.Series([False])).groupby(paragraphs["digest"]).sum()
    assert counts.is_monotonic_increasing
    assert counts[[1, 9, 10, 19, 20, 1000]].tolist() == [1, 9, 10, 10, 11, 16]


def test_find_answers_exempts_short_rows_but_not_long_rows_or_duplicate_tables(create_pipeline):
    answer = "Всё понравилось и поездка прошла без задержек."
    table = "\n".join(["text", *[TEA] * 50, *[COFFEE] * 9, *[answer] * 20, *[LONG_TEXT] * 3])
    corpus = create_pipeline({"a.csv": table, "b.csv": table, "c.jsonl": f'{{"text": "{TEA}"}}\n' * 2}).corpus
    assert count_sentences(corpus) == {TEA: 52, COFFEE: 9, answer: 20, LONG_TEXT: 1}
    assert corpus.files["status"].tolist() == ["read", "duplicate", "read"]
