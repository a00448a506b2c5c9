"""Measures the recall of set phrases against the Wiktionary multiword entries that occur in ru-fiction.

python -m benchmarks.phrase_recall [DATA]

The list is a test set: do not tune on it.
"""

import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

from slovnik.analysis.phrases.grammar import load_phrase_grammar
from slovnik.core.identity import normalize_text
from slovnik.corpus.store import Corpus
from slovnik.pipeline import open_pipeline
from slovnik.query.sequences import find_sequences
from slovnik.runtime.project import load_project

MIN_FREQUENCY = 5


def normalize_phrase(text: str) -> str:
    return " ".join(normalize_text(text).replace(",", " ").split())


def count_phrases(corpus: Corpus, phrases: list[str]) -> pd.Series:
    """Count the exact occurrences of each of `phrases`, ignoring case and ё, and summing comma variants."""
    spelling_ids, spellings = pd.factorize(corpus.forms["folded"])
    ids_by_spelling = {text: spelling_id for spelling_id, text in enumerate(spellings)}
    sequences = [
        [ids_by_spelling.get(token, len(ids_by_spelling)) for token in text.replace(",", " ,").split()]
        for text in phrases
    ]
    counts = np.zeros(len(phrases), np.int64)
    for shard in corpus.iter_shards():
        matches = find_sequences(sequences, replace(shard, word=spelling_ids[shard.form]))
        counts += np.bincount(matches.sequence, minlength=len(phrases))
    return pd.Series(counts, list(map(normalize_phrase, phrases))).groupby(level=0).sum()


def main(data_directory: Path) -> None:
    lines = (data_directory / "collocations/wiktionary-phrases.txt").read_text("utf-8").splitlines()
    with open_pipeline(load_project([data_directory / "corpora/ru-fiction"], None, {})) as pipeline:
        extracted_phrases = pipeline.get_phrases().load().phrases
        counts = count_phrases(
            pipeline.corpus, sorted({normalize_text(line) for line in lines if len(line.split()) > 1})
        )
        idioms = load_phrase_grammar(pipeline.language).idioms
    is_known = extracted_phrases["listed"] | extracted_phrases["text"].map(normalize_phrase).isin(idioms)
    expected_phrases = counts.index[counts >= MIN_FREQUENCY]
    print(f"{len(expected_phrases)} entries occur {MIN_FREQUENCY} times or more")
    for name, rows in (
        ("all phrases", extracted_phrases),
        ("without the closed classes and known idioms", extracted_phrases[~is_known]),
    ):
        hit_count = expected_phrases.isin(rows["text"].map(normalize_phrase)).sum()
        print(f"{name}: {len(rows)} rows, {hit_count} entries found, recall {hit_count / len(expected_phrases):.1%}")


if __name__ == "__main__":
    main(Path(sys.argv[1] if len(sys.argv) > 1 else "../shared/data"))
