import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from slovnik.cli.options import Config, Lang, MinFrequency, Texts
from slovnik.core.errors import SlovnikError

ExportChoice = StrEnum("ExportChoice", "csv xlsx jsonl parquet tbx tbx3 tei vectors pdf")
TableChoice = StrEnum("TableChoice", "entries collocations terms phrases relations")


def export(
    output_format: Annotated[
        ExportChoice, typer.Argument(metavar="FORMAT", case_sensitive=False, help=", ".join(ExportChoice))
    ],
    texts: Texts = None,
    output_path: Annotated[
        Path | None, typer.Option("--out", metavar="FILE", dir_okay=False, help="The output file.")
    ] = None,
    table: Annotated[TableChoice, typer.Option(help="Which table, for CSV and Parquet.")] = TableChoice["entries"],
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
    min_frequency: MinFrequency = None,
    config: Config = None,
    lang: Lang = None,
) -> None:
    """Write the dictionary for another tool, or as a book.

    Text goes to standard output; xlsx and pdf to dictionary.FORMAT, and parquet to a file named after its table.
    """
    from slovnik import exports
    from slovnik.cli.session import open_cli_pipeline
    from slovnik.core.atomic_write import replace_file
    from slovnik.runtime.gensim_support import require_gensim

    format_name: Any = output_format.value
    if format_name == "vectors":
        require_gensim("Exporting vectors")
    default_stem = {"xlsx": "dictionary", "pdf": "dictionary", "parquet": table.value}.get(format_name)
    output_path = output_path or (Path(f"{default_stem}.{format_name}") if default_stem else None)
    if output_path and output_path.exists() and not force:
        raise SlovnikError(
            f"{output_path} already exists, and may contain edits. Choose another file with --out, or add --force."
        )
    with open_cli_pipeline(texts, config, lang, {"min_frequency": min_frequency}) as pipeline:
        chunks = exports.export_dictionary(pipeline.build_dictionary(), format_name, table.value)
        if output_path:
            replace_file(output_path, chunks)
            print(f"Wrote {output_path}", file=sys.stderr)
        else:
            sys.stdout.buffer.writelines(chunks)
