import shutil
import sys
from collections.abc import Iterator
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer
from rich.cells import cell_len, set_cell_size

from slovnik.cli.options import DEFAULT_TOP, Config, Format, FormatOption, Jobs, Lang, Texts, Top, Where

if TYPE_CHECKING:
    import pandas as pd

DEFAULT_LINE_WIDTH = 140
"""The width if standard output is not a terminal."""
MIN_CONTEXT_WIDTH = 20
MAX_MATCH_WIDTH = 40
"""A longer match is printed whole, and shifts its right context."""
MAX_DOCUMENT_WIDTH = 28
COLUMN_SEPARATOR = "  "
ELLIPSIS = "…"


class SortChoice(StrEnum):
    left = "left"
    right = "right"
    document = "document"


def concordance(
    pattern: Annotated[str, typer.Argument(metavar="PATTERN", help="A word or a pattern: '[принять] ADJ* NOUN'.")],
    texts: Texts = None,
    sort: Annotated[SortChoice, typer.Option(help="Sort by that context, or by document.")] = SortChoice.document,
    where: Where = None,
    output_format: FormatOption = Format.table,
    top: Top = DEFAULT_TOP,
    min_frequency: Annotated[
        int, typer.Option(min=1, metavar="N", help="Only the matches whose lemmas make up at least this many hits.")
    ] = 1,
    config: Config = None,
    lang: Lang = None,
    jobs: Jobs = None,
) -> None:
    """List every hit of a word, a phrase or a pattern in its sentence, aligned on the match.

    A word matches that form, and a [lemma] all its forms. Put the pattern in quotes.
    """
    from slovnik.cli.listing import print_rows
    from slovnik.cli.session import open_cli_project

    with open_cli_project(texts, config, lang, jobs) as project:
        rows = project.search_corpus(pattern, sort=sort.value, where=where, top=top, min_frequency=min_frequency)
    if output_format is Format.table and not rows.empty:
        sys.stdout.writelines(_format_lines(rows))
    else:
        print_rows(rows, output_format)
    if len(rows) < (hit_count := rows.attrs["hit_count"]):
        print(f"Showing {len(rows):,} of {hit_count:,} hits. Use --top 0 for all.", file=sys.stderr)


def _format_lines(rows: "pd.DataFrame") -> Iterator[str]:
    """Yield a line for each of `rows`, with the contexts truncated to fit the terminal."""
    from slovnik.cli.session import sanitize_text

    lefts, matches, rights, documents = (
        [sanitize_text(text).replace("\n", " ") for text in rows[name].tolist()]
        for name in ("left", "match", "right", "document")
    )
    match_width = min(max(map(cell_len, matches)), MAX_MATCH_WIDTH)
    document_width = min(max(map(cell_len, documents)), MAX_DOCUMENT_WIDTH)
    line_width = shutil.get_terminal_size((DEFAULT_LINE_WIDTH, 0)).columns
    width = max((line_width - match_width - document_width - 3 * len(COLUMN_SEPARATOR)) // 2, MIN_CONTEXT_WIDTH)
    for left, match, right, document in zip(lefts, matches, rights, documents, strict=True):
        cells = (
            _fit_width(left[::-1], width)[::-1],
            match + " " * (match_width - cell_len(match)),
            _fit_width(right, width),
            _fit_width(document[::-1], document_width)[::-1].lstrip(),
        )
        yield COLUMN_SEPARATOR.join(cells) + "\n"


def _fit_width(text: str, width: int) -> str:
    """Pad or truncate the end of `text` to `width` terminal cells."""
    return set_cell_size(text, width) if cell_len(text) <= width else set_cell_size(text, width - 1) + ELLIPSIS
