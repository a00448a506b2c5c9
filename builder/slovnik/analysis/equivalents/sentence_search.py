"""The dynamic programme that aligns the sentences of two documents, after Gale and Church (1993) and Moore (2002).

A segment pairs one to three consecutive sentences of each side. Its score is the log likelihood ratio of being a
translation against being unrelated, from the lengths, the paragraph boundaries and the cues that the sides share.
"""

from bisect import bisect_left
from math import log
from typing import NamedTuple

import numpy as np
import pandas as pd

from slovnik.core.arrays import Floats, Ints
from slovnik.nlp.linear import compile_kernel

MOVES = np.array([(1, 0), (0, 1), (1, 1), (1, 2), (2, 1), (2, 2), (1, 3), (3, 1)])
"""The numbers of source and of target sentences in each kind of step. The first two skip a sentence."""
MOVE_SCORES = np.array([-0.5, -0.5, 0.0, -2.0, -2.0, -4.0, -3.5, -3.5])
MAX_SEGMENT_SENTENCES = 3
MAX_CUES = 60
"""The cues of a source sentence are the bits of one integer."""
BOUNDARY_SCORES = np.array([[0.4, -1.5, -2.5], [-1.5, 0.8, -0.5], [-2.5, -0.5, 1.5]])
"""By the `boundary` of the first source sentence and that of the first target sentence."""
UNRELATED_LENGTH_VARIANCE = 0.7
"""The variance of the log ratio of the lengths of two unrelated sentences."""
MIN_LENGTH_SCORE = -6.0
CORRIDOR_MARGIN = 25
MAX_CORRIDOR_RADIUS = 1000
ANCHOR_MARGIN = 3
"""The corridor reaches back and forward over this many anchors, since some of them are wrong."""
MAX_ANCHOR_FREQUENCY = 4


class CuedSentences(NamedTuple):
    """The sentences of one side. A cue is an id that a sentence and its translation are likely to share."""

    cues: Ints
    bounds: Ints
    """Sentence `i` has the distinct cues `cues[bounds[i]:bounds[i + 1]]`."""
    offsets: Floats
    """The cumulative length of the sentences, in source characters."""
    boundaries: Ints


class CueScores(NamedTuple):
    """By source cue, as in `CuedSentences.cues`, and by the number of target sentences minus one."""

    present: Floats
    absent: Floats


class SearchBuffers(NamedTuple):
    bit_by_cue: Ints
    masks: Ints
    """For each of the last source sentences and each target sentence, the bits of the shared cues."""
    scores: Floats
    moves: Ints


def align_sentences(
    source: CuedSentences,
    target: CuedSentences,
    cue_scores: CueScores,
    source_range: range,
    target_range: range,
    bit_by_cue: Ints,
) -> list[tuple[int, int, int, int, float]]:
    """Return the source start and stop, the target start and stop, and the score of each segment of the best path.

    `bit_by_cue` is a buffer of zeros with an element for each cue.
    """
    starts, stops = _compute_corridor(source, target, source_range, target_range)
    row_offsets = np.concatenate([[0], np.cumsum(stops - starts)])
    buffers = SearchBuffers(
        bit_by_cue,
        np.zeros((MAX_SEGMENT_SENTENCES, int((stops - starts).max()) + MAX_SEGMENT_SENTENCES), np.int64),
        np.full(row_offsets[-1], -np.inf),
        np.zeros(row_offsets[-1], np.int8),
    )
    _fill_corridor(source, target, cue_scores, source_range.start, starts, stops, row_offsets, buffers)
    segments, row, column = [], len(source_range), target_range.stop
    while row or column > target_range.start:
        cell = row_offsets[row] + column - starts[row]
        source_count, target_count = MOVES[buffers.moves[cell]].tolist()
        row, column = row - source_count, column - target_count
        if source_count and target_count:
            score = buffers.scores[cell] - buffers.scores[row_offsets[row] + column - starts[row]]
            sentence = source_range.start + row
            segments.append((sentence, sentence + source_count, column, column + target_count, float(score)))
    return segments[::-1]


def _compute_corridor(
    source: CuedSentences, target: CuedSentences, source_range: range, target_range: range
) -> tuple[Ints, Ints]:
    """Return, for each number of consumed source sentences, the range of target boundaries that the search tries."""
    anchors = [(source_range.start, target_range.start), (source_range.stop, target_range.stop)]
    if len(target_range) > CORRIDOR_MARGIN:
        anchors[1:1] = _find_anchors(source, target, source_range, target_range)
    anchor_rows, anchor_columns = np.array(anchors).T
    rows = np.arange(source_range.start, source_range.stop + 1)
    next_anchor = np.searchsorted(anchor_rows, rows)
    center = np.interp(rows, anchor_rows, anchor_columns).astype(np.int64)
    starts = anchor_columns.take(next_anchor - ANCHOR_MARGIN, mode="clip") - CORRIDOR_MARGIN
    stops = anchor_columns.take(next_anchor + ANCHOR_MARGIN, mode="clip") + CORRIDOR_MARGIN
    starts = np.maximum(starts, center - MAX_CORRIDOR_RADIUS).clip(target_range.start)
    stops = np.minimum(stops, center + MAX_CORRIDOR_RADIUS).clip(max=target_range.stop) + 1
    starts[0], stops[-1] = target_range.start, target_range.stop + 1
    stops[:-1] = np.maximum(stops[:-1], starts[1:] + 1)  # consecutive rows overlap, so a path exists
    return starts, stops


def _find_anchors(
    source: CuedSentences, target: CuedSentences, source_range: range, target_range: range
) -> list[tuple[int, int]]:
    """Return the longest increasing chain of the sentence pairs that share a cue that is equally rare on both sides."""

    def list_rare_cues(side: CuedSentences, sentence_range: range) -> pd.DataFrame:
        bounds = side.bounds[sentence_range.start : sentence_range.stop + 1]
        table = pd.DataFrame(
            {"cue": side.cues[bounds[0] : bounds[-1]], "sentence": np.repeat(sentence_range, np.diff(bounds))}
        )
        groups = table.groupby("cue")["sentence"]
        table = table.assign(rank=groups.cumcount(), count=groups.transform("size"))
        return table[table["count"] <= MAX_ANCHOR_FREQUENCY]

    pairs = list_rare_cues(source, source_range).merge(
        list_rare_cues(target, target_range), on=["cue", "rank", "count"]
    )
    pairs = pairs.sort_values(["sentence_x", "sentence_y"], ascending=[True, False])
    points = list(zip(pairs["sentence_x"].tolist(), pairs["sentence_y"].tolist(), strict=True))
    tail_indices: list[int] = []
    predecessors = []
    for index, (_, column) in enumerate(points):
        length = bisect_left(tail_indices, column, key=lambda tail_index: points[tail_index][1])
        predecessors.append(tail_indices[length - 1] if length else -1)
        tail_indices[length : length + 1] = [index]
    chain, index = [], tail_indices[-1] if tail_indices else -1
    while index >= 0:
        chain.append(points[index])
        index = predecessors[index]
    return chain[::-1]


@compile_kernel
def _fill_corridor(
    source: CuedSentences,
    target: CuedSentences,
    cue_scores: CueScores,
    first_sentence: int,
    starts: Ints,
    stops: Ints,
    row_offsets: Ints,
    buffers: SearchBuffers,
) -> None:
    buffers.scores[0] = 0
    for row in range(len(starts)):
        sentence, first_mask = first_sentence + row, max(starts[row] - MAX_SEGMENT_SENTENCES, starts[0])
        for distance in range(min(row, MAX_SEGMENT_SENTENCES)):
            _fill_masks(source, target, sentence - 1 - distance, first_mask, stops[row] - 1, distance, buffers)
        for column in range(starts[row], stops[row]):
            cell = row_offsets[row] + column - starts[row]
            for move in range(len(MOVES)):
                source_count, target_count = MOVES[move, 0], MOVES[move, 1]
                previous_row, previous_column = row - source_count, column - target_count
                if previous_row < 0 or not starts[previous_row] <= previous_column < stops[previous_row]:
                    continue
                score = buffers.scores[row_offsets[previous_row] + previous_column - starts[previous_row]]
                score += MOVE_SCORES[move]
                if source_count and target_count:
                    score += BOUNDARY_SCORES[
                        source.boundaries[sentence - source_count], target.boundaries[previous_column]
                    ]
                    score += _score_lengths(
                        source.offsets[sentence] - source.offsets[sentence - source_count],
                        target.offsets[column] - target.offsets[previous_column],
                    )
                    for distance in range(source_count):
                        mask = 0
                        for target_sentence in range(previous_column, column):
                            mask |= buffers.masks[distance, target_sentence - first_mask]
                        score += _score_cues(source, cue_scores, sentence - 1 - distance, mask, target_count)
                if score > buffers.scores[cell]:
                    buffers.scores[cell], buffers.moves[cell] = score, move


@compile_kernel
def _fill_masks(
    source: CuedSentences,
    target: CuedSentences,
    sentence: int,
    target_start: int,
    target_stop: int,
    mask_row: int,
    buffers: SearchBuffers,
) -> None:
    first_cue = source.bounds[sentence]
    cue_count = min(source.bounds[sentence + 1] - first_cue, MAX_CUES)
    for bit in range(cue_count):
        buffers.bit_by_cue[source.cues[first_cue + bit]] = 1 << bit
    for target_sentence in range(target_start, target_stop):
        mask = 0
        for index in range(target.bounds[target_sentence], target.bounds[target_sentence + 1]):
            mask |= buffers.bit_by_cue[target.cues[index]]
        buffers.masks[mask_row, target_sentence - target_start] = mask
    for bit in range(cue_count):
        buffers.bit_by_cue[source.cues[first_cue + bit]] = 0


@compile_kernel
def _score_cues(source: CuedSentences, cue_scores: CueScores, sentence: int, mask: int, target_count: int) -> float:
    first_cue, score = source.bounds[sentence], 0.0
    for bit in range(min(source.bounds[sentence + 1] - first_cue, MAX_CUES)):
        if mask >> bit & 1:
            score += cue_scores.present[first_cue + bit, target_count - 1]
        else:
            score += cue_scores.absent[first_cue + bit, target_count - 1]
    return score


@compile_kernel
def _score_lengths(source_length: float, target_length: float) -> float:
    """Compare two normal densities of the log ratio of the lengths. That of translations narrows with the length."""
    variance = min(0.02 + 5 / (source_length + target_length), UNRELATED_LENGTH_VARIANCE)
    squared_ratio = log(source_length / target_length) ** 2
    score = log(UNRELATED_LENGTH_VARIANCE / variance) - squared_ratio * (1 / variance - 1 / UNRELATED_LENGTH_VARIANCE)
    return max(score / 2, MIN_LENGTH_SCORE)
