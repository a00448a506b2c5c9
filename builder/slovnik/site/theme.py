"""The only module that imports MkDocs, which renders the user's Markdown pages and `Shell.frame`."""

import re
from fnmatch import fnmatchcase
from html import unescape
from pathlib import Path
from typing import Any

from mkdocs.commands.build import build
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

from slovnik.core.decoding import decode_stream
from slovnik.core.errors import SlovnikError
from slovnik.core.messages import Message
from slovnik.dictionary.dictionary import Dictionary
from slovnik.dictionary.interface import get_interface
from slovnik.runtime.cache import compute_cache_key
from slovnik.runtime.versions import get_bundled_path
from slovnik.site import routes
from slovnik.site.assets import get_logo_url
from slovnik.site.exporter import DownloadFiles
from slovnik.site.pages import wrap_template_errors
from slovnik.site.sections import list_menu_sections
from slovnik.site.shell import PLACEHOLDER_DELIMITER, CustomPage, Shell
from slovnik.site.wikilinks import WikilinkExtension

FRAME_PAGE = "entries/frame.md"
THEME_STYLES = re.compile(r"assets/stylesheets/main\.\w+\.min\.css")
MARKDOWN_EXTENSIONS = ["abbr", "admonition", "attr_list", "def_list", "footnotes", "md_in_html", "sane_lists", "toc"]
ROOT_PLACEHOLDER = f"{PLACEHOLDER_DELIMITER}root{PLACEHOLDER_DELIMITER}"
HOST_FILES = (".well-known", ".htaccess", ".nojekyll", ".domains")
"""Dotfiles that hosts read. No other dotfile is published."""
BACKUP_FILES = ("*~", "~$*", "[#]*#", "*.bak", "*.bak.*", "*.backup", "*.old", "*.orig", "*.rej", "*.save", "*.wbk")
TEMPORARY_FILES = ("*.tmp", "*.temp", "*.sw[op]", "*.kate-swp", "*.crdownload", "*.part")
SYNC_CONFLICT_FILES = ("*.sync-conflict-*", "*(*conflicted copy*)*")
SYSTEM_FILES = ("thumbs.db", "ehthumbs*.db", "desktop.ini", "icon\r", "*.lnk", "*:zone.identifier")
SYSTEM_DIRECTORIES = ("__macosx", "__pycache__", "$recycle.bin", "@eadir")
JUNK_PATTERNS = (*BACKUP_FILES, *TEMPORARY_FILES, *SYNC_CONFLICT_FILES, *SYSTEM_FILES, *SYSTEM_DIRECTORIES)
"""Glob patterns, matched against each lowercased component of a path in `site.pages`."""


def _is_publishable(file: File) -> bool:
    path_components = file.src_uri.lower().split("/")
    is_hidden = any(component.startswith(".") and component not in HOST_FILES for component in path_components)
    is_junk = any(fnmatchcase(component, pattern) for component in path_components for pattern in JUNK_PATTERNS)
    return not (is_hidden or is_junk)


class _PageCollector(BasePlugin):  # type: ignore[type-arg,no-untyped-call]
    """MkDocs plugin that captures the rendered pages, so that MkDocs writes only the static files."""

    def __init__(self, directory: Path) -> None:
        self.directory = directory
        self.frame = ""
        self.pages: list[CustomPage] = []

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        user_files = [file for file in files if file.src_dir == config.docs_dir and _is_publishable(file)]
        for file in user_files:
            first_component, separator, _ = file.dest_uri.lower().partition("/")
            if (separator and first_component in routes.RESERVED_DIRECTORIES) or first_component in (
                routes.NOT_FOUND,
                routes.SITEMAP,
            ):
                raise SlovnikError(
                    Message(
                        "reserved_name",
                        "{path}: the name «{name}» is reserved for generated files. Rename it.",
                        path=file.abs_src_path,
                        name=first_component,
                    )
                )
        style_files = [file for file in files if THEME_STYLES.fullmatch(file.src_uri)]
        return Files([*user_files, *style_files, File.generated(config, FRAME_PAGE, content="")])

    def on_page_read_source(self, /, *, page: Page, config: MkDocsConfig) -> str:
        if page.file.abs_src_path is None:
            return ""
        with Path(page.file.abs_src_path).open("rb") as stream, decode_stream(stream) as text_stream:
            return str(text_stream.read())

    def on_page_content(self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> str:
        if page.file.src_uri != FRAME_PAGE:
            url, content_file = page.file.dest_uri, self.directory / f"page-{len(self.pages)}.html"
            content_file.write_bytes(html.replace(ROOT_PLACEHOLDER, routes.get_relative_root(url)).encode())
            self.pages.append(
                CustomPage(url, unescape(str(page.title)), str(page.meta.get("description", "")), content_file)
            )
        return html

    def on_page_context(self, context: Any, /, *, page: Page, config: MkDocsConfig, nav: Any) -> Any:
        return context | {"owner_pages": [page for page in self.pages if page.url != routes.HOME]}

    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        if page.file.src_uri == FRAME_PAGE:
            self.frame = re.sub(r"(?<=>)\s*\n\s*|\s*\n\s*(?=<)", "", output.strip()).replace(
                '="../', f'="{ROOT_PLACEHOLDER}'
            )
        return ""


def build_shell(dictionary: Dictionary, temp_directory: Path, download_files: DownloadFiles) -> Shell:
    settings, site_settings = dictionary.settings, dictionary.settings.site
    text = get_interface(settings.interface).text
    title = settings.title or text.shell.title
    template_directories = tuple(filter(None, (site_settings.templates, get_bundled_path("templates"))))
    shell_directory = (temp_directory / "shell").resolve()
    (shell_directory / "empty").mkdir(parents=True, exist_ok=True)

    config = MkDocsConfig(config_file_path=str(shell_directory / "mkdocs.yml"))
    config.load_dict(
        {
            "site_name": title,
            "docs_dir": str(
                site_settings.pages.resolve() if site_settings.pages.is_dir() else shell_directory / "empty"
            ),
            "site_dir": str(shell_directory / "static"),
            "use_directory_urls": False,
            "exclude_docs": "\n".join(f"!{pattern}" for pattern in HOST_FILES),
            "plugins": [],
            "theme": {"name": "material", "font": False, "language": settings.interface},
            "markdown_extensions": MARKDOWN_EXTENSIONS,
            # MkDocs cannot resolve links to generated pages.
            "validation": {"links": {"not_found": "info"}},
            "extra": {
                "gap": {
                    name: f"{PLACEHOLDER_DELIMITER}{name}{PLACEHOLDER_DELIMITER}"
                    for name in ("root", "title", "head", "content")
                },
                "text": text,
                "author": site_settings.author,
                "logo": get_logo_url(site_settings),
                "has_logo": site_settings.logo is not None,
                "sections": routes.SECTIONS,
                "menu": list_menu_sections(settings),
            },
        }
    )
    for setting, error in config.validate()[0]:
        raise SlovnikError(
            f"{site_settings.pages} is not a valid pages directory ({setting}: {error}). Change site.pages."
        )
    # Appended after validation, which accepts only the names of extensions.
    config["markdown_extensions"].append(WikilinkExtension(dictionary, ROOT_PLACEHOLDER))
    config.theme.dirs[:0] = [str(path / "theme") for path in template_directories]
    config.theme.static_templates.clear()
    config.plugins["slovnik"] = collector = _PageCollector(shell_directory)
    try:
        with wrap_template_errors(template_directories):
            build(config)
    except MkDocsException as error:
        raise SlovnikError(
            Message(
                "page_error",
                "A page in {path} could not be rendered: {error}",
                path=site_settings.pages,
                error=str(error),
            )
        ) from None
    return Shell(
        frame=collector.frame,
        title=title,
        author=site_settings.author,
        url=site_settings.url.rstrip("/") + "/" if site_settings.url else "",
        language=dictionary.language.code,
        interface=settings.interface,
        corpora=tuple(dictionary.corpus.names),
        shared_document_pages=len(dictionary.corpus.documents) > routes.MAX_DOCUMENT_PAGES,
        hidden_sections=settings.hidden_site_sections,
        hidden_entry_sections=settings.hidden_entry_sections,
        download_files=download_files,
        templates=template_directories,
        templates_version=compute_cache_key(*template_directories),
        owner_pages=tuple(collector.pages),
        static_files=shell_directory / "static",
    )
