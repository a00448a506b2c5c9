from collections.abc import Mapping

from slovnik.cli.options import DEFAULT_TOP, Config, Format, FormatOption, Jobs, Lang, MinFrequency, Texts, Top, Where

BAR_CHARACTERS = "▁▂▃▄▅▆▇█"


def trends(
    texts: Texts = None,
    where: Where = None,
    output_format: FormatOption = Format.table,
    top: Top = DEFAULT_TOP,
    min_frequency: MinFrequency = None,
    config: Config = None,
    lang: Lang = None,
    jobs: Jobs = None,
) -> None:
    """List the words, terms and collocations that rise or fall over time, the most significant first."""
    from slovnik.cli.listing import print_rows
    from slovnik.cli.session import open_cli_project

    with open_cli_project(texts, config, lang, jobs) as project:
        rows = project.get_trends(where=where, top=top, min_frequency=min_frequency)
    table_columns = ["text", "kind", "frequency", "trend", "p_value"]
    if output_format is Format.table and not rows.empty:
        labels = list(rows["per_million"][0])
        table_columns.append(f"{labels[0]} … {labels[-1]}")
        rows[table_columns[-1]] = list(map(_format_sparkline, rows["per_million"]))
    print_rows(rows, output_format, table_columns)


def _format_sparkline(rates: Mapping[str, float]) -> str:
    scale = (len(BAR_CHARACTERS) - 1) / (max(rates.values()) or 1)
    return "".join(BAR_CHARACTERS[round(rate * scale)] for rate in rates.values())
