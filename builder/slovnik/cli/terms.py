from enum import StrEnum
from typing import Annotated

import typer

from slovnik.cli.options import DEFAULT_TOP, Config, Format, FormatOption, Jobs, Lang, MinFrequency, Texts, Top, Where


class RankerChoice(StrEnum):
    learned = "learned"
    frequency = "frequency"
    c_value = "c_value"
    tf_idf = "tf_idf"
    weirdness = "weirdness"


def terms(
    texts: Texts = None,
    ranker: Annotated[RankerChoice | None, typer.Option("--by", help="The ranker. [default: learned]")] = None,
    where: Where = None,
    output_format: FormatOption = Format.table,
    top: Top = DEFAULT_TOP,
    min_frequency: MinFrequency = None,
    config: Config = None,
    lang: Lang = None,
    jobs: Jobs = None,
) -> None:
    """List the candidate terms, the likeliest first."""
    from slovnik.cli.listing import print_rows
    from slovnik.cli.session import open_cli_project

    with open_cli_project(texts, config, lang, jobs) as project:
        rows = project.get_terms(by=ranker.value if ranker else None, where=where, top=top, min_frequency=min_frequency)
    print_rows(rows, output_format, ("text", "frequency", "score", "documents", "is_term"))
