"""Fitting of the filter and the scorer to model-labelled candidates and, where there are glossaries, to soft labels."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from slovnik.analysis.definitions.competition import compute_competition_features, mask_competition_features
from slovnik.analysis.definitions.mentions import mask_mention_features
from slovnik.analysis.definitions.scoring import MIN_SHORTLIST_CONFIDENCE
from slovnik.core.arrays import Floats, Ints, Mask
from slovnik.core.scorer import Scorer
from training.definitions import written
from training.definitions.examples import CorpusExamples
from training.definitions.glossaries import GLOSSARY_COLUMNS
from training.scoring.fitting import FitConfig, fit_calibrated_scorer, fit_scorer
from training.scoring.labels import Examples, concatenate_examples

CONFIG = FitConfig(network_count=2, epochs=10, network_l2_penalty=0.3, linear_l2_penalty=10, min_category_count=8)
FILTER_CONFIG = replace(CONFIG, network_count=1, epochs=8)
NEGATIVE_COUNT = 5000
"""The number of unlabelled candidates with no cue that serve as negatives. Under 1% of them are definitions."""
SHORTLIST_NEGATIVE_COUNT = 1500
"""The number of further ones from the shortlist, where there are no soft labels to cover it."""
NEGATIVE_CORPORA = ("ru-fiction-100k", "en-web-100k")
"""Their unlabelled cue matches are negatives too."""
MAX_NEGATIVE_OVERLAP = 0.25
SOFT_LABEL_WEIGHT = 0.4
MIN_SAMPLING_RATE = 0.015
"""Candidates with low soft labels are sampled. Their weight is capped, or they would drown out the labelled ones."""
WRITTEN_WEIGHT = 3
FOLD_COUNT = 3
"""Each fold leaves out whole corpora."""
MASKED_SHARE = 0.3
"""The share of the examples that are repeated without corpus statistics, as a small corpus presents them."""


@dataclass(frozen=True)
class DefinitionModels:
    filter: Scorer
    scorer: Scorer
    predictions: pd.DataFrame
    """The `rows` of all examples, with the probability from models that did not see the row's corpus."""


def fit_definition_models(corpora: Sequence[CorpusExamples]) -> DefinitionModels:
    """Fit the filter, and then the scorer on the shortlists of filters that each left out some of `corpora`."""
    rng = np.random.default_rng(CONFIG.seed)
    examples = concatenate_examples([corpus.examples for corpus in corpora])
    corpus_ids = pd.factorize(examples.rows["corpus"])[0]
    folds, (labels, weights) = corpus_ids % FOLD_COUNT, _select_targets(examples, rng)
    features, is_selected = examples.features[corpora[0].filter_columns], weights > 0
    filter_probabilities = np.empty(len(labels))
    for fold in range(FOLD_COUNT):
        mask = is_selected & (folds != fold)
        fold_filter = fit_scorer(features[mask], labels[mask], weights[mask], FILTER_CONFIG)
        filter_probabilities[folds == fold] = fold_filter.predict_probabilities(features[folds == fold])
    candidate_filter = fit_scorer(features[is_selected], labels[is_selected], weights[is_selected], FILTER_CONFIG)
    shortlist = np.flatnonzero(filter_probabilities >= MIN_SHORTLIST_CONFIDENCE)
    terms = examples.rows.assign(filter_probability=filter_probabilities).iloc[shortlist]
    competition = [
        compute_competition_features(terms[corpus_ids[shortlist] == index], corpus.document_word_counts)
        for index, corpus in enumerate(corpora)
    ]
    features = examples.features.iloc[shortlist].reset_index(drop=True).join(pd.concat(competition, ignore_index=True))
    if "overlap" not in terms:
        weights[shortlist[_sample_negatives(terms, features, SHORTLIST_NEGATIVE_COUNT, rng)]] = 1
    probabilities = np.zeros(len(labels))
    scorer, probabilities[shortlist] = _fit_shortlist(
        features, labels[shortlist], weights[shortlist], folds[shortlist], rng
    )
    return DefinitionModels(candidate_filter, scorer, examples.rows.assign(probability=probabilities))


def _fit_shortlist(
    features: pd.DataFrame, labels: Floats, weights: Floats, folds: Ints, rng: np.random.Generator
) -> tuple[Scorer, Floats]:
    """Return the calibrated scorer and its out-of-fold probabilities, which a row of weight 0 gets too."""
    masked_rows = np.flatnonzero((weights > 0) & (rng.random(len(labels)) < MASKED_SHARE))
    masked_features = mask_competition_features(mask_mention_features(features.iloc[masked_rows]))
    rows = np.append(np.arange(len(labels)), masked_rows)
    scorer, probabilities = fit_calibrated_scorer(
        pd.concat([features, masked_features]), labels[rows], pd.Series(folds[rows]), weights[rows], CONFIG
    )
    return scorer, probabilities[: len(labels)]


def _select_targets(examples: Examples, rng: np.random.Generator) -> tuple[Floats, Floats]:
    """Return the label and the weight of each of `examples`. Those that are not trained on have the weight 0."""
    rows, has_cue = examples.rows, (examples.features["cue"] != "").to_numpy()
    is_labelled, labels = rows["label"].notna().to_numpy(), rows["label"].fillna(0).to_numpy()
    is_negative = _sample_negatives(rows, examples.features, NEGATIVE_COUNT, rng)
    is_known = is_labelled | (rows["corpus"].isin(NEGATIVE_CORPORA).to_numpy() & has_cue)
    weights = (is_known | is_negative).astype(float)
    if "overlap" in rows:
        soft_labels = _predict_with_glossary(examples, labels, weights)
        sampling_rates = np.clip(2 * soft_labels, MIN_SAMPLING_RATE, 1)
        soft_weights = np.minimum(SOFT_LABEL_WEIGHT / sampling_rates, 1) * (rng.random(len(rows)) < sampling_rates)
        labels, weights = np.where(is_known, labels, soft_labels), np.where(is_known, 1, soft_weights)
    weights[rows["corpus"] == written.CORPUS_NAME] = WRITTEN_WEIGHT
    return labels, weights


def _sample_negatives(rows: pd.DataFrame, features: pd.DataFrame, count: int, rng: np.random.Generator) -> Mask:
    """Return a mask of about `count` of the unlabelled `rows` that have no cue and do not resemble a glossary entry."""
    mask = rows["label"].isna().to_numpy() & (features["cue"] == "").to_numpy()
    if "overlap" in rows:
        mask &= rows["overlap"].fillna(0).to_numpy() < MAX_NEGATIVE_OVERLAP
    return np.asarray(mask & (rng.random(len(rows)) * mask.sum() < count))


def _predict_with_glossary(examples: Examples, labels: Floats, weights: Floats) -> Floats:
    """Return a soft label for each example, from a scorer that also sees how it agrees with its book's glossary.

    Agreement alone is a poor label: a glossary omits many defined terms, and paraphrases many definitions.
    """
    glossary_features = examples.rows[list(GLOSSARY_COLUMNS)].astype(float).fillna(0)
    features, is_known = pd.concat([examples.features, glossary_features], axis=1), weights > 0
    scorer = fit_scorer(features[is_known], labels[is_known], config=CONFIG)
    return scorer.predict_probabilities(features)
