"""Converts a decision about a dictionary item into the `Edit`s of the curation files that record it."""

from collections.abc import Mapping
from textwrap import shorten
from typing import Any

from slovnik.core.columns import get_rows, is_in
from slovnik.core.errors import SlovnikError
from slovnik.core.identity import compute_stable_id, get_key_words
from slovnik.core.messages import Message
from slovnik.dictionary.curation import VERDICTS, EntryEdits, EntryName, normalize_input, parse_translations
from slovnik.dictionary.curation.citation_forms import is_citation_form
from slovnik.dictionary.curation.decisions import KeyPath, get_longest_fragment
from slovnik.dictionary.curation.model import SenseEdits
from slovnik.dictionary.curation.shorthand import ROW_FIELDS
from slovnik.dictionary.curation.term_lists import parse_rows, parse_terms, serialize_terms, serialize_translations
from slovnik.dictionary.curation_queries import (
    INVERSE_RELATIONS,
    NO_EDITS,
    get_curation_name,
    get_example_paths,
    get_example_statuses,
    get_headword,
    get_relation_status,
    is_known_key,
)
from slovnik.dictionary.dictionary import Dictionary
from slovnik.preview.writer import Edit

MAX_QUOTATION_CHARACTERS = 300
"""YAML limits the length of a key; a prefix of the sentence is sufficient to identify it."""


def choose_entry_name(dictionary: Dictionary, key: str, input_name: str, is_addition: bool) -> str:
    """Return the entries.yml key for `key`. If `is_addition`, that is `input_name`, unless the file has the entry."""
    if key in dictionary.decisions.entries or (is_known_key(dictionary, key) and not is_addition):
        return get_curation_name(dictionary, key)
    return normalize_input(input_name)


def get_current_edits(dictionary: Dictionary, name: str) -> EntryEdits:
    """Return the edits under the entries.yml key `name`, whichever entry that key resolves to."""
    return next((entry.edits for entry in dictionary.curation.entries if entry.key == name), NO_EDITS)


def get_headword_override(dictionary: Dictionary, key: str, input_name: str) -> str:
    """Return the `headword` field that displays `input_name` if entries.yml has phrase `key` under another name.

    Returns "" if no override is needed or `input_name` is not a citation form.
    """
    entry, text, lemmas = (
        dictionary.decisions.entries.get(key),
        EntryName.from_entry_key(input_name).text,
        get_key_words(key),
    )
    if not entry or entry.headword or len(lemmas) == 1:
        return ""
    return text if is_citation_form(text, get_headword(dictionary, key), lemmas, dictionary.language) else ""


def build_entry_edits(entry_name: str, field_texts: Mapping[str, str]) -> list[Edit]:
    """`field_texts` is a subset of `EntryEdits.format_fields()`. An empty text removes its field."""
    return [Edit((entry_name, field), _parse_field_value(field, text) or None) for field, text in field_texts.items()]


def build_sense_edits(entry_name: str, number: str, field_texts: Mapping[str, str]) -> list[Edit]:
    """Like `build_entry_edits`, for the sense `number`. `field_texts` may also have ROW_FIELDS."""
    edits = build_entry_edits(entry_name, field_texts)
    return [Edit((entry_name, "senses", number, edit.keys[1]), edit.value) for edit in edits]


def build_first_sense_edits(entry_name: str, edits: EntryEdits) -> list[Edit]:
    """Move the text fields that a sense can have from an entry without senses to its sense 1."""
    field_texts = {field: text for field, text in SenseEdits.format_fields(edits).items() if text}
    return [
        *build_sense_edits(entry_name, "1", field_texts),
        *(Edit((entry_name, field), None) for field in field_texts),
    ]


def _parse_field_value(field: str, text: str) -> Any:
    text = "\n".join(map(str.rstrip, text.strip().splitlines()))
    if field == "translation":
        return serialize_translations(parse_translations(text))
    if field == "synonyms":
        return serialize_terms(parse_terms(text))
    if field in ROW_FIELDS:
        return parse_rows(text, has_sentences=field == "examples")
    if field == "variants":
        return list(dict.fromkeys(filter(None, map(normalize_input, text.split(";")))))
    return text


def build_collocation_edits(
    dictionary: Dictionary, status_by_row: Mapping[int, str], entry_key: str = ""
) -> list[Edit]:
    """`status_by_row` is keyed by row index in the pairs table; the status "" removes a decision.

    A new decision is stored under `entry_key`, or by default under a member of the pair.
    """
    pairs, keys_by_member = dictionary.results.collocations.tables.pairs, dictionary.members["key"]
    decided_pairs = pairs.iloc[list(status_by_row)]
    same_text_pairs = pairs[is_in(pairs["text"], decided_pairs["text"])]
    ambiguous_texts = set(same_text_pairs.loc[same_text_pairs["text"].duplicated(), "text"])
    edits = []
    for row_index, pair in zip(status_by_row, get_rows(decided_pairs), strict=True):
        key_paths = dictionary.decisions.key_paths.get(row_index)
        if not key_paths:
            # A pair with a multiword member is displayed only in that member's entry, so prefer its key.
            member_keys = [keys_by_member.iat[member] for member in (pair.head_member, pair.dependent_member)]
            member_keys = member_keys[::-1] if pair.dependent_member != pair.dependent else member_keys
            key = entry_key or next((key for key in member_keys if key in dictionary.ids), member_keys[0])
            name = f"{pair.text} ({pair.relation})" if pair.text in ambiguous_texts else pair.text
            key_paths = [(get_curation_name(dictionary, key), "collocations", name)]
        edits += [Edit(key_path, status_by_row[row_index] or None) for key_path in key_paths]
    return edits


def build_relation_edits(
    dictionary: Dictionary, key: str, related_key: str, status: str, related_text: str = ""
) -> list[Edit]:
    """`status` is a verdict, or the relation kind of `related_key` to `key`.

    `related_text` names the related term if `related_key` is not in `dictionary`.
    """
    decisions = dictionary.decisions
    if key not in dictionary.ids and related_key in dictionary.ids:
        # A decision stored under an unpublished entry would publish it, so swap the keys.
        key, related_key, status = related_key, key, INVERSE_RELATIONS.get(status, status)
    forward_paths, reverse_paths = (
        decisions.key_paths.get(key_pair, []) for key_pair in ((key, related_key), (related_key, key))
    )
    current_status = get_relation_status(dictionary, key, related_key)
    if current_status and current_status not in VERDICTS and status in VERDICTS:
        if status == "accepted":
            return []
        extracted_relations = dictionary.results.relations.tables.relations
        if not (
            extracted_relations["source"].isin([key, related_key])
            & extracted_relations["target"].isin([key, related_key])
        ).any():
            status = ""
    name = (
        get_curation_name(dictionary, related_key)
        if is_known_key(dictionary, related_key)
        else related_text or get_headword(dictionary, related_key)
    )
    key_paths = forward_paths or [(get_curation_name(dictionary, key), "relations", name)]
    # A decision under a sense of the other entry also assigns the row there, so it becomes a verdict and stays.
    reverse_status = status if status in ("", "rejected") else "accepted"
    return [
        *(Edit(key_path, (is_in_sense(key_path) and reverse_status) or None) for key_path in reverse_paths),
        *(Edit(key_path, status or None) for key_path in key_paths),
    ]


def get_related_keys(dictionary: Dictionary, key: str) -> dict[str, str]:
    """Map the id and each displayed text of every term with an extracted or curated relation to `key` to its key."""
    relations = dictionary.results.relations.tables.relations
    decided_keys = [key_pair[key_pair[0] == key] for key_pair in dictionary.decisions.relations if key in key_pair]
    named_keys = [(get_headword(dictionary, related_key), related_key) for related_key in decided_keys]
    for side, opposite_side in (("source", "target"), ("target", "source")):
        rows = relations[relations[side] == key]
        named_keys += zip(rows[f"{opposite_side}_text"], rows[opposite_side], strict=True)
    return dict(named_keys) | {
        compute_stable_id(dictionary.language.code, related_key): related_key for _, related_key in named_keys
    }


def match_examples(examples: Mapping[str, str], sentence: str) -> dict[str, str]:
    """Return the items of `examples` whose quotation contains, or is contained in, `sentence`."""
    fragment = get_longest_fragment(sentence)
    return {
        text: status
        for text, status in examples.items()
        if (quotation := get_longest_fragment(text)) and (quotation in fragment or fragment in quotation)
    }


def find_example_paths(dictionary: Dictionary, key: str, sentence: str) -> list[KeyPath]:
    """Return the locations of the decisions about `sentence` under the entry `key`."""
    quotations = match_examples(get_example_statuses(dictionary, key), sentence)
    return [key_path for key_path in get_example_paths(dictionary, key) if key_path[-1] in quotations]


def shorten_quotation(sentence: str) -> str:
    """Return the part of `sentence` that names it in entries.yml."""
    fragment = get_longest_fragment(sentence)
    if not fragment:
        raise SlovnikError(Message("empty_example", "The example is empty. Choose a sentence."))
    quotation = shorten(fragment, MAX_QUOTATION_CHARACTERS, placeholder="", break_on_hyphens=False)
    return quotation or fragment[:MAX_QUOTATION_CHARACTERS]


def build_example_edits(dictionary: Dictionary, key: str, sentence: str, status: str) -> list[Edit]:
    new_path = (get_curation_name(dictionary, key), "examples", shorten_quotation(sentence))
    return [Edit(key_path, status or None) for key_path in find_example_paths(dictionary, key, sentence) or [new_path]]


def is_in_sense(key_path: KeyPath) -> bool:
    return key_path[1] == "senses"
