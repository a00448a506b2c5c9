"""Selection of the slots that a pair needs to be whole: «рак молочной железы», not «рак железы».

A pair with such slots becomes one row for each frequent filler, and that row counts only the occurrences that have it.
"""

import duckdb
import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from slovnik.analysis.collocations.slots import SLOTS, UNCITABLE
from slovnik.analysis.collocations.tree import NONE
from slovnik.core.arrays import Ints, Mask
from slovnik.core.resources.collocations import CASES, CitationStyle

MIN_UNIT_FREQUENCY = 2
MIN_UNIT_RATIO = 0.2
"""A filler is frequent if it has this share of the occurrences of the pair, and the minimum frequency."""
MIN_FILLED_RATIO = 0.75
MIN_COVERED_RATIO = 0.6
"""The share of a pair's occurrences that its frequent fillers must cover."""
MIN_OUTER_FILLER_PROBABILITY = 0.72
PRIOR_WEIGHT = 2
"""The weight, in occurrences, of the probability of a filler next to the same noun outside the pair."""

INNER_SLOTS: dict[CitationStyle, tuple[str, ...]] = {
    "attribute": ("head_left", "dependent_left"),
    "governed": ("head_right", "dependent_left", "complement"),
    "coordination": ("head_left", "head_right", "dependent_left"),
    "object": ("complement",),
    "subject": ("complement",),
}
"""Omitting one of these slots gives a sequence that is not attested, so it is cited if it is usually filled."""
OUTER_SLOTS: dict[CitationStyle, tuple[str, ...]] = {
    "attribute": ("head_right", "head_preposition"),
    "governed": ("head_left", "dependent_right", "head_preposition"),
    "coordination": ("dependent_right",),
    "object": ("dependent_left", "dependent_right"),
    "subject": ("dependent_left", "dependent_right"),
}
"""The pair is usually whole without these, so one is cited only if a single filler is nearly obligatory."""

MASKED_SLOTS = ", ".join(
    f"CASE WHEN slot_mask >> {bit} & 1 THEN {slot} ELSE {NONE} END AS cited_{slot}" for bit, slot in enumerate(SLOTS)
)
"""SQL for the `CITED_COLUMNS` of an event: the value of each slot in `slot_mask`, and NONE for the others."""
CITED_COLUMNS = ", ".join(f"cited_{slot}" for slot in SLOTS)


def select_units(
    database: duckdb.DuckDBPyConnection, candidates: pd.DataFrame, styles: pd.Series, min_frequency: int
) -> pd.DataFrame:
    """Return the rows that the `candidates` become, sorted by candidate and then by descending frequency.

    `candidates` has the columns head, dependent and n; the table `slot_events` has their index as `candidate`. A pair
    whose value in `styles` is "" is never extended. The columns of the result are candidate, slot_mask (a bit for
    each of `SLOTS` that is cited), `CITED_COLUMNS`, and `<slot>_top_ratio`, the share of the most frequent filler.
    """
    min_count, frequency = max(min_frequency, MIN_UNIT_FREQUENCY), candidates["n"].to_numpy()
    slot_mask, top_ratios = np.zeros(len(candidates), np.int64), {}
    for bit, slot in enumerate(SLOTS):
        fillers = _count_fillers(database, slot)
        top_ratios[f"{slot}_top_ratio"] = (
            _aggregate_by_candidate(fillers["n"], fillers, np.maximum, frequency) / frequency
        )
        fillers = fillers[
            (fillers["n"] >= min_count) & (fillers["n"] >= MIN_UNIT_RATIO * frequency[fillers["candidate"]])
        ]
        is_cited = _has_slot(styles, INNER_SLOTS, slot) & _is_usually_filled(fillers, frequency)
        if (is_outer := _has_slot(styles, OUTER_SLOTS, slot)).any():
            is_cited |= is_outer & _has_obligatory_filler(database, slot, fillers, candidates)
        slot_mask |= is_cited.astype(np.int64) << bit

    masks = pd.DataFrame({"candidate": np.arange(len(candidates)), "slot_mask": slot_mask})
    database.register("slot_masks", masks[slot_mask > 0])
    units = database.sql(f"""
        SELECT candidate, slot_mask, {MASKED_SLOTS}, count(*) AS n
        FROM slot_events JOIN slot_masks USING (candidate) GROUP BY ALL HAVING count(*) >= {min_count}
    """).df()
    keep_mask = units["n"] >= MIN_UNIT_RATIO * frequency[units["candidate"]]
    for bit, slot in enumerate(SLOTS):
        keep_mask &= (units[f"cited_{slot}"] > UNCITABLE) | (units["slot_mask"].to_numpy() >> bit & 1 == 0)
    units = units[keep_mask]
    cited_columns = CITED_COLUMNS.split(", ")
    bare_pairs = masks[~masks["candidate"].isin(units["candidate"])]
    bare_pairs = bare_pairs.assign(slot_mask=0, n=0, **dict.fromkeys(cited_columns, NONE))
    rows = pd.concat([units, bare_pairs]).astype(np.int64)
    rows = rows.sort_values(["candidate", "n", *cited_columns], ascending=False).sort_values("candidate", kind="stable")
    rows = rows.drop(columns="n").reset_index(drop=True)
    return rows.assign(**{name: ratios[rows["candidate"]] for name, ratios in top_ratios.items()})


def _has_slot(styles: pd.Series, slots_by_style: dict[CitationStyle, tuple[str, ...]], slot: str) -> Mask:
    return np.asarray(styles.isin([style for style, slots in slots_by_style.items() if slot in slots]))


def _count_fillers(database: duckdb.DuckDBPyConnection, slot: str) -> pd.DataFrame:
    """Return candidate, filler, n, and filled_count (of the candidate) for each citable filler that recurs."""
    return database.sql(f"""
        SELECT candidate, {slot} AS filler, count(*) AS n,
            sum(count(*)) OVER (PARTITION BY candidate)::BIGINT AS filled_count
        FROM slot_events WHERE {slot} != {NONE} GROUP BY candidate, {slot}
        QUALIFY {slot} != {UNCITABLE} AND count(*) >= {MIN_UNIT_FREQUENCY}
    """).df()


def _aggregate_by_candidate(
    values: ArrayLike, fillers: pd.DataFrame, function: np.ufunc, frequency: Ints
) -> np.ndarray:
    """Reduce the non-negative `values` of each candidate's `fillers` with `function`. The default is 0."""
    totals = np.zeros(len(frequency))
    function.at(totals, fillers["candidate"].to_numpy(), np.asarray(values, float))
    return totals


def _is_usually_filled(fillers: pd.DataFrame, frequency: Ints) -> Mask:
    filled_count = _aggregate_by_candidate(fillers["filled_count"], fillers, np.maximum, frequency)
    covered_count = _aggregate_by_candidate(fillers["n"], fillers, np.add, frequency)
    return np.asarray((filled_count >= MIN_FILLED_RATIO * frequency) & (covered_count >= MIN_COVERED_RATIO * frequency))


def _has_obligatory_filler(
    database: duckdb.DuckDBPyConnection, slot: str, fillers: pd.DataFrame, candidates: pd.DataFrame
) -> Mask:
    """Estimate the probability of each filler in its pair, with its probability next to the noun as the prior.

    The prior counts the events in which the noun is the dependent, because a token is one about once.
    """
    side, _, position = slot.partition("_")
    frequency = candidates["n"].to_numpy()
    if fillers.empty:
        return np.zeros(len(candidates), bool)
    fillers = fillers.assign(word=candidates[side].to_numpy()[fillers["candidate"]])
    database.register("filler_words", fillers[["word"]])
    filler = f"preposition * {len(CASES)} + governed_case" if position == "preposition" else f"dependent_{position}"
    word_counts = database.sql(f"""
        SELECT dependent AS word, {filler} AS filler, count(*) AS word_filler_count,
            sum(count(*)) OVER (PARTITION BY dependent)::BIGINT AS word_count
        FROM events WHERE dependent IN (FROM filler_words) GROUP BY dependent, {filler}
    """).df()
    fillers = fillers.merge(word_counts, how="left", on=["word", "filler"]).fillna(0)
    pair_count = frequency[fillers["candidate"]]
    prior = (fillers["word_filler_count"] - fillers["n"]).clip(0) / ((fillers["word_count"] - pair_count).clip(0) + 1)
    probability = (fillers["n"] + PRIOR_WEIGHT * prior.clip(upper=1)) / (pair_count + PRIOR_WEIGHT)
    return np.asarray(
        _aggregate_by_candidate(probability, fillers, np.maximum, frequency) >= MIN_OUTER_FILLER_PROBABILITY
    )
