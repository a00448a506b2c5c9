"""The occurrences of everything that the dictionary publishes, for the static concordance."""

import numpy as np

from slovnik.core.arrays import Ints
from slovnik.dictionary.dictionary import Dictionary
from slovnik.dictionary.evidence.occurrences import collect_collocation_occurrences, collect_entry_occurrences


def collect_published_hits(dictionary: Dictionary) -> tuple[dict[str, str], Ints, Ints]:
    """Return the text of each published entry and collocation by id, the item index of each hit, and the hits."""
    headwords, pair_rows = dictionary.headwords, np.unique(dictionary.sketch_lines["pair"])
    pairs = dictionary.results.collocations.tables.pairs.take(pair_rows)
    entry_indices, entry_hits = collect_entry_occurrences(dictionary.index, headwords["key"].tolist())
    pair_indices, pair_hits = collect_collocation_occurrences(dictionary.index, pair_rows)
    ids = [*headwords["id"].tolist(), *dictionary.compute_collocation_ids(pairs)]
    texts = dict(zip(ids, [*headwords["headword"].tolist(), *pairs["text"].tolist()], strict=True))
    return texts, np.concatenate([entry_indices, pair_indices + len(headwords)]), np.append(entry_hits, pair_hits)
