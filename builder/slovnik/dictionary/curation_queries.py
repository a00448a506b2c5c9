"""Queries for the editor's tools. Their results bypass the publication filter and include rejected items."""

import numpy as np
import pandas as pd

from slovnik.dictionary.curation.decisions import KeyPath
from slovnik.dictionary.curation.model import VERDICTS, EntryEdits
from slovnik.dictionary.curation.relations import KINDS
from slovnik.dictionary.dictionary import Dictionary

NO_EDITS = EntryEdits()
INVERSE_RELATIONS: dict[str, str] = {
    kind: inverse_kind for kinds in KINDS.values() for kind, inverse_kind in (kinds, kinds[::-1])
}


def get_edits(dictionary: Dictionary, key: str) -> EntryEdits:
    entry = dictionary.decisions.entries.get(key)
    return entry.edits if entry else NO_EDITS


def get_example_paths(dictionary: Dictionary, key: str) -> dict[KeyPath, str]:
    """Return the status of each example of the entry `key`, its senses and its variants, by its path in entries.yml."""
    return {
        (entry.key, *key_path, "examples", text): status
        for entry in dictionary.decisions.list_entries(key)
        for key_path, edits in entry.edits.list_scopes()
        for text, status in edits.examples.items()
    }


def get_example_statuses(dictionary: Dictionary, key: str) -> dict[str, str]:
    """Like `get_example_paths`, by quotation."""
    return {key_path[-1]: status for key_path, status in get_example_paths(dictionary, key).items()}


def is_known_key(dictionary: Dictionary, key: str) -> bool:
    """Whether `key` is a valid argument of `get_curation_name`."""
    return key in dictionary.decisions.entries or key in dictionary.candidates.index


def get_curation_name(dictionary: Dictionary, key: str) -> str:
    return dictionary.index.get_curation_name(key)


def get_headword(dictionary: Dictionary, key: str) -> str:
    return dictionary.index.get_headword(key)


def get_extracted_definitions(dictionary: Dictionary, key: str) -> pd.DataFrame:
    """Return the publishable rows of `Dictionary.definitions` for `key`, followed by those of its merged variants."""
    return _select_entry_rows(dictionary, dictionary.definitions, key)


def list_definition_candidates(dictionary: Dictionary, key: str) -> list[str]:
    """Return the texts of the extracted definitions of `key`, followed by those that scored too low to publish."""
    tables = (dictionary.definitions, dictionary.alternative_definitions)
    return list(
        dict.fromkeys(text for table in tables for text in _select_entry_rows(dictionary, table, key)["definition"])
    )


def _select_entry_rows(dictionary: Dictionary, table: pd.DataFrame, key: str) -> pd.DataFrame:
    variant_keys = [variant for variant, target in dictionary.decisions.merged.items() if target == key]
    return pd.concat([table[table["key"] == key], table[table["key"].isin(variant_keys)]])


def get_member_pairs(dictionary: Dictionary, key: str) -> pd.DataFrame:
    """Return the rows of `Sketches.pairs` whose head or dependent is the word or term `key` or its abbreviation."""
    keys = [key, *dictionary.decisions.list_abbreviation_keys(key)]
    pairs, members = dictionary.results.collocations.tables.pairs, np.flatnonzero(dictionary.members["key"].isin(keys))
    return pairs[pairs["head_member"].isin(members) | pairs["dependent_member"].isin(members)]


def get_relation_status(dictionary: Dictionary, key: str, related_key: str) -> str:
    """Return the editor's verdict, or the kind of `related_key` relative to `key`, or "".

    The decision may be stored under either entry.
    """
    statuses = dictionary.decisions.relations
    reverse_status = statuses.get((related_key, key), "")
    return statuses.get((key, related_key)) or (
        reverse_status if reverse_status in ("", *VERDICTS) else INVERSE_RELATIONS[reverse_status]
    )
