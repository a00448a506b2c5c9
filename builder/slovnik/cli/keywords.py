from slovnik.cli.options import DEFAULT_TOP, Config, Format, FormatOption, Jobs, Lang, MinFrequency, Texts, Top, Where


def keywords(
    texts: Texts = None,
    where: Where = None,
    output_format: FormatOption = Format.table,
    top: Top = DEFAULT_TOP,
    min_frequency: MinFrequency = None,
    config: Config = None,
    lang: Lang = None,
    jobs: Jobs = None,
) -> None:
    """List what is typical of the documents that match --where, against the rest of the corpus."""
    from slovnik.cli.listing import print_rows
    from slovnik.cli.session import open_cli_project

    with open_cli_project(texts, config, lang, jobs) as project:
        rows = project.get_keywords(where, top=top, min_frequency=min_frequency)
    print_rows(rows, output_format, ("text", "kind", "frequency", "rest_frequency", "score", "documents"))
