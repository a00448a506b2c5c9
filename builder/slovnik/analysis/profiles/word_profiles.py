"""Profiles of each word against its part of speech: its overrepresented forms and its constant features."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from slovnik.analysis.profiles.background import Background, FillerCounts
from slovnik.analysis.profiles.parameters import Columns, GrammaticalParameter
from slovnik.analysis.profiles.slots import (
    MIN_FREE_SLOT_HITS,
    build_parameter_rows,
    compute_grammatical_parameters,
    concatenate_rows,
)
from slovnik.analysis.profiles.statistics import divide_counts, sum_by_group
from slovnik.core.arrays import Ints, Mask
from slovnik.core.pattern_syntax import parse_condition
from slovnik.corpus.store import Corpus
from slovnik.query.patterns import match_inflections

MIN_CONSTANT_FEATURE_RATIO = 0.85
"""Less than 1, to tolerate tagging errors."""
MAX_CATEGORIES = 3


def iter_word_profiles(corpus: Corpus, is_headword: Mask) -> Iterator[pd.DataFrame]:
    """Yield rows of `Profiles.values`, one table per part of speech."""
    is_frequent = is_headword & np.asarray(corpus.words["frequency"] >= MIN_FREE_SLOT_HITS)
    for pos, categories in corpus.language.resources.profiles.word_categories.items():
        background = Background(corpus, pos)
        word_ids, counts = _build_word_slots(background, is_frequent)
        parameters = compute_grammatical_parameters(counts, background, categories.always + categories.if_stable)
        if not len(word_ids) or not parameters:
            continue
        parameter_rows = concatenate_rows(list(map(_build_attested_rows, parameters)))
        parameter_rows["always"] = parameter_rows["parameter"].isin(categories.always)
        rows = concatenate_rows([parameter.build_rows() for parameter in parameters])
        is_informative = parameter_rows["binding"] & _match_informative_rows(corpus, parameter_rows, rows, word_ids)
        parameter_rows = (
            parameter_rows[parameter_rows["always"] | is_informative]
            .sort_values(["always", "divergence", "parameter"], ascending=[False, False, True])
            .groupby("slot")
            .head(MAX_CATEGORIES)
        )
        has_binding_category = parameter_rows.groupby("slot")["binding"].transform("any")
        parameter_rows = parameter_rows.assign(verdict=np.where(has_binding_category, "colligation", "free"))
        rows = rows.merge(parameter_rows, on=["slot", "parameter"])
        hits = counts.hits[rows["slot"]].astype(np.int64)
        yield rows.assign(subject="word", item=word_ids[rows["slot"]], hits=hits, slot=0, pos=pos)


def _match_informative_rows(corpus: Corpus, parameter_rows: pd.DataFrame, rows: pd.DataFrame, word_ids: Ints) -> Mask:
    """Whether each of `parameter_rows` has a marked stable value in `rows`, and belongs to a word of several forms."""
    is_unmarked = (rows["parameter"] + "=" + rows["value"]).isin(corpus.language.resources.profiles.unmarked_values)
    key_columns = ["slot", "parameter"]
    marked_keys = pd.MultiIndex.from_frame(rows.loc[rows["stable"] & ~is_unmarked, key_columns])
    inflections = corpus.inflections[corpus.inflections["word"].isin(word_ids)]
    spellings = corpus.forms["folded"].take(inflections["form"])
    spelling_counts = spellings.groupby(inflections["word"].to_numpy()).nunique()
    is_variable = spelling_counts.loc[word_ids].to_numpy()[parameter_rows["slot"]] > 1
    return np.asarray(pd.MultiIndex.from_frame(parameter_rows[key_columns]).isin(marked_keys) & is_variable)


def find_constant_features(corpus: Corpus, word_mask: Mask) -> pd.DataFrame:
    features, rules = np.full(len(corpus.words), "", object), corpus.language.resources.profiles
    for pos, categories in rules.constant_categories.items():
        background = Background(corpus, pos)
        word_ids, counts = _build_word_slots(background, word_mask)
        for parameter in compute_grammatical_parameters(counts, background, sorted(categories)):
            slot_ids, value_ids = np.nonzero(
                divide_counts(parameter.frequency, counts.hits[:, None]) >= MIN_CONSTANT_FEATURE_RATIO
            )
            suffixes = [f"|{parameter.category.name}={value}" if value else "" for value in parameter.category.values]
            features[word_ids[slot_ids]] += np.array(suffixes, object)[value_ids]
    for pos, feature in rules.citation_form_features.items():
        features[_find_constant_matches(corpus, f"{pos}&{feature}")] += f"|{feature}"
    feature_strings = pd.Series(features[word_mask], dtype="str").str.removeprefix("|")
    return pd.DataFrame({"word": np.flatnonzero(word_mask), "features": feature_strings})


def _find_constant_matches(corpus: Corpus, condition: str) -> Ints:
    """Return the ids of the words that match `condition` in their citation form and in nearly all occurrences."""
    words, rows = corpus.words, corpus.inflections[match_inflections(parse_condition(condition), corpus)]
    is_citation_form = words["folded"].array.take(rows["word"]) == corpus.forms["folded"].array.take(rows["form"])
    share = sum_by_group(rows["word"].to_numpy(), rows["frequency"], len(words)) / words["frequency"].to_numpy()
    word_ids = np.unique(rows["word"][np.asarray(is_citation_form)])
    return np.asarray(
        word_ids[(share[word_ids] >= MIN_CONSTANT_FEATURE_RATIO) & (words["frequency"][word_ids] >= MIN_FREE_SLOT_HITS)]
    )


def _build_attested_rows(parameter: GrammaticalParameter) -> Columns:
    """Return the rows of `parameter` for the slots in which it applies to at least `MIN_FREE_SLOT_HITS` hits."""
    rows = build_parameter_rows(parameter)
    keep_mask = parameter.frequency.sum(axis=1)[rows["slot"]] >= MIN_FREE_SLOT_HITS
    return {name: column[keep_mask] for name, column in rows.items()}


def _build_word_slots(background: Background, word_mask: Mask) -> tuple[Ints, FillerCounts]:
    """Return the ids of the words in `word_mask`, and one slot per word whose fillers are that word's inflections."""
    inflections = background.inflections
    rows = background.rows[word_mask[inflections.word[background.rows]]]
    word_ids, slot_ids = np.unique(inflections.word[rows], return_inverse=True)
    frequency = inflections.frequency[rows]
    return word_ids, FillerCounts(slot_ids, rows, frequency, frequency, np.zeros_like(rows))
