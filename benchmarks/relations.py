"""Counts definitions and typed relations, and prints a random sample of each for evaluation.

python -m benchmarks.relations [SEED]
"""

import sys
from pathlib import Path

import pandas as pd

from slovnik.analysis.relations import add_evidence_columns
from slovnik.pipeline import open_pipeline
from slovnik.runtime.project import load_project

CORPORA_DIRECTORY = Path("../shared/data/corpora")
DEFINITION_SAMPLE_SIZE = 100
RELATION_SAMPLE_SIZE = 25


def print_definitions(seed: int) -> None:
    with open_pipeline(load_project([CORPORA_DIRECTORY / "ru-law"], None, {})) as pipeline:
        table = pipeline.get_definitions().load().definitions
    print(f"{len(table)} definitions of {table['key'].nunique()} terms")
    print(table.sample(DEFINITION_SAMPLE_SIZE, random_state=seed)[["text", "definition"]].to_csv(sep="\t", index=False))


def load_explicit_relations(corpus_name: str) -> pd.DataFrame:
    with open_pipeline(load_project([CORPORA_DIRECTORY / corpus_name], None, {})) as pipeline:
        table = pipeline.get_relations().load().relations
        return add_evidence_columns(pipeline.corpus, table[(table["method"] != "nesting") & table["is_confident"]])


def print_relations(seed: int) -> None:
    table = pd.concat(map(load_explicit_relations, ("ru-law", "ru-processors")))
    for relation, pairs in table.drop_duplicates(["source", "target", "relation"]).groupby("relation"):
        print(f"{relation}: {len(pairs)} pairs")
        sample = pairs.sample(min(RELATION_SAMPLE_SIZE, len(pairs)), random_state=seed)
        print(sample[["source_text", "target_text", "evidence"]].to_csv(sep="\t", index=False))


if __name__ == "__main__":
    random_seed = int(sys.argv[1]) if len(sys.argv) > 1 else 0
    print_definitions(random_seed)
    print_relations(random_seed)
