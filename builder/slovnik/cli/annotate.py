import sys
from pathlib import Path
from typing import Annotated

import typer

from slovnik.cli.options import Config, Lang


def annotate(
    texts: Annotated[list[Path], typer.Argument(metavar="TEXTS...", help="Files or directories.")],
    retag: Annotated[bool, typer.Option("--retag", help="Keep only the sentences and words of CoNLL-U.")] = False,
    config: Config = None,
    lang: Lang = None,
) -> None:
    """Print the lemmas, grammar and syntax of texts as CoNLL-U."""
    from slovnik.cli.session import TerminalProgress, load_cli_project
    from slovnik.corpus.conllu_export import export_conllu

    project = load_cli_project(texts, config, lang)
    sys.stdout.writelines(export_conllu(project.collections, project.settings, retag, TerminalProgress()))
