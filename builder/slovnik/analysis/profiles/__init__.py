"""Grammatical profiles after Kopotev and Pivovarova: whether a slot restricts its grammar, its words or both."""

from slovnik.analysis.profiles.query_results import explain_empty_result, run_query
from slovnik.analysis.profiles.query_syntax import Query, parse_query
from slovnik.analysis.profiles.stage import profile_corpus

__all__ = ["Query", "explain_empty_result", "parse_query", "profile_corpus", "run_query"]
