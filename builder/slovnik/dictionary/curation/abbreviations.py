"""Merges each unambiguous abbreviation into the entry of its full form, unless the editor decided otherwise."""

from collections.abc import Mapping, Sequence
from itertools import product

import pandas as pd

from slovnik.core.columns import is_in
from slovnik.corpus.store import Corpus
from slovnik.dictionary.curation.decisions import Decisions
from slovnik.dictionary.curation.merge_counts import count_merges
from slovnik.dictionary.readings import Abbreviation, Reading


def merge_abbreviations(
    abbreviations: Sequence[Abbreviation],
    corpus: Corpus,
    candidates: pd.DataFrame,
    decisions: Decisions,
    reviewed_only: bool,
) -> None:
    """Add the merges to `decisions`, whose entries, editor's merges and relations must already be resolved.

    With `reviewed_only`, only a link that the editor accepted merges two entries.
    """
    publishable_keys = candidates.index[candidates["is_eligible"] & candidates["is_within_thresholds"]]
    rejected_keys = set(decisions.get_keys_by_status("rejected"))
    fixed_keys = {*rejected_keys, *decisions.merged, *decisions.merged.values(), *_list_separate_words(decisions)}
    short_keys = {key for abbreviation in abbreviations for key in abbreviation.word_keys}
    for abbreviation in abbreviations:
        readings = [
            item for item in abbreviation.readings if get_link_status(abbreviation, item, decisions) != "rejected"
        ]
        word_keys = [key for key in abbreviation.word_keys if key in candidates.index]
        if len(readings) != 1 or not word_keys or not fixed_keys.isdisjoint(word_keys):
            continue
        reading, target_key = readings[0], decisions.merged.get(readings[0].key, readings[0].key)
        is_published = (target_key in publishable_keys or target_key in decisions.entries) and (
            target_key not in rejected_keys and target_key in candidates.index and target_key not in short_keys
        )
        if is_published and (not reviewed_only or get_link_status(abbreviation, reading, decisions) == "accepted"):
            decisions.abbreviations |= dict.fromkeys(word_keys, target_key)
    decisions.merged |= decisions.abbreviations
    for key, target_key in decisions.abbreviations.items():
        if entry := decisions.entries.get(key):
            decisions.merged_entries.setdefault(target_key, []).append(entry)
    editor_merges = {key: target for target, counts in decisions.merge_counts.items() for key in counts.by_member}
    merges = {key: target for key, target in editor_merges.items() if key != target} | decisions.abbreviations
    decisions.merge_counts |= count_merges(corpus, candidates, merges)


def move_relations(table: pd.DataFrame, full_keys: Mapping[str, str], candidates: pd.DataFrame) -> pd.DataFrame:
    """Replace each abbreviation in the relations `table` with its key in `full_keys`, except in the link to it."""
    sources, targets = (
        table[column].map(full_keys).astype("str").fillna(table[column]) for column in ("source", "target")
    )
    for column, keys in (("source", sources), ("target", targets)):
        is_moved = (keys != table[column]) & (sources != targets) & is_in(keys, candidates.index)
        if is_moved.any():
            texts = table[f"{column}_text"].mask(is_moved, keys[is_moved].map(candidates["headword"]))
            table = table.assign(**{column: table[column].mask(is_moved, keys), f"{column}_text": texts})
    return table


def get_link_status(abbreviation: Abbreviation, reading: Reading, decisions: Decisions) -> str:
    """Return the editor's verdict on the relation between `abbreviation` and `reading`, under either entry, or ""."""
    pairs = product([*abbreviation.word_keys, *abbreviation.extracted_keys], [reading.key, *reading.extracted_keys])
    statuses = {decisions.relations.get(key_pair) for pair in pairs for key_pair in (pair, pair[::-1])}
    return next((status for status in ("rejected", "accepted") if status in statuses), "")


def _list_separate_words(decisions: Decisions) -> list[str]:
    """Return the keys with an edit that describes the word itself, which the page of another headword cannot show."""
    return [
        key
        for key, entry in decisions.entries.items()
        if entry.stress or entry.edits.grammar or key in decisions.senses
    ]
