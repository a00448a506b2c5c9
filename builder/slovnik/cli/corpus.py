from slovnik.cli.options import Config, Format, FormatOption, Lang, Texts, Top, Where


def corpus(
    texts: Texts = None,
    where: Where = None,
    output_format: FormatOption = Format.table,
    top: Top = 0,
    config: Config = None,
    lang: Lang = None,
) -> None:
    """List each file with its format, encoding, words and omitted text, or why it was skipped."""
    from slovnik.cli.listing import print_rows
    from slovnik.cli.session import open_cli_project

    with open_cli_project(texts, config, lang) as project:
        rows = project.get_files(where=where, top=top)
    columns = ("corpus", "name", "format", "encoding", "words", "omitted_words", "status", "omissions", "reason")
    print_rows(rows, output_format, columns)
