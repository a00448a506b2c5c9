from pathlib import Path
from typing import Annotated

import typer


def init(
    directory: Annotated[Path, typer.Argument(metavar="DIR", file_okay=False, help="The project directory.")] = Path(),
    is_glossary: Annotated[bool, typer.Option("--glossary", help="Start a glossary of terms, with no sample.")] = False,
) -> None:
    """Start a project, with a sample corpus and a GitHub Pages workflow."""
    from slovnik.cli.scaffold import create_project

    create_project(directory, is_glossary)
    if is_glossary:
        print(
            f"Created a glossary in {directory}. Put your texts in {directory / 'content/source'}, "
            "edit site_config.yml, and run `slovnik build`."
        )
        return
    print(
        f"Created a project in {directory}. Run `slovnik build` or `slovnik serve` in it to view the sample.\n"
        f"Then replace {directory / 'content/corpora/railway'} with your own texts, and edit site_config.yml."
    )
