"""The style sheet, the script and the images that all pages share."""

from collections.abc import Iterator
from html import escape

from slovnik.core.decoding import decode_stream
from slovnik.core.json_output import serialize_json
from slovnik.core.output_files import SiteFile
from slovnik.dictionary.dictionary import Dictionary
from slovnik.dictionary.interface import get_interface
from slovnik.runtime.settings import SiteSettings
from slovnik.site.colors import render_color_styles
from slovnik.site.markup import ROW_STATISTICS
from slovnik.site.shell import Shell

ICON_TEMPLATE = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="6" fill="{color}"/>'
    '<text x="16" y="24" font-size="22" font-family="serif" text-anchor="middle" fill="#fff">{letter}</text></svg>'
)
SCRIPT_SEPARATOR = "\n;\n"
"""Ends a user's script that has no final semicolon, which would otherwise call the next script's parentheses."""


def get_logo_url(site_settings: SiteSettings) -> str:
    return f"assets/logo{site_settings.logo.suffix.lower() if site_settings.logo else '.svg'}"


def render_asset_files(dictionary: Dictionary, shell: Shell) -> Iterator[SiteFile]:
    site_settings, interface = dictionary.settings.site, get_interface(shell.interface)
    constants = {
        "text": interface.resource.script,
        "counts": interface.resource.counts,
        "measures": interface.resource.measures,
        "columns": interface.resource.text["columns"],
        "related": interface.resource.labels["related_one"],
        "contents": interface.text.entry.contents,
        "rowStatistics": ROW_STATISTICS,
        "language": shell.language,
    }
    icon = ICON_TEMPLATE.format(
        color=site_settings.primary_colour, letter=escape(next(filter(str.isalnum, shell.title), ""))
    )
    script = f'"use strict";\nconst slovnik = {serialize_json(constants)};\n' + _concatenate_files(
        shell, "scripts/*.js", SCRIPT_SEPARATOR
    )
    files = {
        "assets/site.css": (
            render_color_styles(site_settings) + "\n" + _concatenate_files(shell, "styles/*.css")
        ).encode(),
        "assets/site.js": script.encode(),
        get_logo_url(site_settings): site_settings.logo.read_bytes() if site_settings.logo else icon.encode(),
        # Disables Jekyll processing on GitHub Pages.
        ".nojekyll": b"",
    }
    if site_settings.concordance:
        for extension in ("css", "js"):
            files[f"assets/site.{extension}"] += render_concordance_asset(shell, extension)
    for path in sorted(shell.static_files.rglob("*")):
        if path.is_file():
            files[path.relative_to(shell.static_files).as_posix()] = path.read_bytes()
    return map(SiteFile._make, files.items())


def render_concordance_asset(shell: Shell, extension: str) -> bytes:
    """Return the concordance's "css" or "js", ready to append to the site's."""
    separator = SCRIPT_SEPARATOR if extension == "js" else "\n"
    return (separator + _concatenate_files(shell, f"concordance/*.{extension}", separator)).encode()


def _concatenate_files(shell: Shell, glob_pattern: str, separator: str = "\n") -> str:
    """Concatenate the bundled files that match `glob_pattern` in name order, then the user's files.

    A user's file replaces the bundled file of the same name.
    """
    paths = {
        path.name: path for directory in reversed(shell.templates) for path in sorted(directory.glob(glob_pattern))
    }
    texts = []
    for path in paths.values():
        with path.open("rb") as stream, decode_stream(stream) as text_stream:
            texts.append(text_stream.read())
    return separator.join(texts)
