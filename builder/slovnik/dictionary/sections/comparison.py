"""The counts from which the collocates of any two entries are compared."""

import numpy as np
import pandas as pd

from slovnik.analysis.collocations.sketches import SIDES
from slovnik.dictionary.index import DictionaryIndex
from slovnik.dictionary.sections.collocations import select_sketch_lines


def build_collocate_counts(index: DictionaryIndex) -> pd.DataFrame:
    """Return the columns of `list_collocate_pairs`, with one row for a pair that is cited with several units."""
    table = list_collocate_pairs(index)
    units = table.groupby(["entry", "side", "relation", "collocate"])
    table = table.assign(
        frequency=units["frequency"].transform("sum"), is_published=units["is_published"].transform("any")
    )
    return table[units.cumcount() == 0].drop(columns=["pair", "collocate"]).reset_index(drop=True)


def list_collocate_pairs(index: DictionaryIndex) -> pd.DataFrame:
    """Return a row for each pair and each of its members that has an entry, whether or not an entry lists the pair.

    An unlisted pair is included if the publication filter passes it and its collocate is published with some entry
    under the same label. Columns: entry (a row of `index.headwords`), relation, side, label, word, id (of the
    collocate), frequency, log_dice, is_published, pair (a row of `Sketches.pairs`) and collocate (a word id).
    """
    sketches = index.results.collocations.tables
    pairs, entry_by_member = sketches.pairs, index.members["entry"].to_numpy()
    is_published = np.zeros(len(pairs), bool)
    is_published[index.get_cached(select_sketch_lines)["pair"]] = True
    is_countable = is_published | index.publication.unreviewed_pair_mask
    side_tables = []
    for side, collocate_side in (SIDES, SIDES[::-1]):
        entry_rows = entry_by_member[pairs[f"{side}_member"]]
        # A pair whose collocate is a term repeats part of the count of the pair with that term's head word.
        rows = np.flatnonzero(
            is_countable & (entry_rows >= 0) & (pairs[f"{collocate_side}_member"] == pairs[collocate_side])
        )
        columns = {"entry": entry_rows[rows], "side": side, "collocate": pairs[collocate_side].to_numpy()[rows]}
        side_tables.append(pd.DataFrame(columns | {"pair": rows}))
    table = pd.concat(side_tables, ignore_index=True).drop_duplicates(["entry", "pair"], ignore_index=True)
    rows = table["pair"].to_numpy()
    table = table.assign(
        relation=pairs["relation"].array.take(rows),
        pos=index.headwords["pos"].array.take(table["entry"].to_numpy()),
        frequency=pairs["frequency"].to_numpy()[rows],
        log_dice=sketches.details["log_dice"].to_numpy()[rows],
        is_published=is_published[rows],
    )
    groups = table[["relation", "side", "pos"]].drop_duplicates()
    labels = [index.get_relation_label(*group) for group in groups.itertuples(index=False)]
    table = table.merge(groups.assign(label=pd.array(labels, dtype="str")), how="left")
    table = table[table.groupby(["label", "collocate"])["is_published"].transform("any")].reset_index(drop=True)
    collocates = index.members.take(table["collocate"]).reset_index(drop=True)
    return table.drop(columns="pos").assign(word=collocates["text"], id=index.get_entry_ids(collocates["key"]))


def list_max_unlisted_counts(index: DictionaryIndex) -> list[int | None]:
    """For each entry, the largest count of a pair that `build_collocate_counts` omits, or None if it has no bound.

    Rejected pairs are disregarded.
    """
    settings, thresholds = index.settings, index.settings.thresholds
    is_complete = index.publication.has_unreviewed_pairs and settings.collocations.count == "lemmas"
    # The pairs of a multiword entry are counted only if it is a term.
    is_bounded = (index.headwords["word"] >= 0) & (index.headwords["frequency"] <= (thresholds.max_frequency or np.inf))
    return [thresholds.min_frequency - 1 if is_complete and has_bound else None for has_bound in is_bounded.tolist()]
