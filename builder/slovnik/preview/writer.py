"""The only module that writes the curation files. It rereads them for each write, and never overwrites invalid YAML."""

import dataclasses
import io
import tempfile
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml
from filelock import FileLock

from slovnik.core.atomic_write import replace_file
from slovnik.core.decoding import CONFIG_ENCODINGS, decode_stream
from slovnik.core.errors import SlovnikError
from slovnik.core.messages import Message
from slovnik.core.yaml_files import YamlFile, read_yaml
from slovnik.dictionary.curation import ENTRIES_FILE, Curation, parse_curation
from slovnik.dictionary.curation.directory import find_curation_files
from slovnik.dictionary.curation.shorthand import expand_value
from slovnik.languages import get_language
from slovnik.preview.yaml_patch import patch_yaml
from slovnik.runtime.project import Project

CurationContents = dict[str, bytes]
"""The bytes of each curation file."""


@dataclass(frozen=True)
class Edit:
    keys: tuple[str, ...]
    """The key path of the value, such as ("рельс", "status")."""
    value: Any
    """A string, or a list or mapping of strings. None removes the key and any parent that becomes empty."""
    file: str = ENTRIES_FILE

    def normalize_unicode(self) -> "Edit":
        """Return a copy whose `keys` and `value` are normalized as `read_yaml` normalizes them."""
        return Edit(tuple(map(_normalize_strings, self.keys)), _normalize_strings(self.value), self.file)


def read_curation_contents(directory: Path) -> CurationContents:
    return {name: path.read_bytes() if path.exists() else b"" for name, path in find_curation_files(directory).items()}


@dataclass(frozen=True)
class CurationFiles:
    """The curation files as stored, or as `apply_edits` modified them in memory."""

    project: Project
    contents: CurationContents
    files: dict[str, YamlFile]

    def parse_curation(self) -> Curation:
        return parse_curation(self.files, get_language(self.project.settings.language))

    def get_value(self, edit: Edit) -> Any:
        value: Any = self.files[edit.file].content
        for depth, key in enumerate(edit.keys):
            value = expand_value(edit.keys[:depth], value)
            value = value.get(key) if isinstance(value, dict) else None
        return value

    def apply_edits(self, edits: Sequence[Edit]) -> "CurationFiles":
        contents, files = dict(self.contents), dict(self.files)
        for filename, file in self.files.items():
            content = dict(file.content)
            for edit in map(Edit.normalize_unicode, edits):
                if edit.file == filename:
                    _set_nested_value(content, edit.keys, edit.value)
            if content != file.content:
                contents[filename], files[filename] = _patch_file(file, self.contents[filename], content)
        return CurationFiles(self.project, contents, files)

    def save(self, edited_files: "CurationFiles") -> None:
        """Write `edited_files`, after checking for external changes, because a text editor does not take the lock."""
        directory = self.project.settings.curation
        if read_curation_contents(directory) != self.contents:
            raise SlovnikError(
                Message(
                    "concurrent_write",
                    "{path}: another program modified the curation files. Nothing was written; retry.",
                    path=directory,
                )
            )
        for filename, file in edited_files.files.items():
            if edited_files.contents[filename] != self.contents[filename]:
                replace_file(file.path, [edited_files.contents[filename]])


def require_project(project: Project) -> None:
    if not project.config_file:
        raise SlovnikError(
            "Curation requires a project, but no configuration file was given. "
            "Create one with `slovnik init DIR`, or pass --config FILE."
        )


@contextmanager
def open_curation(project: Project, cached_files: CurationFiles | None = None) -> Iterator[CurationFiles]:
    """Hold the curation lock and read the files. Files with the same bytes as in `cached_files` are not reparsed."""
    require_project(project)
    directory = project.settings.curation
    with FileLock(project.cache_directory / "curation.lock"):
        contents = read_curation_contents(directory)
        files = {}
        for filename, path in find_curation_files(directory).items():
            if cached_files and (cached_files.files[filename].path, cached_files.contents[filename]) == (
                path,
                contents[filename],
            ):
                files[filename] = cached_files.files[filename]
            else:
                files[filename] = read_yaml(path) if contents[filename] else YamlFile(path, {}, {})
        yield CurationFiles(project, contents, files)


def _set_nested_value(mapping: dict[str, Any], key_path: tuple[str, ...], value: Any, depth: int = 0) -> None:
    """Copies each nested mapping along `key_path`, because the parsed original shares them."""
    key, *remaining_keys = key_path[depth:]
    if remaining_keys:
        child = expand_value(key_path[: depth + 1], mapping.get(key))
        child_mapping = dict(child) if isinstance(child, dict) else {}
        if value is None and remaining_keys[0] not in child_mapping:
            return
        _set_nested_value(child_mapping, key_path, value, depth + 1)
        value = child_mapping or None
    if value is None:
        mapping.pop(key, None)
    else:
        mapping[key] = value


def _normalize_strings(value: Any) -> Any:
    if isinstance(value, dict):
        return {_normalize_strings(key): _normalize_strings(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(_normalize_strings, value))
    return value and unicodedata.normalize("NFC", value).replace("\u00a0", " ")


def _patch_file(file: YamlFile, original_bytes: bytes, new_content: dict[str, Any]) -> tuple[bytes, YamlFile]:
    """Encode `new_content` in the original encoding, or in UTF-8 if that lacks a character (cp1251 lacks U+0301)."""
    with decode_stream(io.BytesIO(original_bytes), None if original_bytes else "utf-8", CONFIG_ENCODINGS) as stream:
        original_encoding = stream.encoding
    with tempfile.TemporaryDirectory() as temp_directory:
        temp_file = Path(temp_directory, file.path.name)
        for encoding in dict.fromkeys((original_encoding, "utf-8")):
            with suppress(UnicodeError, SlovnikError, yaml.YAMLError):
                patched_bytes = patch_yaml(original_bytes.decode(original_encoding), file.content, new_content).encode(
                    encoding
                )
                temp_file.write_bytes(patched_bytes)
                if (reparsed_file := read_yaml(temp_file)).content == new_content:
                    return patched_bytes, dataclasses.replace(reparsed_file, path=file.path)
    raise SlovnikError(
        Message(
            "unsafe_patch",
            "{path}: applying this edit would modify other values, so nothing was written. "
            "Shorten the key, replace the file's aliases (*name) with plain text, or make the change by hand.",
            path=file.path,
        )
    )
