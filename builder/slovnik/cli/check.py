from pathlib import Path
from typing import Annotated

import typer

from slovnik.cli.options import Config, Format, FormatOption, Jobs, Lang, MinFrequency, Texts, Top, Where


def check(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The text to check, in any format that slovnik reads.")],
    texts: Texts = None,
    where: Where = None,
    output_format: FormatOption = Format.table,
    top: Top = 0,
    min_frequency: MinFrequency = None,
    config: Config = None,
    lang: Lang = None,
    jobs: Jobs = None,
) -> None:
    """Find broken collocations, wrong stress marks and non-preferred variants. Exit with 1 if there are any."""
    from slovnik.cli.listing import print_rows
    from slovnik.cli.session import open_cli_project, sanitize_text

    with open_cli_project(texts, config, lang, jobs) as project:
        rows = project.check_file(file, where=where, top=top, min_frequency=min_frequency)
    if output_format is Format.table:
        for row in rows.to_dict("records"):
            print(
                sanitize_text("{}:{line}:{column}: {kind}: «{text}» → «{suggestion}» ({evidence})".format(file, **row))
            )
    else:
        print_rows(rows, output_format)
    raise typer.Exit(int(not rows.empty))
