"""Check a text against the dictionary: its collocations, its stresses and its preferred variants."""

from slovnik.checker.input_text import read_input_text
from slovnik.checker.report import check_input_text, check_paragraphs
from slovnik.checker.types import ReferenceData

__all__ = ["ReferenceData", "check_input_text", "check_paragraphs", "read_input_text"]
