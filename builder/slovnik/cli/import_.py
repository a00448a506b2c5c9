import sys
from pathlib import Path
from typing import Annotated

import typer

from slovnik.cli.options import Config


def import_(
    file: Annotated[
        Path,
        typer.Argument(
            metavar="FILE", help="An edited workbook of `slovnik export xlsx`, or a termbase: XLSX, CSV or TBX."
        ),
    ],
    columns: Annotated[
        list[str] | None,
        typer.Option(
            "--column", metavar="HEADING=FIELD", help="Read a column of a termbase as this field. Repeatable."
        ),
    ] = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Use the imported value in a conflict.")] = False,
    config: Config = None,
) -> None:
    """Import an edited workbook or a foreign termbase into the curation files."""
    from slovnik.cli.session import open_cli_pipeline, sanitize_text
    from slovnik.languages import get_language
    from slovnik.preview.import_files import read_import_file
    from slovnik.preview.import_transaction import open_import
    from slovnik.preview.importing import merge_workbook
    from slovnik.preview.termbase.concepts import Termbase
    from slovnik.preview.termbase.merging import merge_termbase

    with open_cli_pipeline(None, config, None, {"site.reviewed_only": False}) as pipeline:
        content = read_import_file(file, get_language(pipeline.settings.language), columns or ())
        dictionary = pipeline.build_dictionary()
        with open_import(pipeline.project, dictionary, pipeline.workers.temp_directory, overwrite) as transaction:
            if isinstance(content, Termbase):
                merge_termbase(content, transaction)
            else:
                merge_workbook(content.rows, transaction)
    result = transaction.result
    for message in result.warnings:
        print(f"Warning: {sanitize_text(message)}", file=sys.stderr)
    for label, messages in (("Conflict", result.conflicts), ("Skipped", result.skipped)):
        for message in messages:
            print(f"{label}: {sanitize_text(message)}")
    if content.unused_columns:
        headings = sanitize_text(", ".join(f"«{heading}»" for heading in content.unused_columns))
        remedy = " To import one, pass --column HEADING=FIELD." if isinstance(content, Termbase) else ""
        print(f"Columns not used: {headings}.{remedy}")
    print(f"Cells imported: {result.change_count:,}")
    if result.conflicts:
        print("Conflicting cells were not imported. With --overwrite, they replace the values in the curation file.")
