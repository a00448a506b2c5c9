"""Set phrases: names, clichés, compound prepositions and conjunctions, and multiword terms."""

from slovnik.analysis.phrases.table import find_phrases

__all__ = ["find_phrases"]
