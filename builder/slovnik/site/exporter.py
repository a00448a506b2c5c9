"""The export functions that a site build needs. The pipeline supplies them, because `site` cannot import `exports`."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

from slovnik.core.output_files import SiteFile
from slovnik.dictionary.dictionary import Dictionary
from slovnik.dictionary.model import Entry
from slovnik.runtime.settings import ExportFormat

type DownloadFiles = Mapping[ExportFormat, tuple[str, ...]]
"""The names of the files in `downloads/`, by export format."""


@dataclass(frozen=True)
class Exporter:
    """Pickled for the workers, so the callables must be module-level functions."""

    download_files: DownloadFiles
    entry_formats: Collection[ExportFormat]
    """The formats whose file is a concatenation of `serialize_fragment` results."""
    serialize_fragment: Callable[[Dictionary, ExportFormat, Sequence[Entry]], bytes]
    export_files: Callable[[Dictionary, ExportFormat, Iterable[bytes]], Iterable[SiteFile]]
