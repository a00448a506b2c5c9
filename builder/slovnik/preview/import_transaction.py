"""Applies the edits of an import in memory, and writes them only if the whole import succeeds."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from slovnik.core.errors import SlovnikError
from slovnik.core.messages import get_error_message, strip_location
from slovnik.core.yaml_files import YamlFile
from slovnik.dictionary.curation import ENTRIES_FILE
from slovnik.dictionary.dictionary import Dictionary
from slovnik.preview.curation_update import apply_curation
from slovnik.preview.writer import CurationFiles, Edit, open_curation
from slovnik.runtime.project import Project


@dataclass
class ImportResult:
    change_count: int = 0
    conflicts: list[str] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    """Messages about rows that match no dictionary item."""
    warnings: list[str] = field(default_factory=list)
    """Includes a message for each imported decision that matches nothing in the corpus."""


@dataclass
class ImportTransaction:
    files: CurationFiles
    dictionary: Dictionary
    """Has the curation of `files`."""
    temp_directory: Path
    overwrite: bool
    """Whether a conflict is resolved in favor of the imported value."""
    result: ImportResult = field(default_factory=ImportResult)
    locations: dict[tuple[str, str], str] = field(default_factory=dict)
    """The location in the imported file, by the key and the field in entries.yml."""

    def apply_edits(self, edits: Sequence[Edit]) -> Dictionary:
        """Update `files` and `dictionary`. Raises SlovnikError, with the imported location, for an invalid value."""
        if edits:
            self.files = self.files.apply_edits(edits)
            try:
                self.dictionary = apply_curation(self.dictionary, self.files.parse_curation(), self.temp_directory)
                _ = self.dictionary.headwords
            except SlovnikError as error:
                raise _relocate_error(error, self.files.files[ENTRIES_FILE], self.locations) from None
        return self.dictionary


@contextmanager
def open_import(
    project: Project, base_dictionary: Dictionary, temp_directory: Path, overwrite: bool
) -> Iterator[ImportTransaction]:
    """Hold the curation lock, and save the transaction unless the block raises."""
    with open_curation(project) as files:
        dictionary = apply_curation(base_dictionary, files.parse_curation(), temp_directory)
        transaction = ImportTransaction(files, dictionary, temp_directory, overwrite)
        yield transaction
        previous_warnings = set(map(strip_location, dictionary.decisions.unmatched))
        transaction.result.warnings += [
            message
            for message in transaction.dictionary.decisions.unmatched
            if strip_location(message) not in previous_warnings
        ]
        files.save(transaction.files)


def _relocate_error(
    error: SlovnikError, edited_file: YamlFile, row_locations: Mapping[tuple[str, str], str]
) -> SlovnikError:
    """Replace the line number of the unsaved `edited_file` in `error` with the workbook row that changed that entry."""
    error_keys = [
        keys for keys, line in edited_file.lines.items() if str(error).startswith(f"{edited_file.path}, line {line}:")
    ]
    entry_names = {keys[0] for keys in error_keys if keys}
    locations = [location for keys, location in row_locations.items() if keys in error_keys]
    locations += [location for (name, _), location in row_locations.items() if name in entry_names]
    return SlovnikError(f"{locations[0]}: {strip_location(get_error_message(error))}") if locations else error
