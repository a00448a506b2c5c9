"""Rebuild the collocation scorers: python -m training.collocations --data ../shared/data"""

import re
from pathlib import Path

import numpy as np
import pandas as pd

from slovnik.analysis.collocations.candidates import Candidates, find_word_candidates
from slovnik.analysis.collocations.features import encode_general_keys
from slovnik.analysis.collocations.general_counts import get_general_counts_path, save_general_counts
from slovnik.analysis.collocations.scoring import get_model_path
from slovnik.analysis.collocations.sketches import find_sketch_candidates
from slovnik.core.arrays import Ints
from slovnik.core.scorer import Scorer, save_scorer
from slovnik.languages import get_language
from slovnik.pipeline import Pipeline
from slovnik.runtime.settings import CollocationSettings
from training.collocations.examples import TARGET_BY_LABEL, join_labels, read_labels, split_examples
from training.collocations.general_counts import ANNOTATED_SOURCES, find_corpus_links, find_taiga_links, merge_sources
from training.scoring.corpora import CORPORA, create_argument_parser, open_corpus
from training.scoring.fitting import FitConfig, fit_calibrated_scorer
from training.scoring.folds import assign_folds
from training.scoring.languages import GENERIC_LANGUAGE_CODE, LANGUAGE_CODES, restrict_to_language

CONFIG = FitConfig(network_count=2, epochs=10, network_l2_penalty=0.25, linear_l2_penalty=30, linear_share=0.25)
FOLD_COUNT = 4
CORPORA_WITH_TERM_LABELS = ("en-anatomy", "en-economics", "ru-encyclopedias-400k", "ru-law-400k")
LANGUAGE_SPECIFIC_FEATURES = re.compile("prior|language|lemma|suffix|subtype|capitalized|lowercase|animate|perfective")
"""The generic scorer has none of these. German, for example, capitalizes every noun."""


def write_general_counts(data_directory: Path, work_directory: Path) -> dict[str, Ints]:
    """Rewrite the `GeneralCounts` of each language. Return the links of each source."""
    keys_by_source = find_taiga_links(data_directory)
    for name in ANNOTATED_SOURCES:
        with open_corpus(name, data_directory, work_directory) as pipeline:
            keys_by_source[name] = find_corpus_links(pipeline.corpus)
    for code in LANGUAGE_CODES:
        save_general_counts(merge_sources(keys_by_source, code), get_general_counts_path(get_language(code)))
    return keys_by_source


def find_candidate_sets(pipeline: Pipeline, includes_terms: bool) -> list[Candidates]:
    corpus, inputs = pipeline.corpus, (pipeline.thresholds, pipeline.settings.collocations, pipeline.workers)
    word_candidates = find_word_candidates(corpus, *inputs)
    if not includes_terms:
        return [word_candidates]
    word_pairs = word_candidates.pairs.drop(columns="relation").rename(columns={"relation_name": "relation"})
    return [word_candidates, find_sketch_candidates(corpus, word_pairs, pipeline.get_terms().load(), *inputs)]


def collect_examples(data_directory: Path, work_directory: Path, keys_by_source: dict[str, Ints]) -> pd.DataFrame:
    tables = []
    for name, labels in read_labels().groupby("corpus"):
        with open_corpus(str(name), data_directory, work_directory) as pipeline:
            candidate_sets = find_candidate_sets(pipeline, name in CORPORA_WITH_TERM_LABELS)
            general_counts = merge_sources(keys_by_source, pipeline.language.code, str(name))
            for candidates in candidate_sets:
                features = general_counts.compute_features(encode_general_keys(pipeline.corpus, candidates.pairs))
                candidates.features[list(features)] = pd.DataFrame(features, dtype=np.float32)
        tables.append(join_labels(labels, candidate_sets))
        print(f"{name}: {(tables[-1]['label'] != 'excluded').sum()} of {len(labels)} labels match", flush=True)
    return pd.concat(tables, ignore_index=True)


def fit_and_report(features: pd.DataFrame, labels: pd.DataFrame) -> Scorer:
    """Fit on the corpora that allow it, and print the precision on each corpus when it is left out."""
    targets = labels["label"].map(TARGET_BY_LABEL).to_numpy(np.float64)
    is_trainable = (
        labels["corpus"].str.replace(r"-\d+[km]$", "", regex=True).map(lambda name: CORPORA[name].is_trainable)
    )
    rows = is_trainable.to_numpy(bool)
    scorer, held_out_scores = fit_calibrated_scorer(
        features[rows], targets[rows], assign_folds(labels["corpus"][rows], FOLD_COUNT), config=CONFIG
    )
    scores = scorer.predict_probabilities(features)
    scores[rows] = held_out_scores
    print(format_precision_table(labels.assign(score=scores)), flush=True)
    return scorer


def format_precision_table(labels: pd.DataFrame) -> str:
    """Tabulate, for each corpus, the labels of the pairs that reach the default `collocations.min_score`."""
    labels = labels[labels["label"] != "excluded"]
    labels = pd.concat([labels, labels.assign(corpus="all")])
    is_shown, is_publishable = labels["score"] >= CollocationSettings().min_score, labels["label"] == "publishable"
    shares = pd.DataFrame(
        {
            "well_formed": labels["label"] != "malformed",
            "publishable": is_publishable,
            "with_borderline": is_publishable | (labels["label"] == "borderline"),
        }
    )
    groups = shares[is_shown].groupby(labels["corpus"][is_shown].to_numpy())
    is_relevant = is_publishable & (labels["sample"] == "random")
    recall = is_shown[is_relevant].groupby(labels["corpus"][is_relevant].to_numpy()).mean()
    return str(groups.mean().assign(recall=recall, shown=groups.size()).round(3).to_string())


def train_scorers(examples: pd.DataFrame) -> None:
    """One scorer learns from both languages. The generic one also learns to reject what their word lists exclude."""
    scorer = fit_and_report(*split_examples(examples[examples["label"] != "excluded"]))
    for code in LANGUAGE_CODES:
        save_scorer(restrict_to_language(scorer, code), get_model_path(get_language(code)))
    generic_examples = examples.drop(columns=list(filter(LANGUAGE_SPECIFIC_FEATURES.search, examples)))
    print("With language-independent features:")
    save_scorer(fit_and_report(*split_examples(generic_examples)), get_model_path(get_language(GENERIC_LANGUAGE_CODE)))


if __name__ == "__main__":
    arguments = create_argument_parser(__doc__).parse_args()
    keys_by_source = write_general_counts(arguments.data, arguments.work)
    train_scorers(collect_examples(arguments.data, arguments.work, keys_by_source))
