"""The `--known` option of `evaluate terms` and `train terms`."""

from pathlib import Path
from typing import Annotated

import typer

KnownTermsOption = Annotated[
    Path | None,
    typer.Option(
        "--known",
        "--gold",
        metavar="FILE",
        exists=True,
        dir_okay=False,
        help="Known terms, one per line or in a table. They are added to the editor's decisions.",
    ),
]
