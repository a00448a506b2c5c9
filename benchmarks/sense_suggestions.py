"""Accuracy of the senses that review suggests, on pseudo-words: python -m benchmarks.sense_suggestions TEXTS [LANG]

Two nouns stand for the two senses of one word. Both are hidden from the texts of their rows.
"""

import random
import sys
from pathlib import Path

import numpy as np

from slovnik.pipeline import open_pipeline
from slovnik.preview.sense_suggestions import MIN_MARGIN, compute_similarities, list_rows
from slovnik.runtime.project import load_project

SEED = 1
NOUN_COUNT = 150
PAIR_COUNT = 100
ASSIGNED_ROW_COUNT = 3
TEST_ROW_COUNT = 6
"""Both counts are for each sense, so that chance is 50%."""


def main(texts: Path, language_code: str) -> None:
    generator, margin_arrays = random.Random(SEED), []
    with open_pipeline(load_project([texts], overrides={"language": language_code, "machine.jobs": 1})) as pipeline:
        dictionary = pipeline.build_dictionary()
        nouns = dictionary.headwords.query("kind == 'word' and pos == 'NOUN'").nlargest(NOUN_COUNT, "frequency")
        entries = dictionary.build_entries(nouns["id"].tolist())
        rows = {entry.headword: list(list_rows(entry.unassigned).values()) for entry in entries}
        row_count = ASSIGNED_ROW_COUNT + TEST_ROW_COUNT
        headwords = [headword for headword in rows if len(rows[headword]) >= row_count]
        for _ in range(PAIR_COUNT):
            pair = generator.sample(headwords, 2)
            samples = [generator.sample(rows[headword], row_count) for headword in pair]
            assigned_rows = [sample[:ASSIGNED_ROW_COUNT] for sample in samples]
            test_rows = [row for sample in samples for row in sample[ASSIGNED_ROW_COUNT:]]
            first, second = compute_similarities(dictionary, " ".join(pair), assigned_rows, test_rows).T
            margin_arrays.append((first - second) * np.repeat([1, -1], TEST_ROW_COUNT))
    margins = np.concatenate(margin_arrays)
    for threshold in sorted({0, 0.05, 0.1, 0.15, 0.2, 0.25, MIN_MARGIN}):
        suggested_margins = margins[np.abs(margins) >= threshold]
        coverage, accuracy = len(suggested_margins) / len(margins), (suggested_margins > 0).mean()
        print(f"margin {threshold:.2f}: a suggestion for {coverage:.0%} of {len(margins)} rows, {accuracy:.0%} right")


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2] if len(sys.argv) > 2 else "ru")
