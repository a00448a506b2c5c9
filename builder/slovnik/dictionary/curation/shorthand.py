"""Expands the short forms of entries.yml, so that every sense and every decision has a path of mapping keys."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from slovnik.core.yaml_files import Keys, YamlFile

ROW_FIELDS = ("collocations", "relations", "examples")


def expand_rows(value: Any) -> Any:
    """A string or a list of strings in one of ROW_FIELDS accepts the rows that it names."""
    names = [value] if isinstance(value, str) else value
    is_name_list = isinstance(names, list) and all(isinstance(name, str) for name in names)
    return dict.fromkeys(names, "accepted") if is_name_list else value


def expand_value(keys: Keys, value: Any) -> Any:
    """Return the `value` at `keys` as a mapping, if it is a short form of senses, of a sense or of rows."""
    match keys, value:
        case (_, "senses"), list():
            return {str(number): sense for number, sense in enumerate(value, 1)}
        case (_, "senses", _), str():
            return {"definition": value}
        case (_, field) | (_, "senses", _, field), _ if field in ROW_FIELDS:
            return expand_rows(value)
    return value


def expand_entries(file: YamlFile) -> YamlFile:
    """Return `file` with its listed senses numbered, and with the status "" for each term that has no value."""
    content = {key: _expand_entry(key, entry) for key, entry in file.content.items()}
    if not any(isinstance(entry, dict) and isinstance(entry.get("senses"), list) for entry in file.content.values()):
        return replace(file, content=content)
    return YamlFile(file.path, content, _number_keys(file.lines), _number_keys(file.ambiguous_comments))


def _expand_entry(key: str, entry: Any) -> Any:
    entry = _fill_term_statuses(entry)
    if isinstance(entry, dict) and isinstance(senses := expand_value((key, "senses"), entry.get("senses")), dict):
        return entry | {"senses": {number: _fill_term_statuses(sense) for number, sense in senses.items()}}
    return entry


def _fill_term_statuses(fields: Any) -> Any:
    """Validation drops a key whose value is null, which would lose the term."""

    def fill_statuses(terms: Any) -> Any:
        return {text: status or "" for text, status in terms.items()} if isinstance(terms, dict) else terms

    if not isinstance(fields, dict):
        return fields
    if isinstance(translations := fields.get("translation"), dict):
        fields = fields | {"translation": {code: fill_statuses(terms) for code, terms in translations.items()}}
    return fields | {"synonyms": fill_statuses(fields["synonyms"])} if "synonyms" in fields else fields


def _number_keys[Value](values: Mapping[Keys, Value]) -> dict[Keys, Value]:
    def number_key(keys: Keys) -> Keys:
        match keys:
            case (name, "senses", int(index), *remaining_keys):
                return (name, "senses", str(index + 1), *remaining_keys)
        return keys

    return {number_key(keys): value for keys, value in values.items()}
