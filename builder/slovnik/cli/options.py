"""Arguments and options that commands share. Command modules defer slow imports until they run."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from slovnik.core.language_codes import normalize_language_code


def _parse_language_code(code: str) -> str:
    try:
        return normalize_language_code(code)
    except ValueError as error:
        raise typer.BadParameter(f"{error}.") from None


class Format(StrEnum):
    table = "table"
    csv = "csv"
    jsonl = "jsonl"


DEFAULT_TOP = 30

Texts = Annotated[
    list[Path] | None,
    typer.Argument(metavar="[TEXTS]...", help="Files or directories. [default: the configured corpora]"),
]
Config = Annotated[Path | None, typer.Option(metavar="FILE", help="The configuration. [default: site_config.yml]")]
Lang = Annotated[
    str | None,
    typer.Option(
        metavar="CODE", parser=_parse_language_code, help="ru or en; for CoNLL-U, any ISO 639 code. [default: ru]"
    ),
]
Jobs = Annotated[int | None, typer.Option(min=1, metavar="N", help="Worker processes. [default: one for each core]")]
FormatOption = Annotated[Format, typer.Option("--format", help="The output format.")]
Top = Annotated[int, typer.Option(min=0, metavar="N", help="Print this many rows; 0 for all.")]
Where = Annotated[
    list[str] | None,
    typer.Option(metavar="FIELD=VALUE", help="Only the documents with this metadata, or date=1990..1999. Repeatable."),
]
MinFrequency = Annotated[int | None, typer.Option(min=1, metavar="N", help="The minimum frequency. [default: 3]")]
