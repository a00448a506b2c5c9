"""Rescores readings that differ in lemma but not in part of speech, by their similarity to the nearby words.

Syntax cannot tell such homographs apart, and a treebank has too few examples of each pair to teach their collocations.
"""

import numpy as np

from slovnik.core.arrays import Ints
from slovnik.nlp.embeddings import Embeddings, find_vector_indices
from slovnik.nlp.linear import Integer, compile_kernel, compile_subroutine
from slovnik.nlp.network import LOGIT_SCALE, ReadingScores
from slovnik.nlp.readings import LEMMA, POS, hash_string
from slovnik.nlp.tagger import TaggerInput

UNIT_NORM = 127
"""The norm of a stored lemma vector."""
_SIMILARITY_WEIGHT = 6 * LOGIT_SCALE
"""The score of a cosine of 1 with one nearby word."""
_WINDOW_RADIUS = 3
_CONTENT_POS = tuple(hash_string(pos) for pos in ("NOUN", "VERB", "ADJ", "ADV"))


def rescore_homographs(lemma_vectors: Embeddings, text: TaggerInput, reading_scores: ReadingScores) -> None:
    """Update `reading_scores` in place. The best reading of each token still scores 0."""
    vector_indices = find_vector_indices(lemma_vectors, text.rows).reshape(-1)
    _rescore_sentences(lemma_vectors.vectors, vector_indices, text, reading_scores, np.empty_like(text.first))


@compile_kernel
def _rescore_sentences(
    vectors: Ints, vector_indices: Ints, text: TaggerInput, reading_scores: ReadingScores, best_rows: Ints
) -> None:
    rows, (offsets, scores) = text.rows, reading_scores
    for token in range(len(best_rows)):
        reading = 0
        while scores[offsets[token] + reading]:
            reading += 1
        best_rows[token] = text.first[token] + reading
    for sentence in range(len(text.bounds) - 1):
        start, end = text.bounds[sentence], text.bounds[sentence + 1]
        for token in range(start, end):
            best_row, score_offset, best_score = best_rows[token], offsets[token] - text.first[token], 0
            for row in range(text.first[token], text.last[token]):
                if rows[row, POS] != rows[best_row, POS] or rows[row, LEMMA] == rows[best_row, LEMMA]:
                    continue
                similarity_gain = 0
                for neighbor in range(max(start, token - _WINDOW_RADIUS), min(end, token + _WINDOW_RADIUS + 1)):
                    if neighbor != token and rows[best_rows[neighbor], POS] in _CONTENT_POS:
                        similarity_gain += _compute_similarity_gain(
                            vectors, vector_indices, row, best_row, best_rows[neighbor]
                        )
                scores[score_offset + row] += similarity_gain * _SIMILARITY_WEIGHT // UNIT_NORM**2
                best_score = max(best_score, scores[score_offset + row])
            for index in range(offsets[token], offsets[token + 1] if best_score else 0):
                scores[index] -= best_score


@compile_subroutine
def _compute_similarity_gain(
    vectors: Ints, indices: Ints, row: Integer, best_row: Integer, neighbor_row: Integer
) -> int:
    """Return the dot product of the lemmas of `row` and `neighbor_row`, minus that of `best_row` and `neighbor_row`."""
    rival, best, neighbor = vectors[indices[row]], vectors[indices[best_row]], vectors[indices[neighbor_row]]
    gain = np.int32(0)
    for column in range(len(neighbor)):
        gain = np.int32(gain + (np.int32(rival[column]) - np.int32(best[column])) * np.int32(neighbor[column]))
    return int(gain)
