from types import SimpleNamespace

import pytest

from slovnik.linguistics.examples.scoring import MAX_QUALITY
from slovnik.linguistics.examples.selection import select_examples
from slovnik.query.occurrences import QUALITY_SHIFT

TRAIN, TRAINS, RAIL, SIGNAL = "The train stops here.", "The trains stop here.", "A rail broke.", "Signals turn green."


@pytest.mark.parametrize(
    ("required_texts", "candidate_texts", "quality", "expected_texts"),
    [
        pytest.param([], [TRAIN, RAIL, SIGNAL], MAX_QUALITY, [TRAIN, RAIL], id="max_count"),
        pytest.param([TRAIN], [TRAINS, RAIL], MAX_QUALITY, [TRAIN, RAIL], id="near_duplicate"),
        pytest.param([TRAIN, TRAINS, RAIL], [SIGNAL], MAX_QUALITY, [TRAIN, TRAINS, RAIL], id="required"),
        pytest.param([], [TRAIN, RAIL], MAX_QUALITY // 2, [], id="poor_sentences"),
        pytest.param([SIGNAL], [TRAIN], 0, [SIGNAL], id="required_only"),
    ],
)
def test_select_examples_filters_only_candidates(required_texts, candidate_texts, quality, expected_texts):
    required_examples = [SimpleNamespace(text=text) for text in required_texts]
    candidates = [(quality << QUALITY_SHIFT, SimpleNamespace(text=text)) for text in candidate_texts]
    assert [example.text for example in select_examples(required_examples, candidates, 2, 0.5)] == expected_texts
