"""The tables of the workbook. FIELD_BY_COLUMN maps their editable columns to the fields of entries.yml."""

from collections.abc import Mapping
from typing import get_args

import pandas as pd

from slovnik.core.columns import get_rows
from slovnik.core.identity import compute_collocation_id, compute_stable_id, get_key_pos
from slovnik.dictionary.curation.model import VERDICTS, SenseEdits
from slovnik.dictionary.curation.relations import KINDS
from slovnik.dictionary.curation.shorthand import ROW_FIELDS
from slovnik.dictionary.curation.term_lists import format_rows
from slovnik.dictionary.curation_queries import get_edits, get_headword, get_relation_status
from slovnik.dictionary.dictionary import Dictionary
from slovnik.dictionary.model import RelatedKind

DISPLAY_HEADWORD = "display_headword"
"""The column of the field `headword`. The column `headword` identifies the row."""
FIELD_BY_COLUMN = {name: name for name in ("status", "definition", "note", "translation", "stress")}
FIELD_BY_COLUMN |= {DISPLAY_HEADWORD: "headword", "grammar": "grammar"}
FIELD_BY_COLUMN |= {name: name for name in ("subject", "usage", "synonyms")}
SENSE_TEXT_COLUMNS = tuple(SenseEdits().format_fields())
EDITABLE_COLUMNS = {
    "entries": tuple(FIELD_BY_COLUMN),
    "senses": (*SENSE_TEXT_COLUMNS, *ROW_FIELDS),
    "collocations": ("status",),
    "relations": ("status",),
}
"""By table. A column of the table `senses` has the name of its field."""
STATUSES = {"entries": VERDICTS, "collocations": VERDICTS, "relations": (*VERDICTS, *get_args(RelatedKind))}
BASELINE_SHEET = "exported"
"""The hidden sheet of exported values, against which an import detects edits."""
BASELINE_HEADER = ("id", "column", "value", "author")
EDITOR, AUTOMATIC = "editor", "automatic"


def build_entry_sheet(dictionary: Dictionary, include_rejected: bool) -> pd.DataFrame:
    """Return the columns of the sheet, `key`, and `automatic`: whether the definition is extracted from the corpus."""
    table = dictionary.headwords[["key", "id", "headword", "kind", "pos", "frequency"]]
    table = table.assign(definition=dictionary.first_definitions)
    has_senses = table["key"].isin(list(dictionary.decisions.senses))
    table.loc[has_senses, "definition"] = [get_edits(dictionary, key).definition for key in table["key"][has_senses]]
    if include_rejected and (keys := dictionary.decisions.get_keys_by_status("rejected")):
        candidates = dictionary.candidates.reindex(keys)
        rejected_columns = {
            "key": keys,
            "id": [compute_stable_id(dictionary.language.code, key) for key in keys],
            "headword": [get_headword(dictionary, key) for key in keys],
            "kind": candidates["kind"].fillna("").tolist(),
            "pos": candidates["pos"].fillna(pd.Series(map(get_key_pos, keys), keys)).tolist(),
            "frequency": candidates["frequency"].fillna(0).astype(int).tolist(),
            "definition": [get_edits(dictionary, key).definition for key in keys],
        }
        table = pd.concat([table, pd.DataFrame(rejected_columns)], ignore_index=True)
    edited_fields = pd.DataFrame.from_dict(
        {key: _format_fields(entry.edits, include_rejected) for key, entry in dictionary.decisions.entries.items()},
        "index",
        columns=list(FIELD_BY_COLUMN.values()),
    ).set_axis(list(FIELD_BY_COLUMN), axis="columns")
    edited_fields = edited_fields.reindex(table["key"]).fillna("").set_index(table.index)
    is_automatic = (edited_fields["definition"] == "") & (table["definition"] != "")
    table = table.assign(**edited_fields.drop(columns="definition"), automatic=is_automatic)
    return table[["id", "headword", "kind", "pos", "frequency", *FIELD_BY_COLUMN, "key", "automatic"]]


def build_sense_sheet(dictionary: Dictionary, include_rejected: bool) -> pd.DataFrame:
    """Return a row for each sense of a published entry. The columns of ROW_FIELDS require `include_rejected`."""
    rows = [
        {"id": link.id, "headword": link.text, "sense": key_path[-1]}
        | _format_fields(edits, include_rejected)
        | {field: format_rows(getattr(edits, field)) for field in ROW_FIELDS}
        for key, link in dictionary.links.items()
        if key in dictionary.decisions.senses
        for key_path, edits in get_edits(dictionary, key).list_scopes()[1:]
    ]
    columns = EDITABLE_COLUMNS["senses"] if include_rejected else SENSE_TEXT_COLUMNS
    return pd.DataFrame(rows, columns=["id", "headword", "sense", *columns], dtype="str")


def get_sense_row_id(entry_id: str, number: str) -> str:
    """Return the id under which BASELINE_SHEET records a row of the table `senses`."""
    return f"{entry_id}.{number}"


def _format_fields(edits: SenseEdits, include_rejected: bool) -> dict[str, str]:
    def drop_rejected(terms: Mapping[str, str]) -> dict[str, str]:
        return {text: status for text, status in terms.items() if status != "rejected"}

    if not include_rejected:
        translations = {code: drop_rejected(terms) for code, terms in edits.translation.items()}
        edits = edits.model_copy(update={"translation": translations, "synonyms": drop_rejected(edits.synonyms)})
    return edits.format_fields()


def build_collocation_sheet(dictionary: Dictionary) -> pd.DataFrame:
    """Return the collocations that are published or have a status, sorted by head."""
    statuses = dictionary.decisions.collocations
    rows = sorted({*dictionary.sketch_lines["pair"].tolist(), *statuses})
    pairs = dictionary.get_pairs(rows).assign(status=[statuses.get(row, "") for row in rows])
    pairs = pairs.sort_values(["head", "head_member", "relation"], kind="stable")
    quotations = dictionary.publication.quote_first_occurrences(pairs["examples"].tolist(), 1)
    examples = (next(filter(None, map(quotations.get, occurrences)), None) for occurrences in pairs["examples"])
    return pairs.assign(
        collocation=pairs["text"],
        head=dictionary.members["text"].take(pairs["head_member"]).tolist(),
        log_dice=pairs["log_dice"].astype(float).round(2),
        example=pd.array([example.text if example else "" for example in examples], dtype="str"),
    )[["id", "collocation", "status", "head", "relation", "frequency", "log_dice", "example"]]


def compute_relation_id(dictionary: Dictionary, key: str, related_key: str) -> str:
    """Return an id that is independent of the kind of the relation and of the order of the two keys."""
    return "r" + compute_collocation_id(dictionary.language.code, min(key, related_key), "", max(key, related_key))[1:]


def build_relation_sheet(dictionary: Dictionary, include_rejected: bool) -> pd.DataFrame:
    """Return a row for each pair of related terms. The column `kind` is the role of `related` relative to `term`."""
    relations, ids = dictionary.selected_relations, dictionary.ids
    rows: dict[str, tuple[str, ...]] = {}

    def add_row(key: str, related_key: str, term_text: str, kind: str, related_text: str, method: str) -> None:
        relation_id = compute_relation_id(dictionary, key, related_key)
        rows.setdefault(
            relation_id,
            (relation_id, term_text, kind, related_text, get_relation_status(dictionary, key, related_key), method),
        )

    for relation in get_rows(relations[["source", "target", "source_text", "target_text", "relation", "method"]]):
        if (all if relation.method == "nesting" else any)(key in ids for key in (relation.source, relation.target)):
            kind = KINDS[relation.relation][0]
            add_row(relation.source, relation.target, relation.source_text, kind, relation.target_text, relation.method)
    for key, related_key in dictionary.decisions.relations if include_rejected else ():
        add_row(key, related_key, get_headword(dictionary, key), "", get_headword(dictionary, related_key), EDITOR)
    return pd.DataFrame(list(rows.values()), columns=["id", "term", "kind", "related", "status", "method"], dtype="str")
