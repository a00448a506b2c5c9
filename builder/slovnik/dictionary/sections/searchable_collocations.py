"""The table of collocations for the search index."""

import numpy as np
import pandas as pd

from slovnik.dictionary.index import DictionaryIndex
from slovnik.dictionary.sections.collocations import select_sketch_lines


def build_searchable_collocations(index: DictionaryIndex) -> pd.DataFrame:
    """Return a row for each collocation on each entry's page.

    Columns: entry_id, entry_pos, id, text, wording, frequency, collocate_id ("" if the search lacks the collocate),
    collocate_pos.
    """
    lines = index.get_cached(select_sketch_lines)
    pair_rows, line_indices = np.unique(lines["pair"], return_inverse=True)
    pairs = index.get_pairs(pair_rows.tolist()).take(line_indices).reset_index(drop=True)
    entry_rows = lines["entry"].to_numpy()
    is_head = index.members["entry"].to_numpy()[pairs["head_member"]] == entry_rows
    collocates = index.members.take(np.where(is_head, pairs["dependent"], pairs["head"])).reset_index(drop=True)
    searchable_ids = pd.concat([words.set_index("key")["id"] for words in (index.headwords, index.pageless_words)])
    return pairs[["id", "text", "frequency"]].assign(
        wording=index.publication.filter_wordings(pairs["wording"]),
        entry_id=index.headwords["id"].array.take(entry_rows),
        entry_pos=index.headwords["pos"].array.take(entry_rows),
        collocate_id=searchable_ids.reindex(collocates["key"], fill_value="").array,
        collocate_pos=collocates["pos"],
    )
