"""The kinds of semantic relations, and the relations that the editor added."""

import pandas as pd

from slovnik.dictionary.curation.decisions import Decisions
from slovnik.dictionary.model import RelatedKind

KINDS: dict[str, tuple[RelatedKind, RelatedKind]] = {
    "genus": ("broader", "narrower"),
    "whole": ("whole", "part"),
    "synonym": ("synonym", "synonym"),
    "cause": ("effect", "cause"),
}
"""For each relation, the kind of its target relative to its source, and of its source relative to its target."""
NO_EVIDENCE = -1
COLUMNS = [
    "source",
    "target",
    "source_text",
    "target_text",
    "relation",
    "method",
    "confidence",
    "occurrence",
    "lead_in",
    "reviewed",
]


def build_editor_relations(candidates: pd.DataFrame, decisions: Decisions) -> pd.DataFrame:
    """Return a table of COLUMNS with a row for each of `decisions.relations` that has a kind instead of a verdict."""

    def get_text(key: str) -> str:
        return (
            str(candidates.at[key, "headword"]) if key in candidates.index else decisions.entries[key].parsed_name.text
        )

    rows = [
        (*key_pair, *map(get_text, key_pair), relation, "editor", 1.0, NO_EVIDENCE, NO_EVIDENCE, True)
        for (key, related_key), kind in decisions.relations.items()
        for relation, kinds in KINDS.items()
        if kind in kinds
        for key_pair in [(key, related_key) if kind == kinds[0] else (related_key, key)]
    ]
    return pd.DataFrame(rows, columns=COLUMNS)
