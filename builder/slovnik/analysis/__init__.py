"""One module or package for each analysis. Each is imported on first access, so a command loads only those it runs."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "collocations",
    "defined_terms",
    "definitions",
    "document_counts",
    "equivalents",
    "keywords",
    "phrases",
    "profiles",
    "relations",
    "similarity",
    "stress_marks",
    "terms",
    "trends",
    "user_phrases",
    "variants",
    "words",
]

if TYPE_CHECKING:
    from slovnik.analysis import (
        collocations,
        defined_terms,
        definitions,
        document_counts,
        equivalents,
        keywords,
        phrases,
        profiles,
        relations,
        similarity,
        stress_marks,
        terms,
        trends,
        user_phrases,
        variants,
        words,
    )
else:

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return import_module(f"{__name__}.{name}")
