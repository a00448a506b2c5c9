"""Translation equivalents from parallel texts: documents, then sentences, then words, then whole phrases."""

from slovnik.analysis.equivalents.alignment import align_corpora, describe_skipped_files
from slovnik.analysis.equivalents.items import list_dictionary_items, list_requested_items
from slovnik.analysis.equivalents.table import find_equivalents, format_listing, merge_equivalents

__all__ = [
    "align_corpora",
    "describe_skipped_files",
    "find_equivalents",
    "format_listing",
    "list_dictionary_items",
    "list_requested_items",
    "merge_equivalents",
]
