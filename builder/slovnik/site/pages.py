"""Renders Jinja templates into the placeholders of `Shell.frame`."""

import re
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from html import escape
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PrefixLoader, TemplateError, TemplateSyntaxError
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from markupsafe import Markup

from slovnik.core.errors import SlovnikError
from slovnik.core.identity import get_entry_url
from slovnik.core.messages import Message
from slovnik.core.output_files import SiteFile
from slovnik.dictionary.curation.language_names import LANGUAGE_TAG
from slovnik.dictionary.interface import get_interface
from slovnik.site import routes
from slovnik.site.charts import ChartFilters
from slovnik.site.distribution_charts import DistributionFilters
from slovnik.site.markup import MarkupFilters
from slovnik.site.shell import PLACEHOLDER_DELIMITER, Shell

WHITESPACE_AROUND_TAG = re.compile(r"(?:^|(?<=>))\s*\n\s*|\s*\n\s*(?=<|$)")


class PageLink(NamedTuple):
    label: str
    url: str


class _WhitespaceStripper(Extension):
    """Removes line breaks and indentation adjacent to an HTML tag when a template is compiled."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        for token in stream:
            yield token._replace(value=WHITESPACE_AROUND_TAG.sub("", token.value)) if token.type == "data" else token


class PageRenderer:
    """Renders the pages of one directory; links are relative to that directory."""

    def __init__(self, shell: Shell, root: str, entries_prefix: str) -> None:
        self.shell, self.root = shell, root
        self.interface = interface = get_interface(shell.interface)
        self._frame_segments = shell.frame.replace(f"{PLACEHOLDER_DELIMITER}root{PLACEHOLDER_DELIMITER}", root).split(
            PLACEHOLDER_DELIMITER
        )
        bundled_loader = PrefixLoader({"slovnik": FileSystemLoader(shell.templates[-1])})
        loader = ChoiceLoader([FileSystemLoader(shell.templates, encoding="utf-8-sig"), bundled_loader])
        self._environment = Environment(
            loader=loader, autoescape=True, auto_reload=False, extensions=[_WhitespaceStripper]
        )
        markup_filters = MarkupFilters(shell, interface, root, entries_prefix)
        self._environment.filters |= (
            markup_filters.get_filters() | ChartFilters(interface, markup_filters).get_filters()
        )
        self._environment.filters |= DistributionFilters(interface).get_filters()
        self._environment.filters |= {
            "number": interface.format_number,
            "rounded": interface.format_rounded,
            "percent": interface.format_percent,
            "noun": interface.get_plural_form,
            "counted": interface.format_count,
            "features": interface.format_features,
            "class_url": routes.get_class_url,
            "query_url": routes.get_query_url,
            "table_url": routes.get_table_url,
        }
        self._environment.tests["language_tag"] = LANGUAGE_TAG.fullmatch
        self._environment.globals |= {
            "site": shell,
            "root": root,
            "t": interface.text,
            "labels": interface.labels,
            "measures": interface.resource.measures,
            "kind_label": interface.get_kind_label,
            "sections": routes.SECTIONS,
            "lang": Markup(markup_filters.lang),
            "entry_url": get_entry_url,
        }

    def render_page(
        self, url: str, template_name: str, title: str, description: str, head: str = "", **context: Any
    ) -> SiteFile:
        with wrap_template_errors(self.shell.templates):
            content = self._environment.get_template(template_name).render(
                context, url=url, title=title, description=description
            )
        if description:
            head += f'<meta name="description" content="{escape(description)}">'
        if self.shell.url and "noindex" not in head:
            head += f'<link rel="canonical" href="{escape(self.shell.url + quote(url))}">'
        full_title = title if title == self.shell.title else f"{title} — {self.shell.title}"
        placeholder_values = {"title": escape(full_title), "head": head, "content": content}
        segments = self._frame_segments.copy()
        segments[1::2] = [placeholder_values[name] for name in segments[1::2]]
        return SiteFile(url, "".join(segments).encode())


@lru_cache(maxsize=8)
def _create_page_renderer(shell: Shell, root: str, entries_prefix: str) -> PageRenderer:
    return PageRenderer(shell, root, entries_prefix)


def get_page_renderer(shell: Shell, url: str, root: str | None = None) -> PageRenderer:
    root = routes.get_relative_root(url) if root is None else root
    return _create_page_renderer(shell, root, "" if url.startswith("entries/") else f"{root}entries/")


def render_page(
    shell: Shell, url: str, template_name: str, title: str, description: str = "", **context: Any
) -> SiteFile:
    return get_page_renderer(shell, url).render_page(url, template_name, title, description, **context)


def render_section(shell: Shell, section: str, template_name: str, **context: Any) -> SiteFile:
    title, description = getattr(get_interface(shell.interface).text.sections, section)
    return render_page(shell, routes.SECTIONS[section], template_name, title, description, **context)


def render_list(
    shell: Shell, section: str, template_name: str, row_pages: Sequence[Any], **context: Any
) -> Iterator[SiteFile]:
    """Render a paginated `section`, with one page per item of `row_pages`."""
    title, description = getattr(get_interface(shell.interface).text.sections, section)
    row_pages = row_pages or [[]]
    pager = [
        PageLink(str(page_number), routes.get_page_url(routes.SECTIONS[section], page_number))
        for page_number in range(1, len(row_pages) + 1)
    ]
    for page_link, rows in zip(pager, row_pages, strict=True):
        yield render_page(shell, page_link.url, template_name, title, description, rows=rows, pager=pager, **context)


def paginate_rows(rows: Sequence[Any], page_size: int) -> list[Sequence[Any]]:
    return [rows[start : start + page_size] for start in range(0, len(rows), page_size)]


def build_data_file(name: str, json_text: str) -> SiteFile:
    """Wrap `json_text` in a script, because a page opened from `file://` cannot fetch JSON."""
    return SiteFile(f"{name}.js", f'slovnik.receive("{name}",{json_text})'.encode())


@contextmanager
def wrap_template_errors(template_directories: Sequence[Path]) -> Iterator[None]:
    """Convert an exception raised in a user's template to a `SlovnikError` with its filename and line number.

    The last of `template_directories` holds the bundled templates; exceptions from there propagate unchanged.
    """
    try:
        yield
    except (TemplateError, TypeError, ValueError, ArithmeticError, LookupError) as error:
        locations = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
        if isinstance(error, TemplateSyntaxError):
            locations.append((error.filename or "", error.lineno))
        for filename, line_number in reversed(locations):
            if any(
                Path(filename).resolve().is_relative_to(directory.resolve()) for directory in template_directories[:-1]
            ):
                cause = error.message if isinstance(error, TemplateError) else error
                raise SlovnikError(
                    Message(
                        "template_error",
                        "{path}, line {line}: {cause}. Correct the template or remove it.",
                        path=filename,
                        line=line_number,
                        cause=str(cause),
                    )
                ) from None
        raise
