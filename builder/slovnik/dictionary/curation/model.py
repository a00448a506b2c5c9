"""The validated content of the curation files, before its names are resolved against the corpus."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from slovnik.core.errors import SlovnikError
from slovnik.core.language import Language
from slovnik.core.messages import Message, get_error_message
from slovnik.core.yaml_files import YamlFile
from slovnik.corpus.corrections import LemmaCorrection
from slovnik.dictionary.curation.grammar import parse_grammar
from slovnik.dictionary.curation.names import ACUTE, EntryName, normalize_input
from slovnik.dictionary.curation.shorthand import expand_rows
from slovnik.dictionary.curation.term_lists import expand_terms, expand_translations, format_terms, format_translations
from slovnik.runtime.settings import StrictModel

ENTRIES_FILE = "entries.yml"
LEMMAS_FILE = "lemmas.yml"
SENSE_NUMBER = re.compile("[1-9][0-9]{0,3}")
VERDICTS = ("accepted", "rejected")

_CASE_INSENSITIVE = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)
Status = Annotated[Literal["accepted", "rejected"], _CASE_INSENSITIVE]
ExampleStatus = Annotated[Literal["accepted", "rejected", "pinned"], _CASE_INSENSITIVE]
RelationStatus = Annotated[
    Literal["accepted", "rejected", "broader", "narrower", "whole", "part", "synonym", "cause", "effect"],
    _CASE_INSENSITIVE,
]
TermListStatus = Annotated[Literal["preferred", "admitted", "deprecated", "rejected", ""], _CASE_INSENSITIVE]
Terms = Annotated[dict[str, TermListStatus], BeforeValidator(expand_terms)]
Translations = Annotated[dict[str, Terms], BeforeValidator(expand_translations)]
_ROW_LIST = BeforeValidator(expand_rows)
VariantNames = Annotated[tuple[str, ...], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)]


def _validate_grammar(text: str) -> str:
    parse_grammar(text)
    return text


def _validate_sense_number(text: str) -> str:
    if not SENSE_NUMBER.fullmatch(text):
        raise ValueError(
            Message(
                "sense_number", "«{text}» is not the number of a sense. Start each sense with «1:», «2:»", text=text
            )
        )
    return text


class SenseEdits(StrictModel):
    """The fields of a sense. An entry has them too, for what is not limited to one sense."""

    definition: str = ""
    subject: str = ""
    usage: str = ""
    note: str = ""
    translation: Translations = Field(default={})
    """A `TermList` by language code. The status "rejected" withholds an automatic equivalent."""
    synonyms: Terms = Field(default={})
    collocations: Annotated[dict[str, Status], _ROW_LIST] = Field(default={})
    relations: Annotated[dict[str, RelationStatus], _ROW_LIST] = Field(default={})
    """By the name of the related entry. A kind instead of a verdict adds the relation, or corrects its kind."""
    examples: Annotated[dict[str, ExampleStatus], _ROW_LIST] = Field(default={})

    @model_validator(mode="before")
    @classmethod
    def _expand_definition(cls, value: Any) -> Any:
        return {"definition": value} if cls is SenseEdits and isinstance(value, str) else value

    @property
    def has_content(self) -> bool:
        """Whether there is any text or any decision other than a rejection."""
        mappings: list[Mapping[str, str]] = [self.collocations, self.relations, self.examples, self.synonyms]
        mappings += self.translation.values()
        has_decision = any(status != "rejected" for mapping in mappings for status in mapping.values())
        return has_decision or any((self.definition, self.subject, self.usage, self.note))

    def format_fields(self) -> dict[str, str]:
        """Return, by name, the fields that a spreadsheet cell or a form input can hold as a string."""
        return {
            "definition": self.definition,
            "subject": self.subject,
            "usage": self.usage,
            "note": self.note,
            "translation": format_translations(self.translation),
            "synonyms": format_terms(self.synonyms),
        }


class EntryEdits(SenseEdits):
    status: Status | None = None
    headword: str = ""
    """The exact text to display. It changes neither the key nor the id of the entry."""
    grammar: Annotated[str, AfterValidator(_validate_grammar)] = ""
    """A part of speech, features or both, unparsed: «существительное, м. р.», «NOUN Gender=Masc»."""
    stress: str = ""
    variants: VariantNames = ()
    """Words and phrases to merge into this entry."""
    senses: dict[Annotated[str, AfterValidator(_validate_sense_number)], SenseEdits] = Field(default={})
    """By number. A decision under a sense also assigns its row to that sense."""

    @property
    def has_content(self) -> bool:
        has_heading = any((self.status == "accepted", self.headword, self.grammar, self.stress))
        return has_heading or super().has_content or any(sense.has_content for sense in self.senses.values())

    @property
    def has_implicit_sense(self) -> bool:
        """Whether the entry's own fields describe one meaning, which becomes the sense 1 when another is added."""
        return not self.senses and bool(self.definition or self.subject)

    def list_scopes(self) -> list[tuple[tuple[str, ...], SenseEdits]]:
        """Return the entry and then its senses in numerical order, each with its key path within the entry."""
        return [((), self), *((("senses", number), self.senses[number]) for number in sorted(self.senses, key=int))]

    def format_fields(self) -> dict[str, str]:
        heading_fields = {"status": self.status or "", "headword": self.headword, "grammar": self.grammar}
        return heading_fields | super().format_fields() | {"stress": self.stress, "variants": "; ".join(self.variants)}


@dataclass(frozen=True)
class CuratedEntry:
    key: str
    """The YAML key, verbatim."""
    edits: EntryEdits
    file: YamlFile

    @property
    def parsed_name(self) -> EntryName:
        return EntryName.from_entry_key(self.key)

    @property
    def headword(self) -> str:
        """The `headword` field without its stress marks, or ""."""
        return normalize_input(self.edits.headword).replace(ACUTE, "")

    @property
    def stress(self) -> str:
        """The `stress` field, or else the `headword` field if that has stress marks."""
        return self.edits.stress or (self.edits.headword if ACUTE in self.edits.headword else "")

    def build_error(self, cause: str, *key_path: str | int) -> SlovnikError:
        """Return an error with the file and the line number of `key_path`, which is relative to this entry."""
        return self.file.build_error((self.key, *key_path), cause)

    def build_warning(self, cause: str, *key_path: str | int) -> str:
        """Like `build_error`, but returns the message."""
        return get_error_message(self.build_error(cause, *key_path))

    def build_variant_warning(self, variant: str) -> str:
        cause = Message("unattested_variant", "the variant «{variant}» does not occur in the texts.", variant=variant)
        if "," in variant or ";" in variant:
            cause = Message("variant_list", "{cause} Write several variants as a list: [first, second].", cause=cause)
        return self.build_warning(cause, "variants")

    def apply_stress(self, headword: str, language: Language) -> str:
        """Return `headword` with the editor's stress. Raises SlovnikError if the `stress` field is invalid."""
        if not language.stress:
            cause = Message(
                "stress_unsupported",
                "stress is not supported for the language «{code}». Remove it.",
                code=language.code,
            )
            raise self.build_error(cause, "stress")
        marked_headword = language.stress.parse_stress(normalize_input(self.stress), headword)
        if marked_headword is None:
            cause = Message(
                "invalid_stress",
                "the stress must be «{headword}» with its stressed vowel in capitals or marked.",
                headword=headword,
            )
            raise self.build_error(cause, "stress")
        return marked_headword


@dataclass(frozen=True)
class Curation:
    entries: tuple[CuratedEntry, ...] = ()
    corrections: tuple[LemmaCorrection, ...] = ()
    """The corrections of lemmas.yml, and one for each word that is merged into a word."""
    unmatched_messages: tuple[str, ...] = ()
    """For each correction, the warning to report if it matches no token."""
    correction_keys: tuple[str, ...] = ()
    """For each correction, its key in lemmas.yml, or "" for a merge."""
    published_headwords: Mapping[str, str] = field(default_factory=dict)
    """By key, the headword of every entry that was ever published, which a name may still refer to."""

    @cached_property
    def entry_names(self) -> list[str]:
        """The text of every name that denotes an entry. A verdict on an extracted relation contributes no name."""
        keys = [key for entry in self.entries for key in (entry.key, *entry.edits.variants)]
        scopes = (edits for entry in self.entries for _, edits in entry.edits.list_scopes())
        keys += [key for edits in scopes for key, kind in edits.relations.items() if kind not in VERDICTS]
        return sorted({EntryName.from_entry_key(key).text for key in keys})
