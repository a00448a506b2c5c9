"""The input and output types of the checker."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

import pandas as pd

from slovnik.corpus.store import Corpus


@dataclass(frozen=True)
class ReferenceData:
    corpus: Corpus
    collocations: pd.DataFrame
    """The rows of `Collocations.pairs` that the editor did not reject."""
    variants: pd.DataFrame
    """Rows of `Variants.variants`."""
    merged_variants: Mapping[str, str] = field(default_factory=dict)
    """The headword for each misspelling or phrase that the editor merged into it, and for each deprecated synonym."""
    stresses: tuple[str, ...] = ()
    """Headwords with the editor's stress marks."""
    rejected_collocations: pd.DataFrame | None = None
    """The other rows of `Collocations.pairs`."""
    rejected_lemmas: frozenset[str] = frozenset()
    """Normalized lemmas of the words that the editor rejected."""
    min_frequency: int = 1
    """The corpus count that a suggested verb, preposition or case needs."""


@dataclass(frozen=True, order=True)
class Diagnostic:
    paragraph: int
    start: int
    end: int
    kind: Literal["collocation", "stress", "variant"]
    suggestion: str
    evidence: str
