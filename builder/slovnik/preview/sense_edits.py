"""Converts a decision about a sense or an automatic equivalent into the `Edit`s of entries.yml that record it."""

from collections.abc import Mapping, Sequence

from slovnik.core.identity import normalize_text
from slovnik.dictionary.curation.decisions import CuratedSense, KeyPath
from slovnik.dictionary.curation.language_names import resolve_language_code
from slovnik.dictionary.curation.shorthand import ROW_FIELDS
from slovnik.dictionary.curation.term_lists import serialize_translations
from slovnik.dictionary.curation_queries import get_curation_name, get_edits
from slovnik.dictionary.dictionary import Dictionary
from slovnik.preview.edits import build_first_sense_edits, build_sense_edits, get_current_edits, is_in_sense
from slovnik.preview.writer import CurationFiles, Edit


def get_sense_id(key_path: KeyPath) -> str:
    """Return the id of the sense that contains `key_path`. Unlike its number, it survives the removal of another."""
    return f"{key_path[0]}/{key_path[2]}"


def find_sense(dictionary: Dictionary, key: str, sense_id: str) -> CuratedSense | None:
    senses = dictionary.decisions.senses.get(key, ())
    return next((sense for sense in senses if get_sense_id(sense.key_path) == sense_id), None)


def build_new_sense_edits(dictionary: Dictionary, key: str, field_texts: Mapping[str, str]) -> list[Edit]:
    """If the entry `key` has a meaning of its own and no senses, that meaning becomes the sense 1."""
    name, edits = get_curation_name(dictionary, key), get_edits(dictionary, key)
    if not any(map(str.strip, field_texts.values())):
        return []
    if edits.has_implicit_sense:
        return [*build_first_sense_edits(name, edits), *build_sense_edits(name, "2", field_texts)]
    return build_sense_edits(name, str(max(map(int, edits.senses), default=0) + 1), field_texts)


def build_sense_removal_edits(sense: CuratedSense, files: CurationFiles) -> list[Edit]:
    """The decisions about the rows of `sense` move to its entry, unless the entry has its own."""
    edits = [
        Edit((sense.key_path[0], field, name), status)
        for field in ROW_FIELDS
        for name, status in getattr(sense.edits, field).items()
    ]
    return [*(edit for edit in edits if files.get_value(edit) is None), Edit(sense.key_path, None)]


def select_own_paths(dictionary: Dictionary, key: str, key_paths: Sequence[KeyPath]) -> list[KeyPath]:
    """Return the `key_paths` that are under the entry `key` or under a variant that is merged into it."""
    names = [entry.key for entry in dictionary.decisions.list_entries(key)]
    return [key_path for key_path in key_paths if key_path[0] in names]


def get_assigned_sense(dictionary: Dictionary, key: str, key_paths: Sequence[KeyPath]) -> str:
    """Return the id of the sense of `key` that has one of the `key_paths` of a row, or ""."""
    return next(map(get_sense_id, filter(is_in_sense, select_own_paths(dictionary, key, key_paths))), "")


def build_assignment_edits(
    dictionary: Dictionary,
    files: CurationFiles,
    key: str,
    row_path: KeyPath,
    key_paths: Sequence[KeyPath],
    sense: CuratedSense | None,
) -> list[Edit]:
    """Move the decision about a row of the entry `key` to `sense`, or to the entry itself if `sense` is None.

    `key_paths` are the locations of the decision. A row with none is accepted under `row_path`, its field and name.
    """
    own_paths = select_own_paths(dictionary, key, key_paths)
    statuses = [files.get_value(Edit(key_path, None)) for key_path in own_paths]
    status = next((status for status in statuses if status != "accepted"), "accepted")
    parent_path = sense.key_path if sense else (get_curation_name(dictionary, key),)
    new_path = (*parent_path, *(own_paths[0][-2:] if own_paths else row_path))
    removals = [Edit(key_path, None) for key_path in own_paths]
    if not sense and status == "accepted" and len(key_paths) > len(own_paths):
        return removals
    return [*(edit for edit in removals if edit.keys != new_path), Edit(new_path, status)]


def build_equivalent_edits(
    dictionary: Dictionary, scope_path: KeyPath, code: str, text: str, status: str | None
) -> list[Edit]:
    """Give the equivalent `text` the `status` of a `TermList` in the entry or sense at `scope_path`, or remove it."""
    name, language = scope_path[0], dictionary.language
    edits = dict(get_current_edits(dictionary, name).list_scopes())[scope_path[1:]]
    tag = resolve_language_code(code, language)
    code = next(
        (known_code for known_code in edits.translation if resolve_language_code(known_code, language) == tag), code
    )
    terms: dict[str, str] = {
        known_text: known_status
        for known_text, known_status in edits.translation.get(code, {}).items()
        if normalize_text(known_text) != normalize_text(text)
    }
    terms |= {} if status is None else {text: status}
    return [Edit((*scope_path, "translation"), serialize_translations({**edits.translation, code: terms}))]


def list_rejected_equivalents(dictionary: Dictionary, key: str) -> list[tuple[KeyPath, str, str]]:
    """Return the key path of the entry or sense, the language code and the text of each rejected equivalent."""
    return [
        ((entry.key, *key_path), code, text)
        for entry in dictionary.decisions.list_entries(key)
        for key_path, edits in entry.edits.list_scopes()
        for code, terms in edits.translation.items()
        for text, status in terms.items()
        if status == "rejected"
    ]
