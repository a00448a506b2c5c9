from enum import StrEnum
from typing import Annotated

import typer

from slovnik.cli.options import DEFAULT_TOP, Config, Format, FormatOption, Jobs, Lang, MinFrequency, Texts, Top, Where


class KindChoice(StrEnum):
    proper_name = "name"
    cliche = "cliche"
    preposition = "preposition"
    conjunction = "conjunction"
    term = "term"


def phrases(
    texts: Texts = None,
    kind: Annotated[KindChoice | None, typer.Option(help="Only the phrases of this kind.")] = None,
    where: Where = None,
    output_format: FormatOption = Format.table,
    top: Top = DEFAULT_TOP,
    min_frequency: MinFrequency = None,
    config: Config = None,
    lang: Lang = None,
    jobs: Jobs = None,
) -> None:
    """List set phrases: names, clichés, compound prepositions and conjunctions, and terms."""
    from slovnik.cli.listing import print_rows
    from slovnik.cli.session import open_cli_project

    with open_cli_project(texts, config, lang, jobs) as project:
        rows = project.get_phrases(kind=kind.value if kind else None, where=where, top=top, min_frequency=min_frequency)
    print_rows(rows, output_format, ("text", "kind", "frequency", "documents", "mi", "score"))
