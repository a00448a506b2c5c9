"""The ranked list of terms, and the termhood of an entry."""

from collections.abc import Sequence
from typing import Any

import pandas as pd

from slovnik.analysis.terms import format_reasons
from slovnik.core.columns import is_in
from slovnik.dictionary.index import DictionaryIndex
from slovnik.dictionary.model import Termhood
from slovnik.dictionary.rows import group_rows
from slovnik.dictionary.sections import Section
from slovnik.dictionary.sections.listings import join_headwords

RANKERS = ("learned", "c_value", "tf_idf", "weirdness")


def build_term_list(index: DictionaryIndex) -> pd.DataFrame:
    """Return the entries that are terms, in rank order.

    Columns: id, key, text, score, reasons, RANKERS, frequency, documents, by_corpus and the ranks among all candidates.
    """
    terms = index.results.terms.tables.terms
    multiword_keys = index.headwords.loc[index.headwords["kind"] == "term", "key"]
    keep_mask = terms["is_term"] | is_in(terms["key"], index.definitions["key"]) | is_in(terms["key"], multiword_keys)
    rank_columns = [f"rank_{name}" for name in (*RANKERS, "frequency")]
    table = join_headwords(index, terms.loc[keep_mask, ["key", "score", "reasons", *RANKERS, *rank_columns]])
    return table[[*table.columns.drop(rank_columns), *rank_columns]]


def build_termhood_sections(index: DictionaryIndex, headwords: Sequence[Any]) -> list[Section]:
    terms = index.get_cached(build_term_list)[["key", "score", "reasons"]].reset_index(names="position")
    terms_by_key = group_rows(terms, "key", [row.key for row in headwords])
    sections = []
    for row in headwords:
        section: Section = {}
        for term in terms_by_key[row.key]:
            reasons = format_reasons(list(term.reasons), index.interface_language)
            section["termhood"] = Termhood(term.position + 1, term.score, reasons)
        sections.append(section)
    return sections
