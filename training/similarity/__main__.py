"""Fit the relatedness and interchangeability scorers of both languages: python -m training.similarity"""

import numpy as np
import pandas as pd
from sklearn.metrics import roc_auc_score

from slovnik.analysis.similarity.scoring import INTERCHANGEABILITY_FILE_NAME, RELATEDNESS_FILE_NAME
from slovnik.core.scorer import save_scorer
from slovnik.languages import get_language
from training.scoring.corpora import create_argument_parser, open_corpus
from training.scoring.fitting import FitConfig, fit_calibrated_scorer, format_threshold_table
from training.similarity.examples import LABELS_PATH, METADATA_COLUMNS, collect_examples

INTERCHANGEABILITY_BY_LABEL = {"unrelated": 0.0, "opposite": 0.0, "related": 0.08, "sibling": 0.15, "synonym": 1.0}
WEIGHT_WITHOUT_PRIOR = 0.3
"""The weight of an example's copy that lacks the prior, which trains the scorers for other languages."""
FIT_CONFIG = FitConfig(network_count=2, epochs=15, learning_rate=0.006)


def fit_scorers(examples: pd.DataFrame) -> None:
    """Fit both scorers on the `examples` of all languages, save them for each language, and print their validation."""
    candidates = examples[examples["is_candidate"]]
    tasks = {
        RELATEDNESS_FILE_NAME: (candidates, candidates["label"] != "unrelated"),
        INTERCHANGEABILITY_FILE_NAME: (
            examples.drop(columns=["kind", "rank"]),
            examples["label"].map(INTERCHANGEABILITY_BY_LABEL),
        ),
    }
    for file_name, (table, targets) in tasks.items():
        features = table.drop(columns=METADATA_COLUMNS)
        features = features.astype({name: "category" for name in ("kind", "pos") if name in features})
        labels, uses_prior = targets.to_numpy(np.float64), table["uses_prior"].to_numpy()
        weights = np.where(uses_prior, 1, WEIGHT_WITHOUT_PRIOR)
        scorer, probabilities = fit_calibrated_scorer(features, labels, table["corpus"], weights, FIT_CONFIG)
        for language_code in examples["corpus"].str[:2].unique():
            save_scorer(scorer, get_language(language_code).models_directory / file_name)
        for title, mask in (("with the prior", uses_prior), ("without it", ~uses_prior)):
            is_positive = labels[mask] == 1
            print(
                f"{file_name}, {title}: {mask.sum()} pairs, AUC {roc_auc_score(is_positive, probabilities[mask]):.3f}"
            )
            print(format_threshold_table(probabilities[mask], is_positive * 1.0, table["corpus"][mask]))


def main() -> None:
    arguments = create_argument_parser(__doc__).parse_args()
    tables = []
    for name, labels in pd.read_csv(LABELS_PATH).groupby("corpus"):
        with open_corpus(str(name), arguments.data, arguments.work) as pipeline:
            inputs = (pipeline.get_units().load().table, pipeline.get_vectors().load(), pipeline.get_contexts().load())
            tables.append(collect_examples(pipeline.corpus, *inputs, labels))
    fit_scorers(pd.concat(tables, ignore_index=True))


if __name__ == "__main__":
    main()
