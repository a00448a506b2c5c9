from pathlib import Path
from typing import Annotated

import typer

from slovnik.cli.options import DEFAULT_TOP, Config, Format, FormatOption, Lang, MinFrequency, Texts, Where
from slovnik.core.errors import SlovnikError


def similar(
    texts: Texts = None,
    word: Annotated[str | None, typer.Option(help="List the neighbours of this word or term.")] = None,
    analogy: Annotated[
        tuple[str, str, str] | None, typer.Option(metavar="A B C", help="List what is to C as B is to A.")
    ] = None,
    pairs_file: Annotated[
        Path | None,
        typer.Option("--pairs", metavar="FILE", help="Score each row of a table with the columns word1 and word2."),
    ] = None,
    where: Where = None,
    output_format: FormatOption = Format.table,
    top: Annotated[int | None, typer.Option(min=0, metavar="N", help="Print this many rows; 0 for all.")] = None,
    min_frequency: MinFrequency = None,
    config: Config = None,
    lang: Lang = None,
) -> None:
    """List similar words, solve an analogy, or score pairs of words."""
    if sum(option is not None for option in (word, analogy, pairs_file)) != 1:
        raise SlovnikError("Pass exactly one of --word WORD, --analogy A B C and --pairs FILE.")
    from slovnik.cli.listing import print_rows
    from slovnik.cli.session import open_cli_project
    from slovnik.core.tables import read_table

    pairs = [(row["word1"], row["word2"]) for row in read_table(pairs_file, ["word1", "word2"])] if pairs_file else None
    if top is None:
        top = 0 if pairs_file else DEFAULT_TOP
    with open_cli_project(texts, config, lang) as project:
        rows = project.get_similar(
            word, analogy=analogy, pairs=pairs, where=where, top=top, min_frequency=min_frequency
        )
    print_rows(rows, output_format)
