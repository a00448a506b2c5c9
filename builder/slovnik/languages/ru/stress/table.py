"""The bundled stress table: a DAWG that maps each form to an index into the list of distinct entries."""

import gzip
import json
from collections.abc import Iterator, Mapping
from dataclasses import astuple, dataclass
from functools import cache
from pathlib import Path

from dawg import IntCompletionDAWG

from slovnik.languages.ru.resources import MODELS_DIRECTORY
from slovnik.languages.ru.stress.syllables import Syllables

FORMS_FILE = "stress.dawg"
ENTRIES_FILE = "stress.jsonl.gz"


@dataclass(frozen=True, order=True)
class Analysis:
    lemma: str
    features: str
    """As in CoNLL-U, with the word's `Class`; a feature that is absent may have any value."""


@dataclass(frozen=True)
class Reading:
    """One of the words, or forms of a word, that share a spelling."""

    norm: tuple[Syllables, ...]
    """The standard stress, or both of a doublet."""
    also_recorded: tuple[Syllables, ...] = ()
    analyses: tuple[Analysis, ...] = ()
    """Empty except for homographs."""
    share: float = 1.0
    """The estimated relative frequency of this reading among the occurrences of the spelling."""


@dataclass(frozen=True)
class Entry:
    readings: tuple[Reading, ...]
    inferred: bool = False
    unstressed_yo: bool = False
    """The word has a ё that does not bear the main stress («трёхэта́жный»)."""


def _parse_entry(line: bytes) -> Entry:
    readings, inferred, unstressed_yo = json.loads(line)
    return Entry(
        tuple(
            Reading(
                tuple(map(tuple, norm)),
                tuple(map(tuple, also_recorded)),
                tuple(Analysis(*analysis_fields) for analysis_fields in analyses),
                relative_frequency,
            )
            for norm, also_recorded, analyses, relative_frequency in readings
        ),
        inferred,
        unstressed_yo,
    )


class StressTable:
    def __init__(self, directory: Path) -> None:
        # `IntCompletionDAWG.load` cannot open a non-ASCII path on Windows.
        self._entry_indices = IntCompletionDAWG().frombytes((directory / FORMS_FILE).read_bytes())
        self._lines = gzip.decompress((directory / ENTRIES_FILE).read_bytes()).splitlines()
        self._entries: dict[int, Entry] = {}

    def get_entry(self, form: str) -> Entry | None:
        """Return the entry of `form`, which must be normalized with `normalize_word`, or None."""
        entry_index = self._entry_indices.get(form)
        if entry_index is None:
            return None
        if entry_index not in self._entries:
            self._entries[entry_index] = _parse_entry(self._lines[entry_index])
        return self._entries[entry_index]

    def iter_forms(self) -> Iterator[str]:
        yield from self._entry_indices.iterkeys()


def write_table(entries: Mapping[str, Entry], directory: Path) -> None:
    entry_indices: dict[Entry, int] = {}
    indexed_forms = [(form, entry_indices.setdefault(entries[form], len(entry_indices))) for form in sorted(entries)]
    lines = "\n".join(json.dumps(astuple(entry), ensure_ascii=False, separators=(",", ":")) for entry in entry_indices)
    (directory / FORMS_FILE).write_bytes(IntCompletionDAWG(indexed_forms).tobytes())
    (directory / ENTRIES_FILE).write_bytes(gzip.compress(lines.encode(), mtime=0))


@cache
def load_stress_table() -> StressTable:
    return StressTable(MODELS_DIRECTORY)
