"""Review request handlers. Each request is converted to undoable edits of the curation files.

A request's `expected` is the value that the page displayed. It defaults to no value, so a request that omits it
cannot overwrite an existing value.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from slovnik.core.errors import SlovnikError
from slovnik.core.identity import compute_stable_id, normalize_text
from slovnik.dictionary.curation import LEMMAS_FILE, EntryName, normalize_input
from slovnik.dictionary.curation.decisions import CuratedSense, identify_equivalent
from slovnik.dictionary.curation.parsing import format_unattested
from slovnik.dictionary.curation.shorthand import ROW_FIELDS
from slovnik.dictionary.curation_queries import (
    get_curation_name,
    get_edits,
    get_example_statuses,
    get_extracted_definitions,
    get_headword,
    get_member_pairs,
    get_relation_status,
    is_known_key,
)
from slovnik.dictionary.dictionary import Dictionary
from slovnik.languages import get_language
from slovnik.preview.conflicts import ConflictError, Write, format_conflicts, format_yaml_value
from slovnik.preview.curation_update import build_name_resolver
from slovnik.preview.edits import (
    build_collocation_edits,
    build_entry_edits,
    build_example_edits,
    build_relation_edits,
    build_sense_edits,
    choose_entry_name,
    find_example_paths,
    get_current_edits,
    get_headword_override,
    get_related_keys,
    is_in_sense,
    match_examples,
    shorten_quotation,
)
from slovnik.preview.matches import NameMatcher, require_valid_matches
from slovnik.preview.preview import Preview
from slovnik.preview.requests import (
    AddEntryRequest,
    AssignmentRequest,
    DecisionRequest,
    EntryEditRequest,
    EquivalentDecisionRequest,
    ExampleDecisionRequest,
    LemmaCorrectionRequest,
    Request,
    SenseEditRequest,
    UndoRequest,
)
from slovnik.preview.sense_edits import (
    build_assignment_edits,
    build_equivalent_edits,
    build_new_sense_edits,
    build_sense_removal_edits,
    find_sense,
    get_assigned_sense,
    list_rejected_equivalents,
    select_own_paths,
)
from slovnik.preview.writer import CurationFiles, Edit, open_curation, require_project
from slovnik.query.word_lookup import find_word_ids, tokenize_text

MAX_UNDO_STEPS = 500


@dataclass(frozen=True)
class _UndoStep:
    undo_edits: list[Edit]
    written_values: list[Any]
    """The value at the key path of each of `undo_edits` after the step."""

    @property
    def subject(self) -> str:
        keys = self.undo_edits[-1].keys
        return keys[-1] if len(keys) > 2 and keys[-2] in ROW_FIELDS else keys[0]


class Review:
    def __init__(self, preview: Preview) -> None:
        require_project(preview.project)
        self.preview = preview
        self._undo_stack: list[_UndoStep] = []

    @property
    def last_subject(self) -> str:
        """The subject of the last undoable step, or ""."""
        return self._undo_stack[-1].subject if self._undo_stack else ""

    def get_lemma_correction(self, word_form: str) -> str:
        """Return the lemmas.yml value for `word_form`, or "". Reads the file, as the snapshot is stale in a recount."""
        with open_curation(self.preview.project) as files:
            return _find_correction(files, word_form)[1]

    def handle_request(self, request: Request) -> dict[str, Any]:
        """Return the snapshot `versions` before and after the write, and the `id` of an added entry.

        The response has a `message` if only the server knows what was undone or matched.
        Raises `ConflictError`, and writes nothing, if `request.expected` is stale. Not thread-safe.
        """
        if isinstance(request, UndoRequest):
            subject = self.last_subject
            message = self._format_text("undone" if subject else "nothing_to_undo", subject)
            return {"versions": self._undo_last_step(), "message": message}
        response: dict[str, Any] = {}
        new_steps = []

        def build_edits(dictionary: Dictionary, files: CurationFiles) -> Sequence[Edit]:
            if isinstance(request, AddEntryRequest):
                key = self._resolve_entry_key(dictionary, self._require_word_characters(request.text))
                match = NameMatcher(dictionary, self.preview.temp_directory).match_term(request.text)
                if not request.allow_unattested:
                    require_valid_matches([match])
                response["message"] = self._format_text("saved", match.description if match.is_valid else match.text)
                response["id"] = compute_stable_id(dictionary.language.code, key)
                edits = self._build_addition_edits(request, dictionary, key)
            elif isinstance(request, LemmaCorrectionRequest):
                edits = self._build_lemma_edits(request, dictionary, files)
            elif not is_known_key(dictionary, request.entry):
                raise self._create_error("gone")
            elif isinstance(request, EntryEditRequest):
                parsed_request, descriptions = self._parse_variants(request, dictionary)
                edits = self._build_field_edits(parsed_request, dictionary)
                edits += self._build_definition_removal_edits(request, dictionary)
                if descriptions:
                    response["message"] = self._format_text("saved", " ".join(descriptions))
            elif isinstance(request, ExampleDecisionRequest):
                edits = self._build_example_edits(request, dictionary)
            elif isinstance(request, SenseEditRequest):
                edits = self._build_sense_edits(request, dictionary, files)
            elif isinstance(request, AssignmentRequest):
                edits = self._build_assignment_edits(request, dictionary, files)
            elif isinstance(request, EquivalentDecisionRequest):
                edits = self._build_equivalent_edits(request, dictionary)
            else:
                edits = self._build_decision_edits(request, dictionary)
                self._check_other_senses(request, dictionary, edits)
            edits = [edit.normalize_unicode() for edit in edits]
            edits = [edit for edit in edits if edit.value != files.get_value(edit)]
            if edits:
                undo_edits = [replace(edit, value=files.get_value(edit)) for edit in edits]
                new_steps.append(_UndoStep(undo_edits, [edit.value for edit in edits]))
            return edits

        def check_result(dictionary: Dictionary) -> None:
            if isinstance(request, EntryEditRequest) and _find_definition_occurrences(request, dictionary):
                raise self._create_error("definition_kept")

        response["versions"] = self.preview.apply_edits(build_edits, check_result)
        if isinstance(request, EntryEditRequest | SenseEditRequest) and not new_steps:
            response["message"] = self._format_text(
                "unchanged", get_headword(self.preview.snapshot.dictionary, request.entry)
            )
        self._undo_stack = [*self._undo_stack, *new_steps][-MAX_UNDO_STEPS:]
        return response

    def _undo_last_step(self) -> tuple[str, str]:
        if not self._undo_stack:
            return self.preview.apply_edits(lambda *_: [])
        step = self._undo_stack[-1]

        def build_edits(_: Dictionary, files: CurationFiles) -> Sequence[Edit]:
            conflicts = [
                Write(
                    _get_field_name(edit), *map(format_yaml_value, (written_value, files.get_value(edit), edit.value))
                )
                for edit, written_value in zip(step.undo_edits, step.written_values, strict=True)
                if files.get_value(edit) != written_value
            ]
            if conflicts:
                self._undo_stack.pop()
                details = format_conflicts(
                    step.subject, conflicts, get_language(self.preview.project.settings.interface)
                )
                raise SlovnikError(f"{self._create_error('changed_since', step.subject)}\n{details}")
            return step.undo_edits

        versions = self.preview.apply_edits(build_edits)
        self._undo_stack.pop()
        return versions

    def _build_addition_edits(self, request: AddEntryRequest, dictionary: Dictionary, key: str) -> list[Edit]:
        entry_name = choose_entry_name(dictionary, key, request.text, is_addition=True)
        current_status = get_current_edits(dictionary, entry_name).status or ""
        self._check_write(normalize_input(request.text), Write("status", request.expected, current_status, "accepted"))
        headword = get_headword_override(dictionary, key, request.text)
        return build_entry_edits(entry_name, {"status": "accepted"} | ({"headword": headword} if headword else {}))

    def _build_lemma_edits(
        self, request: LemmaCorrectionRequest, dictionary: Dictionary, files: CurationFiles
    ) -> list[Edit]:
        def parse_lemma(value: str) -> object:
            parsed_name = EntryName.from_entry_key(value)
            return value and (tokenize_text(parsed_name.text, dictionary.language), parsed_name.qualifier)

        correction_key, current_lemma = _find_correction(files, self._require_word_characters(request.written))
        self._check_write(
            correction_key, Write("lemma", request.expected, current_lemma, normalize_input(request.lemma)), parse_lemma
        )
        tokens = tokenize_text(correction_key, dictionary.language)
        if not current_lemma and not all(find_word_ids(dictionary.corpus, tokens).values()):
            raise SlovnikError(format_unattested(correction_key))
        return [Edit((correction_key,), normalize_input(request.lemma) or None, LEMMAS_FILE)]

    def _parse_variants(self, request: EntryEditRequest, dictionary: Dictionary) -> tuple[EntryEditRequest, list[str]]:
        """Return `request` with its variants separated by semicolons, and the description of each new variant.

        Raises `SlovnikError` if a new variant would merge nothing.
        """
        if "variants" not in request.fields:
            return request, []
        matcher = NameMatcher(dictionary, self.preview.temp_directory)
        matches = matcher.match_variants(request.entry, request.fields["variants"])
        require_valid_matches(matches)
        fields = request.fields | {"variants": "; ".join(match.text for match in matches)}
        saved_variants = get_edits(dictionary, request.entry).variants
        descriptions = [match.description for match in matches if match.text not in saved_variants]
        return request.model_copy(update={"fields": fields}), descriptions

    def _build_definition_removal_edits(self, request: EntryEditRequest, dictionary: Dictionary) -> list[Edit]:
        """Reject each sentence from which `request.removed_definition` was extracted."""
        edits = []
        occurrences = _find_definition_occurrences(request, dictionary)
        for quotation in dictionary.publication.quote_occurrences(occurrences, truncate=False).values():
            if match_examples(get_example_statuses(dictionary, request.entry), quotation.text):
                raise self._create_error("definition_is_example")
            edits += build_example_edits(dictionary, request.entry, quotation.text, "rejected")
        return edits

    def _build_field_edits(self, request: EntryEditRequest, dictionary: Dictionary) -> list[Edit]:
        field_texts: dict[str, str] = dict(request.fields.items())
        self._check_fields(request, dictionary, get_edits(dictionary, request.entry).format_fields(), field_texts)
        return build_entry_edits(get_curation_name(dictionary, request.entry), field_texts)

    def _check_fields(
        self,
        request: EntryEditRequest | SenseEditRequest,
        dictionary: Dictionary,
        current_texts: Mapping[str, str],
        field_texts: Mapping[Any, str],
    ) -> None:
        writes = [
            Write(field, request.expected.get(field, ""), current_texts[field], text)
            for field, text in field_texts.items()
        ]
        if conflicts := [write for write in writes if write.has_conflict()]:
            message = format_conflicts(
                get_headword(dictionary, request.entry), conflicts, dictionary.interface_language
            )
            raise ConflictError(message, {write.field: write.current for write in conflicts})

    def _build_sense_edits(self, request: SenseEditRequest, dictionary: Dictionary, files: CurationFiles) -> list[Edit]:
        field_texts: dict[str, str] = dict(request.fields.items())
        if not (sense := self._find_sense(request, dictionary)):
            return build_new_sense_edits(dictionary, request.entry, field_texts)
        current_texts = sense.edits.format_fields()
        self._check_fields(
            request, dictionary, current_texts, dict.fromkeys(current_texts, "") if request.is_removal else field_texts
        )
        if request.is_removal:
            return build_sense_removal_edits(sense, files)
        return build_sense_edits(sense.key_path[0], sense.key_path[2], field_texts)

    def _build_assignment_edits(
        self, request: AssignmentRequest, dictionary: Dictionary, files: CurationFiles
    ) -> list[Edit]:
        key, decision_paths = request.entry, dictionary.decisions.key_paths
        if request.kind == "collocation":
            row_index = self._find_pair_index(dictionary, key, request.item)
            key_paths = decision_paths.get(row_index, [])
            name = build_collocation_edits(dictionary, {row_index: "accepted"}, key)[0].keys[-1]
        elif request.kind == "relation":
            related_key = self._resolve_related_key(dictionary, request)
            key_paths = [*decision_paths.get((key, related_key), ()), *decision_paths.get((related_key, key), ())]
            is_known = is_known_key(dictionary, related_key)
            name = get_curation_name(dictionary, related_key) if is_known else normalize_input(request.item)
        else:
            key_paths, name = find_example_paths(dictionary, key, request.item), shorten_quotation(request.item)
        current_sense = get_assigned_sense(dictionary, key, key_paths)
        self._check_write(name, Write("senses", request.expected, current_sense, request.sense))
        if any(files.get_value(Edit(key_path, None)) == "rejected" for key_path in key_paths):
            raise self._create_error("gone")
        sense = self._find_sense(request, dictionary)
        return build_assignment_edits(dictionary, files, key, (f"{request.kind}s", name), key_paths, sense)

    def _build_equivalent_edits(self, request: EquivalentDecisionRequest, dictionary: Dictionary) -> list[Edit]:
        key, text, language = request.entry, self._require_word_characters(request.item), dictionary.language
        status = dictionary.decisions.get_equivalent_statuses(key, language).get(
            identify_equivalent(request.language, text, language)
        )
        current_status = {None: "", "rejected": "rejected"}.get(status, "accepted")
        self._check_write(text, Write("status", request.expected, current_status, request.status))
        if current_status == request.status:
            return []
        if not request.status:
            return [
                edit
                for scope_path, code, rejected_text in list_rejected_equivalents(dictionary, key)
                if (code, rejected_text) == (request.language, request.item)
                for edit in build_equivalent_edits(dictionary, scope_path, code, rejected_text, None)
            ]
        sense = self._find_sense(request, dictionary)
        scope_path = sense.key_path if sense else (get_curation_name(dictionary, key),)
        term_status = "rejected" if request.status == "rejected" else ""
        return build_equivalent_edits(dictionary, scope_path, request.language, text, term_status)

    def _find_sense(
        self, request: SenseEditRequest | AssignmentRequest | EquivalentDecisionRequest, dictionary: Dictionary
    ) -> CuratedSense | None:
        """Return None if `request` names no sense. Raises SlovnikError if the named one no longer exists."""
        sense = find_sense(dictionary, request.entry, request.sense)
        if request.sense and not sense:
            raise self._create_error("gone")
        return sense

    def _build_example_edits(self, request: ExampleDecisionRequest, dictionary: Dictionary) -> list[Edit]:
        def get_statuses(examples: Mapping[str, str]) -> str:
            return ", ".join(sorted(set(match_examples(examples, request.item).values())))

        examples = get_example_statuses(dictionary, request.entry)
        write = Write("status", get_statuses(request.expected), get_statuses(examples), request.status)
        if write.has_conflict():
            raise ConflictError(format_conflicts(request.item, [write], dictionary.interface_language), examples)
        return build_example_edits(dictionary, request.entry, request.item, request.status)

    def _build_decision_edits(self, request: DecisionRequest, dictionary: Dictionary) -> list[Edit]:
        key = request.entry
        if request.action == "collocation":
            row_index = self._find_pair_index(dictionary, key, request.item)
            subject = str(dictionary.results.collocations.tables.pairs.at[row_index, "text"])
            current_status = dictionary.decisions.collocations.get(row_index, "")
            self._check_write(subject, Write("status", request.expected, current_status, request.status))
            return build_collocation_edits(dictionary, {row_index: request.status}, key)
        related_key, subject = self._resolve_related_key(dictionary, request), normalize_input(request.item)
        current_status = get_relation_status(dictionary, key, related_key)
        self._check_write(subject, Write("status", request.expected, current_status, request.status))
        return build_relation_edits(dictionary, key, related_key, request.status, subject)

    def _check_other_senses(self, request: DecisionRequest, dictionary: Dictionary, edits: Sequence[Edit]) -> None:
        """Refuse to withdraw an acceptance that assigns the row to a sense of another entry."""
        removed_paths = [edit.keys for edit in edits if is_in_sense(edit.keys) and not request.status]
        own_paths = select_own_paths(dictionary, request.entry, removed_paths)
        if request.expected != "rejected" and (
            other_paths := [path for path in removed_paths if path not in own_paths]
        ):
            raise self._create_error("assigned_elsewhere", other_paths[0][0])

    def _check_write(self, subject: str, write: Write, normalize: Callable[[str], object] = str) -> None:
        if write.has_conflict(normalize):
            message = format_conflicts(subject, [write], get_language(self.preview.project.settings.interface))
            raise ConflictError(message, write.current)

    def _resolve_entry_key(self, dictionary: Dictionary, name: str) -> str:
        return build_name_resolver(dictionary, [name], self.preview.temp_directory)(name)

    def _resolve_related_key(self, dictionary: Dictionary, request: DecisionRequest | AssignmentRequest) -> str:
        text, related_keys = self._require_word_characters(request.item), get_related_keys(dictionary, request.entry)
        key = related_keys.get(request.other) or related_keys.get(text)
        if not key and not is_known_key(dictionary, key := self._resolve_entry_key(dictionary, text)):
            require_valid_matches([NameMatcher(dictionary, self.preview.temp_directory).match_term(text)])
        if key == request.entry:
            raise self._create_error("same_entry", text)
        return str(key)

    def _find_pair_index(self, dictionary: Dictionary, key: str, collocation_id: str) -> int:
        pairs = get_member_pairs(dictionary, key)
        collocation_ids = dictionary.compute_collocation_ids(pairs)
        if collocation_id not in collocation_ids:
            raise self._create_error("gone")
        return int(pairs.index[collocation_ids.index(collocation_id)])

    def _require_word_characters(self, text: str) -> str:
        if not any(map(str.isalnum, text)):
            raise self._create_error("no_words")
        return normalize_input(text)

    def _format_text(self, name: str, subject: str) -> str:
        script_text = get_language(self.preview.project.settings.interface).resources.review.script
        return str(script_text[name].format(subject=subject))

    def _create_error(self, message_key: str, subject: str = "") -> SlovnikError:
        message_template = get_language(self.preview.project.settings.interface).resources.review.refusals[message_key]
        return SlovnikError(message_template.format(subject=subject))


def _find_definition_occurrences(request: EntryEditRequest, dictionary: Dictionary) -> list[int]:
    if not request.removed_definition:
        return []
    definitions = get_extracted_definitions(dictionary, request.entry)
    return list(map(int, definitions.loc[definitions["definition"] == request.removed_definition, "occurrence"]))


def _find_correction(files: CurationFiles, word_form: str) -> tuple[str, str]:
    """Return the key and value in lemmas.yml that match `word_form`, or (`word_form`, "") if none does."""
    corrections = files.files[LEMMAS_FILE].content
    correction_key = next(
        (
            key
            for key in corrections
            if normalize_text(normalize_input(key)) == normalize_text(normalize_input(word_form))
        ),
        word_form,
    )
    return correction_key, format_yaml_value(corrections.get(correction_key))


def _get_field_name(edit: Edit) -> str:
    """Return the `Write.field` of `edit`. A collocation, relation or example has only a status."""
    if edit.file == LEMMAS_FILE:
        return "lemma"
    if len(edit.keys) > 2 and edit.keys[-2] in ROW_FIELDS:
        return "status"
    return "senses" if len(edit.keys) == 3 else edit.keys[-1]
