"""Candidates with their features, and label files that are keyed by the hash of a sentence and by short spans."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from slovnik.linguistics.context_features import concatenate_features

HASH_BYTES = 5


@dataclass(frozen=True)
class Examples:
    features: pd.DataFrame
    rows: pd.DataFrame
    """One row per row of `features`. It describes the candidate, and has the key columns of its label."""


def hash_sentence(text: str) -> str:
    return hashlib.blake2b(text.encode(), digest_size=HASH_BYTES).hexdigest()


def concatenate_examples(parts: Sequence[Examples]) -> Examples:
    rows = pd.concat([part.rows for part in parts], ignore_index=True)
    return Examples(concatenate_features([part.features for part in parts]), rows)


def add_labels(examples: Examples, path: Path) -> Examples:
    """Add the column `label` of the CSV file at `path`, whose other columns are its key.

    The label is NaN if the file lacks the key, and also if several candidates share it, since it is then ambiguous.
    """
    labels = pd.read_csv(path, dtype="str", keep_default_na=False).astype({"label": float})
    key_columns = list(labels.columns.drop("label"))
    rows = examples.rows.merge(labels, "left", key_columns, validate="many_to_one")
    rows["label"] = rows["label"].mask(rows.duplicated(key_columns, keep=False))
    return Examples(examples.features, rows)
