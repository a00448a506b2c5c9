"""The profile stage: the profiles of all headwords and of the queries in `profiles.queries`."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import pandas as pd

from slovnik.analysis.profiles.background import compute_display_mask
from slovnik.analysis.profiles.government import find_government
from slovnik.analysis.profiles.neighbors import iter_neighbor_profiles
from slovnik.analysis.profiles.queries import profile_query
from slovnik.analysis.profiles.query_syntax import parse_query
from slovnik.analysis.profiles.slots import LEXICAL_PARAMETERS, SlotProfiles
from slovnik.analysis.profiles.tables import (
    FILLER_COLUMNS,
    FILLER_ORDER,
    QUERY_SLOT_COLUMNS,
    QUERY_SLOT_ORDER,
    VALUE_COLUMNS,
    VALUE_ORDER,
    ProfileTables,
    assign_slot_columns,
    concat_tables,
)
from slovnik.analysis.profiles.word_profiles import find_constant_features, iter_word_profiles
from slovnik.analysis.results import Profiles
from slovnik.core.errors import SlovnikError
from slovnik.core.pattern_syntax import PatternError
from slovnik.corpus.store import Corpus
from slovnik.runtime.settings import ProfileSettings, Thresholds
from slovnik.runtime.workers import Workers

MIN_QUERY_FILLERS, MAX_QUERY_FILLERS = 8, 20
MAX_QUERY_WORDS = 8


def profile_corpus(corpus: Corpus, thresholds: Thresholds, options: ProfileSettings, workers: Workers) -> Profiles:
    display_mask = compute_display_mask(corpus, thresholds)
    is_frequent = corpus.is_word & np.asarray(corpus.words["frequency"] >= thresholds.min_frequency)
    is_headword = display_mask & is_frequent
    query_profiles = list(_iter_query_profiles(corpus, thresholds, options))
    query_slots = (profiles.slots.assign(slot=profiles.slots["position"]) for profiles in query_profiles)
    slot_tables = [
        *(ProfileTables.from_profiles(profiles, "query", keep_all_slots=True) for profiles in query_profiles),
        *iter_neighbor_profiles(corpus, is_headword, display_mask, thresholds.min_frequency, workers),
    ]
    value_tables = [*iter_word_profiles(corpus, is_headword), *(tables.values for tables in slot_tables)]
    return Profiles(
        concat_tables(value_tables, VALUE_COLUMNS, VALUE_ORDER),
        concat_tables((tables.fillers for tables in slot_tables), FILLER_COLUMNS, FILLER_ORDER),
        concat_tables(query_slots, QUERY_SLOT_COLUMNS, QUERY_SLOT_ORDER),
        find_government(corpus, is_headword, thresholds.min_frequency, workers),
        find_constant_features(corpus, is_frequent),
    )


def _iter_query_profiles(corpus: Corpus, thresholds: Thresholds, options: ProfileSettings) -> Iterator[SlotProfiles]:
    # `min_frequency` is applied below, so that a slot whose fillers are all rare still lists some.
    unfiltered_thresholds = thresholds.model_copy(update={"min_frequency": 1})
    for query_index, query_text in enumerate(options.queries):
        try:
            query_slots = list(profile_query(corpus, parse_query(query_text), unfiltered_thresholds))
        except PatternError as error:
            message = f"Query {query_index + 1} under profiles.queries in the configuration: {error}"
            raise SlovnikError(message) from None
        for query_slot in query_slots:
            values = query_slot.profiles.values
            rank = values.groupby("parameter")["frequency"].rank(method="first", ascending=False)
            is_top_word = (rank <= MAX_QUERY_WORDS) & (values["frequency"] >= thresholds.min_frequency)
            profiles = replace(
                query_slot.profiles,
                values=values[~values["parameter"].isin(LEXICAL_PARAMETERS) | is_top_word],
                fillers=_select_query_fillers(query_slot.profiles.fillers, thresholds.min_frequency),
            )
            yield assign_slot_columns(profiles, item=query_index, position=query_slot.slot, pos=query_slot.pos)


def _select_query_fillers(fillers: pd.DataFrame, min_frequency: int) -> pd.DataFrame:
    """Return the top `fillers` that reach `min_frequency`, padded to `MIN_QUERY_FILLERS` with the most frequent."""
    is_typical = (fillers["score"] >= 0) & (fillers["frequency"] >= min_frequency)
    padding = fillers[~is_typical].nlargest(max(MIN_QUERY_FILLERS - int(is_typical.sum()), 0), "frequency")
    return pd.concat([fillers[is_typical][:MAX_QUERY_FILLERS], padding])
