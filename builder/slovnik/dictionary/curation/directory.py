"""Locates and reads the files of the curation directory."""

import re
from dataclasses import replace
from pathlib import Path

from slovnik.core.errors import SlovnikError
from slovnik.core.file_checks import check_optional_directory, check_symlinks
from slovnik.core.language import Language
from slovnik.core.messages import Message
from slovnik.core.yaml_files import read_yaml
from slovnik.dictionary.curation.model import ENTRIES_FILE, LEMMAS_FILE, Curation
from slovnik.dictionary.curation.parsing import parse_curation
from slovnik.dictionary.urls import URL_REGISTRY_FILE, read_url_registry

HIDDEN_PREFIXES = (".", "~")
"""The name prefixes of hidden files, and of the lock and swap files of text editors."""
YAML_SUFFIXES = (".yml", ".yaml")
DOCUMENT_SUFFIX = r"\.(?:txt|text|rtf|docx?|odt)"
COPY_NUMBER = r"(?:[ ]?\(\d+\))?"
MISNAMED_FILE = re.compile(
    rf"""
    .*\.ya?ml {COPY_NUMBER} (?:{DOCUMENT_SUFFIX}|\.md)+     # entries.yml.txt
    | (?:entries|lemmas) {COPY_NUMBER}
      (?:[._,\ ]+(?:y|[^\x00-\x7f])[a-z]{{1,3}} {COPY_NUMBER})?  # entries.ymal, entries,yml, a homoglyph of "y"
      (?:{DOCUMENT_SUFFIX})* [.\ ]*                         # entries.txt, entries
    """,
    re.VERBOSE | re.IGNORECASE,
)
"""Matches neither backups (entries.yml~, entries.yml.bak) nor exports (entries.csv)."""


def read_curation(directory: Path, language: Language) -> Curation:
    files = {name: read_yaml(path) for name, path in find_curation_files(directory).items() if path.exists()}
    return parse_curation(files, language)


def add_published_headwords(curation: Curation, project_root: Path) -> Curation:
    """Return `curation` with the `published_headwords` of the URL registry in `project_root`."""
    pages = read_url_registry(project_root / URL_REGISTRY_FILE).values() if curation.entries else ()
    return replace(curation, published_headwords={page.key: page.headword for page in pages if page.key})


def find_curation_files(directory: Path) -> dict[str, Path]:
    """Return the path of each curation file, existing or not. Raises SlovnikError if `directory` has a misnamed one."""
    check_optional_directory(directory)
    paths: dict[str, Path] = {}
    for path in sorted(directory.iterdir()) if directory.exists() else ():
        if path.name.startswith(HIDDEN_PREFIXES):
            continue
        name, is_yaml = f"{path.stem.lower()}.yml", path.suffix.lower() in YAML_SUFFIXES
        if is_yaml and name in (ENTRIES_FILE, LEMMAS_FILE) and name not in paths:
            check_symlinks(path)
            paths[name] = path
        elif is_yaml or (MISNAMED_FILE.fullmatch(path.name) and not path.is_dir()):
            raise SlovnikError(
                Message(
                    "misnamed_file",
                    "{path}: only entries.yml and lemmas.yml are read, so the decisions in this file would be "
                    "ignored. Rename it, move its lines to one of them, or move it out of the directory.",
                    path=path,
                )
            )
    return {name: paths.get(name, directory / name) for name in (ENTRIES_FILE, LEMMAS_FILE)}
