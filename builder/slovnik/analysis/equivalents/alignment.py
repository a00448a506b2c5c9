"""The stage that aligns a corpus with its translation, down to the words."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from slovnik.analysis.equivalents.documents import pair_documents
from slovnik.analysis.equivalents.segments import align_documents, build_cognate_lexicon, learn_lexicon
from slovnik.analysis.equivalents.sides import Side, load_side
from slovnik.analysis.equivalents.word_links import link_words, split_into_blocks
from slovnik.corpus.store import Corpus
from slovnik.runtime.workers import Workers

MIN_LEXICON_SCORE = 1.5
"""The score of a segment of the first pass that the lexicon of the second may learn from."""
MIN_SEGMENT_SCORE = -1.0
MIN_ALIGNED_SHARE = 0.4
"""A file is skipped unless this share of its sentences, or of its translation's, is in confident segments."""
MIN_CONFIDENT_SCORE = 2.0
LINK_TYPES = {"source": np.int64, "target": np.int64, "forward": np.float32, "backward": np.float32}


@dataclass(frozen=True)
class Alignment:
    segments: pd.DataFrame
    """The aligned parts of the source corpus, in order: start and stop, as corpus positions."""
    links: pd.DataFrame
    """One row per probable pair of content words, sorted by `source`.

    - source, target: corpus positions.
    - forward: the probability that the target token translates this source token and no other; backward: the reverse.
    """
    skipped_files: pd.DataFrame
    """One row per source file that is not aligned: file, and translation (the name of the paired file, or "")."""


def align_corpora(source_corpus: Corpus, target_corpus: Corpus, workers: Workers) -> Alignment:
    """Align twice: first by lengths and cognates, then also by the word pairs that the first pass revealed."""
    source, target = load_side(source_corpus), load_side(target_corpus)
    documents = pair_documents(source_corpus, target_corpus)
    documents["file"] = source_corpus.documents["file"].to_numpy()[documents["source"]]
    documents["translation"] = np.append(target_corpus.documents["file"], "")[documents["target"]]
    pairs = documents[documents["target"] >= 0]
    cognates = build_cognate_lexicon(source, target)
    segments = align_documents(source, target, pairs, cognates)
    lexicon = learn_lexicon(source, target, segments[segments["score"] >= MIN_LEXICON_SCORE], cognates)
    segments = align_documents(source, target, pairs, lexicon)
    segments["document"] = source.sentences["document"].to_numpy()[segments["source_start"]]
    shares = _compute_aligned_shares(source, target, pairs, segments)
    is_aligned = documents["file"].isin(shares.index[shares >= MIN_ALIGNED_SHARE])
    segments = segments[
        segments["document"].isin(documents["source"][is_aligned]) & (segments["score"] >= MIN_SEGMENT_SCORE)
    ]
    link_tables = list(workers.map(link_words, split_into_blocks(source, target, segments, cognates)))
    return Alignment(
        pd.DataFrame(
            {
                "start": source.sentences["start"].to_numpy()[segments["source_start"]],
                "stop": source.sentences["stop"].to_numpy()[segments["source_stop"] - 1],
            }
        ),
        pd.concat(link_tables or [pd.DataFrame(columns=list(LINK_TYPES))], ignore_index=True).astype(LINK_TYPES),
        documents[~is_aligned].groupby("file", as_index=False)["translation"].max().astype("str"),
    )


def describe_skipped_files(alignment: Alignment, language_code: str) -> list[str]:
    return [
        f"Skipped the pair {file} and {translation}: their sentences cannot be aligned. "
        "Check that one file is a translation of the other."
        if translation
        else f"{file} has no translation into «{language_code}». Give its translation the same relative name."
        for file, translation in alignment.skipped_files.itertuples(index=False)
    ]


def _compute_aligned_shares(source: Side, target: Side, pairs: pd.DataFrame, segments: pd.DataFrame) -> pd.Series:
    """Return, by source file, the share of the sentences of the shorter side that are in confident segments."""
    confident_segments = segments[segments["score"] >= MIN_CONFIDENT_SCORE]
    shares = []
    for name, side in (("source", source), ("target", target)):
        starts, stops = side.get_sentence_bounds(pairs[name].to_numpy())
        segment_sizes = confident_segments[f"{name}_stop"] - confident_segments[f"{name}_start"]
        aligned_counts = segment_sizes.groupby(confident_segments["document"]).sum()
        counts = pd.DataFrame({"aligned": pairs["source"].map(aligned_counts), "total": stops - starts})
        counts = counts.groupby(pairs["file"]).sum()
        shares.append(counts["aligned"] / counts["total"])
    return np.maximum(*shares)
