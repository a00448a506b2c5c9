"""Typed relations: genus and species, part and whole, synonyms, cause and effect."""

from slovnik.analysis.relations.evidence import add_evidence_columns
from slovnik.analysis.relations.scoring import MIN_DOUBTFUL_CONFIDENCE
from slovnik.analysis.relations.tables import find_relations

__all__ = ["MIN_DOUBTFUL_CONFIDENCE", "add_evidence_columns", "find_relations"]
