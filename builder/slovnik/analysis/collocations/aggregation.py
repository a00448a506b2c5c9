"""Aggregation of the events of all shards into one row per pair, with its marginals and most frequent forms."""

from dataclasses import dataclass
from functools import partial

import duckdb
import numpy as np
import pandas as pd
import pyarrow as pa

from slovnik.analysis.collocations.events import FLAGS, MODE_COLUMNS, extract_pair_events
from slovnik.analysis.collocations.extended_spans import DIRECTIONS
from slovnik.analysis.collocations.slots import SLOTS
from slovnik.analysis.collocations.term_arcs import TermSequences
from slovnik.analysis.collocations.units import CITED_COLUMNS, MASKED_SLOTS, select_units
from slovnik.core.resources.collocations import SketchGrammar
from slovnik.corpus.store import Corpus
from slovnik.query.counting import count_occurrences, open_event_database
from slovnik.query.document_counts import count_by_document
from slovnik.query.word_lookup import match_stop_words
from slovnik.runtime.settings import Thresholds
from slovnik.runtime.workers import Workers

MAX_WORDING_SAMPLES = 20
"""The occurrences per pair among which a language without inflection selects the wording."""
HEAD_COLUMNS = "head, head_variant"
SUBTYPE_COLUMNS = "preposition, governed_case"
COLLOCATE_COLUMNS = f"{SUBTYPE_COLUMNS}, dependent, dependent_variant"
KEY_COLUMNS = f"relation, {HEAD_COLUMNS}, {COLLOCATE_COLUMNS}"


@dataclass(frozen=True)
class PairCounts:
    pairs: pd.DataFrame
    """`KEY_COLUMNS`, the columns of `select_units` and of `count_occurrences`, the marginals, the sum of each flag,
    the modes, `pair_frequency` (of the two words, in any unit), and `<slot>_filled`, the number of occurrences that
    fill each slot."""
    filter_counts: pd.DataFrame
    """The number of `pairs` that remain after each filter `step`."""
    by_document: pa.Table


def aggregate_pairs(
    corpus: Corpus,
    grammar: SketchGrammar,
    by_forms: bool,
    terms: TermSequences | None,
    thresholds: Thresholds,
    workers: Workers,
) -> PairCounts:
    """`by_forms` and `terms` are as in `extract_pair_events`."""
    with open_event_database(corpus, partial(extract_pair_events, grammar, by_forms, terms), workers) as database:
        database.register("stop_words", pd.DataFrame({"word": np.flatnonzero(match_stop_words(corpus, thresholds))}))
        database.execute(f"CREATE TABLE pair_counts AS SELECT {KEY_COLUMNS}, count(*) AS n FROM events GROUP BY ALL")
        predicates = {
            "texts": "true",
            "stop_words": " AND ".join(
                f"{column} NOT IN (FROM stop_words)" for column in ("head", "dependent", "preposition")
            ),
            "min_frequency": f"n >= {thresholds.min_frequency}",
            "max_frequency": f"n <= {thresholds.max_frequency}" if thresholds.max_frequency else "true",
        }
        conjunctions = [" AND ".join(list(predicates.values())[: step + 1]) for step in range(len(predicates))]
        step_counts = ", ".join(f"count(*) FILTER ({predicate})" for predicate in conjunctions)
        filter_counts = pd.DataFrame(
            {"step": list(predicates), "pairs": database.sql(f"SELECT {step_counts} FROM pair_counts").fetchall()[0]}
        )
        cites_units = corpus.language.has_inflection and not by_forms
        _create_pair_tables(database, grammar, conjunctions[-1], thresholds.min_frequency, cites_units)
        filled_counts = ", ".join(f"count(*) FILTER ({slot} >= 0)::INTEGER AS {slot}_filled" for slot in SLOTS)
        unit_events = "(FROM pair_events WHERE slot_mask > 0)" if terms is None else "pair_events"
        flag_sums = ", ".join(f"sum((flags >> {bit}) & 1)::INTEGER AS {name}" for bit, name in enumerate(FLAGS))
        extended_spans = " UNION ALL ".join(
            f"SELECT pair, {direction}_digest AS extended_span, {direction}_occurrence AS occurrence FROM pair_events"
            for direction in DIRECTIONS
        )
        tables = [
            _compute_marginals(database, grammar),
            count_occurrences(database, corpus, ["pair"], source="pair_events").set_index("pair"),
            _query_by_pair(
                database,
                f"""SELECT pair, {flag_sums}, sum(confidence)::BIGINT AS confidence,
                    count(DISTINCT context) AS contexts, {filled_counts}
                FROM pair_events GROUP BY ALL""",
            ),
            *(_compute_mode(database, column) for column in MODE_COLUMNS),
            *(
                _compute_mode(database, f"{side}_unit", f"{side}_unit_occurrence", unit_events)
                for side in ("head", "dependent")
            ),
            _compute_mode(database, "extended_span", "occurrence", f"({extended_spans})"),
        ]
        if not corpus.language.has_inflection:
            query = (
                f"SELECT pair, max(occurrence, {MAX_WORDING_SAMPLES}) AS wording_samples FROM pair_events GROUP BY ALL"
            )
            tables.append(_query_by_pair(database, query))
        by_document = count_by_document(database, "pair", "pair_events")
    return PairCounts(pd.concat(tables, axis=1).reset_index(drop=True), filter_counts, by_document)


def _create_pair_tables(
    database: duckdb.DuckDBPyConnection, grammar: SketchGrammar, predicate: str, min_frequency: int, cites_units: bool
) -> None:
    """Create `pairs`, with a row for each unit of each key that satisfies `predicate`, and their `pair_events`."""
    database.execute(f"""
        CREATE TABLE candidates AS
        SELECT (row_number() OVER (ORDER BY {KEY_COLUMNS}) - 1)::INTEGER AS candidate, {KEY_COLUMNS}, n
        FROM pair_counts WHERE {predicate};
        CREATE TABLE slot_events AS SELECT candidate, {", ".join(SLOTS)}
        FROM events JOIN candidates USING ({KEY_COLUMNS})
    """)
    candidates = database.sql("SELECT relation, head, dependent, n FROM candidates ORDER BY candidate").df()
    style_by_relation = pd.Series([relation.cite if cites_units else "" for relation in grammar.relations.values()])
    units = select_units(database, candidates, style_by_relation.take(candidates["relation"]), min_frequency)
    database.register("units", units.assign(pair=np.arange(len(units), dtype=np.int32)))
    database.execute(f"""
        DROP TABLE slot_events;
        CREATE TABLE pairs AS SELECT * RENAME (n AS pair_frequency) FROM units JOIN candidates USING (candidate);
        CREATE TABLE pair_events AS
        WITH masked_events AS (
            SELECT candidate, slot_mask, {MASKED_SLOTS}, events.* EXCLUDE ({KEY_COLUMNS})
            FROM events JOIN (SELECT DISTINCT candidate, slot_mask, {KEY_COLUMNS} FROM pairs) USING ({KEY_COLUMNS})
        )
        SELECT pair, masked_events.* EXCLUDE (candidate, {CITED_COLUMNS})
        FROM masked_events JOIN pairs USING (candidate, {CITED_COLUMNS})
    """)


def _query_by_pair(database: duckdb.DuckDBPyConnection, query: str) -> pd.DataFrame:
    """Return the result of `query` indexed by pair id, with zeros for the pairs that it omits."""
    pair_ids = np.arange(len(database.table("pairs")))
    return database.sql(query).df().set_index("pair").reindex(pair_ids, fill_value=0)


def _compute_mode(
    database: duckdb.DuckDBPyConnection, column: str, sample_column: str = "", source: str = "pair_events"
) -> pd.DataFrame:
    """Return each pair's most frequent non-negative value of `column`.

    `<column>_count` is the frequency of that value, `<column>_total` the frequency of all non-negative values, and
    `<column>_sample` a value of `sample_column` from an event that has the mode.
    """
    sort_key = f"n::HUGEINT << 64 | {column}"
    return _query_by_pair(
        database,
        f"""SELECT pair, arg_max({column}, {sort_key}) AS {column}, max(n)::INTEGER AS {column}_count,
            sum(n)::INTEGER AS {column}_total
            {f", arg_max(sample, {sort_key}) AS {column}_sample" if sample_column else ""}
        FROM (
            SELECT pair, {column}, count(*) AS n {f", max({sample_column}) AS sample" if sample_column else ""}
            FROM {source} WHERE {column} >= 0 GROUP BY ALL
        ) GROUP BY ALL""",
    )


def _compute_marginals(database: duckdb.DuckDBPyConnection, grammar: SketchGrammar) -> pd.DataFrame:
    """Return each pair's key and its marginal frequencies over all subtypes of its relation, before any threshold.

    A coordination counts in both directions. `head_types` and `dependent_types` count the distinct collocates.
    """
    symmetric_ids = [
        relation_id
        for relation_id, relation in enumerate(grammar.relations.values())
        if relation.cite == "coordination"
    ]
    return _query_by_pair(
        database,
        f"""WITH symmetrized AS (
            FROM pair_counts UNION ALL
            SELECT relation, dependent, dependent_variant, preposition, governed_case, {HEAD_COLUMNS}, n
            FROM pair_counts WHERE list_contains({symmetric_ids}::INTEGER[], relation)
        ),
        valencies AS MATERIALIZED (
            SELECT relation, {HEAD_COLUMNS}, {SUBTYPE_COLUMNS}, sum(n)::BIGINT AS valency, count(*) AS types
            FROM symmetrized GROUP BY ALL
        )
        FROM pairs
        JOIN (
            SELECT relation, {HEAD_COLUMNS}, sum(valency)::BIGINT AS head_frequency, sum(types)::BIGINT AS head_types
            FROM valencies GROUP BY ALL
        ) USING (relation, {HEAD_COLUMNS})
        JOIN (
            SELECT relation, {COLLOCATE_COLUMNS}, sum(n)::BIGINT AS dependent_frequency, count(*) AS dependent_types
            FROM symmetrized GROUP BY ALL
        ) USING (relation, {COLLOCATE_COLUMNS})
        JOIN (SELECT * EXCLUDE (types) FROM valencies) USING (relation, {HEAD_COLUMNS}, {SUBTYPE_COLUMNS})
        JOIN (SELECT relation, {SUBTYPE_COLUMNS}, sum(valency)::BIGINT AS subtype_frequency FROM valencies GROUP BY ALL)
            USING (relation, {SUBTYPE_COLUMNS})
        JOIN (SELECT relation, sum(valency)::BIGINT AS relation_frequency FROM valencies GROUP BY ALL)
            USING (relation)""",
    )
