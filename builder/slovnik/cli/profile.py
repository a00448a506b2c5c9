import sys
from collections.abc import Iterator, Mapping
from typing import Annotated, Any

import typer

from slovnik.cli.options import DEFAULT_TOP, Config, Format, FormatOption, Lang, MinFrequency, Texts, Where

VERDICTS = {
    "colligation": "stable grammar, an open list of words",
    "collocation": "a few words are bound to it",
    "both": "stable grammar and an open list, with a few words bound to it",
    "free": "nothing is stable",
    "too-few": "too few hits to judge",
}
MAX_VALUES_PER_LINE = 5
MIN_DETAILED_RATIO = 0.1
"""A part of speech with a smaller share of its slot's hits gets only a summary in the terminal."""


def profile(
    query: Annotated[str, typer.Argument(metavar="QUERY", help="2 to 4 positions: 'не до X', '[греть] X&NOUN'.")],
    texts: Texts = None,
    where: Where = None,
    output_format: FormatOption = Format.table,
    top: Annotated[
        int, typer.Option(min=0, metavar="N", help="Print this many rows, and fillers in each; 0 for all.")
    ] = DEFAULT_TOP,
    min_frequency: MinFrequency = None,
    config: Config = None,
    lang: Lang = None,
) -> None:
    """Show what is stable in the open slots of a phrase: their grammar, their words or both.

    A position is X (open), a word form, a [lemma], a part of speech such as NOUN or a feature such as Case=Gen.
    Join them with & (and) or | (or), and put the query in quotes.
    """
    from slovnik.cli.listing import print_rows
    from slovnik.cli.session import open_cli_project, sanitize_text

    with open_cli_project(texts, config, lang) as project:
        rows = project.get_profile(query, where=where, top=top, min_frequency=min_frequency)
    if output_format is not Format.table or rows.empty:
        print_rows(rows, output_format)
        return
    rows["minor"] = rows["hits"] < MIN_DETAILED_RATIO * rows["slot"].map(rows.attrs["hits_by_slot"])
    blocks = ("\n".join(_format_slot_lines(row)) for row in rows.to_dict("records"))
    sys.stdout.write(sanitize_text("\n\n".join(blocks)) + "\n")


def _format_slot_lines(row: Mapping[Any, Any]) -> Iterator[str]:
    counts = f"{_format_count(row['hits'], 'hit')}, {_format_count(row['words'], 'word')}"
    yield f"Slot {row['slot']}, {row['pos']}: {counts}. {row['verdict']}: {VERDICTS[row['verdict']]}"
    if row["minor"] or not row["parameters"]:
        if row["profile"]:
            yield f"  {row['profile']}"
        if row["fillers"]:
            yield "  " + ", ".join(
                f"{filler['lemma']} {filler['frequency']}" for filler in row["fillers"][:MAX_VALUES_PER_LINE]
            )
        return
    yield f"  {'parameter':<10}{'divergence':>10}  {'value':<8}{'hits':>7}{'share':>7}{'corpus':>7}{'ratio':>8}"
    for parameter in row["parameters"]:
        prefix = f"  {parameter['name']:<10}{parameter['divergence']:>10.2f}"
        values = [value for value in parameter["values"] if parameter["binding"] and "forms" in value]
        for line in [_format_value_line(value) for value in values if value["frequency"]] or [""]:
            yield f"{prefix}  {line}".rstrip()
            prefix = " " * len(prefix)
    if row["fillers"]:
        width = max(len("filler"), *(len(filler["lemma"]) for filler in row["fillers"]))
        baseline = "&".join(filter(None, (row["pos"], row["profile"])))
        yield f"  {'filler':<{width}}{'hits':>8}{'ratio':>10}{'score':>10}  against {baseline}"
        for filler in row["fillers"]:
            statistics = f"{filler['frequency']:>8}{filler['ratio']:>10.1f}{filler['score']:>10.1f}"
            yield f"  {filler['lemma']:<{width}}{statistics}"


def _format_value_line(value: Mapping[str, Any]) -> str:
    statistics = f"{value['frequency']:>7}{value['share']:>7.0%}{value['corpus_share']:>7.1%}{value['ratio']:>8.2f}"
    return f"{value['value']:<8}{statistics}" + (f"  stable: {', '.join(value['forms'])}" if value["stable"] else "")


def _format_count(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"
