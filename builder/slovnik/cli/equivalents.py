from pathlib import Path
from typing import Annotated

import typer

from slovnik.cli.options import DEFAULT_TOP, Config, Format, FormatOption, Jobs, Lang, MinFrequency, Texts, Top, Where


def equivalents(
    texts: Texts = None,
    parallel_texts: Annotated[
        list[Path] | None,
        typer.Option("--parallel", metavar="TEXTS", help="The translation. Files pair by relative name. Repeatable."),
    ] = None,
    parallel_language: Annotated[
        str | None, typer.Option("--parallel-lang", metavar="CODE", help="The language of the translation.")
    ] = None,
    terms_file: Annotated[
        Path | None, typer.Option("--terms", metavar="FILE", help="The terms to look up. [default: the ranked terms]")
    ] = None,
    where: Where = None,
    output_format: FormatOption = Format.table,
    top: Top = DEFAULT_TOP,
    min_frequency: MinFrequency = None,
    config: Config = None,
    lang: Lang = None,
    jobs: Jobs = None,
) -> None:
    """List the equivalents of terms in a translation of the texts."""
    from slovnik.cli.listing import print_rows
    from slovnik.cli.session import open_cli_project
    from slovnik.core.word_lists import read_word_list

    terms = read_word_list(terms_file) if terms_file else None
    with open_cli_project(texts, config, lang, jobs) as project:
        rows = project.get_equivalents(
            parallel_texts, parallel_language, terms=terms, where=where, top=top, min_frequency=min_frequency
        )
    print_rows(rows, output_format, ("text", "equivalent", "score", "frequency", "example_translation"))
