from enum import StrEnum
from typing import Annotated

import typer

from slovnik.cli.options import DEFAULT_TOP, Config, Format, FormatOption, Lang, Texts, Top, Where


class RelationChoice(StrEnum):
    genus = "genus"
    whole = "whole"
    synonym = "synonym"
    cause = "cause"


def relations(
    texts: Texts = None,
    relation: Annotated[RelationChoice | None, typer.Option(help="Only relations of this type.")] = None,
    include_low_confidence: Annotated[
        bool, typer.Option("--doubtful", help="Also list relations below the site's confidence threshold.")
    ] = False,
    where: Where = None,
    output_format: FormatOption = Format.table,
    top: Top = DEFAULT_TOP,
    min_frequency: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help="The minimum frequency. [default: 1]"),
    ] = None,
    config: Config = None,
    lang: Lang = None,
) -> None:
    """List typed relations. The target is the genus, the whole, a synonym or the effect of the source."""
    from slovnik.cli.listing import print_rows
    from slovnik.cli.session import open_cli_project

    with open_cli_project(texts, config, lang) as project:
        rows = project.get_relations(
            relation=relation.value if relation else None,
            doubtful=include_low_confidence,
            where=where,
            top=top,
            min_frequency=min_frequency,
        )
    print_rows(rows, output_format, ("source", "relation", "target", "method", "confidence", "evidence"))
