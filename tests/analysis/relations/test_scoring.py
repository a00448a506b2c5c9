import pandas as pd
import pytest

from slovnik.analysis.relations.candidates import SITE_COLUMNS
from slovnik.analysis.relations.scoring import select_readings


@pytest.mark.parametrize(
    ("confidences", "expected_target"),
    [
        ((0.9, 0.95, 0.3), "flammable liquid"),
        ((0.5, 0.95, 0.3), "liquid"),
        ((0.5, 0.6, 0.7), "tank"),
    ],
)
def test_select_readings_keeps_longest_confident_extent_of_best_noun(confidences, expected_target):
    candidates = pd.DataFrame(0, range(3), SITE_COLUMNS).assign(
        target=["flammable liquid", "liquid", "tank"],
        target_head_position=[1, 1, 3],
        target_length=[2, 1, 1],
        confidence=confidences,
        is_confident=[confidence >= 0.85 for confidence in confidences],
    )
    assert select_readings(candidates)["target"].tolist() == [expected_target]
