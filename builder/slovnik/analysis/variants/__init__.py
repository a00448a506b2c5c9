"""Spelling variants, typos, abbreviations and syntactic variants of words and terms."""

from slovnik.analysis.variants.spellings import Spellings, find_spellings
from slovnik.analysis.variants.table import find_variants

__all__ = ["Spellings", "find_spellings", "find_variants"]
