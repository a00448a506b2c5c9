"""Labelled candidate corrections, from clean sentences and from synthetic errors."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from slovnik.checker.complements.candidates import Candidates
from slovnik.checker.complements.counts import ComplementCounts
from slovnik.checker.complements.extraction import count_rows
from slovnik.checker.complements.scoring import FINDER_BY_KIND
from slovnik.checker.complements.text_links import TextLinks
from slovnik.checker.input_text import annotate_paragraphs
from training.checker.corruption import ErrorGenerator
from training.checker.sources import Source

CLEAN, UNLABELLED = -1, -2
WORDS_PER_ERROR = 100
REMOVED_ORIGINAL_STEP = 2


class Examples(NamedTuple):
    candidates_by_kind: dict[str, Candidates]
    """The rows also have the columns label, weight, and error: the index of a synthetic error, or `CLEAN`."""
    clean_word_count: int
    error_count: int


def build_examples(source: Source, general_tables: list[pd.DataFrame]) -> Examples:
    """A candidate has the label 1 if it restores the sentence from which an error was made."""
    language = source.corpus.language
    counts = ComplementCounts(language, [count_rows(source.complements)], general_tables)
    errors = ErrorGenerator(source, counts).generate_errors()
    # Without some of the originals, the scorers also see errors whose noun the corpus lacks in that frame.
    is_removed = source.complements["sentence"].isin([error.sentence for error in errors[::REMOVED_ORIGINAL_STEP]])
    counts = ComplementCounts(language, [count_rows(source.complements[~is_removed])], general_tables)
    clean_sentences = source.read_sentences(np.flatnonzero(source.sentences["is_clean"]))
    wrong_sentences = annotate_paragraphs([error.text for error in errors], language)
    error_by_token = np.array(
        [CLEAN for sentence in clean_sentences for _ in sentence.words]
        + [
            sentence.paragraph if word.end == errors[sentence.paragraph].noun_end else UNLABELLED
            for sentence in wrong_sentences
            for word in sentence.words
        ]
    )
    text = TextLinks([*clean_sentences, *wrong_sentences], language)
    text.possible = text.possible[error_by_token[text.possible["token"]] != UNLABELLED]
    word_count = sum(word.form[0].isalpha() for sentence in clean_sentences for word in sentence.words)
    expected_heads = counts.encode([error.expected_head for error in errors])
    expected_frames = counts.encode([error.expected_frame for error in errors])
    accepts_any_head, candidates_by_kind = np.array([not error.expected_head for error in errors]), {}
    for kind, find_candidates in FINDER_BY_KIND.items():
        rows, features = find_candidates(text, counts)
        indices = error_by_token[rows["token"]]
        is_expected = (rows["offered_head"] == expected_heads[indices]) | accepts_any_head[indices] & (kind == "frame")
        is_expected &= rows["offered_frame"] == expected_frames[indices]
        weight = np.where(indices == CLEAN, 1, word_count / WORDS_PER_ERROR / len(errors))
        rows = rows.assign(error=indices, label=(is_expected & (indices >= 0)).astype(float), weight=weight)
        candidates_by_kind[kind] = Candidates(rows[indices != UNLABELLED], features[indices != UNLABELLED])
    return Examples(candidates_by_kind, word_count, len(errors))
