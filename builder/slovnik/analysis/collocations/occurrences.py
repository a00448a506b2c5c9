"""Every occurrence of given word pairs, from the events that were counted."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

from slovnik.analysis.collocations.aggregation import KEY_COLUMNS
from slovnik.analysis.collocations.events import extract_pair_events
from slovnik.analysis.collocations.grammar import load_sketch_grammar
from slovnik.analysis.collocations.slots import SLOTS
from slovnik.analysis.collocations.term_arcs import TermSequences
from slovnik.analysis.collocations.tree import NONE
from slovnik.core.arrays import Ints
from slovnik.corpus.store import Corpus, Shard
from slovnik.query.scanning import ItemOccurrences, build_word_mask, collect_occurrences, select_rarest_words
from slovnik.runtime.settings import CollocationSettings


def hash_pair_keys(keys: pd.DataFrame | Mapping[str, Any], cited_slots: Sequence[Any]) -> Ints:
    """Return a 64-bit hash of the `KEY_COLUMNS` of each event or pair, and of its value for each of `SLOTS`."""
    columns = [*(keys[name] for name in KEY_COLUMNS.split(", ")), *cited_slots]
    table = pd.DataFrame(dict(enumerate(np.asarray(column, np.int64) for column in columns)))
    return np.asarray(pd.util.hash_pandas_object(table, index=False)).view(np.int64)


def collect_pair_occurrences(
    corpus: Corpus, pairs: pd.DataFrame, options: CollocationSettings, terms: TermSequences | None = None
) -> ItemOccurrences:
    """`pairs` has the columns head, dependent, event_key and slot_mask. `terms` is as in `extract_pair_events`."""
    grammar = load_sketch_grammar(corpus.language, options)
    items = pairs[["event_key", "slot_mask"]].assign(item=np.arange(len(pairs)))

    def find_occurrences(shard: Shard) -> ItemOccurrences:
        events = extract_pair_events(grammar, options.count == "forms", terms, shard)
        is_candidate = np.isin(events["head"], members) & np.isin(events["dependent"], members)
        events = {name: column[is_candidate] for name, column in events.items()}
        matches = []
        for slot_mask, masked_items in items.groupby("slot_mask"):
            is_cited = (np.asarray(slot_mask) >> np.arange(len(SLOTS))) & 1
            cited_slots = [np.where(is_cited[bit], events[slot], NONE) for bit, slot in enumerate(SLOTS)]
            keys = pd.DataFrame({"event_key": hash_pair_keys(events, cited_slots), "occurrence": events["occurrence"]})
            matches.append(keys.merge(masked_items))
        table = pd.concat(matches)
        return table["item"].to_numpy(), table["occurrence"].to_numpy()

    members = pairs[["head", "dependent"]].to_numpy()
    return collect_occurrences(
        corpus, find_occurrences, build_word_mask(corpus, select_rarest_words(corpus, list(members)))
    )
