"""Prevents a build of texts named on the command line from overwriting a project's site."""

import csv
import re
from collections.abc import Iterator
from pathlib import Path

from slovnik.core.errors import SlovnikError
from slovnik.core.yaml_files import read_yaml
from slovnik.dictionary.urls import URL_REGISTRY_FILE, read_url_registry
from slovnik.runtime.project import CONFIG_NAME, CORPORA_DIRECTORY, Project
from slovnik.runtime.settings import Settings
from slovnik.runtime.sources import SITE_MARKER
from slovnik.site.publishing import SiteSource, read_published_files, read_site_source

DEFAULT_TITLE = re.compile("<title>(?:Словарь сочетаемости и терминов|Dictionary of collocations and terms)</title>")
CONFIGURED_PAGE = re.compile(r"profiles/.*|(?!index\.|404\.)[^/]*\.html")
"""Both patterns describe legacy sites, whose marker has no source, so they must not track template changes."""


def get_site_source(project: Project) -> SiteSource:
    if not project.is_ad_hoc:
        return SiteSource.PROJECT
    return SiteSource.CONFIGURED_TEXTS if project.config_file else SiteSource.TEXTS


def check_site_ownership(project: Project) -> None:
    """Raise `SlovnikError` if `project` is ad hoc and its output directory is, or is inside, a project's site."""
    if not project.is_ad_hoc:
        return
    output_directory = project.settings.output.resolve()
    if owner_description := _find_owner(project, output_directory):
        raise SlovnikError(
            f"{project.settings.output}: this directory belongs to {owner_description}, and a build of the texts on "
            "the command line would overwrite it. Choose another directory with --out DIR, "
            "or run `slovnik build` without texts to build the project."
        )


def _find_owner(project: Project, output_directory: Path) -> str | None:
    """Return a description of the protected site that contains `output_directory`, or None."""
    for config_file in _find_config_files(project, output_directory):
        if _is_project_output(config_file, project, output_directory):
            return f"the site of the project in {config_file.parent}"
    if any(read_site_source(path) is SiteSource.PROJECT for path in (output_directory, *output_directory.parents)):
        return "the site of a project"
    if not project.config_file and _was_built_with_config(output_directory):
        return "a site that was built with a configuration file"
    return None


def _find_config_files(project: Project, output_directory: Path) -> Iterator[Path]:
    """Yield `project.config_file` and the configuration files at or above the output, working and text directories."""
    if project.config_file:
        yield project.config_file.resolve()
    text_paths = [path for collection in project.collections for path in collection.paths]
    start_paths = [output_directory, project.settings.output.absolute(), Path.cwd(), *text_paths]
    for directory in dict.fromkeys(directory for path in start_paths for directory in (path, *path.parents)):
        # A URL_REGISTRY_FILE without a CONFIG_NAME indicates a configuration file with another name.
        if (directory / CONFIG_NAME).is_file() or (directory / URL_REGISTRY_FILE).is_file():
            yield (directory / CONFIG_NAME).resolve()


def _is_project_output(config_file: Path, project: Project, output_directory: Path) -> bool:
    root, source = config_file.parent, read_site_source(output_directory)
    try:
        config = read_yaml(config_file).content
    except SlovnikError:
        config = {}  # An unreadable configuration must not block a build that does not use it; assume the defaults.
    output_setting = config.get("output")
    settings = Settings.model_validate(
        {"output": output_setting if isinstance(output_setting, str) else "site"}, context={"root": root}
    )
    has_url_registry = (root / URL_REGISTRY_FILE).exists()
    if output_directory.is_relative_to(settings.output.resolve()):
        has_corpora = bool(config.get("corpora")) or (root / CORPORA_DIRECTORY).exists()
        is_named_config = project.config_file is not None and project.config_file.resolve() == config_file
        return has_url_registry or (has_corpora and not is_named_config and source is None)
    if has_url_registry and source is None and (output_directory / SITE_MARKER).exists():
        # The project may have been built with --out.
        page_paths = {path for path in read_published_files(output_directory) if path.endswith(".html")}
        return page_paths == read_url_registry(root / URL_REGISTRY_FILE).keys()
    return False


def _was_built_with_config(site_directory: Path) -> bool:
    """If the marker has no source, detect a configuration by custom pages, a custom title or reviewed entries."""
    if source := read_site_source(site_directory):
        return source is not SiteSource.TEXTS
    paths = read_published_files(site_directory)
    if any(map(CONFIGURED_PAGE.fullmatch, paths)):
        return True
    index_page, entry_table = site_directory / "index.html", site_directory / "downloads/entries.csv"
    if not (paths and index_page.exists() and entry_table.exists()):
        return False
    with entry_table.open(encoding="utf-8-sig", errors="replace", newline="") as stream:
        has_reviews = any(row.get("reviewed") == "true" for row in csv.DictReader(stream))
    return has_reviews or not DEFAULT_TITLE.search(index_page.read_text("utf-8", errors="replace"))
