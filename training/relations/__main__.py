"""Train the scorers of stated relations and of nesting, and print their precision and recall on left-out corpora."""

from pathlib import Path

import pandas as pd

from slovnik.analysis.relations.nesting import PRIOR_PREFIX
from slovnik.analysis.relations.scoring import NESTING_MODEL_FILE, STATEMENT_MODEL_FILE
from slovnik.core.scorer import save_scorer
from slovnik.languages import get_language
from training.relations.examples import collect_nested_pairs, collect_statements, collect_written_examples
from training.relations.fitting import fit_nesting_scorer, fit_statement_scorer
from training.scoring.corpora import create_argument_parser, open_corpus
from training.scoring.labels import Examples, concatenate_examples

CORPORA = {
    "en": ("en-anatomy", "en-economics", "en-psychology", "en-sociology", "en-web-100k"),
    "ru": (
        *("ru-law", "ru-law-more-400k", "ru-encyclopedias", "ru-linguistics-train"),
        *("ru-opencorpora-400k", "ru-fiction-100k"),
    ),
}
LABEL_DIRECTORY = Path(__file__).parent


def collect_examples(code: str, data_directory: Path, work_directory: Path) -> tuple[Examples, Examples]:
    """Return the labelled statements and the labelled nested pairs of the corpora of the language `code`."""
    statements, nested_pairs = [], []
    for name in CORPORA[code]:
        with open_corpus(name, data_directory, work_directory) as pipeline:
            statements.append(select_labelled(collect_statements(pipeline), f"{code}.csv", name))
            nested_pairs.append(select_labelled(collect_nested_pairs(pipeline), f"nesting-{code}.csv", name))
    return concatenate_examples(statements), concatenate_examples([part for part in nested_pairs if len(part.rows)])


def select_labelled(examples: Examples, label_file_name: str, corpus_name: str) -> Examples:
    """Return the `examples` that have a label. Candidates of several cues may share one, unlike in `add_labels`."""
    labels = pd.read_csv(LABEL_DIRECTORY / label_file_name, dtype="str", keep_default_na=False)
    rows = examples.rows.merge(labels.astype({"label": float}), "left", list(labels.columns.drop("label")))
    is_labelled = rows["label"].notna().to_numpy()
    return Examples(examples.features[is_labelled], rows[is_labelled].assign(corpus=corpus_name))


def main() -> None:
    arguments = create_argument_parser(__doc__).parse_args()
    nested_pairs = {}
    for code in CORPORA:
        statements, nested_pairs[code] = collect_examples(code, arguments.data, arguments.work)
        scorer, report = fit_statement_scorer(statements, collect_written_examples(code))
        save_scorer(scorer, get_language(code).directory / "models" / STATEMENT_MODEL_FILE)
        print(f"{code}, statements: {len(statements.rows)} labels match a candidate\n{report}", flush=True)
    pooled_pairs = concatenate_examples(list(nested_pairs.values()))
    prior_columns = pooled_pairs.features.filter(regex=f"^{PRIOR_PREFIX}").columns
    pairs_by_directory = {get_language(code).directory: pairs for code, pairs in nested_pairs.items()}
    pairs_by_directory[get_language("en").directory.with_name("generic")] = Examples(
        pooled_pairs.features.drop(columns=prior_columns), pooled_pairs.rows
    )
    for directory, pairs in pairs_by_directory.items():
        scorer, report = fit_nesting_scorer(pairs)
        save_scorer(scorer, directory / "models" / NESTING_MODEL_FILE)
        print(f"{directory.name}, nesting: {len(pairs.rows)} labels match a candidate\n{report}")


if __name__ == "__main__":
    main()
