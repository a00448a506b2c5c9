"""Term extraction: pattern-based candidates, their scores under five rankers, and the keywords of each document."""

from slovnik.analysis.terms.ranking import rank_terms
from slovnik.analysis.terms.reasons import format_reasons

__all__ = ["format_reasons", "rank_terms"]
