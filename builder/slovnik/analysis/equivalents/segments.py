"""Aligns the sentences of paired documents, given a lexicon of cues."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import sparse

from slovnik.analysis.equivalents.sentence_search import (
    MAX_SEGMENT_SENTENCES,
    CuedSentences,
    CueScores,
    align_sentences,
)
from slovnik.analysis.equivalents.sides import Side
from slovnik.core.arrays import Floats, Ints, concatenate_ranges

SEGMENT_COLUMNS = ["source_start", "source_stop", "target_start", "target_stop", "score"]
LITERAL_RELIABILITY, COGNATE_RELIABILITY = 0.7, 0.25
MAX_RELIABILITY = 0.9
TOPIC_SHARE = 0.02
"""Added to the chance of meeting a cue in an unrelated sentence, because nearby sentences share their subject."""
MIN_LEXICON_SEGMENTS = 3
"""A pair of words from fewer segments would only confirm the segments that it was learned from."""
LENGTH_RATIO_RANGE = (0.7, 1.4)


@dataclass(frozen=True)
class CueLexicon:
    """The cue of a target lemma is its cognate stem. A source lemma has the cue of its likeliest translation."""

    source_cues: Ints
    """By source lemma; -1 for none."""
    reliability: Floats
    """By source lemma: the probability that the translation of a sentence with that lemma has its cue."""
    target_cues: Ints
    length_ratio: float
    """Source characters for each target character."""


def build_cognate_lexicon(source: Side, target: Side) -> CueLexicon:
    target_cues, stems = pd.factorize(pd.Series(target.stems, dtype="str"))
    length_ratio = source.sentences["length"].mean() / target.sentences["length"].mean()
    return CueLexicon(
        stems.get_indexer(source.stems),
        np.where(source.is_literal, LITERAL_RELIABILITY, COGNATE_RELIABILITY),
        target_cues,
        float(np.clip(length_ratio, *LENGTH_RATIO_RANGE)),
    )


def learn_lexicon(source: Side, target: Side, segments: pd.DataFrame, cognates: CueLexicon) -> CueLexicon:
    """Return `cognates`, extended by the pairs that co-occur in `segments` with a mutually high Dice coefficient."""
    source_matrix = _build_incidence(source, source.lemma, segments["source_start"], segments["source_stop"])
    target_matrix = _build_incidence(
        target, cognates.target_cues[target.lemma], segments["target_start"], segments["target_stop"]
    )
    source_counts, target_counts = source_matrix.sum(axis=0), target_matrix.sum(axis=0)
    counts = (source_matrix.T @ target_matrix).tocoo()
    pairs = pd.DataFrame({"lemma": counts.row, "cue": counts.col, "count": counts.data})
    pairs = pairs[pairs["count"] >= MIN_LEXICON_SEGMENTS]
    pairs = pairs.assign(dice=2 * pairs["count"] / (source_counts[pairs["lemma"]] + target_counts[pairs["cue"]]))
    pairs = pairs[pairs["dice"] >= pairs.groupby("cue")["dice"].transform("max") / 2]
    pairs = pairs.sort_values(["dice", "cue"], ascending=False).drop_duplicates("lemma")
    source_cues, reliability = cognates.source_cues.copy(), cognates.reliability.copy()
    source_cues[pairs["lemma"]] = pairs["cue"]
    reliability[pairs["lemma"]] = (pairs["count"] - 2) / source_counts[pairs["lemma"]]
    source_length, target_length = (
        side.sentences["length"].take(concatenate_ranges(segments[f"{name}_start"], segments[f"{name}_stop"])).sum()
        for name, side in (("source", source), ("target", target))
    )
    length_ratio = source_length / target_length if len(segments) else cognates.length_ratio
    return CueLexicon(source_cues, reliability.clip(max=MAX_RELIABILITY), cognates.target_cues, length_ratio)


def align_documents(source: Side, target: Side, document_pairs: pd.DataFrame, lexicon: CueLexicon) -> pd.DataFrame:
    """Return the segments of `document_pairs` in order: `SEGMENT_COLUMNS`, with ranges of sentence indices."""
    target_sentences, _ = _build_cued_sentences(target, lexicon.target_cues, lexicon.length_ratio)
    cue_count = int(lexicon.target_cues.max()) + 1
    base_rates = np.bincount(target_sentences.cues, minlength=cue_count) / len(target.sentences) + TOPIC_SHARE
    is_informative = (lexicon.source_cues >= 0) & (lexicon.reliability > 2 * base_rates[lexicon.source_cues])
    source_sentences, lemmas = _build_cued_sentences(source, np.where(is_informative, lexicon.source_cues, -1), 1.0)
    chance = 1 - (1 - base_rates[source_sentences.cues, None]) ** np.arange(1, MAX_SEGMENT_SENTENCES + 1)
    reliability = np.maximum(lexicon.reliability[lemmas, None], chance)
    cue_scores = CueScores(np.log(reliability / chance), np.log((1 - reliability) / (1 - chance)))
    source_ranges = map(range, *source.get_sentence_bounds(document_pairs["source"].to_numpy()))
    target_ranges = map(range, *target.get_sentence_bounds(document_pairs["target"].to_numpy()))
    bit_by_cue = np.zeros(cue_count, np.int64)
    segments = [
        segment
        for ranges in zip(source_ranges, target_ranges, strict=True)
        for segment in align_sentences(source_sentences, target_sentences, cue_scores, *ranges, bit_by_cue)
    ]
    return pd.DataFrame(segments, columns=SEGMENT_COLUMNS).astype(dict.fromkeys(SEGMENT_COLUMNS[:-1], np.int64))


def _build_cued_sentences(side: Side, cue_by_lemma: Ints, length_factor: float) -> tuple[CuedSentences, Ints]:
    """Also return the lemma that each cue comes from."""
    tokens = pd.DataFrame(
        {"sentence": np.repeat(side.sentences.index, np.diff(side.bounds)), "cue": cue_by_lemma[side.lemma]}
    )
    tokens = tokens[tokens["cue"] >= 0].drop_duplicates()
    sentences = CuedSentences(
        np.array(tokens["cue"], np.int64),
        np.searchsorted(tokens["sentence"], np.arange(len(side.bounds))),
        np.concatenate([[0], np.cumsum(side.sentences["length"].clip(1))]) * float(length_factor),
        np.array(side.sentences["boundary"], np.int64),
    )
    return sentences, side.lemma[tokens.index]


def _build_incidence(side: Side, token_ids: Ints, starts: pd.Series, stops: pd.Series) -> sparse.csr_array:
    """Return a binary matrix of the sentence ranges from `starts` to `stops` by the `token_ids` that they contain."""
    token_starts, token_stops = side.bounds[starts], side.bounds[stops]
    rows = np.repeat(np.arange(len(starts)), token_stops - token_starts)
    columns = token_ids[concatenate_ranges(token_starts, token_stops)]
    return sparse.csr_array((np.ones(len(rows), np.int32), (rows, columns)), (len(starts), len(side.stems))).sign()
