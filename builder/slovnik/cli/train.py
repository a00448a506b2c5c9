import json
from pathlib import Path
from typing import Annotated

import typer

from slovnik.cli.known_terms import KnownTermsOption
from slovnik.cli.options import Config, Jobs, Lang, MinFrequency, Texts

train = typer.Typer(no_args_is_help=True, help="Fit a model to your own domain.")

MODEL_NAME = "term-ranker.npz"
SCORER_NAMES = {"collocations": "collocation-scorer.npz", "phrases": "phrase-scorer.npz"}
"""The default file name of each scorer, by the section of the configuration that selects it."""

ScorerPath = Annotated[
    Path | None,
    typer.Option("--out", metavar="FILE", dir_okay=False, help="[default: a .npz file beside the configuration]"),
]


@train.command()
def terms(
    texts: Texts = None,
    known_terms_file: KnownTermsOption = None,
    output_path: Annotated[
        Path | None,
        typer.Option("--out", metavar="FILE", dir_okay=False, help=f"[default: {MODEL_NAME} beside the configuration]"),
    ] = None,
    min_frequency: MinFrequency = None,
    config: Config = None,
    lang: Lang = None,
    jobs: Jobs = None,
) -> None:
    """Retrain the term ranker on known terms."""
    from slovnik.analysis.terms.known_terms import match_known_terms
    from slovnik.analysis.terms.retraining import MIN_KNOWN_TERMS, retrain_model
    from slovnik.cli.session import open_cli_pipeline
    from slovnik.core.scorer import save_scorer
    from slovnik.core.word_lists import read_word_list

    if output_path and output_path.suffix.lower() != ".npz":
        raise typer.BadParameter("The name of a ranker must end in .npz.", param_hint="--out")
    listed_terms = read_word_list(known_terms_file) if known_terms_file else []
    with open_cli_pipeline(texts, config, lang, {"min_frequency": min_frequency, "machine.jobs": jobs}) as pipeline:
        candidates, root = pipeline.get_terms().load(), pipeline.project.root
        known_terms = match_known_terms(pipeline.corpus, candidates.terms, listed_terms, pipeline.get_term_decisions())
    known_terms.require_min_count(MIN_KNOWN_TERMS, known_terms_file)
    training_result = retrain_model(candidates.features.to_pandas(), known_terms, pipeline.language)
    output_path = output_path or root / MODEL_NAME
    save_scorer(training_result.model, output_path)
    print(known_terms.summary)
    print(
        "Average precision on candidates left out of training: "
        f"{training_result.precision_before:.3f} with the shipped ranker, "
        f"{training_result.precision_after:.3f} with this one."
    )
    _print_setting("ranker", "terms", output_path, root)


@train.command()
def collocations(output_path: ScorerPath = None, config: Config = None, jobs: Jobs = None) -> None:
    """Retrain the collocation scorer on the collocations that you accepted and rejected."""
    _train_scorer("collocations", output_path, config, jobs)


@train.command()
def phrases(output_path: ScorerPath = None, config: Config = None, jobs: Jobs = None) -> None:
    """Retrain the set phrase scorer on the phrases that you accepted and rejected."""
    _train_scorer("phrases", output_path, config, jobs)


def _train_scorer(section: str, output_path: Path | None, config: Path | None, jobs: int | None) -> None:
    """`section` is a key of `SCORER_NAMES`."""
    from slovnik.cli.session import open_cli_pipeline
    from slovnik.core.scorer import save_scorer

    if output_path and output_path.suffix.lower() != ".npz":
        raise typer.BadParameter("The name of a scorer must end in .npz.", param_hint="--out")
    with open_cli_pipeline(None, config, None, {"machine.jobs": jobs}) as pipeline:
        retrain_scorer = pipeline.retrain_phrase_scorer if section == "phrases" else pipeline.retrain_collocation_scorer
        result, root = retrain_scorer(), pipeline.project.root
    output_path = output_path or root / SCORER_NAMES[section]
    save_scorer(result.scorer, output_path)
    print(
        f"Of your {result.decision_count} decisions, the shipped scorer agrees with {result.agreement_before}, "
        f"and this one with {result.agreement_after} when they are left out of training."
    )
    _print_setting("scorer", section, output_path, root)


def _print_setting(model_kind: str, section: str, output_path: Path, root: Path) -> None:
    """Print the configuration lines that select the model at `output_path`, relative to `root` if it lies there."""
    path, root = output_path.resolve(), root.resolve()
    configured_path = path.relative_to(root) if path.is_relative_to(root) else path
    print(f"The {model_kind} is in {output_path}. To use it, add this to the configuration:\n")
    print(f"{section}:\n  model: {json.dumps(configured_path.as_posix(), ensure_ascii=False)}")
