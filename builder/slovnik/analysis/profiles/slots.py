"""The profiling algorithm for many slots of one part of speech: parameters, values, fillers and a verdict."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from slovnik.analysis.profiles.background import Background, FillerCounts
from slovnik.analysis.profiles.parameters import MIN_WORD_HITS, Columns, GrammaticalParameter, LexicalParameter
from slovnik.analysis.profiles.statistics import (
    compute_diversity,
    compute_signed_log_likelihood,
    divide_counts,
    sum_by_group,
)
from slovnik.core.arrays import Floats, Ints, Mask
from slovnik.query.measures import ContingencyTable

LEXICAL_PARAMETERS = ("lemma", "form")
MIN_HITS = 5
MIN_FREE_SLOT_HITS = 10
"""The verdict "free" requires a larger sample than the verdicts that report a stable value."""
MIN_DIVERGENCE = 0.15
MAX_WORD_RATIO = 0.1
MAX_PROFILE_CATEGORIES = 2
MIN_PROFILE_COVERAGE = 0.75
MAX_CORE_WORDS = 5
MIN_MIXED_CORE_RATIO = 0.25
MIN_COLLOCATION_CORE_RATIO = 0.5
MIN_CLOSED_CORE_RATIO = 0.8
MAX_CLOSED_DIVERSITY = 0.85
MIN_CLOSED_VALUE_RATIO = 0.05


@dataclass(frozen=True)
class SlotProfiles:
    """Each table is sorted by slot, then by descending score. A "too-few" slot has no parameters or values."""

    slots: pd.DataFrame
    """slot, hits, words (the number of distinct words), verdict, profile (the selected values, as a condition)."""
    parameters: pd.DataFrame
    """slot, parameter, divergence, binding (it reaches `MIN_DIVERGENCE` and has a stable value)."""
    values: pd.DataFrame
    """slot, parameter, value, frequency, share, corpus_share, ratio, stable."""
    fillers: pd.DataFrame
    """slot, word, frequency, ratio, score, occurrence."""


def profile_slots(
    counts: FillerCounts, background: Background, categories: Sequence[str], min_frequency: int, display_mask: Mask
) -> SlotProfiles:
    """Profile each slot in `counts`. `min_frequency` and `display_mask` filter the output rows, not the statistics."""
    corpus, inflections = background.corpus, background.inflections
    lemmas = LexicalParameter.from_filler_counts("lemma", inflections.word, counts, background)
    forms = LexicalParameter.from_filler_counts("form", inflections.spelling, counts, background)

    parameters = _discount_dominant_words(
        compute_grammatical_parameters(counts, background, categories), counts, background, lemmas
    )
    verdicts = _classify_slots(counts, parameters, lemmas)
    has_enough_hits = verdicts != "too-few"
    profile_ids, tag_masks = _select_profiles(counts, background, parameters, has_enough_hits)

    lemma_mask = (lemmas.frequency >= min_frequency) & display_mask[lemmas.id]
    form_mask = sum_by_group(forms.row_by_filler, display_mask[inflections.word[counts.inflection]], len(forms.id)) > 0
    value_tables = [
        *(parameter.build_rows() for parameter in parameters),
        lemmas.build_rows(corpus.words["lemma"], lemma_mask),
        forms.build_rows(corpus.forms["folded"], (forms.frequency >= min_frequency) & form_mask),
    ]
    parameter_tables = [
        *map(build_parameter_rows, parameters),
        *(
            _list_divergences(
                parameter.name, parameter.divergence, np.isin(verdicts, ("collocation", "both")), has_enough_hits
            )
            for parameter in (lemmas, forms)
        ),
    ]
    slot_columns = {
        "slot": np.arange(counts.slot_count),
        "hits": counts.hits.astype(np.int64),
        "words": np.bincount(lemmas.slot, minlength=counts.slot_count),
        "verdict": verdicts,
        "profile": np.array(list(tag_masks))[profile_ids],
    }
    return SlotProfiles(
        pd.DataFrame(slot_columns),
        _merge_slot_rows(parameter_tables, has_enough_hits, {"divergence": False, "parameter": True}),
        _merge_slot_rows(value_tables, has_enough_hits, {"ratio": False, "frequency": False, "value": True}),
        _score_fillers(counts, background, lemmas, lemma_mask, profile_ids, np.array(list(tag_masks.values()))),
    )


def compute_grammatical_parameters(
    counts: FillerCounts, background: Background, categories: Sequence[str]
) -> list[GrammaticalParameter]:
    return [
        GrammaticalParameter.from_filler_counts(category, counts, background)
        for category in background.get_categories(categories)
    ]


def _discount_dominant_words(
    parameters: list[GrammaticalParameter], counts: FillerCounts, background: Background, lemmas: LexicalParameter
) -> list[GrammaticalParameter]:
    """Reduce the divergence of `parameters` where it results from the inherent features of a few frequent words.

    Each word is capped at `MAX_WORD_RATIO` of the hits, and the divergence is scaled by the slot's relative diversity.
    """
    if not background.diversity:
        return parameters
    max_frequency = np.maximum(MAX_WORD_RATIO * counts.hits[lemmas.slot], MIN_WORD_HITS)
    capped_frequency = np.minimum(lemmas.frequency, max_frequency)
    weights = counts.frequency * (capped_frequency / lemmas.frequency)[lemmas.row_by_filler]
    discount = np.minimum(compute_diversity(lemmas.slot, capped_frequency, counts.slot_count) / background.diversity, 1)
    return [parameter.discount_divergence(counts, weights, discount) for parameter in parameters]


def is_binding(parameter: GrammaticalParameter) -> Mask:
    return np.asarray((parameter.divergence >= MIN_DIVERGENCE) & parameter.is_stable.any(axis=1))


def build_parameter_rows(parameter: GrammaticalParameter) -> Columns:
    category = parameter.category
    has_marked_value = parameter.frequency[:, np.array(category.values) != ""].any(axis=1)
    return _list_divergences(category.name, parameter.divergence, is_binding(parameter), has_marked_value)


def _list_divergences(name: str, divergence: Floats, binding_mask: Mask, slot_mask: Mask) -> Columns:
    slot_ids = np.flatnonzero(slot_mask)
    names = np.full(len(slot_ids), name, object)
    return {"slot": slot_ids, "parameter": names, "divergence": divergence[slot_ids], "binding": binding_mask[slot_ids]}


def concatenate_rows(tables: Sequence[Columns]) -> pd.DataFrame:
    """Return the rows of `tables`, of which there must be at least one. Object columns hold strings."""
    columns = {name: np.concatenate([table[name] for table in tables]) for name in tables[0]}
    return pd.DataFrame(
        {name: pd.array(column, "str") if column.dtype == object else column for name, column in columns.items()}
    )


def _merge_slot_rows(tables: Sequence[Columns], slot_mask: Mask, ascending: dict[str, bool]) -> pd.DataFrame:
    """Concatenate `tables`, keep the slots in `slot_mask`, and sort by slot and the columns in `ascending`."""
    rows = concatenate_rows(tables)
    rows = rows[slot_mask[rows["slot"]]]
    return rows.sort_values(["slot", *ascending], ascending=[True, *ascending.values()], ignore_index=True)


def _classify_slots(
    counts: FillerCounts, parameters: Sequence[GrammaticalParameter], lemmas: LexicalParameter
) -> np.typing.NDArray[np.str_]:
    stable_lemmas = pd.DataFrame({"slot": lemmas.slot, "share": lemmas.share})[lemmas.is_stable]
    core_lemmas = stable_lemmas.sort_values("share", ascending=False).groupby("slot").head(MAX_CORE_WORDS)
    core_share = sum_by_group(core_lemmas["slot"].to_numpy(), core_lemmas["share"], counts.slot_count).round(9)
    empty_mask = np.zeros(counts.slot_count, bool)
    has_binding_category = np.any([empty_mask, *map(is_binding, parameters)], axis=0)
    has_closed_value = np.any(
        [empty_mask, *(_has_closed_value(parameter, counts, lemmas) for parameter in parameters)], axis=0
    )
    rules = (
        (counts.hits < MIN_HITS, "too-few"),
        (core_share >= MIN_CLOSED_CORE_RATIO, "collocation"),
        (has_closed_value | has_binding_category & (core_share >= MIN_MIXED_CORE_RATIO), "both"),
        (has_binding_category, "colligation"),
        (core_share >= MIN_COLLOCATION_CORE_RATIO, "collocation"),
        (counts.hits < MIN_FREE_SLOT_HITS, "too-few"),
    )
    return np.select([mask for mask, _ in rules], [verdict for _, verdict in rules], "free")


def _has_closed_value(parameter: GrammaticalParameter, counts: FillerCounts, lemmas: LexicalParameter) -> Mask:
    """Return a mask of the slots with a stable minority value whose fillers are within `MAX_CLOSED_DIVERSITY`."""
    frequency, value_count = parameter.frequency, parameter.frequency.shape[1]
    is_minority = parameter.is_stable & (frequency < frequency.max(axis=1, keepdims=True))
    is_minority &= is_binding(parameter)[:, None]
    is_minority &= frequency >= np.maximum(MIN_CLOSED_VALUE_RATIO * counts.hits[:, None], MIN_WORD_HITS)
    filler_mask = np.pad(is_minority, ((0, 0), (0, 1)))[counts.slot, parameter.value_by_filler]
    keys, inverse = np.unique(
        lemmas.row_by_filler[filler_mask] * value_count + parameter.value_by_filler[filler_mask], return_inverse=True
    )
    cell_ids = lemmas.slot[keys // value_count] * value_count + keys % value_count
    lemma_frequency = sum_by_group(inverse, counts.frequency[filler_mask], len(keys))
    diversity = compute_diversity(cell_ids, lemma_frequency, frequency.size).reshape(-1, value_count)
    return np.asarray((is_minority & (diversity <= MAX_CLOSED_DIVERSITY)).any(axis=1))


def _select_profiles(
    counts: FillerCounts, background: Background, parameters: Sequence[GrammaticalParameter], has_enough_hits: Mask
) -> tuple[Ints, dict[str, Mask]]:
    """Return each slot's index into the distinct profiles, and a map from each profile's condition to its tag mask.

    A profile consists of the stable values of the most divergent `parameters` that reach `MIN_PROFILE_COVERAGE`.
    """
    all_tags = np.ones(len(background.frequency_by_tag), bool)
    if not parameters:
        return np.zeros(counts.slot_count, np.int64), {"": all_tags}
    has_coverage = [
        (parameter.frequency * parameter.is_stable).sum(axis=1) >= MIN_PROFILE_COVERAGE * counts.hits
        for parameter in parameters
    ]
    divergence = np.array([parameter.divergence * is_binding(parameter) for parameter in parameters])
    scores = divergence * has_coverage * has_enough_hits
    ranks = np.argsort(np.argsort(-scores, axis=0, kind="stable"), axis=0)
    is_selected = (scores > 0) & (ranks < MAX_PROFILE_CATEGORIES)
    selected_values = np.hstack(
        [parameter.is_stable & slot_mask[:, None] for parameter, slot_mask in zip(parameters, is_selected, strict=True)]
    )
    distinct_profiles, profile_ids = np.unique(selected_values, axis=0, return_inverse=True)

    split_indices = np.cumsum([len(parameter.category.values) for parameter in parameters])[:-1]
    tag_masks = {}
    for profile in distinct_profiles:
        value_masks = [
            (parameter.category, mask)
            for parameter, mask in zip(parameters, np.split(profile, split_indices), strict=True)
            if mask.any()
        ]
        condition = "&".join(
            f"{category.name}={','.join(np.array(category.values)[mask])}" for category, mask in value_masks
        )
        tag_masks[condition] = np.all(
            [all_tags, *(np.append(mask, False)[category.value_by_tag] for category, mask in value_masks)], axis=0
        )
    return profile_ids.ravel(), tag_masks


def _score_fillers(
    counts: FillerCounts,
    background: Background,
    lemmas: LexicalParameter,
    lemma_mask: Mask,
    profile_ids: Ints,
    tag_masks: Mask,
) -> pd.DataFrame:
    """Score the `lemmas` in `lemma_mask` against the background tokens that match their slot's profile."""
    inflections = background.inflections
    matching_frequency = counts.frequency * tag_masks[profile_ids[counts.slot], inflections.tag[counts.inflection]]
    slot_ids, word_ids = lemmas.slot[lemma_mask], lemmas.id[lemma_mask]
    slot_frequency = sum_by_group(lemmas.row_by_filler, matching_frequency, len(lemma_mask))[lemma_mask]
    corpus_frequency: Floats = np.zeros(len(word_ids))
    for profile_id in np.unique(profile_ids[slot_ids]):
        row_mask = profile_ids[slot_ids] == profile_id
        corpus_frequency[row_mask] = background.count_by_id(inflections.word, tag_masks[profile_id])[word_ids[row_mask]]
    slot_total = sum_by_group(counts.slot, matching_frequency, counts.slot_count)[slot_ids]
    corpus_total = (tag_masks @ background.frequency_by_tag)[profile_ids[slot_ids]]
    table = ContingencyTable.from_counts(slot_frequency, slot_total, corpus_frequency, corpus_total)
    best_occurrence = np.zeros(len(lemma_mask), np.int64)
    np.maximum.at(best_occurrence, lemmas.row_by_filler, counts.example)
    columns = {
        "slot": slot_ids,
        "word": word_ids,
        "frequency": lemmas.frequency[lemma_mask].astype(np.int64),
        "ratio": divide_counts(slot_frequency * corpus_total, corpus_frequency * slot_total),
        "score": compute_signed_log_likelihood(table),
        "occurrence": best_occurrence[lemma_mask],
    }
    sort_columns = ["slot", "score", "frequency", "word"]
    return pd.DataFrame(columns).sort_values(sort_columns, ascending=[True, False, False, True], ignore_index=True)
