"""Column operations that the dictionary-wide lists share."""

import pandas as pd

from slovnik.dictionary.index import DictionaryIndex


def join_headwords(index: DictionaryIndex, table: pd.DataFrame) -> pd.DataFrame:
    """Return the rows of `table` whose key has an entry, with id, text, frequency, documents and by_corpus."""
    headwords = index.headwords[["key", "id", "headword", "frequency", "documents", "by_corpus"]]
    table = table.merge(headwords.rename(columns={"headword": "text"}), on="key")
    return table[list(dict.fromkeys(["id", "key", "text", *table]))]
