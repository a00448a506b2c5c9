from typing import Annotated

import typer

from slovnik.cli.options import DEFAULT_TOP, Config, Format, FormatOption, Lang, MinFrequency, Texts, Top, Where

TABLE_COLUMNS = ("text", "relation", "frequency", "documents", "log_dice", "mi", "t_score", "score", "wording")


def collocations(
    texts: Texts = None,
    word: Annotated[str | None, typer.Option(metavar="TEXT", help="Only the pairs of this word, in any form.")] = None,
    relation: Annotated[
        str | None, typer.Option(metavar="NAME", help="Such as amod, obj, nsubj, obl or obl:в:Acc.")
    ] = None,
    measure_name: Annotated[
        str | None,
        typer.Option("--by", metavar="MEASURE", help="log_dice, mi, mi3, t_score, log_likelihood, dice or frequency."),
    ] = None,
    count_forms: Annotated[bool, typer.Option("--forms", help="Count word forms, not lemmas.")] = False,
    where: Where = None,
    output_format: FormatOption = Format.table,
    top: Top = DEFAULT_TOP,
    min_frequency: MinFrequency = None,
    config: Config = None,
    lang: Lang = None,
) -> None:
    """List pairs of words in a grammatical relation, the most strongly associated first."""
    from slovnik.cli.listing import print_rows
    from slovnik.cli.session import open_cli_project

    with open_cli_project(texts, config, lang) as project:
        rows = project.get_collocations(
            word,
            relation=relation,
            by=measure_name,
            forms=count_forms,
            where=where,
            top=top,
            min_frequency=min_frequency,
        )
    measure = rows.attrs["measure"]
    table_columns = TABLE_COLUMNS if measure in TABLE_COLUMNS else (*TABLE_COLUMNS[:4], measure, *TABLE_COLUMNS[4:])
    print_rows(rows, output_format, table_columns)
