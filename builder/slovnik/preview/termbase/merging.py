"""Merges the concepts of a foreign termbase into entries.yml. It adds values, and removes none."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from slovnik.core.errors import SlovnikError
from slovnik.core.identity import get_key_pos, normalize_text
from slovnik.dictionary.curation import EntryEdits, EntryName
from slovnik.dictionary.curation.decisions import KeyPath
from slovnik.dictionary.curation.grammar import parse_grammar
from slovnik.dictionary.curation.language_names import resolve_language_code
from slovnik.dictionary.curation.model import SenseEdits
from slovnik.dictionary.curation.name_resolution import AmbiguousNameError
from slovnik.dictionary.curation.names import ACUTE
from slovnik.dictionary.curation.term_lists import (
    TermList,
    format_terms,
    resolve_statuses,
    serialize_terms,
    serialize_translations,
)
from slovnik.dictionary.curation_queries import get_headword
from slovnik.dictionary.dictionary import Dictionary
from slovnik.preview.conflicts import Write, format_conflicts
from slovnik.preview.curation_update import build_name_resolver
from slovnik.preview.edits import build_first_sense_edits, choose_entry_name, get_current_edits
from slovnik.preview.import_transaction import ImportResult, ImportTransaction
from slovnik.preview.termbase.concepts import SEPARATOR_BY_FIELD, Concept, Termbase
from slovnik.preview.termbase.sense_matching import combine_senses, list_values, match_senses, normalize_value
from slovnik.preview.writer import Edit

PARENTHETICAL = re.compile(r"(.*\w.*?)\s+\(([^()]+)\)")
"""A term and an abbreviation or a qualifier after it, which are not looked up in the corpus."""
NOUN_TAGS = {"NOUN", "PROPN"}


@dataclass
class _ImportedEntry:
    name: str
    """Its key in entries.yml."""
    concepts: list[Concept] = field(default_factory=list)


def merge_termbase(termbase: Termbase, transaction: ImportTransaction) -> None:
    transaction.result.skipped += termbase.skipped
    transaction.result.warnings += termbase.warnings
    entries = _group_concepts(termbase.concepts, transaction.dictionary, transaction.temp_directory)
    merger = _TermbaseMerger(transaction.dictionary, transaction.overwrite, transaction.result)
    headwords = {}
    for key, entry in entries.items():
        headwords[entry.name] = merger.merge_entry(key, entry)
        transaction.locations[entry.name, ""] = entry.concepts[0].location
    # The headword that a name yields is known only once the name is resolved and counted.
    dictionary = transaction.apply_edits(merger.edits)
    headword_edits = [
        Edit((entry.key, "headword"), headwords[entry.key])
        for key, entry in dictionary.decisions.entries.items()
        if entry.key in headwords and not entry.headword and get_headword(dictionary, key) != headwords[entry.key]
    ]
    transaction.result.change_count += len(headword_edits)
    transaction.apply_edits(headword_edits)


def _group_concepts(
    concepts: Sequence[Concept], dictionary: Dictionary, temp_directory: Path
) -> dict[str, _ImportedEntry]:
    names = [_get_lookup_name(concept.term) for concept in concepts]
    resolve_name = build_name_resolver(dictionary, names, temp_directory)
    entries: dict[str, _ImportedEntry] = {}
    for name, concept in zip(names, concepts, strict=True):
        try:
            name = _qualify_name(name, parse_grammar(concept.entry_fields.get("grammar", "")).pos, resolve_name)
            key = resolve_name(name)
        except AmbiguousNameError as error:
            raise SlovnikError(f"{concept.location}: {error}") from None
        entry = _ImportedEntry(choose_entry_name(dictionary, key, name, is_addition=True))
        entries.setdefault(key, entry).concepts.append(concept)
    return entries


def _get_lookup_name(term: str) -> str:
    match = PARENTHETICAL.fullmatch(term)
    return match[1] if match and not EntryName.from_entry_key(term).qualifier else term


def _qualify_name(name: str, pos: str, resolve_name: Callable[[str], str]) -> str:
    """Add a part of speech to a `name` that would denote another one than `pos`. An ambiguous name is a noun."""
    if EntryName.from_entry_key(name).qualifier:
        return name
    try:
        resolved_pos = get_key_pos(resolve_name(name))
    except AmbiguousNameError as error:
        if not pos and "(NOUN)" not in str(error):
            raise
        return f"{name} ({pos or 'NOUN'})"
    is_match = " " in name or pos in ("", resolved_pos) or {pos, resolved_pos} == NOUN_TAGS
    return name if is_match else f"{name} ({pos})"


class _TermbaseMerger:
    def __init__(self, dictionary: Dictionary, overwrite: bool, result: ImportResult) -> None:
        self.dictionary, self.language, self.overwrite, self.result = dictionary, dictionary.language, overwrite, result
        self.edits: list[Edit] = []

    def merge_entry(self, key: str, entry: _ImportedEntry) -> str:
        """Add the edits for `entry` to `edits`, and return its headword as typed."""
        current_edits = get_current_edits(self.dictionary, entry.name)
        headword, concepts = self.choose_headword(entry.concepts)
        fields = {name: text for concept in reversed(concepts) for name, text in concept.entry_fields.items()}
        # One rejected row does not reject the other senses of its term.
        accepted_concepts = [concept for concept in concepts if concept.entry_fields.get("status") != "rejected"]
        fields["status"] = "accepted" if accepted_concepts else "rejected"
        grammar = parse_grammar(fields.get("grammar", ""))
        # The key already has the part of speech.
        if not grammar.features and not grammar.kind:
            fields.pop("grammar", None)
        current_texts = current_edits.format_fields()
        for name in (name for name in current_texts if name in fields):
            self.merge_text(concepts[0], (entry.name, name), current_texts[name], fields[name])
        self.merge_senses(entry.name, current_edits, self.combine_concepts(accepted_concepts or concepts))
        return headword if self.language.stress else headword.replace(ACUTE, "")

    def choose_headword(self, concepts: Sequence[Concept]) -> tuple[str, list[Concept]]:
        """Terms that differ in a parenthetical share the headword without it, and it starts each sense's note."""
        terms = [EntryName.from_entry_key(concept.term).text for concept in concepts]
        if len(set(map(normalize_text, terms))) == 1:
            return terms[0], list(concepts)
        headword, updated_concepts = _get_lookup_name(terms[0]), []
        for term, concept in zip(terms, concepts, strict=True):
            if normalize_text(_get_lookup_name(term)) != normalize_text(headword):
                self.result.warnings.append(
                    f"{concept.location}: «{term}» is a form of «{headword}», so they share an entry."
                )
            if match := PARENTHETICAL.fullmatch(term):
                note = "\n".join(filter(None, (match[2], concept.sense.note)))
                concept = replace(concept, sense=concept.sense.model_copy(update={"note": note}))
            updated_concepts.append(concept)
        return headword, updated_concepts

    def combine_concepts(self, concepts: Sequence[Concept]) -> list[Concept]:
        """Return a concept for each distinct sense among `concepts`."""
        distinct_concepts: list[Concept] = []
        for concept in concepts:
            for index, earlier_concept in enumerate(distinct_concepts):
                if sense := combine_senses(earlier_concept.sense, concept.sense, self.language):
                    distinct_concepts[index] = replace(earlier_concept, sense=sense)
                    break
            else:
                distinct_concepts.append(concept)
        return distinct_concepts

    def merge_senses(self, name: str, current_edits: EntryEdits, concepts: Sequence[Concept]) -> None:
        """An entry without senses counts as one sense, which gets the number 1 if the termbase adds another."""
        entry_scope, *sense_scopes = current_edits.list_scopes()
        scopes = sense_scopes or [entry_scope]
        new_values = [list_values(concept.sense, self.language) for concept in concepts]
        matches = match_senses(new_values, [list_values(edits, self.language) for _, edits in scopes])
        targets = {index: scopes[scope_index] for index, scope_index in matches.items()}
        known_values = [list_values(edits, self.language) for _, edits in (entry_scope, *sense_scopes)]
        added_indices = [
            index
            for index, values in enumerate(new_values)
            if index not in matches and not any(values <= existing_values for existing_values in known_values)
        ]
        if len(concepts) == 1 and added_indices and not concepts[0].sense.definition and not concepts[0].sense.subject:
            targets[added_indices.pop()] = entry_scope
        numbers = [int(number) for number in current_edits.senses]
        if added_indices and not sense_scopes and (matches or current_edits.has_implicit_sense):
            self.edits += build_first_sense_edits(name, current_edits)
            targets, numbers = dict.fromkeys(targets, (("senses", "1"), current_edits)), [1]
        for number, index in enumerate(added_indices, max(numbers, default=0) + 1):
            targets[index] = ("senses", str(number)), SenseEdits()
        for index, (key_path, edits) in sorted(targets.items()):
            self.merge_sense(concepts[index], (name, *key_path), edits)

    def merge_sense(self, concept: Concept, key_path: KeyPath, current_edits: SenseEdits) -> None:
        for name in SEPARATOR_BY_FIELD:
            self.merge_text(concept, (*key_path, name), getattr(current_edits, name), getattr(concept.sense, name))
        translations: dict[str, Mapping[str, str]] = dict(current_edits.translation)
        # Equivalents without a code take the one that the termbase gives for their language.
        codes = {}
        for code, terms in concept.sense.translation.items():
            tag = resolve_language_code(code, self.language)
            current_code = next((key for key in translations if resolve_language_code(key, self.language) == tag), code)
            translations[current_code] = self.merge_terms(
                concept, "translation", translations.get(current_code, {}), terms
            )
            codes[current_code] = current_code or code
        if translations != current_edits.translation:
            translations = {codes.get(code, code): terms for code, terms in translations.items()}
            self.add_edit((*key_path, "translation"), serialize_translations(translations))
        synonyms = self.merge_terms(concept, "synonyms", current_edits.synonyms, concept.sense.synonyms)
        if synonyms != current_edits.synonyms:
            self.add_edit((*key_path, "synonyms"), serialize_terms(synonyms))

    def merge_text(self, concept: Concept, key_path: KeyPath, current_text: str, text: str) -> None:
        normalize = str if key_path[-1] in ("stress", "headword") else normalize_value
        if text and normalize(text) != normalize(current_text):
            if current_text and not self.overwrite:
                self.report_conflict(concept, Write(key_path[-1], "", current_text, text))
            else:
                self.add_edit(key_path, text)

    def merge_terms(
        self, concept: Concept, field_name: str, current_terms: Mapping[str, str], terms: Mapping[str, str]
    ) -> TermList:
        merged_terms, texts = dict(current_terms), {normalize_value(text): text for text in current_terms}
        statuses = resolve_statuses(current_terms, has_preferred=field_name == "synonyms")
        for text, status in terms.items():
            text = texts.get(normalize_value(text), text)
            current_status = current_terms.get(text, "")
            if text in statuses and status in ("", statuses[text]):
                continue
            if current_status not in ("", status) and not self.overwrite:
                current_text, proposed_text = format_terms({text: current_status}), format_terms({text: status})
                self.report_conflict(concept, Write(field_name, "", current_text, proposed_text))
            else:
                merged_terms[text] = status
        return merged_terms

    def add_edit(self, key_path: KeyPath, value: object) -> None:
        self.edits.append(Edit(key_path, value))
        self.result.change_count += 1

    def report_conflict(self, concept: Concept, write: Write) -> None:
        message = format_conflicts(concept.term, [write], self.dictionary.interface_language)
        self.result.conflicts.append(f"{concept.location}: {message}")
