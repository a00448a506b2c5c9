"""The relations stage: merges the relations from cues, definitions, abbreviations and nesting into one table."""

import numpy as np
import pandas as pd

from slovnik.analysis.relations.candidates import SIDES, list_candidates
from slovnik.analysis.relations.hierarchy import compute_acyclic_mask
from slovnik.analysis.relations.nesting import list_nested_pairs
from slovnik.analysis.relations.scoring import MIN_DOUBTFUL_CONFIDENCE, score_nested_pairs, score_statements
from slovnik.analysis.results import Definitions, Relations, Terms
from slovnik.corpus.store import Corpus
from slovnik.linguistics.cues import MIN_PUBLISHED_CONFIDENCE
from slovnik.linguistics.noun_phrases import build_phrase_citations
from slovnik.query.occurrences import decode_position, encode_pairs, locate_occurrences
from slovnik.query.word_lookup import match_stop_words
from slovnik.runtime.settings import RelationSettings, Thresholds
from slovnik.runtime.workers import Workers

COLUMNS = {
    **dict.fromkeys(("source", "target", "source_text", "target_text", "relation", "method", "pattern"), "str"),
    "confidence": "float64",
    "is_confident": "bool",
    **dict.fromkeys(("frequency", "occurrence", "lead_in"), "int64"),
}
KEY_COLUMNS = ["source", "target", "relation"]
MIN_STORED_CONFIDENCE = 0.05
"""A statement is stored down to this confidence, so that an editor's acceptance of it outlives a change of score."""


def find_relations(
    corpus: Corpus,
    definitions: Definitions,
    terms: Terms,
    thresholds: Thresholds,
    settings: RelationSettings,
    workers: Workers,
) -> Relations:
    """Return the deduplicated, acyclic relations of `corpus`, without the words that `thresholds` excludes."""
    candidates = list_candidates(corpus, definitions, terms, settings, workers)
    statements = score_statements(corpus, candidates, definitions, terms, workers)
    stated_tables = [
        _add_citation_forms(
            corpus, statements[statements["confidence"] >= MIN_STORED_CONFIDENCE], definitions, workers
        ),
        _build_abbreviation_relations(definitions),
    ]
    nested_pairs = list_nested_pairs(corpus, definitions, terms, thresholds.min_frequency)
    relation_tables = [
        *(_add_pair_occurrences(corpus, stated_table).assign(frequency=1) for stated_table in stated_tables),
        score_nested_pairs(corpus, nested_pairs, definitions, terms).assign(
            relation="genus", method="nesting", pattern="", occurrence=-1, lead_in=-1
        ),
    ]
    table = pd.concat([part[list(COLUMNS)].astype(COLUMNS) for part in relation_tables], ignore_index=True)
    excluded_keys = _find_excluded_keys(corpus, thresholds)
    table = table[~table["source"].isin(excluded_keys) & ~table["target"].isin(excluded_keys)]
    return Relations(_remove_cycles(_merge_duplicates(table)).reset_index(drop=True))


def _find_excluded_keys(corpus: Corpus, thresholds: Thresholds) -> pd.Series:
    """Return the keys of the stop words and of the words above `thresholds.max_frequency`."""
    exceeds_max_frequency = corpus.words["frequency"] > (thresholds.max_frequency or np.inf)
    return corpus.words["key"][match_stop_words(corpus, thresholds) | exceeds_max_frequency]


def _add_citation_forms(
    corpus: Corpus, statements: pd.DataFrame, definitions: Definitions, workers: Workers
) -> pd.DataFrame:
    """Add source_text and target_text to `statements`. A defined term keeps its form, which may be plural."""
    text_by_key = dict(zip(definitions.definitions["key"], definitions.definitions["text"], strict=True))
    phrases = [phrase for side in SIDES for phrase in statements[f"{side}_phrase"] if phrase.key not in text_by_key]
    text_by_key |= build_phrase_citations(corpus, phrases, workers)
    return statements.assign(**{f"{side}_text": statements[side].map(text_by_key) for side in SIDES})


def _build_abbreviation_relations(definitions: Definitions) -> pd.DataFrame:
    """Return a synonym relation from each abbreviation in `definitions` to its full form."""
    table = definitions.abbreviations
    columns = {"confidence": table["confidence"], "is_confident": table["confidence"] >= MIN_PUBLISHED_CONFIDENCE}
    for side, prefix in zip(SIDES, ("", "full_"), strict=True):
        occurrences = table[f"{prefix}occurrence"]
        columns |= {side: table[f"{prefix}key"], f"{side}_text": table[f"{prefix}text"]}
        columns[f"{side}_occurrence"] = occurrences
        columns[f"{side}_head_position"] = table[f"{prefix}head"] + decode_position(occurrences)
    return pd.DataFrame(columns).assign(relation="synonym", method="abbreviation", pattern="")


def _add_pair_occurrences(corpus: Corpus, table: pd.DataFrame) -> pd.DataFrame:
    """Add the columns occurrence and lead_in to `table`.

    If source and target are in one sentence, occurrence encodes both heads and lead_in is -1. Otherwise they are the
    later and the earlier span.
    """
    spans = table[["source_occurrence", "target_occurrence"]].to_numpy(np.int64)
    positions = table[["source_head_position", "target_head_position"]].to_numpy(np.int64)
    rows, later_column = np.arange(len(table)), positions.argmax(axis=1)
    occurrence, lead_in = spans[rows, later_column], spans[rows, 1 - later_column]
    for location in locate_occurrences(corpus, occurrence):
        shard = location.shard
        left_heads, right_heads = np.sort(positions[location.rows] - shard.first_token).T
        is_same_sentence = left_heads >= shard.bounds[shard.sentence[right_heads]]
        occurrence[location.rows[is_same_sentence]] = encode_pairs(
            shard, left_heads[is_same_sentence], right_heads[is_same_sentence]
        )
        lead_in[location.rows[is_same_sentence]] = -1
    return table.assign(occurrence=occurrence, lead_in=lead_in)


def _merge_duplicates(table: pd.DataFrame) -> pd.DataFrame:
    """Reduce `table` to the best row per pair and relation, and drop a doubtful row if its pair has a better one.

    Among confident rows, an abbreviation takes precedence over a statement, and a statement over nesting.
    """
    is_nested, is_flipped = table["method"] == "nesting", table["source"] > table["target"]
    unordered_keys = [
        table["source"].mask(is_flipped, table["target"]),
        table["target"].mask(is_flipped, table["source"]),
    ]
    table = table.assign(
        pair=table.groupby(unordered_keys).ngroup(),
        is_reversed=is_flipped & (table["relation"] != "synonym"),
        priority=table["is_confident"] * (2 - is_nested + (table["method"] == "abbreviation")),
        sentence=decode_position(table["occurrence"]),
    )
    group_columns = ["pair", "is_reversed", "relation"]
    sentences = table["sentence"].where(~is_nested & (table["confidence"] >= MIN_DOUBTFUL_CONFIDENCE))
    statement_counts = sentences.groupby([table[column] for column in group_columns]).transform("nunique")
    table["frequency"] = table["frequency"].where(is_nested, statement_counts.clip(lower=1))
    table = table.sort_values(
        ["priority", "confidence", "occurrence", *KEY_COLUMNS, "method", "pattern"], ascending=False
    ).drop_duplicates(group_columns)
    return table[table["is_confident"] | ~table.duplicated("pair")]


def _remove_cycles(table: pd.DataFrame) -> pd.DataFrame:
    """Sort `table` by descending confidence and drop the least confident genus or whole relation of each cycle."""
    table = table.sort_values(
        ["is_confident", "confidence", "frequency", *KEY_COLUMNS], ascending=[False, False, False, True, True, True]
    )
    hierarchy_edges = table[table["relation"].isin(["genus", "whole"])]
    keep_mask = np.array(compute_acyclic_mask(hierarchy_edges["source"], hierarchy_edges["target"]), bool)
    return table.drop(hierarchy_edges.index[~keep_mask])[list(COLUMNS)]
