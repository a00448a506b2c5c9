"""The labelled pairs of `labels.csv`, joined with their features in the development corpora."""

from pathlib import Path

import pandas as pd

from slovnik.analysis.collocations.candidates import Candidates

LABELS_PATH = Path(__file__).with_name("labels.csv")
TARGET_BY_LABEL = {"publishable": 1.0, "borderline": 0.5, "free": 0.0, "malformed": 0.0, "excluded": 0.0}
"""`free` is well formed but not conventional. `excluded` is not in the file: a word list excludes the pair."""
EXCLUDED_PAIRS_PER_CORPUS = 80
LABEL_COLUMNS = ["corpus", "sample", "text", "label"]


def read_labels() -> pd.DataFrame:
    """Return corpus, sample, relation, text and label.

    `sample` is "random", or "targeted" for a pair that was drawn because an earlier scorer did not reject it.
    """
    return pd.read_csv(LABELS_PATH, keep_default_na=False)


def join_labels(labels: pd.DataFrame, candidate_sets: list[Candidates]) -> pd.DataFrame:
    """Return the `LABEL_COLUMNS` and the features of the `labels` of one corpus, and of a sample of excluded pairs.

    A label applies to the first candidate with its relation and text. A label that no candidate matches is dropped.
    """
    table = pd.concat(
        pd.concat([candidates.features, candidates.pairs[["relation_name", "text", "is_excluded"]]], axis=1)
        for candidates in candidate_sets
    ).drop_duplicates(["relation_name", "text"])
    labelled = table[~table["is_excluded"]].merge(labels.rename(columns={"relation": "relation_name"}))
    excluded = table[table["is_excluded"]].sample(frac=1, random_state=1).head(EXCLUDED_PAIRS_PER_CORPUS)
    excluded = excluded.assign(corpus=labels["corpus"].iloc[0], sample="targeted", label="excluded")
    return pd.concat([labelled, excluded]).drop(columns=["relation_name", "is_excluded"])


def split_examples(examples: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Return the features and the `LABEL_COLUMNS` of `examples`. Another language's vector components become 0."""
    features = examples.drop(columns=LABEL_COLUMNS)
    category_names = features.select_dtypes(exclude="number").columns
    numeric_features = features.drop(columns=category_names).fillna(0)
    categories = features[category_names].astype("str").astype("category")
    return pd.concat([numeric_features, categories], axis=1), examples[LABEL_COLUMNS]
