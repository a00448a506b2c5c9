"""A project: its settings, its corpora and its cache directory."""

import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from pydantic import BaseModel, ValidationError

from slovnik.core.errors import SlovnikError
from slovnik.core.file_checks import check_optional_directory
from slovnik.core.messages import Message
from slovnik.core.yaml_files import format_suggestion, read_yaml
from slovnik.runtime.settings import Settings
from slovnik.runtime.sources import Collection, build_collections, find_collections, find_shared_metadata

CONFIG_NAME = "site_config.yml"
CORPORA_DIRECTORY = "content/corpora"
CACHE_NAME = ".slovnik"

type Translations = dict[str, tuple[Collection, ...]]
"""The parallel texts, by language code."""


@dataclass(frozen=True)
class Project:
    root: Path
    settings: Settings
    collections: tuple[Collection, ...]
    config_file: Path | None
    is_ad_hoc: bool
    """The texts came from the command line, so no URL registry is written."""

    @property
    def translations(self) -> Translations:
        """The configured translations. Each collection has the name of the corpus that it translates."""
        translations: Translations = {}
        for name, corpus in () if self.is_ad_hoc else self.settings.corpora.items():
            if options := corpus.translation:
                collection = Collection(name, (options.path or corpus.path,), options.encoding, options.text_column)
                translations[options.language] = (*translations.get(options.language, ()), collection)
        return translations

    def select_translations(self, paths: Sequence[Path], language_code: str | None) -> Translations:
        """Return `paths` as a translation into `language_code`, or else the configured translations.

        With a language that has neither, the project's own texts are taken to be bilingual.
        """
        if not language_code:
            if paths or not self.translations:
                raise SlovnikError(
                    "The language of the translation is not known. Pass --parallel TEXTS --parallel-lang CODE, "
                    "or give a corpus a «translation» in the configuration."
                )
            return self.translations
        code = validate_overrides({"language": language_code})["language"]
        if code == self.settings.language:
            raise SlovnikError(
                f"The texts and their translation are both in «{code}». Check --lang and --parallel-lang."
            )
        own_texts = tuple(Collection(collection.name, collection.paths) for collection in self.collections)
        return {code: build_collections(paths) if paths else self.translations.get(code, own_texts)}

    @property
    def cache_directory(self) -> Path:
        """`CACHE_NAME` under `root`, or a temporary directory for this process if that is not writable."""
        directory = self.root / CACHE_NAME
        return (
            directory
            if os.access(directory if directory.exists() else self.root, os.W_OK)
            else Path(_get_temp_cache().name)
        )


@cache
def _get_temp_cache() -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix="slovnik-", ignore_cleanup_errors=True)


def load_project(
    texts: Sequence[Path] = (),
    config_file: Path | None = None,
    overrides: Mapping[str, Any] | None = None,
    working_directory: Path = Path(),
) -> Project:
    """`overrides` maps a setting («min_frequency», «machine.jobs») to its value; a value of None is ignored.

    Explicit `texts` use the settings of `config_file`, or the defaults, relative to `working_directory`, if it is None.
    If `texts` is one project directory, as in `slovnik build .`, that project is loaded with its curation.
    """
    if not config_file and len(texts) == 1 and (texts[0] / CONFIG_NAME).is_file():
        config_file, texts = texts[0] / CONFIG_NAME, ()
    if not texts and not config_file:
        config_file = working_directory / CONFIG_NAME
    if config_file and config_file.is_dir():
        config_file /= CONFIG_NAME
    if config_file and not config_file.is_file():
        raise SlovnikError(
            Message(
                "missing_config",
                "{path}: no such file. Pass the texts on the command line, or start a project with `slovnik init DIR`.",
                path=config_file,
            )
        )
    root = config_file.parent if config_file else working_directory
    settings = _read_settings(config_file) if config_file else Settings.model_validate({}, context={"root": root})
    if not config_file:
        # Any pages in the working directory belong to another project.
        settings = _replace_setting(settings, "site.pages", root / CACHE_NAME / "no-pages")
    for name, value in (overrides or {}).items():
        if value is not None:
            settings = _replace_setting(settings, name, value)
    check_optional_directory(settings.site.pages)
    for name, source_directory in (("site.pages", settings.site.pages), ("site.templates", settings.site.templates)):
        if source_directory and settings.output.resolve().is_relative_to(source_directory.resolve()):
            raise SlovnikError(
                Message(
                    "nested_output",
                    "{path}: the output directory is inside {name} ({source}), so each build would "
                    "read the previous one as input. Use separate directories.",
                    path=settings.output,
                    name=name,
                    source=source_directory,
                )
            )
    if texts:
        collections = build_collections(texts)
    elif settings.corpora:
        collections = tuple(
            Collection(name, (corpus.path,), corpus.encoding, corpus.text_column)
            for name, corpus in settings.corpora.items()
        )
        collections += find_shared_metadata(root / CORPORA_DIRECTORY, collections)
    else:
        collections = find_collections(root / CORPORA_DIRECTORY)
    return Project(root, settings, collections, config_file, is_ad_hoc=bool(texts))


def validate_overrides(overrides: Mapping[str, Any], root: Path = Path()) -> dict[str, Any]:
    """Return the values of `overrides` other than None, validated as in the configuration file.

    A dict for a section, such as {"terms": {"by": "c_value"}}, is flattened. Paths are relative to `root`.
    """
    return {name: value for item in overrides.items() for name, value in _validate_override(Settings, *item, root)}


def _validate_override(
    section: type[BaseModel], name: str, value: Any, root: Path, prefix: str = ""
) -> Iterator[tuple[str, Any]]:
    key, _, nested_name = name.partition(".")
    if key not in section.model_fields:
        raise SlovnikError(f"«{prefix}{name}» is not a setting. {format_suggestion(key, section.model_fields)}")
    field_type = section.model_fields[key].annotation
    if isinstance(field_type, type) and issubclass(field_type, BaseModel) and (nested_name or isinstance(value, dict)):
        for item_name, item_value in ({nested_name: value} if nested_name else value).items():
            yield from _validate_override(field_type, item_name, item_value, root, f"{prefix}{key}.")
    elif nested_name:
        raise SlovnikError(f"«{prefix}{name}» is not a setting. Set «{prefix}{key}» as a whole.")
    elif value is not None:
        try:
            yield prefix + key, getattr(section.model_validate({key: value}, context={"root": root}), key)
        except ValidationError as error:
            cause = error.errors()[0]["msg"].removeprefix("Value error, ")
            raise SlovnikError(f"{prefix}{key}={value!r}: {cause}.") from None


def _read_settings(path: Path) -> Settings:
    yaml_file = read_yaml(path)
    settings = yaml_file.validate_model(Settings, context={"root": path.parent})
    for name in yaml_file.content.get("corpora") or ():
        if name not in settings.corpora:
            raise yaml_file.build_error(
                ("corpora", name),
                Message("corpus_without_path", "the corpus «{name}» has no path. Give one after the colon.", name=name),
            )
    return settings


def _replace_setting(section: Any, name: str, value: Any) -> Any:
    key, _, nested_name = name.partition(".")
    return section.model_copy(
        update={key: _replace_setting(getattr(section, key), nested_name, value) if nested_name else value}
    )
