from typing import Annotated

import typer

from slovnik.cli.options import DEFAULT_TOP, Config, Format, FormatOption, Lang, Texts, Top, Where


def definitions(
    texts: Texts = None,
    include_low_confidence: Annotated[
        bool, typer.Option("--doubtful", help="Also list the best candidates below the site's threshold.")
    ] = False,
    where: Where = None,
    output_format: FormatOption = Format.table,
    top: Top = DEFAULT_TOP,
    min_frequency: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="The minimum frequency of the term. [default: 1]")
    ] = None,
    config: Config = None,
    lang: Lang = None,
) -> None:
    """List the definitions that the texts give, the most probable first."""
    from slovnik.cli.listing import print_rows
    from slovnik.cli.session import open_cli_project

    with open_cli_project(texts, config, lang) as project:
        rows = project.get_definitions(
            doubtful=include_low_confidence, where=where, top=top, min_frequency=min_frequency
        )
    print_rows(rows, output_format, ("term", "definition", "score", "source"))
