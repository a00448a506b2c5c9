import numpy as np
import pytest

from slovnik.analysis.equivalents.sentence_search import CuedSentences, CueScores, align_sentences

CUE_COUNT = 3000


def build_sentences(cue_lists, lengths):
    bounds = np.cumsum([0, *map(len, cue_lists)])
    offsets = np.cumsum([0.0, *lengths])
    return CuedSentences(np.concatenate(cue_lists), bounds, offsets, np.zeros(len(lengths), np.int64))


@pytest.mark.parametrize("seed", range(5))
def test_align_sentences_survives_long_omissions_and_merged_sentences(seed):
    rng = np.random.default_rng(seed)
    cue_lists = [rng.choice(CUE_COUNT, 4, replace=False) for _ in range(600)]
    lengths = rng.integers(30, 200, 600)
    source_omission, target_omission = (
        range(start, start + 90) for start in (rng.integers(150), rng.integers(300, 500))
    )
    source_ids = [index for index in range(600) if index not in source_omission]
    groups = [[index] for index in range(600) if index not in target_omission]
    groups[260:262] = [[260, 261]]
    source = build_sentences([cue_lists[index] for index in source_ids], lengths[source_ids])
    target = build_sentences(
        [np.concatenate([cue_lists[index][:3] for index in group]) for group in groups],
        [lengths[group].sum() * rng.uniform(0.85, 1.15) for group in groups],
    )
    scores = CueScores(np.full((len(source.cues), 3), 3.0), np.full((len(source.cues), 3), -0.8))
    segments = align_sentences(
        source, target, scores, range(len(source_ids)), range(len(groups)), np.zeros(CUE_COUNT, np.int64)
    )
    actual = [(source_ids[start:stop], groups[first:last]) for start, stop, first, last, _ in segments]
    assert actual == [(group, [group]) for group in groups if group[0] not in source_omission]
