import sys
from pathlib import Path
from typing import Annotated

import typer

from slovnik.cli.known_terms import KnownTermsOption
from slovnik.cli.options import Config, Format, FormatOption, Jobs, Lang, MinFrequency, Texts

evaluate = typer.Typer(no_args_is_help=True, help="Evaluate the results against reference data.")


@evaluate.command()
def terms(
    texts: Texts = None,
    known_terms_file: KnownTermsOption = None,
    cutoff: Annotated[
        int, typer.Option("--at", min=1, metavar="K", help="Measure the first K terms of each list.")
    ] = 100,
    plot_path: Annotated[
        Path, typer.Option("--plot", metavar="FILE", dir_okay=False, help="The SVG file for the curves.")
    ] = Path("term-rankers.svg"),
    output_format: FormatOption = Format.table,
    min_frequency: MinFrequency = None,
    config: Config = None,
    lang: Lang = None,
    jobs: Jobs = None,
) -> None:
    """Compare the term rankers on known terms: average precision, and precision, recall and F-measure at K."""
    from slovnik.analysis.terms.evaluation import evaluate_rankers
    from slovnik.analysis.terms.known_terms import match_known_terms
    from slovnik.cli.listing import print_rows
    from slovnik.cli.session import open_cli_pipeline
    from slovnik.core.word_lists import read_word_list
    from slovnik.exports.plots import render_precision_recall_plot

    if plot_path.suffix.lower() != ".svg":
        raise typer.BadParameter("The plot is SVG, so its name must end in .svg.", param_hint="--plot")
    listed_terms = read_word_list(known_terms_file) if known_terms_file else []
    with open_cli_pipeline(texts, config, lang, {"min_frequency": min_frequency, "machine.jobs": jobs}) as pipeline:
        candidates = pipeline.get_terms().load().terms
        known_terms = match_known_terms(pipeline.corpus, candidates, listed_terms, pipeline.get_term_decisions())
    known_terms.require_min_count(1, known_terms_file)
    evaluation = evaluate_rankers(candidates, known_terms, cutoff)
    print_rows(evaluation.scores, output_format)
    plot_path.parent.mkdir(parents=True, exist_ok=True)
    plot_path.write_text(render_precision_recall_plot(evaluation.curves), "utf-8", newline="\n")
    print(f"{known_terms.summary} The curves are in {plot_path}.", file=sys.stderr)
