"""The site-wide values that every page depends on."""

from dataclasses import dataclass, field
from pathlib import Path

from slovnik.site.exporter import DownloadFiles

PLACEHOLDER_DELIMITER = "\ue000"
"""Encloses the name of a placeholder in `Shell.frame`."""


@dataclass(frozen=True)
class CustomPage:
    url: str
    title: str
    description: str
    content: Path
    """The file with the page's Markdown rendered to HTML."""


@dataclass(frozen=True)
class Shell:
    frame: str
    """A complete HTML page with placeholders for `root`, `title`, `head` and `content`."""
    title: str
    author: str
    url: str
    """The base URL of the published site, with a trailing slash; "" if `site.url` is not set."""
    language: str
    interface: str
    corpora: tuple[str, ...]
    shared_document_pages: bool
    hidden_sections: frozenset[str]
    hidden_entry_sections: frozenset[str]
    download_files: DownloadFiles = field(hash=False)
    templates: tuple[Path, ...]
    """The user's template directory, if any, then the bundled one."""
    templates_version: str
    """A digest of `templates`, so that a template change invalidates the cached renderers."""
    owner_pages: tuple[CustomPage, ...]
    static_files: Path
    """The directory with the theme's style sheet and the user's static files."""
