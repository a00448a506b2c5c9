"""The stage that adds the collocations of multiword terms to the word sketches: «расторгнуть трудовой договор».

The collocations of a term are those of its head word, counted only where the whole term occurs.
"""

from dataclasses import replace
from typing import Literal

import numpy as np
import pandas as pd
import pyarrow as pa

from slovnik.analysis.collocations.candidates import (
    Candidates,
    compute_measures,
    find_term_candidates,
    find_word_candidates,
)
from slovnik.analysis.collocations.occurrences import collect_pair_occurrences
from slovnik.analysis.collocations.scoring import match_duplicate_texts, score_candidates
from slovnik.analysis.results import Collocations, Sketches, Terms
from slovnik.corpus.store import Corpus
from slovnik.query.measures import MEASURES, ContingencyTable
from slovnik.query.scanning import ItemOccurrences
from slovnik.runtime.settings import CollocationSettings, Thresholds
from slovnik.runtime.workers import Workers

SIDES: tuple[Literal["head", "dependent"], ...] = ("head", "dependent")
SUMMARY_COLUMNS = [
    *(*SIDES, "head_member", "dependent_member", "relation", "text", "frequency"),
    *("is_alternative", "score", "publishable"),
]
EVENT_COLUMNS = ["event_key", "slot_mask", "event_term", "whole_term"]
DETAIL_COLUMNS = [
    *("wording", "documents", "by_corpus", "examples", "typical_of", "preposition"),
    *(*EVENT_COLUMNS, *MEASURES),
]
NO_TERM = -1


def build_sketches(
    corpus: Corpus,
    collocations: Collocations,
    terms: Terms,
    thresholds: Thresholds,
    options: CollocationSettings,
    workers: Workers,
) -> Sketches:
    pairs = collocations.pairs.assign(
        **{f"{side}_member": collocations.pairs[side] for side in SIDES}, event_term=NO_TERM, whole_term=NO_TERM
    )
    phrases = _select_multiword_terms(terms, options)
    if len(phrases):
        candidates = find_sketch_candidates(corpus, collocations.pairs, terms, thresholds, options, workers)
        term_pairs = _build_term_pairs(corpus, candidates, options)
        term_pairs = term_pairs.sort_values([options.by, "frequency"], ascending=False, kind="stable")
        if len(term_pairs):
            columns = SUMMARY_COLUMNS + DETAIL_COLUMNS
            pairs = _unify_counts(pd.concat([pairs[columns], term_pairs[columns]], ignore_index=True))
        pairs = _adopt_term_counts(pairs, phrases)
    return Sketches(
        pairs[SUMMARY_COLUMNS],
        pa.Table.from_pandas(pairs[DETAIL_COLUMNS], preserve_index=False),
        phrases[["key", "text"]],
    )


def apply_sketch_counts(collocations: Collocations, sketches: Sketches) -> Collocations:
    """Return `collocations` with the counts that the site shows, in which a pair that is a term has the term's."""
    row_count = len(collocations.pairs)
    frequency = sketches.pairs["frequency"][:row_count]
    counts = sketches.details.select(["documents", "by_corpus", "examples"]).slice(0, row_count).to_pandas()
    ranks = frequency.rank(method="min", ascending=False).astype(np.int64)
    return replace(collocations, pairs=collocations.pairs.assign(**counts, frequency=frequency, rank_frequency=ranks))


def find_sketch_candidates(
    corpus: Corpus,
    word_pairs: pd.DataFrame,
    terms: Terms,
    thresholds: Thresholds,
    options: CollocationSettings,
    workers: Workers,
) -> Candidates:
    """Return the candidate pairs of the multiword `terms`. `word_pairs` is `Collocations.pairs`."""
    sequences = [word_ids.tolist() for word_ids in _select_multiword_terms(terms, options)["words"]]
    return find_term_candidates(corpus, word_pairs, sequences, thresholds, options, workers)


def compute_sketch_features(
    corpus: Corpus,
    collocations: Collocations,
    terms: Terms,
    thresholds: Thresholds,
    options: CollocationSettings,
    workers: Workers,
) -> pd.DataFrame:
    """Return the features of the pairs of words and of terms, indexed by `event_key`. Results do not store them."""
    candidate_sets = (
        find_word_candidates(corpus, thresholds, options, workers),
        find_sketch_candidates(corpus, collocations.pairs, terms, thresholds, options, workers),
    )
    return pd.concat(candidates.features.set_index(candidates.pairs["event_key"]) for candidates in candidate_sets)


def collect_term_pair_occurrences(
    corpus: Corpus, pairs: pd.DataFrame, terms: Terms, options: CollocationSettings
) -> ItemOccurrences:
    """`pairs` are rows of `Sketches.pairs` with the `EVENT_COLUMNS`, whose `event_term` is not `NO_TERM`."""
    term_indices = set(pairs["event_term"])
    sequences: list[list[int]] = [
        word_ids.tolist() if index in term_indices else []
        for index, word_ids in enumerate(_select_multiword_terms(terms, options)["words"])
    ]
    return collect_pair_occurrences(corpus, pairs, options, sequences)


def _select_multiword_terms(terms: Terms, options: CollocationSettings) -> pd.DataFrame:
    phrases = terms.terms[terms.terms["is_term"]]
    return phrases[(phrases["words"].map(len) > 1) & (options.count == "lemmas")].reset_index(drop=True)


def _build_term_pairs(corpus: Corpus, candidates: Candidates, options: CollocationSettings) -> pd.DataFrame:
    """Return a sketch row for each of `candidates`, with the measures of the whole term."""
    pairs, scores = candidates.pairs, score_candidates(corpus.language, options, candidates)
    is_head, term_frequency = pairs["head_variant"] > 0, pairs["term_frequency"]
    collocate_frequency = pairs["dependent_frequency"].where(is_head, pairs["head_frequency"])
    table = ContingencyTable.from_counts(
        np.minimum(pairs["frequency"], collocate_frequency),
        term_frequency,
        collocate_frequency,
        pairs["relation_frequency"].clip(term_frequency + collocate_frequency),
    )
    term_indices = pairs["head_variant"] + pairs["dependent_variant"] - 1
    member_ids, is_publishable = term_indices + len(corpus.words), scores["publishable"].to_numpy()
    texts_by_term = pairs.assign(text=term_indices.astype("str") + " " + pairs["text"])
    is_publishable = is_publishable & ~match_duplicate_texts(texts_by_term, scores["score"].to_numpy(), is_publishable)
    return pairs.assign(
        relation=pairs["relation_name"],
        head_member=member_ids.where(is_head, pairs["head"]),
        dependent_member=member_ids.where(~is_head, pairs["dependent"]),
        event_term=term_indices,
        whole_term=NO_TERM,
        score=scores["score"],
        publishable=is_publishable,
        wording="",
        typical_of=-1,
        **compute_measures(table),
    )


def _adopt_term_counts(pairs: pd.DataFrame, phrases: pd.DataFrame) -> pd.DataFrame:
    """Give each pair whose text is one of the terms `phrases` the counts of that term, which its own page shows."""
    term_texts = phrases["text"].drop_duplicates()
    matches = pd.Index(term_texts).get_indexer(pd.Index(pairs["text"]))
    rows = np.flatnonzero(matches >= 0)
    whole_terms, columns = np.full(len(pairs), NO_TERM), {}
    whole_terms[rows] = term_texts.index[matches[rows]]
    for name in ("frequency", "documents", "by_corpus", "examples"):
        columns[name] = pairs[name].to_numpy(copy=True)
        columns[name][rows] = phrases[name].to_numpy()[whole_terms[rows]]
    return pairs.assign(**columns, whole_term=whole_terms)


def _unify_counts(pairs: pd.DataFrame) -> pd.DataFrame:
    """Give the pair of a term the counts and the events of the first publishable row that has the same text."""
    publishable_texts = pairs.loc[pairs["publishable"], "text"].drop_duplicates()
    matches = pd.Index(publishable_texts).get_indexer(pd.Index(pairs["text"]))
    is_repeated = (pairs["event_term"] != NO_TERM) & pairs["publishable"]
    source_rows = pairs.index.to_numpy(copy=True)
    source_rows[is_repeated] = publishable_texts.index[matches[is_repeated]]
    columns = ["frequency", "documents", "by_corpus", *EVENT_COLUMNS]
    return pairs.assign(**pairs[columns].take(source_rows).reset_index(drop=True))
