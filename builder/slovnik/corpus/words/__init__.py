"""Decides each word once for the whole corpus, from all its occurrences and the lexicon."""
