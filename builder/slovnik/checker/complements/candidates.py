"""What the two kinds of candidate correction share: their table, and the features of a complement."""

from collections.abc import Collection
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from slovnik.checker.complements.counts import ComplementCounts
from slovnik.checker.complements.extraction import KEY_COLUMNS
from slovnik.core.arrays import Ints, Mask

OFFERED_COLUMNS = ["offered_head", "offered_frame", "noun"]


class Candidates(NamedTuple):
    rows: pd.DataFrame
    """The fields of `Link` and `OFFERED_COLUMNS`. Lemmas and frames are ids of `ComplementCounts`."""
    features: pd.DataFrame


def encode_links(links: pd.DataFrame, counts: ComplementCounts) -> pd.DataFrame:
    return links.assign(**{name: counts.encode(links[name]) for name in KEY_COLUMNS})


def get_columns(table: pd.DataFrame, *names: str) -> list[Ints]:
    return [table[name].to_numpy() for name in names]


def is_listed(counts: ComplementCounts, entries: Collection[tuple[str, ...]], *id_columns: Ints) -> Mask:
    """Test whether the names of each row of `id_columns` are among `entries`."""
    return np.array([row in entries for row in zip(*map(counts.decode, id_columns), strict=True)], bool)


def is_named(counts: ComplementCounts, names: Collection[str], ids: Ints) -> Mask:
    return np.isin(ids, counts.names.get_indexer(pd.Index(list(names), dtype=object)))


def describe_complements(
    counts: ComplementCounts, prefix: str, heads: Ints, frames: Ints, nouns: Ints
) -> dict[str, Any]:
    """Return the features of the written or the offered complements, with `prefix` before each name."""
    phrase = counts.get_totals(head=heads, frame=frames, noun=nouns)
    head_slot, noun_slot = counts.get_totals(head=heads, frame=frames), counts.get_totals(frame=frames, noun=nouns)
    noun_similarity, noun_support = counts.compute_neighbor_support("noun", nouns, head=heads, frame=frames)
    expected_count = head_slot.combined * counts.estimate_noun_share(frames, nouns)
    features = {
        "corpus_count": np.log1p(phrase.corpus),
        "general_count": np.log1p(phrase.combined - phrase.corpus),
        "is_attested": phrase.combined > 0,
        "expected_count": np.log(expected_count + 1e-4),
        "log_probability": counts.estimate_log_probability(heads, frames, nouns),
        "head_corpus_count": np.log1p(head_slot.corpus),
        "head_count": np.log1p(head_slot.combined),
        "head_share": np.log(counts.estimate_frame_share(heads, frames)),
        "head_corpus_share": head_slot.corpus / (counts.get_occurrences(heads).corpus + 2),
        "head_novelty": (head_slot.types + 1) / (head_slot.combined + 2),
        "noun_count": np.log1p(noun_slot.combined),
        "noun_share": np.log((noun_slot.combined + 0.1) / (counts.get_occurrences(nouns).combined + 2)),
        "noun_novelty": (noun_slot.types + 1) / (noun_slot.combined + 2),
        "share_of_noun": phrase.combined / (noun_slot.combined + 2),
        "noun_similarity": noun_similarity,
        "noun_support": noun_support,
        "is_listed": is_listed(counts, counts.lexicon.collocations, heads, frames, nouns),
    }
    return {f"{prefix}_{name}": values for name, values in features.items()}


def describe_tokens(rows: pd.DataFrame, tokens: pd.DataFrame) -> dict[str, Any]:
    """Return the features of the noun and the head of each of `rows` in their sentence."""
    nouns, heads, firsts = get_columns(rows, "token", "head_token", "first_token")
    noun_names = ("is_animate", "is_plural", "has_nominal_modifier", "has_compound")
    head_names = ("is_passive_participle", "is_negated", "has_clause", "has_particle", "has_object", "is_coordinated")
    return {
        **{f"noun_{name}": tokens[name].to_numpy()[nouns] for name in noun_names},
        **{f"head_{name}": tokens[name].to_numpy()[heads] for name in head_names},
        "is_arc": rows["is_arc"].to_numpy(),
        "is_adjacent": heads == firsts - 1,
        "is_fronted": nouns < heads,
        "distance": np.log(np.maximum(np.maximum(firsts - heads, heads - nouns), 1)),
    }
