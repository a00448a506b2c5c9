"""The candidates of the training corpora, with their features and the labels that their sources provide."""

import json
import random
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from slovnik.analysis.terms.features import compute_term_features
from slovnik.analysis.terms.known_terms import find_candidate_indices
from slovnik.analysis.terms.statistics import CandidateStatistics, compute_candidate_statistics
from slovnik.core.arrays import Floats, Ints
from slovnik.pipeline import Pipeline
from training.scoring.corpora import SEED, open_corpus

ABSTRACTS = "ru-linguistics-train"
TEXTBOOKS = ("en-anatomy", "en-economics", "en-psychology", "en-sociology")
SAMPLE_SHARES_BY_CORPUS: dict[str, Sequence[float]] = {
    **dict.fromkeys(TEXTBOOKS, (1, 0.15, 0.02)),
    "en-web-100k": (1,),
    ABSTRACTS: (1, 0.4, 0.2, 0.1, 0.03, 0.03, 0.01, 0.01, 0.005),
    "ru-encyclopedias-400k": (1, 0.15),
    "ru-law-more-400k": (1, 0.15),
    "ru-opencorpora-100k": (1,),
}
"""Each share is one random sample of a corpus's documents, so that the ranker sees corpora of all sizes."""


def build_examples(name: str, data_directory: Path, work_directory: Path) -> pd.DataFrame:
    """Return the listed candidates of each sample of the corpus `name`.

    The index has the levels corpus, sample, key, wording (of one occurrence), is_annotated and within_term_ratio.
    """
    terms_by_file, tables = _read_annotations(name, data_directory), []
    with open_corpus(name, data_directory, work_directory) as pipeline:
        for sample_index, sample in enumerate(_iter_samples(pipeline, SAMPLE_SHARES_BY_CORPUS.get(name, (1,)))):
            corpus, definitions = sample.corpus, sample.get_definitions().load()
            statistics = compute_candidate_statistics(
                corpus, definitions, None, 1, sample.settings.terms, sample.workers
            )
            terms = [term for file in ("", *corpus.documents["file"]) for term in terms_by_file.get(file, ())]
            annotation_counts = _count_annotations(statistics, terms)
            index = {
                "corpus": name,
                "sample": sample_index,
                "key": statistics.keys,
                "wording": statistics.get_wordings(is_head_lemmatized=False).to_pylist(),
                "is_annotated": annotation_counts > 0,
                "within_term_ratio": _compute_within_term_ratio(statistics, annotation_counts),
            }
            features = compute_term_features(statistics).set_index(pd.MultiIndex.from_frame(pd.DataFrame(index)))
            tables.append(features[~statistics.is_excluded])
    return pd.concat(tables)


def _iter_samples(pipeline: Pipeline, shares: Sequence[float]) -> Iterator[Pipeline]:
    rng, document_ids = random.Random(SEED), range(len(pipeline.corpus.documents))
    for share in shares:
        sample = Pipeline(pipeline.context)
        document_mask = np.isin(document_ids, rng.sample(document_ids, max(1, round(share * len(document_ids)))))
        sample.corpus = (
            pipeline.corpus if share == 1 else pipeline.context.load_subcorpus(pipeline.corpus, document_mask)
        )
        yield sample


def _read_annotations(name: str, data_directory: Path) -> dict[str, list[str]]:
    """Return the annotated terms of the corpus `name` by file name. Those under "" apply to every file."""
    if name == ABSTRACTS:
        records = map(json.loads, (data_directory / f"terms/{name}.jsonl").read_bytes().splitlines())
        return {
            f"{index:03}.txt": [record["text"][start:end] for start, end in record["label"]]
            for index, record in enumerate(records)
        }
    if name not in TEXTBOOKS:
        return {}
    directory = data_directory / "textbooks" / name
    terms = [json.loads(line)["term"] for line in (directory / "glossary.jsonl").read_bytes().splitlines()]
    terms += (directory / "index-terms.txt").read_text("utf-8").splitlines()
    # "peripheral nervous system (PNS)" gives two terms.
    return {"": [text for term in terms for text in (re.sub(r"\(.*?\)", "", term), *re.findall(r"\((\w+)\)", term))]}


def _count_annotations(statistics: CandidateStatistics, terms: Sequence[str]) -> Ints:
    candidates = pd.DataFrame({"key": statistics.keys, "frequency": statistics.candidates.frequency})
    rows = find_candidate_indices(statistics.corpus, candidates, terms) if terms else np.zeros(0, np.int64)
    return np.bincount(rows[rows >= 0], minlength=len(candidates))


def _compute_within_term_ratio(statistics: CandidateStatistics, annotation_counts: Ints) -> Floats:
    """Return the share of each candidate's occurrences that lie inside annotated spans."""
    nesting, frequency = statistics.nesting, statistics.candidates.frequency
    return np.minimum(np.bincount(nesting.inner, annotation_counts[nesting.outer], len(frequency)) / frequency, 1)
