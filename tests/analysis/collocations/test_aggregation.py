import numpy as np
import pytest

from tests.treebank_notation import find_pairs, format_amod_pair


def test_aggregate_pairs_computes_marginals_before_thresholds(create_pipeline):
    sentences = (
        [format_amod_pair("белый", "снег")] * 4
        + [format_amod_pair("белый", "дом")] * 2
        + [format_amod_pair("новый", "дом")] * 2
    )
    row = find_pairs(create_pipeline, sentences, min_frequency=3).squeeze()
    assert (row["head_frequency"], row["dependent_frequency"], row["relation_frequency"]) == (4, 6, 8)
    assert (row["mi"], row["log_dice"]) == pytest.approx((np.log2(4 * 8 / 24), 14 + np.log2(0.8)))


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({"min_frequency": 2}, "белый снег"),
        ({"max_frequency": 1}, "новый дом"),
        ({"stop_words": ["Снег"]}, "новый дом"),
    ],
)
def test_aggregate_pairs_applies_thresholds(create_pipeline, settings, expected):
    assert find_pairs(
        create_pipeline, [format_amod_pair("белый", "снег")] * 2 + [format_amod_pair("новый", "дом")], **settings
    )["text"].tolist() == [expected]
