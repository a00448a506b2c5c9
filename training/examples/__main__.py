"""Train the example scorer on the model-labelled sentences in labels.csv, and write it to each language directory.

A label is 1 for a whole sentence that can be understood alone, 0.5 for a doubtful one, and 0 otherwise.
"""

import hashlib
from pathlib import Path

import numpy as np
import pandas as pd

from slovnik.core.scorer import save_scorer
from slovnik.corpus.layout import compute_paragraph_positions
from slovnik.corpus.store import Corpus
from slovnik.languages import get_language
from slovnik.linguistics.examples.features import compute_sentence_features
from slovnik.linguistics.examples.scoring import get_example_model_path, match_unquotable_sentences
from training.scoring.corpora import create_argument_parser, open_corpus
from training.scoring.fitting import FitConfig, fit_calibrated_scorer, format_threshold_table
from training.scoring.folds import assign_folds
from training.scoring.languages import GENERIC_LANGUAGE_CODE, LANGUAGE_CODES, remove_prior_inputs, restrict_to_language

LABELS_PATH = Path(__file__).with_name("labels.csv")
CONFIG = FitConfig(network_count=2, epochs=8, network_l2_penalty=1.0, linear_l2_penalty=40, linear_share=0.5)
FOLD_COUNT = 5
THRESHOLDS = (0.7, 0.75, 0.8, 0.85, 0.88, 0.9, 0.92)


def hash_sentence(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def build_labelled_rows(corpus: Corpus, labels: pd.DataFrame) -> pd.DataFrame:
    """Return the columns of `labels` and the features, for each labelled sentence that `corpus` has and may quote."""
    shards, tables = list(corpus.iter_shards()), []
    paragraph_ids = [shard.sentences.paragraph for shard in shards]
    shard_ends = np.cumsum(list(map(len, paragraph_ids)))
    positions = np.split(compute_paragraph_positions(np.concatenate(paragraph_ids)), shard_ends[:-1])
    for shard, shard_positions in zip(shards, positions, strict=True):
        hashes = list(map(hash_sentence, shard.sentences.text.to_pylist()))
        features = compute_sentence_features(shard, shard_positions).assign(sentence=hashes)
        tables.append(labels.merge(features[~match_unquotable_sentences(shard)]))
    return pd.concat(tables).drop_duplicates("sentence")


def train_model(rows: pd.DataFrame) -> None:
    features, labels = rows.drop(columns=["corpus", "sentence", "label"]).fillna(0), rows["label"].to_numpy()
    scorer, probabilities = fit_calibrated_scorer(
        features, labels, assign_folds(rows["corpus"], FOLD_COUNT), config=CONFIG
    )
    print(f"{len(rows)} sentences. Precision/recall on a corpus that was left out:")
    print(format_threshold_table(probabilities, labels, rows["corpus"], THRESHOLDS))
    for code in LANGUAGE_CODES:
        save_scorer(restrict_to_language(scorer, code), get_example_model_path(get_language(code)))
    save_scorer(remove_prior_inputs(scorer), get_example_model_path(get_language(GENERIC_LANGUAGE_CODE)))


def main() -> None:
    arguments = create_argument_parser(__doc__).parse_args()
    tables = []
    for name, labels in pd.read_csv(LABELS_PATH, dtype={"sentence": "str"}).groupby("corpus"):
        with open_corpus(str(name), arguments.data, arguments.work) as pipeline:
            tables.append(build_labelled_rows(pipeline.corpus, labels))
        print(f"{name}: {len(tables[-1])} of {len(labels)} labels match", flush=True)
    train_model(pd.concat(tables, ignore_index=True))


if __name__ == "__main__":
    main()
