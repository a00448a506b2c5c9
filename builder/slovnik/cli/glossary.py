import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from slovnik.cli.options import Config, Lang


class GlossaryFormat(StrEnum):
    markdown = "markdown"
    html = "html"


def glossary(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", dir_okay=False, help="One document, in any format that slovnik reads.")
    ],
    output_format: Annotated[
        GlossaryFormat, typer.Option("--format", help="The output format.")
    ] = GlossaryFormat.markdown,
    config: Config = None,
    lang: Lang = None,
) -> None:
    """Print a document's keywords, its glossary and a subject index that points to its pages or sections."""
    from slovnik.analysis.glossary import compile_glossary
    from slovnik.cli.session import open_cli_pipeline, sanitize_text
    from slovnik.exports.glossary import render_glossary

    with open_cli_pipeline([file], config, lang, {"min_frequency": 1}) as pipeline:
        terms, definitions = pipeline.get_terms().load(), pipeline.get_definitions().load()
        content = compile_glossary(pipeline.corpus, terms, definitions, file.name, pipeline.workers)
    sys.stdout.write(sanitize_text(render_glossary(content, output_format.value, pipeline.interface_language)))
