"""The training recipes of each language's two scorers: the ranker, and the filter that selects what is published."""

import re
from typing import NamedTuple

import numpy as np
import pandas as pd

from slovnik.analysis.terms.word_classes import WORD_CLASSES
from slovnik.core.arrays import Floats, Mask
from slovnik.core.scorer import Scorer
from training.scoring.corpora import SEED
from training.scoring.fitting import FitConfig, fit_scorer
from training.terms.examples import ABSTRACTS
from training.terms.labels import find_sample_labels, impute_labels

FIT_CONFIG = FitConfig(3, 32, epochs=7, learning_rate=0.002, network_l2_penalty=0.3, linear_share=0.15)
MAX_ROW_COUNT = 36_000
VECTOR_FEATURES = re.compile(r".*_vector_\d+")
"""They improve the Russian ranker. The other scorers do no better with them on a subject that is left out."""
LANGUAGE_SPECIFIC_FEATURES = re.compile(
    f"sure|animate|known_compound|.*_(general|ambiguity|letters|process|quality|agent|learned|{'|'.join(WORD_CLASSES)})"
    "|(ever_)?(after_(naming|copula|alternative|example|indefinite)|before_.*n|final_predicate|named_whole)"
    "|(ever_)?(definite|possessed)|.*(vector|topic|compounds_as|defined_family).*|modifier_similarity"
    "|hyphenated|particles|determiners|numbers|raw_.*|closed_count|definition_confidence|lexicalized_part"
)
SAMPLE_WEIGHT = 6
"""The weight of a model-labelled Russian row, against one from the abstracts' annotation or an imputed one."""
GLOSSARY_WEIGHT = 4
"""The weight of a textbook's own term in the English filter: missing one costs more than missing another term."""
GENERIC_SHARE = 0.55
MEAN_TOPIC_SIMILARITY, MAX_TOPIC_SIMILARITY, TOPIC_WEIGHT = 1.3, 2.0, 0.3


class TermScorers(NamedTuple):
    ranker: Scorer
    filter: Scorer


def train_russian(examples: pd.DataFrame) -> TermScorers:
    """The ranker learns the abstracts' annotation, and the filter learns the model-labelled sample.

    The annotation is complete, but marks many free phrases. For the filter it is only an input of the imputation.
    """
    index = examples.index.to_frame(index=False)
    sample_labels, is_abstract = find_sample_labels(index), (index["corpus"] == ABSTRACTS).to_numpy()
    is_sampled, name_factor = ~np.isnan(sample_labels), np.where(_match_names(examples), 0.2, 1)
    labels, weights = _label_russian(examples, SAMPLE_WEIGHT / 2)
    ranker = _fit_subsample(examples, labels * name_factor, weights)
    features = _drop_features(examples, VECTOR_FEATURES)
    inputs = features.copy().assign(is_annotated=index["is_annotated"].to_numpy(), is_abstract=is_abstract)
    labels = impute_labels(inputs, index, sample_labels, is_sampled)
    weights = np.select([is_sampled, is_abstract | (index["sample"] > 0)], [SAMPLE_WEIGHT, 1], 0.25)
    return TermScorers(ranker, _fit_subsample(features, labels, weights))


def train_generic(russian_examples: pd.DataFrame) -> TermScorers:
    """Fit the features that carry across languages. Each factor adapts a label to texts other than abstracts."""
    examples = russian_examples
    labels, weights = _label_russian(examples, 0.3)
    # Only noun phrases are annotated, so a verb or an adjective gets credit for occurring inside them.
    within_term_ratio = examples.index.get_level_values("within_term_ratio").to_numpy()
    labels = np.maximum(labels, 0.7 * within_term_ratio * (1 - examples["nominal"].to_numpy()))
    # A word missing from the Russian dictionary is usually a term; one missing from wordfreq is usually a symbol.
    labels = _scale_by_centrality(examples, labels) * np.where(examples["head_in_dictionary"], 1, 0.8)
    scorer = _fit_subsample(_drop_features(examples, LANGUAGE_SPECIFIC_FEATURES), labels, weights)
    return TermScorers(scorer, scorer)


def train_english(examples: pd.DataFrame, generic_ranker: Scorer) -> TermScorers:
    """A glossary omits many terms, so the labels of the other candidates are imputed from the sample of them.

    The textbooks annotate few common words and no adjectives, so the ranker also imitates `generic_ranker`.
    """
    index, features = examples.index.to_frame(index=False), _drop_features(examples, VECTOR_FEATURES)
    is_annotated, sample_labels = index["is_annotated"].to_numpy(bool), find_sample_labels(index)
    is_fitted = ~np.isnan(sample_labels) & ~is_annotated
    labels = impute_labels(features, index, np.where(is_annotated, 1, sample_labels), is_fitted)
    term_filter = _fit_subsample(features, labels, np.where(is_annotated, GLOSSARY_WEIGHT, 1))
    ranker_labels = (1 - GENERIC_SHARE) * _scale_by_centrality(features, labels)
    ranker_labels += GENERIC_SHARE * generic_ranker.predict_probabilities(features)
    ranker_labels *= _compute_topic_factor(features) * np.where(features["head_acronym"], 0.6, 1)
    # The top of the list matters most, and the parts of a book are closer to a user's corpus than the whole is.
    weights = np.clip(np.expm1(features["frequency"].to_numpy()), 0.25, 6) * np.where(index["sample"] > 0, 1.5, 1)
    return TermScorers(_fit_subsample(features, ranker_labels, weights), term_filter)


def _label_russian(examples: pd.DataFrame, sample_weight: float) -> tuple[Floats, Floats]:
    """Return the labels and the weights: the annotation in the abstracts, and the sample in the other corpora."""
    index = examples.index.to_frame(index=False)
    is_abstract = (index["corpus"] == ABSTRACTS).to_numpy()
    labels = np.where(is_abstract, index["is_annotated"], find_sample_labels(index))
    return np.nan_to_num(labels), np.select([is_abstract, np.isnan(labels)], [1, 0], sample_weight)


def _drop_features(examples: pd.DataFrame, pattern: re.Pattern[str]) -> pd.DataFrame:
    return examples[[name for name in examples.columns if not pattern.fullmatch(name)]]


def _match_names(examples: pd.DataFrame) -> Mask:
    """CL-RuTerm3 annotates the names of systems and corpora, but a term dictionary rarely lists them."""
    return np.asarray(examples["named"] > examples["eponym"])


def _scale_by_centrality(examples: pd.DataFrame, labels: Floats) -> Floats:
    """Lower the `labels` of names, acronyms and rare candidates, which rank below the central terms of a subject."""
    frequency = np.expm1(examples["frequency"].to_numpy())
    factor = np.where(_match_names(examples), 0.1, 1) * np.where(examples["head_acronym"], 0.4, 1)
    return np.asarray(labels * factor * frequency / (frequency + 1))


def _compute_topic_factor(features: pd.DataFrame) -> Floats:
    """Return a factor of at most 1 that rises with the similarity of a candidate's words to the corpus's key nouns."""
    similarity = (features["head_topic_neighbors"] + features["mean_topic_neighbors"]) / 2
    similarity = similarity.where(features["head_has_vector"] * features["mean_has_vector"] == 1, MEAN_TOPIC_SIMILARITY)
    return np.asarray(np.exp(TOPIC_WEIGHT * np.minimum(similarity - MAX_TOPIC_SIMILARITY, 0)))


def _fit_subsample(features: pd.DataFrame, labels: Floats, weights: Floats) -> Scorer:
    """Fit about `MAX_ROW_COUNT` rows, drawn mostly from the probable and the recurring ones and weighted to match."""
    importance = weights * (0.15 + labels + 0.3 * features["repeated"].to_numpy())
    probabilities = np.minimum(importance * MAX_ROW_COUNT / importance.sum(), 1)
    is_drawn = np.random.default_rng(SEED).random(len(labels)) < probabilities
    return fit_scorer(features[is_drawn], labels[is_drawn], weights[is_drawn] / probabilities[is_drawn], FIT_CONFIG)
