"""Train the set phrase scorer on the model-labelled candidates in labels.csv, and write it to each language directory.

A label is 1 for a whole idiom, formula, light verb construction, general-language compound or non-personal name,
0.5 for a doubtful one, and 0 for a free combination, a fragment, a person's name or a term of the subject.
"""

from pathlib import Path

import pandas as pd

from slovnik.analysis.phrases.scoring import get_default_model_path
from slovnik.analysis.phrases.table import list_scored_candidates
from slovnik.core.scorer import save_scorer
from slovnik.dictionary.candidates import strip_pos
from slovnik.languages import get_language
from training.scoring.corpora import create_argument_parser, open_corpus
from training.scoring.fitting import FitConfig, fit_calibrated_scorer, format_threshold_table

LABELS_PATH = Path(__file__).with_name("labels.csv")
CONFIG = FitConfig(network_count=3, epochs=40)
THRESHOLDS = (0.5, 0.6, 0.7, 0.75, 0.8, 0.85)


def build_labelled_rows(candidates: pd.DataFrame, inputs: pd.DataFrame, labels: pd.DataFrame) -> pd.DataFrame:
    """Join `labels` to `inputs` by `words`: the entry key of a candidate without its part of speech."""
    return labels.merge(inputs.assign(words=strip_pos(candidates["key"]))).drop_duplicates("words")


def train_model(tables: list[pd.DataFrame]) -> None:
    rows = pd.concat(tables, ignore_index=True)
    rows = rows.astype(dict.fromkeys(tables[0].select_dtypes("category"), "category"))
    inputs, labels = rows.drop(columns=["corpus", "words", "label"]), rows["label"].to_numpy()
    scorer, probabilities = fit_calibrated_scorer(inputs, labels, rows["corpus"], config=CONFIG)
    print(f"{len(rows)} candidates. Precision/recall on a corpus that was left out, without the known idioms:")
    for groups in (rows["corpus"], rows["shape"].astype("str").mask(rows["is_name"], "name")):
        print(format_threshold_table(probabilities, labels, groups, THRESHOLDS))
    for code in ("ru", "en"):
        save_scorer(scorer, get_default_model_path(get_language(code)))


def main() -> None:
    arguments = create_argument_parser(__doc__).parse_args()
    tables = []
    for name, labels in pd.read_csv(LABELS_PATH).groupby("corpus"):
        with open_corpus(str(name), arguments.data, arguments.work) as pipeline:
            candidates = list_scored_candidates(pipeline.corpus, pipeline.thresholds.min_frequency, pipeline.workers)
            tables.append(build_labelled_rows(*candidates, labels))
    train_model(tables)


if __name__ == "__main__":
    main()
