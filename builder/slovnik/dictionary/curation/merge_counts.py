"""Counts an entry together with the variants merged into it, so that overlapping occurrences count once."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from slovnik.core.arrays import Ints
from slovnik.core.identity import FROZEN, get_key_pos, get_key_words
from slovnik.corpus.store import Corpus, Shard
from slovnik.query.occurrences import encode_spans
from slovnik.query.scanning import ItemOccurrences, collect_occurrences
from slovnik.query.sequences import find_sequences
from slovnik.query.word_lookup import tokenize_text

Member = tuple[str, tuple[int, ...]]
"""The key and the word ids of an entry or of one of its variants."""


@dataclass(frozen=True)
class MergeCounts:
    by_member: dict[str, Ints]
    """By key, the frequency in each corpus. Overlapping occurrences count for the member with the longest one."""
    by_document: dict[int, int]
    """The frequency in each document that has an occurrence."""

    @property
    def by_corpus(self) -> Ints:
        return np.asarray(np.sum(list(self.by_member.values()), axis=0))


def count_merges(corpus: Corpus, candidates: pd.DataFrame, target_keys: Mapping[str, str]) -> dict[str, MergeCounts]:
    """Return the counts by target key. `target_keys` maps the key of each variant to that of its target.

    Results are memoized on `corpus`, because the preview resolves the decisions after every edit.
    """
    keys_by_target: dict[str, list[str]] = {}
    for variant, target in target_keys.items():
        keys_by_target.setdefault(target, [target]).append(variant)
    groups = {target: _get_members(candidates, keys) for target, keys in keys_by_target.items()}
    cache: dict[tuple[Member, ...], MergeCounts] = corpus.memo.setdefault(count_merges, {})
    if uncached_groups := [group for group in groups.values() if group not in cache]:
        cache.update(zip(uncached_groups, _count_groups(corpus, uncached_groups), strict=True))
    return {target: cache[group] for target, group in groups.items()}


def collect_member_occurrences(corpus: Corpus, candidates: pd.DataFrame, keys: Sequence[str]) -> ItemOccurrences:
    """Return the occurrences that `MergeCounts.by_member` counts, given its `keys` in order."""
    find_spans = _create_span_finder(corpus, [_get_members(candidates, keys)])

    def find_occurrences(shard: Shard) -> ItemOccurrences:
        members, first, last = find_spans(shard)[["member", "first", "last"]].to_numpy().T
        return members, encode_spans(shard, first, last)

    return collect_occurrences(corpus, find_occurrences)


def _get_members(candidates: pd.DataFrame, keys: Sequence[str]) -> tuple[Member, ...]:
    return tuple((key, tuple(map(int, candidates.at[key, "words"]))) for key in keys if key in candidates.index)


def _count_groups(corpus: Corpus, groups: Sequence[Sequence[Member]]) -> list[MergeCounts]:
    corpus_of_document, find_spans = corpus.documents["corpus"].to_numpy(), _create_span_finder(corpus, groups)
    frequencies = np.zeros((sum(map(len, groups)), len(corpus.names)), np.int64)
    documents: list[Counter[int]] = [Counter() for _ in groups]
    for shard in corpus.iter_shards():
        spans = find_spans(shard)
        spans = spans.assign(document=shard.sentences.document[shard.sentence[spans["first"]]])
        np.add.at(frequencies, (spans["member"].to_numpy(), corpus_of_document[spans["document"]]), 1)
        for group_index, document, count in spans.value_counts(["group", "document"]).reset_index().to_numpy().tolist():
            documents[group_index][document] += count
    rows = iter(frequencies)
    return [
        MergeCounts({key: next(rows) for key, _ in group}, by_document)
        for group, by_document in zip(groups, documents, strict=True)
    ]


def _create_span_finder(corpus: Corpus, groups: Sequence[Sequence[Member]]) -> Callable[[Shard], pd.DataFrame]:
    """The finder returns the columns group, member (an index over all `groups`), first and last."""
    members = [member for group in groups for member in group]
    group_of_member = np.repeat(np.arange(len(groups)), [len(group) for group in groups])
    form_ids, forms = pd.factorize(corpus.forms["folded"])
    is_frozen = np.array([get_key_pos(key) == FROZEN for key, _ in members], bool)
    # A frozen phrase is a sequence of forms. An unattested form gets an unused id.
    sequences = [
        (
            forms.get_indexer(list(tokenize_text(" ".join(get_key_words(key)), corpus.language))) % (len(forms) + 1)
        ).tolist()
        if is_frozen_member
        else list(words)
        for (key, words), is_frozen_member in zip(members, is_frozen, strict=True)
    ]

    def find_group_spans(shard: Shard) -> pd.DataFrame:
        span_tables = [_find_spans(sequences, np.flatnonzero(~is_frozen), shard)]
        if is_frozen.any():
            span_tables.append(
                _find_spans(sequences, np.flatnonzero(is_frozen), replace(shard, word=form_ids[shard.form]))
            )
        spans = pd.concat(span_tables, ignore_index=True)
        return _drop_overlaps(spans.assign(group=group_of_member[spans["member"]]))

    return find_group_spans


def _find_spans(sequences: Sequence[Sequence[int]], member_indices: Ints, shard: Shard) -> pd.DataFrame:
    matches = find_sequences([sequences[index] for index in member_indices], shard)
    return pd.DataFrame({"member": member_indices[matches.sequence], "first": matches.first, "last": matches.last})


def _drop_overlaps(spans: pd.DataFrame) -> pd.DataFrame:
    """Keep the longest of each run of overlapping `spans` in a group. Ties are broken by the lower member index."""
    spans = spans.sort_values(["group", "first"])
    previous_end = spans.groupby("group")["last"].cummax().groupby(spans["group"]).shift(fill_value=-1)
    spans = spans.assign(run=(spans["first"] > previous_end).cumsum(), length=spans["last"] - spans["first"])
    return spans.sort_values(["length", "member"], ascending=[False, True]).drop_duplicates("run")
