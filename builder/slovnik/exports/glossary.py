"""Renders the glossary of one document as Markdown or HTML."""

import html
import re
from typing import Literal

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from slovnik.analysis.glossary import Glossary
from slovnik.core.language import Language
from slovnik.runtime.versions import get_bundled_path

MARKDOWN_SYNTAX = re.compile(r"[\\`*_\[\]#]|^[-+]|(?<=\d)[.)](?=\s|$)")
EXTENSION_SYNTAX = re.compile(r"[|~${}^=@]|:(?=\S)|(?<=www)\.")
"""Tables, formulas, attributes and bare links. Not every dialect supports a backslash escape before these."""


def render_glossary(
    glossary: Glossary, output_format: Literal["markdown", "html"], interface_language: Language
) -> str:
    environment = Environment(
        loader=FileSystemLoader(get_bundled_path("templates") / "glossary"),
        autoescape=output_format == "html",
        finalize=None if output_format == "html" else escape_markdown,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    template = environment.get_template("glossary.html" if output_format == "html" else "glossary.md")
    return template.render(
        glossary=glossary, labels=interface_language.resources.glossary, language=interface_language.code
    )


def escape_markdown(value: object) -> str:
    """Escape `value` so that every Markdown renderer displays it literally."""
    text = MARKDOWN_SYNTAX.sub(r"\\\g<0>", html.escape(" ".join(str(value).split()), quote=False))
    return EXTENSION_SYNTAX.sub(lambda match: f"&#{ord(match[0])};", text)
