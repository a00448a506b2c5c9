"""Word alignment: two IBM models that are trained to agree (Liang, Taskar and Klein, 2006).

The prior of a link favours similar relative positions (Dyer, Chahuneau and Smith, 2013), equal word classes, cognates,
and the neighbours of other links. The last two align a term that occurs only once.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pandas as pd

from slovnik.analysis.equivalents.segments import CueLexicon
from slovnik.analysis.equivalents.sides import Side
from slovnik.core.arrays import Floats, Ints, concatenate_ranges, factorize_rows

MAX_SEGMENT_WORDS = 150
BLOCK_CELLS = 6_000_000
"""The number of word pairs that one model is trained on, which is about 700,000 words of text."""
ITERATIONS, FIRST_CONTEXT_ITERATION = 7, 3
DIAGONAL_TENSION = 3.0
OTHER_CLASS_FACTOR = 0.4
COGNATE_FACTOR = 20.0
NEIGHBOUR_FACTOR = 4.0
NULL_WEIGHT = 0.002
"""The unnormalized probability that a word translates nothing."""
SMOOTHING_COUNT = 0.5
"""Added to the total of each word, so that a rare word does not attract all the untranslated words of its sentence."""
MIN_LINK_PROBABILITY = 0.03


@dataclass(frozen=True)
class Block:
    """The content tokens of consecutive segments: each side has the columns position, lemma, word_class and cue."""

    source: pd.DataFrame
    target: pd.DataFrame
    source_lengths: Ints
    target_lengths: Ints


def split_into_blocks(source: Side, target: Side, segments: pd.DataFrame, cognates: CueLexicon) -> Iterator[Block]:
    """Yield blocks of about equal size, which bounds the memory of `link_words` whatever the size of the corpus."""
    source_starts, target_starts = source.bounds[segments["source_start"]], target.bounds[segments["target_start"]]
    source_lengths = np.minimum(source.bounds[segments["source_stop"]] - source_starts, MAX_SEGMENT_WORDS)
    target_lengths = np.minimum(target.bounds[segments["target_stop"]] - target_starts, MAX_SEGMENT_WORDS)
    rows = np.flatnonzero(source_lengths * target_lengths)
    block_count = -(-int(source_lengths @ target_lengths) // BLOCK_CELLS)
    for block_rows in filter(len, np.array_split(rows, max(block_count, 1))):
        yield Block(
            _select_tokens(source, source_starts[block_rows], source_lengths[block_rows], cognates.source_cues),
            _select_tokens(target, target_starts[block_rows], target_lengths[block_rows], cognates.target_cues),
            source_lengths[block_rows],
            target_lengths[block_rows],
        )


def link_words(block: Block) -> pd.DataFrame:
    """Return the probable links of `block`, with the columns of `Alignment.links`."""
    cells = _Cells(block)
    source_lemma = block.source["lemma"].to_numpy()[cells.source]
    target_lemma = block.target["lemma"].to_numpy()[cells.target]
    pair_ids, pair_cells = factorize_rows(source_lemma, target_lemma)
    source_lemma, target_lemma = source_lemma[pair_cells], target_lemma[pair_cells]
    prior = weights = _compute_prior(block, cells)
    forward_table: Floats = np.ones(len(pair_cells))
    backward_table = forward_table
    for iteration in range(1, ITERATIONS + 1):
        forward = _normalize_groups(weights * forward_table[pair_ids], cells.target, NULL_WEIGHT)
        backward = _normalize_groups(weights * backward_table[pair_ids], cells.source, NULL_WEIGHT)
        agreement = np.sqrt(forward * backward)
        counts = np.bincount(pair_ids, agreement)
        forward_table = _normalize_groups(counts, source_lemma, SMOOTHING_COUNT)
        backward_table = _normalize_groups(counts, target_lemma, SMOOTHING_COUNT)
        if FIRST_CONTEXT_ITERATION <= iteration < ITERATIONS:
            weights = prior * (1 + NEIGHBOUR_FACTOR * cells.compute_neighbour_maximum(agreement))
    is_link = np.maximum(forward, backward) >= MIN_LINK_PROBABILITY
    return pd.DataFrame(
        {
            "source": block.source["position"].to_numpy()[cells.source[is_link]],
            "target": block.target["position"].to_numpy()[cells.target[is_link]],
            "forward": forward[is_link].round(3).astype(np.float32),
            "backward": backward[is_link].round(3).astype(np.float32),
        }
    )


class _Cells:
    """Every pair of a source and a target token of one segment, by segment, then source token, then target token."""

    def __init__(self, block: Block) -> None:
        row_lengths = np.repeat(block.target_lengths, block.source_lengths)
        target_starts = np.repeat(np.cumsum(block.target_lengths) - block.target_lengths, block.source_lengths)
        self.source = np.repeat(np.arange(len(block.source), dtype=np.int32), row_lengths)
        self.target = concatenate_ranges(target_starts, target_starts + row_lengths).astype(np.int32)
        self._row_length = row_lengths[self.source].astype(np.int32)

    def compute_neighbour_maximum(self, values: Floats) -> Floats:
        """Return, for each cell, the maximum of `values` over the four diagonally adjacent cells."""
        maximum = np.zeros_like(values)
        for step in (-1, 1):
            neighbours = (np.arange(len(values)) + self._row_length + step).clip(max=len(values) - 1)
            is_adjacent = (self.source[neighbours] == self.source + 1) & (self.target[neighbours] == self.target + step)
            cells, neighbours = np.flatnonzero(is_adjacent), neighbours[is_adjacent]
            maximum[cells] = np.maximum(maximum[cells], values[neighbours])
            maximum[neighbours] = np.maximum(maximum[neighbours], values[cells])
        return maximum


def _select_tokens(side: Side, starts: Ints, lengths: Ints, cue_by_lemma: Ints) -> pd.DataFrame:
    tokens = concatenate_ranges(starts, starts + lengths)
    lemmas = side.lemma[tokens]
    return pd.DataFrame(
        {
            "position": side.position[tokens],
            "lemma": lemmas,
            "word_class": side.word_class[tokens],
            "cue": cue_by_lemma[lemmas],
            "relative_offset": (tokens - np.repeat(starts, lengths) + 0.5) / np.repeat(lengths, lengths),
        }
    )


def _compute_prior(block: Block, cells: _Cells) -> Floats:
    def subtract_columns(name: str) -> Floats:
        return np.asarray(block.source[name].to_numpy()[cells.source] - block.target[name].to_numpy()[cells.target])

    prior = np.exp(-DIAGONAL_TENSION * np.abs(subtract_columns("relative_offset")))
    prior *= np.where(subtract_columns("word_class"), OTHER_CLASS_FACTOR, 1)
    return np.asarray(prior * np.where(subtract_columns("cue"), 1, COGNATE_FACTOR))


def _normalize_groups(values: Floats, group_ids: Ints, extra_total: float) -> Floats:
    return np.asarray(values / (np.bincount(group_ids, values) + extra_total)[group_ids])
