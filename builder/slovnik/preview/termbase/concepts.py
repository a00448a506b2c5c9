"""The content of a foreign termbase, whatever its format."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

from slovnik.core.normalization import clean_text
from slovnik.dictionary.curation.grammar import parse_grammar
from slovnik.dictionary.curation.model import VERDICTS, SenseEdits
from slovnik.dictionary.curation.names import normalize_input
from slovnik.dictionary.curation.term_lists import TermList, find_term_status, merge_terms, simplify_statuses
from slovnik.languages import list_languages
from slovnik.preview.termbase.columns import split_words

SEPARATOR_BY_FIELD = {"definition": " ", "subject": ", ", "usage": ", ", "note": "\n"}
"""The text fields of a sense, each with the string that joins several values."""
ENTRY_FIELDS = {"grammar": "grammar", "stress": "stress", "display_headword": "headword"}
"""The field of entries.yml, by the field of a column."""


@dataclass(frozen=True)
class Concept:
    location: str
    term: str
    """As typed."""
    sense: SenseEdits
    entry_fields: dict[str, str]
    """The status and the values of ENTRY_FIELDS that the termbase gives."""


@dataclass
class Termbase:
    concepts: list[Concept] = field(default_factory=list)
    unused_columns: list[str] = field(default_factory=list)
    """The distinct headings of the columns whose values were not imported."""
    skipped: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def add_unused_column(self, heading: str) -> None:
        if heading not in self.unused_columns:
            self.unused_columns.append(heading)


class ConceptBuilder:
    """Collects the values of one concept, and adds it to `termbase`."""

    def __init__(self, termbase: Termbase, location: str) -> None:
        self._termbase, self._location = termbase, location
        self._terms: dict[str | None, TermList] = defaultdict(dict)
        self._texts: dict[str, dict[str, None]] = defaultdict(dict)
        self._entry_fields: dict[str, str] = {}
        self._status_labels: dict[str, str] = {}

    def add_terms(self, code: str | None, terms: Mapping[str, str], status_label: str = "") -> None:
        """`code` is None for the language of the dictionary. `status_label` applies to the `terms` without a status."""
        status = find_status(status_label)
        if status_label and not status:
            self._warn(f"«{status_label}» is not a status, and was ignored.")
        elif status in VERDICTS and code is None:
            self._entry_fields["status"], status = status, ""
        default_status = "" if status == "accepted" else status
        # Other scripts need the zero-width joiners that `clean_text` removes.
        normalize = clean_text if code is None else normalize_input
        terms = {normalize(text): term_status or default_status for text, term_status in terms.items()}
        self._terms[code] = merge_terms([self._terms[code], terms])
        self._status_labels |= dict.fromkeys(terms, status_label) if code is None and status else {}

    def add_text(self, field_name: str, text: str) -> None:
        """`field_name` is a key of SEPARATOR_BY_FIELD or of ENTRY_FIELDS."""
        text = "\n".join(filter(None, map(normalize_input, text.splitlines())))
        if field_name == "grammar" and not _is_valid_grammar(text):
            self._warn(f"«{text}» is not a grammatical label, and was ignored.")
        elif field_name in ENTRY_FIELDS:
            self._entry_fields.setdefault(ENTRY_FIELDS[field_name], text)
        else:
            self._texts[field_name][text] = None

    def finish_concept(self, language_code: str) -> None:
        """The headword is the preferred term, or else the first one that is not deprecated."""
        synonyms = self._terms.pop(None, {})
        if not synonyms:
            self._termbase.skipped.append(f"{self._location}: no term in the language «{language_code}».")
            return
        ranks = {"preferred": 0, "": 1, "admitted": 2}
        term = min(synonyms, key=lambda text: ranks.get(synonyms[text], len(ranks)))
        if synonyms.pop(term) == "deprecated":
            label = self._status_labels.get(term, "")
            self.add_text("usage", label if find_term_status(label) else "deprecated")
        sense = SenseEdits.model_validate(
            {name: SEPARATOR_BY_FIELD[name].join(texts) for name, texts in self._texts.items()}
            | {
                "synonyms": simplify_statuses(synonyms, has_preferred=True),
                "translation": {code: simplify_statuses(terms, False) for code, terms in self._terms.items() if terms},
            }
        )
        self._termbase.concepts.append(Concept(self._location, term, sense, self._entry_fields))

    def _warn(self, cause: str) -> None:
        """A cause is reported at its first location only."""
        if not any(warning.endswith(cause) for warning in self._termbase.warnings):
            self._termbase.warnings.append(f"{self._location}: {cause}")


def find_status(label: str) -> str:
    """Return the verdict or the term status that `label` denotes in any interface language, or ""."""
    return find_term_status(label) or _get_statuses_by_label().get(split_words(label), "")


def _is_valid_grammar(text: str) -> bool:
    try:
        parse_grammar(text)
    except ValueError:
        return False
    return True


@cache
def _get_statuses_by_label() -> dict[tuple[str, ...], str]:
    labels = [(verdict, verdict) for verdict in VERDICTS]
    for language in list_languages():
        labels += language.resources.review.workbook["statuses"].items()
        labels += [(label, status) for status, texts in language.resources.termbase.statuses.items() for label in texts]
    return {split_words(label): status for label, status in labels}
