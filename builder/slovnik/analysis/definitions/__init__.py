"""Extraction of the definitions and abbreviations that a corpus states."""

from slovnik.analysis.definitions.listing import list_definitions
from slovnik.analysis.definitions.tables import find_definitions

__all__ = ["find_definitions", "list_definitions"]
