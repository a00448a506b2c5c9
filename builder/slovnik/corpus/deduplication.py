"""Finds duplicate documents and decides how many copies of a repeated paragraph are counted."""

import numpy as np
import pandas as pd

MIN_COPY_CHARACTERS = 40
"""Identical texts of this length are copies of one text. Shorter ones («Да.») also recur independently."""
MAX_UNDAMPED_REPEATS = 10
MAX_ANSWER_CHARACTERS = 100
ROW_FORMATS = ("CSV", "TSV", "XLSX", "JSON Lines", "TMX", "XLIFF", "PO")


def find_answers(documents: pd.DataFrame, paragraphs: pd.DataFrame) -> pd.Series:
    """Return a mask of the table rows that are short enough to be independent answers, exempt from deduplication."""
    lengths = paragraphs.groupby("document")["characters"].sum().reindex(documents.index, fill_value=0)
    return documents["format"].isin(ROW_FORMATS) & lengths.between(1, MAX_ANSWER_CHARACTERS)


def find_originals(documents: pd.DataFrame, paragraphs: pd.DataFrame, is_answer: pd.Series) -> pd.Series:
    """Map each duplicate document to the first with the same text. A table's answers are compared as one unit."""
    answers = documents.loc[is_answer, ["corpus", "name"]]
    table_keys = [answers["corpus"], answers["name"].str.replace("/[^/]*$", "", regex=True)]
    unit_ids = documents.index.to_numpy(copy=True)
    unit_ids[is_answer] = answers.index.to_series().groupby(table_keys).transform("first")
    units = paragraphs.groupby(unit_ids[paragraphs["document"]])[["digest", "characters"]].sum()
    digests = units.loc[units["characters"] >= MIN_COPY_CHARACTERS, "digest"]
    originals = digests.index.to_series().groupby(digests).transform("first")
    originals = originals[originals != originals.index]
    return pd.Series(unit_ids, documents.index).map(originals).dropna().astype(np.int64)


def select_counted(paragraphs: pd.DataFrame, is_answer: pd.Series) -> pd.Series:
    """Return a mask of the `paragraphs` to count. The number of counted copies is monotonic in the number of copies."""
    candidates = paragraphs.loc[~is_answer.to_numpy()[paragraphs["document"]], ["digest", "characters"]]
    copies = candidates.groupby("digest")["digest"]
    doublings = np.floor(np.log2(np.maximum(copies.transform("size") / MAX_UNDAMPED_REPEATS, 1)))
    max_copies = np.where(candidates["characters"] >= MIN_COPY_CHARACTERS, 1, MAX_UNDAMPED_REPEATS + doublings)
    return (copies.cumcount() < max_copies).reindex(paragraphs.index, fill_value=True)
