"""Projects each occurrence of an item through the word links onto one whole phrase of the translation."""

import numpy as np
import pandas as pd

from slovnik.analysis.equivalents.alignment import Alignment
from slovnik.analysis.equivalents.items import LookupItems
from slovnik.analysis.equivalents.sides import count_content_parts, get_word_classes
from slovnik.core.arrays import Floats, Ints, concatenate_ranges
from slovnik.corpus.store import Corpus, Shard
from slovnik.query.occurrences import encode_spans
from slovnik.query.sequences import HASH_BASE, find_sequences, find_span_heads
from slovnik.query.spans import count_in_spans

MAX_SPAN_TOKENS = 8
MIN_TOKEN_MASS = 0.1
CONTENT_COST = 0.3
"""A content word joins a span if its link mass exceeds this."""
INNER_COSTS = {"ADP": 0.05, "DET": 0.02, "PART": 0.05, "CCONJ": 0.3, "PUNCT": 2.0, "SYM": 0.3}
"""The cost of each kind of function token in a span."""
DEFAULT_INNER_COST = 0.6
FRAGMENT_COST = 0.2
"""The cost of each further token whose syntactic head is outside the span."""


def find_source_occurrences(items: LookupItems, alignment: Alignment, shard: Shard) -> pd.DataFrame:
    """Return the occurrences in aligned segments: item, occurrence, first, last, word_count, word_class."""
    matches = find_sequences(items.readings["words"].tolist(), shard)
    segment_bounds = alignment.segments[["start", "stop"]].to_numpy().ravel()
    is_aligned = np.searchsorted(segment_bounds, matches.first + shard.first_token, "right") % 2 == 1
    first, last = matches.first[is_aligned], matches.last[is_aligned]
    word_classes = get_word_classes(shard.corpus)[shard.word]
    return pd.DataFrame(
        {
            "item": items.readings["item"].to_numpy()[matches.sequence[is_aligned]],
            "occurrence": encode_spans(shard, first, last),
            "first": first + shard.first_token,
            "last": last + shard.first_token,
            "word_count": _sum_ranges(count_content_parts(shard.corpus)[shard.word], first, last),
            "word_class": word_classes[find_span_heads(shard, first, last)],
        }
    )


def project_occurrences(occurrences: pd.DataFrame, links: pd.DataFrame, target: Corpus) -> pd.DataFrame:
    """Return the best target span of each of `occurrences` that has one, under the same index.

    Columns: target_occurrence, phrase (a hash of its lemmas), word (its word id, or -1 for several words),
    is_same_class, and confidence, from 0 to 1.
    """
    link_starts = np.searchsorted(links["source"], occurrences["first"])
    link_stops = np.searchsorted(links["source"], occurrences["last"], "right")
    masses = links.take(concatenate_ranges(link_starts, link_stops)).astype({"forward": float, "backward": float})
    masses["row"] = np.repeat(occurrences.index, link_stops - link_starts)
    masses = masses.groupby(["row", "target"], as_index=False)[["forward", "backward"]].sum()
    masses["forward"] = masses["forward"].clip(upper=1)
    masses["mass"] = (masses["forward"] + masses["backward"].clip(upper=1)) / 2
    masses = masses[masses["mass"] >= MIN_TOKEN_MASS]
    shard_indices = np.searchsorted(target.shard_starts, masses["target"], "right") - 1
    spans = pd.concat(
        _select_spans(masses[shard_indices == index], shard) for index, shard in enumerate(target.iter_shards())
    )
    spans = spans.sort_values("score", ascending=False, kind="stable").drop_duplicates("row").set_index("row")
    source = occurrences.loc[spans.index]
    recall = (spans["backward"] / source["word_count"]).clip(upper=1)
    return spans[["target_occurrence", "phrase", "word"]].assign(
        is_same_class=spans["word_class"] == source["word_class"], confidence=np.sqrt(spans["precision"] * recall)
    )


def _select_spans(masses: pd.DataFrame, shard: Shard) -> pd.DataFrame:
    """Score every span from one linked token to another, and return the best one for each `row` of `masses`."""
    rows, tokens = masses["row"].to_numpy(), masses["target"].to_numpy() - shard.first_token
    keys = rows * len(shard) + tokens
    max_tokens = np.minimum(tokens + MAX_SPAN_TOKENS, shard.bounds[shard.sentence[tokens] + 1]) - 1
    stop_indices = np.searchsorted(keys, keys - tokens + max_tokens, "right")
    first_indices = np.repeat(np.arange(len(keys)), stop_indices - np.arange(len(keys)))
    last_indices = concatenate_ranges(np.arange(len(keys)), stop_indices)
    word_starts, word_ends = _compute_word_bounds(shard)
    first, last = word_starts[tokens[first_indices]], word_ends[tokens[last_indices]]
    word_classes = get_word_classes(shard.corpus)[shard.word]
    spans = pd.DataFrame({"row": rows[first_indices], "first": first, "last": last})
    for name in ("mass", "forward", "backward"):
        spans[name] = _sum_ranges(masses[name].to_numpy(), first_indices, last_indices)
    costs = _sum_ranges(_compute_token_costs(shard, word_classes, word_starts), first, last)
    spans["score"] = (spans["mass"] - costs - FRAGMENT_COST * (_count_roots(shard, first, last) - 1)).round(6)
    spans = spans.loc[spans.groupby("row")["score"].idxmax()]
    first, last = spans["first"].to_numpy(), spans["last"].to_numpy()
    return spans.assign(
        precision=spans["forward"] / count_in_spans(word_classes > 0, first, last),
        target_occurrence=encode_spans(shard, first, last),
        word=np.where(first == last, shard.word[first], -1),
        phrase=_hash_lemmas(shard, first, last),
        word_class=word_classes[find_span_heads(shard, first, last)],
    )


def _compute_word_bounds(shard: Shard) -> tuple[Ints, Ints]:
    """Return, for each token, the first and the last token of its hyphenated word, which a span never splits."""
    is_attached = (shard.start == np.roll(shard.end, 1)) & (shard.sentence == np.roll(shard.sentence, 1))
    is_hyphen = np.asarray(shard.corpus.words["lemma"] == "-")[shard.word] & is_attached & np.roll(is_attached, -1)
    is_start = ~(is_hyphen | np.roll(is_hyphen, 1))
    is_start[0] = True
    starts, word_ids = np.flatnonzero(is_start), np.cumsum(is_start) - 1
    return starts[word_ids], np.append(starts[1:], len(shard))[word_ids] - 1


def _compute_token_costs(shard: Shard, word_classes: Ints, word_starts: Ints) -> Floats:
    costs = np.asarray(shard.corpus.words["pos"].map(INNER_COSTS).fillna(DEFAULT_INNER_COST), float)[shard.word]
    return np.where(word_starts == np.arange(len(shard)), np.where(word_classes > 0, CONTENT_COST, costs), 0)


def _sum_ranges(values: Floats | Ints, first: Ints, last: Ints) -> Floats:
    prefix_sums = np.concatenate([[0], np.cumsum(values)])
    return np.asarray(prefix_sums[last + 1] - prefix_sums[first]).round(6)


def _count_roots(shard: Shard, first: Ints, last: Ints) -> Ints:
    """Count the words of each span whose syntactic head is not another token of the span."""
    counts = np.zeros(len(first), np.int64)
    for offset in range(MAX_SPAN_TOKENS):
        token = np.minimum(first + offset, last)
        head = shard.head[token]
        is_root = (head < first) | (head > last) | (head == token)
        counts += is_root & (first + offset <= last) & shard.corpus.is_word[shard.word[token]]
    return counts


def _hash_lemmas(shard: Shard, first: Ints, last: Ints) -> Ints:
    """Hash the lemmas of each span. Articles and punctuation are ignored, so that they do not split a count."""
    words = shard.corpus.words
    lemma_ids = (pd.factorize(words["folded"])[0] + 1) * (shard.corpus.is_word & (words["pos"] != "DET").to_numpy())
    hashes = np.zeros(len(first), np.uint64)
    for offset in range(MAX_SPAN_TOKENS):
        ids = lemma_ids[shard.word[np.minimum(first + offset, last)]] * (first + offset <= last)
        hashes = np.where(ids, hashes * HASH_BASE + ids.astype(np.uint64), hashes)
    return hashes
