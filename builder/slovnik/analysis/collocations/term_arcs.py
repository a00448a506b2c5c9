"""The pair occurrences in which one word is the head of a multiword term: «расторгнуть трудовой договор»."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from slovnik.core.arrays import Ints
from slovnik.corpus.store import Shard
from slovnik.linguistics.citation.units import MAX_EXTENT
from slovnik.query.patterns import match_condition
from slovnik.query.sequences import find_sequences, find_span_heads

type TermSequences = Sequence[Sequence[int]]
"""The word ids of each multiword term."""


def match_term_arcs(
    shard: Shard, terms: TermSequences, attribute_condition: str, head: Ints, dependent: Ints
) -> pd.DataFrame:
    """Return a row for each arc between the head of one of `terms` and a word outside that term.

    Columns: arc (an index into `head`), is_head (whether the term is the head of the pair), term, first and last.
    """
    matches = find_sequences(terms, shard)
    term_heads = find_span_heads(shard, matches.first, matches.last)
    spans = pd.DataFrame({"term": matches.sequence, "first": matches.first, "last": matches.last, "token": term_heads})
    spans = spans[spans["last"] - spans["first"] <= MAX_EXTENT]
    arc_ids = np.arange(len(head))
    arcs = pd.concat(
        spans.merge(pd.DataFrame({"arc": arc_ids, "token": tokens, "collocate": collocates, "is_head": is_head}))
        for tokens, collocates, is_head in ((head, dependent, True), (dependent, head, False))
    )
    first, last, token, collocate = (arcs[name].to_numpy() for name in ("first", "last", "token", "collocate"))
    # "frequency sound" in "low frequency sound" is a fragment.
    previous = np.maximum(first - 1, 0)
    is_fragment = (shard.head[previous] >= first) & (shard.head[previous] < token) & (previous != collocate)
    is_fragment &= match_condition(attribute_condition, shard, previous)
    return arcs[((collocate < first) | (collocate > last)) & ~is_fragment]
