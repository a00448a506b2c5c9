"""Conversion of slot profiles to the flat tables of `Profiles`."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from slovnik.analysis.profiles.slots import SlotProfiles

SLOT_KEY_COLUMNS = {"subject": "str", "item": "int64", "slot": "int64", "pos": "str"}
VALUE_COLUMNS = SLOT_KEY_COLUMNS | {
    "hits": "int64",
    "verdict": "str",
    "parameter": "str",
    "divergence": "float64",
    "value": "str",
    "frequency": "int64",
    "share": "float64",
    "corpus_share": "float64",
    "ratio": "float64",
    "stable": "bool",
}
FILLER_COLUMNS = SLOT_KEY_COLUMNS | {
    "word": "int64",
    "frequency": "int64",
    "ratio": "float64",
    "score": "float64",
    "occurrence": "int64",
    "hits": "int64",
}
QUERY_SLOT_COLUMNS = {"item": "int64", "slot": "int64", "pos": "str", "hits": "int64", "verdict": "str"}
QUERY_SLOT_ORDER = {"item": True, "slot": True, "hits": False, "pos": True}
SLOT_ORDER = {"subject": True} | QUERY_SLOT_ORDER
VALUE_ORDER = SLOT_ORDER | {"divergence": False, "parameter": True, "ratio": False, "frequency": False, "value": True}
FILLER_ORDER = SLOT_ORDER | {"score": False, "frequency": False, "word": True}


@dataclass(frozen=True)
class ProfileTables:
    values: pd.DataFrame
    fillers: pd.DataFrame

    @classmethod
    def from_profiles(cls, profiles: SlotProfiles, subject: str, keep_all_slots: bool = False) -> "ProfileTables":
        """Flatten `profiles`, whose slots have `item`, `position` and `pos`.

        The fillers of a slot without parameters are dropped, unless `keep_all_slots` is set.
        """
        values = profiles.values.merge(profiles.parameters, on=["slot", "parameter"])
        fillers = profiles.fillers[profiles.fillers["slot"].isin(values["slot"]) | keep_all_slots]
        joined_tables = (table.merge(profiles.slots, on="slot") for table in (values, fillers))
        return cls(*(table.assign(subject=subject, slot=table["position"]) for table in joined_tables))


def assign_slot_columns(profiles: SlotProfiles, **columns: object) -> SlotProfiles:
    """Return a copy of `profiles` with `columns` added to its `slots` table."""
    return replace(profiles, slots=profiles.slots.assign(**columns))


def concat_profiles(parts: Sequence[SlotProfiles]) -> SlotProfiles:
    """Concatenate the tables of `parts`, offsetting the slot ids so that they stay unique."""
    slot_offsets = np.cumsum([0, *(len(part.slots) for part in parts[:-1])])
    tables = {}
    for field_name in vars(parts[0]):
        part_tables = [getattr(part, field_name) for part in parts]
        tables[field_name] = pd.concat(part_tables, ignore_index=True)
        tables[field_name]["slot"] += np.repeat(slot_offsets, list(map(len, part_tables)))
    return SlotProfiles(**tables)


def concat_tables(parts: Iterable[pd.DataFrame], dtypes: dict[str, str], ascending: dict[str, bool]) -> pd.DataFrame:
    """Concatenate `parts`, keep and cast the columns in `dtypes`, and sort by the columns in `ascending`."""
    nonempty_parts = [part for part in parts if len(part)]
    table = pd.concat(nonempty_parts) if nonempty_parts else pd.DataFrame(columns=list(dtypes))
    table = table[list(dtypes)].astype(dtypes)
    return table.sort_values(list(ascending), ascending=list(ascending.values()), ignore_index=True)
