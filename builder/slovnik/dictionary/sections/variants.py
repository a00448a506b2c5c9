"""The variants of each entry: those detected in the corpus and those that the editor merged."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from slovnik.core.columns import get_rows
from slovnik.dictionary.index import DictionaryIndex
from slovnik.dictionary.model import Variant
from slovnik.dictionary.rows import group_rows
from slovnik.dictionary.sections import Section

PAIR_COLUMNS = [
    *("preferred_key", "preferred", "variant_key", "variant", "kind"),
    *("preferred_frequency", "variant_frequency", "preferred_by_corpus", "variant_by_corpus"),
]


def build_variant_sections(index: DictionaryIndex, headwords: Sequence[Any]) -> list[Section]:
    groups = group_variant_pairs(index, [row.key for row in headwords])
    return [{"variants": _build_variants(index, pairs)} for pairs in groups]


def group_variant_pairs(index: DictionaryIndex, keys: Sequence[str]) -> list[list[Any]]:
    """Return, for each of `keys`, the rows of `build_variant_pairs` that share its preferred form."""
    pairs = index.get_cached(build_variant_pairs)
    preferred_keys = {key: rows[0].preferred_key for key, rows in group_rows(pairs, "variant_key", keys).items()}
    groups = group_rows(pairs, "preferred_key", [*keys, *preferred_keys.values()])
    return [groups[key] or groups[preferred_keys.get(key)] for key in keys]


def build_variant_pairs(index: DictionaryIndex) -> pd.DataFrame:
    """Return a table of PAIR_COLUMNS: the editor's merges, then the publishable rows of `Variants.variants`."""
    table, decisions = index.publication.variants, index.decisions
    merged_keys = list(decisions.merged)
    table = table[~table["variant_key"].isin(merged_keys) & ~table["preferred_key"].isin(merged_keys)]
    # The entry of an ambiguous abbreviation lists its readings, none of which is preferred.
    ambiguous_keys = [key for item in index.abbreviations if len(item.readings) > 1 for key in item.extracted_keys]
    table = table[~table["variant_key"].isin(ambiguous_keys) | (table["kind"] != "abbreviation")]
    table = table.assign(preferred=index.apply_edited_headwords(table["preferred_key"], table["preferred"]))
    table = table[PAIR_COLUMNS]
    target_keys = [
        key for key, entry in decisions.entries.items() if entry.edits.variants and key not in decisions.merged
    ]
    rows = [
        row
        for key in dict.fromkeys([*target_keys, *decisions.abbreviations.values()])
        for row in _list_merged_variants(index, key)
    ]
    return pd.concat([pd.DataFrame(rows, columns=PAIR_COLUMNS), table], ignore_index=True) if rows else table


def list_word_merges(index: DictionaryIndex, key: str) -> list[tuple[str, Any]]:
    """Return the text and the row of `Corpus.corrections` of each word that the editor merged into the word `key`."""
    corrections, curation = index.corpus.corrections, index.curation
    return [
        (curation.corrections[row.correction].source_words[0], row)
        for row in get_rows(corrections[(corrections["new"] == key) & (corrections["old"] != key)])
        if not curation.correction_keys[row.correction]
    ]


def _list_merged_variants(index: DictionaryIndex, key: str) -> list[tuple[Any, ...]]:
    """Return a row of PAIR_COLUMNS for each variant merged into the entry `key`, directly or through a chain."""
    decisions, candidates = index.decisions, index.candidates
    word_counts: Counter[str] = Counter()
    for text, row in list_word_merges(index, key):
        word_counts[text] += row.frequency
    by_member = decisions.merge_counts[key].by_member if key in decisions.merge_counts else {}
    # Lemma corrections have no counts by corpus.
    by_corpus = {} if word_counts else {member: counts.tolist() for member, counts in by_member.items()}
    frequency = by_member[key].sum() if key in by_member else candidates["frequency"].get(key, 0)
    frequency = max(frequency - word_counts.total(), 0)
    variants: list[tuple[str, str, int, list[int]]] = [(key, text, count, []) for text, count in word_counts.items()]
    variants += [
        (member, index.get_headword(member), int(counts.sum()), by_corpus.get(member, []))
        for member, counts in by_member.items()
        if member != key
    ]
    headword = index.get_headword(key)
    return [
        (
            key,
            headword,
            variant_key,
            text,
            "abbreviation" if variant_key in decisions.abbreviations else "editor",
            frequency,
            count,
            by_corpus.get(key, []),
            counts,
        )
        for variant_key, text, count, counts in variants
    ]


def _build_variants(index: DictionaryIndex, pairs: Sequence[Any]) -> tuple[Variant, ...]:
    """Return the preferred spelling that all `pairs` share, followed by the variant of each pair."""
    if not pairs:
        return ()
    pair = pairs[0]
    members = [(pair.preferred, "preferred", pair.preferred_key, pair.preferred_frequency, pair.preferred_by_corpus)]
    for pair in pairs:
        key = "" if pair.variant_key == pair.preferred_key else pair.variant_key
        members.append((pair.variant, pair.kind, key, pair.variant_frequency, pair.variant_by_corpus))
    total_frequency = max(sum(frequency for *_, frequency, _ in members), 1)
    corpus_counts = [by_corpus for *_, by_corpus in members]
    has_corpus_counts = len(index.corpus.names) > 1 and all(map(len, corpus_counts))
    corpus_totals = np.maximum(np.sum(corpus_counts, axis=0), 1) if has_corpus_counts else None
    return tuple(
        Variant(
            text,
            kind,
            index.ids.get(key, ""),
            int(frequency),
            frequency / total_frequency,
            tuple((by_corpus / corpus_totals).tolist()) if has_corpus_counts else (),
        )
        for text, kind, key, frequency, by_corpus in members
    )
