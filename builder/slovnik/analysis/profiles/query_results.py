"""The result of one profile query, as nested rows."""

from typing import Any

import numpy as np
import pandas as pd

from slovnik.analysis.profiles.background import FillerCounts, InflectionTable
from slovnik.analysis.profiles.queries import QuerySlot, profile_query
from slovnik.analysis.profiles.query_syntax import Query
from slovnik.analysis.profiles.slots import LEXICAL_PARAMETERS
from slovnik.corpus.store import Corpus
from slovnik.query.pattern_validation import explain_missing_matches
from slovnik.runtime.settings import Thresholds

COLUMNS = ["slot", "pos", "hits", "verdict", "words", "profile", "parameters", "fillers"]
MAX_DISPLAYED_FORMS = 5


def run_query(corpus: Corpus, query: Query, thresholds: Thresholds, limit: int = 0) -> pd.DataFrame:
    """Return one row per slot and part of speech. `limit` truncates the fillers, lemmas and forms; 0 keeps all."""
    rows = []
    for query_slot in profile_query(corpus, query, thresholds):
        fillers = query_slot.profiles.fillers[: limit or None]
        fillers = fillers.assign(lemma=corpus.words["lemma"].take(fillers["word"]).array)
        fields = {
            "slot": query_slot.slot,
            "pos": query_slot.pos,
            "parameters": _build_parameter_records(corpus, query_slot, limit),
            "fillers": fillers[["lemma", "frequency", "ratio", "score"]].to_dict("records"),
        }
        rows.append(query_slot.profiles.slots.iloc[0].to_dict() | fields)
    return pd.DataFrame(rows, columns=COLUMNS)


def explain_empty_result(corpus: Corpus, query: Query) -> str:
    return explain_missing_matches(query.text, corpus)


def _build_parameter_records(corpus: Corpus, query_slot: QuerySlot, limit: int) -> list[dict[str, Any]]:
    records, profiles = [], query_slot.profiles
    for parameter in profiles.parameters.to_dict("records"):
        name = parameter["parameter"]
        values = profiles.values[profiles.values["parameter"] == name].drop(columns=["slot", "parameter"])
        if name in LEXICAL_PARAMETERS:
            values = values[: limit or None]
        else:
            forms_by_value = _find_top_forms(corpus, query_slot.filler_counts, name)
            values = values.assign(forms=[forms_by_value.get(value, []) for value in values["value"]])
        record = {"name": name, "divergence": parameter["divergence"], "binding": parameter["binding"]}
        records.append({**record, "values": values.to_dict("records")})
    return records


def _find_top_forms(corpus: Corpus, counts: FillerCounts, category: str) -> dict[str, list[str]]:
    """Map each value of `category` to its `MAX_DISPLAYED_FORMS` most frequent forms in `counts`."""
    inflections = InflectionTable.from_corpus(corpus)
    value_by_tag, values = inflections.get_category_values(category)
    value_ids, spelling_ids = value_by_tag[inflections.tag[counts.inflection]], inflections.spelling[counts.inflection]
    forms_by_value = {}
    for value_id in np.flatnonzero(np.bincount(value_ids)):
        form_ids, inverse = np.unique(spelling_ids[value_ids == value_id], return_inverse=True)
        frequency = np.bincount(inverse, counts.frequency[value_ids == value_id])
        top_form_ids = form_ids[np.argsort(-frequency, kind="stable")[:MAX_DISPLAYED_FORMS]]
        forms_by_value[values[value_id]] = corpus.forms["folded"].take(top_form_ids).tolist()
    return forms_by_value
