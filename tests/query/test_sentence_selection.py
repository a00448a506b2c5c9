import numpy as np

from slovnik.query.occurrences import encode_span, encode_spans
from slovnik.query.sentence_selection import select_sentences


def test_select_sentences_keeps_trees_and_restores_positions(create_pipeline):
    text = " ".join(f"Поезд номер {number} прибыл на станцию." for number in range(12))
    shard = create_pipeline(text, machine__shard_words=40).corpus.load_shard(1)
    anchors = shard.bounds[[1, 3]] + 2
    selection = select_sentences(shard, anchors)
    tokens = selection.find_tokens(anchors)
    assert len(selection.shard.bounds) == 3
    assert selection.source_tokens[selection.shard.head[tokens]].tolist() == shard.head[anchors].tolist()
    occurrences = selection.restore_occurrences(np.append(encode_spans(selection.shard, tokens, tokens + 1), 0))
    assert occurrences.tolist() == [*(encode_span(shard, anchor, anchor + 1) for anchor in anchors), 0]
