import sys
from pathlib import Path
from typing import Annotated

import typer

from slovnik.cli.options import Lang
from slovnik.core.language_codes import DEFAULT_LANGUAGE_CODE


def stress(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A Russian text file.")], lang: Lang = None
) -> None:
    """Print a text with its stresses marked. An ambiguous word gets no mark."""
    from slovnik.core.decoding import read_text
    from slovnik.stress_api import mark_texts

    sys.stdout.writelines(mark_texts([read_text(file)], language=lang or DEFAULT_LANGUAGE_CODE))
