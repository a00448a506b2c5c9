"""The occurrences behind each count of a dictionary. Every count is answered by the extractor that produced it."""
