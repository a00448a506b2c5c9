import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from slovnik.cli.options import Config, Jobs, Lang, MinFrequency, Texts
from slovnik.core.errors import SlovnikError

if TYPE_CHECKING:
    from slovnik.api import BuildResult

MAX_LISTED_CHANGES = 12


def build(
    texts: Texts = None,
    output_directory: Annotated[
        Path | None, typer.Option("--out", metavar="DIR", file_okay=False, help="The output directory. [default: site]")
    ] = None,
    max_entries: Annotated[int | None, typer.Option(min=1, metavar="N", help="Publish at most N entries.")] = None,
    min_frequency: MinFrequency = None,
    clean: Annotated[bool, typer.Option("--clean", help="Clear the cache first.")] = False,
    strict: Annotated[bool, typer.Option("--strict", help="Fail if a file cannot be read.")] = False,
    allow_removal: Annotated[
        bool,
        typer.Option("--allow-removal", help="Confirm that a published corpus was removed or the language changed."),
    ] = False,
    url: Annotated[str | None, typer.Option(metavar="ADDRESS", help="The public URL of the site.")] = None,
    jobs: Jobs = None,
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster.")] = None,
    config: Config = None,
    lang: Lang = None,
) -> None:
    """Build the dictionary site."""
    start_time = time.perf_counter()
    from slovnik.cli.session import open_cli_project

    if url and not url.startswith(("https://", "http://")):
        raise SlovnikError(f"--url {url}: expected a URL that starts with https:// or http://")
    with open_cli_project(texts, config, lang, jobs, scheduler) as project:
        result = project.build_site(
            output_directory,
            url=url,
            max_entries=max_entries,
            min_frequency=min_frequency,
            clean=clean,
            strict=strict,
            allow_removal=allow_removal,
        )
        print_summary(result, start_time)


def print_summary(result: "BuildResult", start_time: float) -> None:
    from slovnik.cli.session import sanitize_text

    for warning in result.warnings:
        print(f"Warning: {sanitize_text(warning)}", file=sys.stderr)
    document_count = result.document_count
    text_by_label = {
        "Files": f"{result.read_source_count:,} read, {result.skipped_source_count:,} skipped",
        "Words": f"{result.word_count:,} in {document_count:,} document{'s' * (document_count != 1)} "
        f"({result.annotated_document_count:,} newly annotated)",
        "Entries": f"{result.entry_count:,}",
    }
    for name, headwords in vars(result.changes).items() if result.changes else ():
        if headwords:
            suffix = f" and {len(headwords) - MAX_LISTED_CHANGES:,} more" if len(headwords) > MAX_LISTED_CHANGES else ""
            text_by_label[name.capitalize()] = ", ".join(headwords[:MAX_LISTED_CHANGES]) + suffix
    text_by_label["Site"] = (
        f"{result.file_count:,} files, {result.byte_count / 1e6:,.1f} MB ({result.written_file_count:,} written)"
    )
    text_by_label["Time"] = f"{time.perf_counter() - start_time:.1f} s"
    text_by_label["Open"] = str(result.output_directory / "index.html")
    print("\n".join(f"{name + ':':<9}{sanitize_text(text)}" for name, text in text_by_label.items()), flush=True)
