from slovnik.cli.options import DEFAULT_TOP, Config, Format, FormatOption, Jobs, Lang, MinFrequency, Texts, Top, Where


def variants(
    texts: Texts = None,
    where: Where = None,
    output_format: FormatOption = Format.table,
    top: Top = DEFAULT_TOP,
    min_frequency: MinFrequency = None,
    config: Config = None,
    lang: Lang = None,
    jobs: Jobs = None,
) -> None:
    """List spellings, typos, abbreviations and other variants, each beside its preferred form."""
    from slovnik.cli.listing import print_rows
    from slovnik.cli.session import open_cli_project

    with open_cli_project(texts, config, lang, jobs) as project:
        rows = project.get_variants(where=where, top=top, min_frequency=min_frequency)
    print_rows(rows, output_format, ("preferred", "variant", "kind", "preferred_frequency", "variant_frequency"))
