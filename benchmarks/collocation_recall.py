"""Measures how many gold verb-noun collocations the entries of ru-fiction show.

python -m benchmarks.collocation_recall [DATA]

The list is a test set: do not tune on it.
"""

import sys
from pathlib import Path

import pandas as pd

from slovnik.core.identity import normalize_text
from slovnik.languages.ru.morphology import get_readings
from slovnik.pipeline import open_pipeline
from slovnik.runtime.project import load_project


def get_lemmas(word: str) -> set[str]:
    return {normalize_text(reading[0]) for reading in get_readings(word)}


def main(data_directory: Path) -> None:
    gold_collocations = (
        pd.read_csv(data_directory / "collocations/verb-noun.csv")
        .query("label == 1")["collocation"]
        .drop_duplicates()
        .str.split()
    )
    expected_pairs = [(get_lemmas(words[0]), get_lemmas(words[1])) for words in gold_collocations if len(words) == 2]
    with open_pipeline(load_project([data_directory / "corpora/ru-fiction"], None, {"min_frequency": 3})) as pipeline:
        dictionary, words = pipeline.build_dictionary(), pipeline.corpus.words
        pairs, shown_rows = dictionary.results.collocations.tables.pairs, dictionary.sketch_lines["pair"].unique()
    lemmas, is_verb = words["folded"].to_numpy(), words["pos"].to_numpy() == "VERB"
    for name, rows in (
        ("shown in entries", pairs.take(shown_rows)),
        ("publishable", pairs[pairs["publishable"]]),
        ("at any score", pairs),
    ):
        rows = rows[is_verb[rows["head"]]]
        extracted_pairs = set(zip(lemmas[rows["head"]], lemmas[rows["dependent"]], strict=True))
        hit_count = sum(
            any((verb, noun) in extracted_pairs for verb in verbs for noun in nouns) for verbs, nouns in expected_pairs
        )
        print(f"{name}: {hit_count} of {len(expected_pairs)}")


if __name__ == "__main__":
    main(Path(sys.argv[1] if len(sys.argv) > 1 else "../shared/data"))
