"""The term extraction stage: scores and ranks the candidates with each ranker."""

from typing import get_args

import numpy as np
import pandas as pd
import pyarrow as pa

from slovnik.analysis.results import Definitions, Terms
from slovnik.analysis.terms.features import compute_term_features
from slovnik.analysis.terms.keywords import find_keywords
from slovnik.analysis.terms.model import FILTER_FILE, compute_min_probabilities, get_default_model_path
from slovnik.analysis.terms.nesting import compute_c_value
from slovnik.analysis.terms.reasons import find_reasons
from slovnik.analysis.terms.statistics import CandidateStatistics, compute_candidate_statistics
from slovnik.core.arrays import Floats, Mask
from slovnik.core.scorer import Scorer, compute_sigmoid
from slovnik.core.trained_models import load_trainable_scorer
from slovnik.corpus.store import Corpus
from slovnik.linguistics.citation.phrases import build_citation_forms
from slovnik.linguistics.term_lexicon import match_word_list
from slovnik.query.document_counts import select_items
from slovnik.query.word_lookup import match_stop_words
from slovnik.runtime.settings import Ranker, TermSettings, Thresholds
from slovnik.runtime.workers import Workers

RANKERS: tuple[Ranker, ...] = get_args(Ranker)
COUNT_COLUMNS = ["frequency", "documents", "sections", "by_corpus", "examples"]
MIN_USER_RANKER_PROBABILITY = 0.5
EMPHASIS_LOG_ODDS = 2.0
MISSPELLING_FACTOR = 0.1
MIN_PLURAL_ONLY_FREQUENCY = 20
MIN_PLURAL_ONLY_RATIO = 0.95
"""Below 1, because the tagger sometimes mistakes the number."""


def rank_terms(
    corpus: Corpus,
    definitions: Definitions,
    reference: Corpus | None,
    thresholds: Thresholds,
    settings: TermSettings,
    keep_rare_terms: bool,
    workers: Workers,
) -> Terms:
    """Rank the candidates of `corpus` that pass `thresholds`, sorted by the ranker `settings.by`.

    With `keep_rare_terms`, the candidates that are terms need not reach `thresholds.min_frequency`.
    """
    statistics = compute_candidate_statistics(
        corpus, definitions, reference, thresholds.min_frequency, settings, workers, keep_rare_terms
    )
    candidates, features = statistics.candidates, compute_term_features(statistics)
    ranker_path = settings.model or get_default_model_path(corpus.language)
    probabilities, term_probabilities = (
        _predict_probabilities(load_trainable_scorer(path, list(features), "terms"), features, statistics)
        for path in (ranker_path, get_default_model_path(corpus.language, FILTER_FILE))
    )
    is_listed = _compute_listed_mask(statistics, thresholds)
    is_frequent = candidates.frequency >= thresholds.min_frequency
    is_probable_term = term_probabilities >= compute_min_probabilities(
        corpus.language.resources.terms.thresholds, statistics.word_count > 1, candidates.frequency, corpus.size
    )
    if settings.model:  # it knows the project's subject, but was fitted to the frequent candidates only
        is_probable_term = np.where(is_frequent, probabilities >= MIN_USER_RANKER_PROBABILITY, is_probable_term)
    is_term = is_probable_term & ~statistics.is_name & ~statistics.is_narrative
    keep_mask = is_listed & (is_frequent | (is_term & keep_rare_terms))
    nesting = statistics.nesting.filter_by_outer(is_listed & is_frequent)
    terms = pd.DataFrame(
        {
            "key": pd.array(statistics.keys, "str"),
            "text": corpus.words["lemma"].array[candidates.head_word],
            "pos": corpus.words["pos"].array[candidates.head_word],
            "head": candidates.head_word,
            **{name: candidates.counts[name] for name in COUNT_COLUMNS},
            "learned": probabilities,
            "c_value": compute_c_value(
                statistics.word_count, candidates.frequency, nesting, settings.c_value == "classic"
            ),
            "tf_idf": statistics.tf_idf,
            "weirdness": statistics.weirdness,
            "is_term": is_term,
        }
    )[keep_mask]
    reasons = pa.array(find_reasons(statistics, features, is_probable_term), pa.list_(pa.string()))
    terms.insert(3, "words", _build_word_lists(statistics).filter(keep_mask).to_numpy(zero_copy_only=False))
    terms["reasons"] = reasons.filter(keep_mask).to_numpy(zero_copy_only=False)
    is_plural_only = _match_plural_only(statistics)
    needs_citation_form = ((candidates.length > 1) | is_plural_only)[keep_mask]
    terms.loc[needs_citation_form, "text"] = build_citation_forms(
        corpus,
        terms["examples"][needs_citation_form].tolist(),
        workers,
        plural_mask=is_plural_only[keep_mask][needs_citation_form],
    )
    terms = terms.sort_values(["frequency", "key"], ascending=[False, True])
    for ranker in RANKERS:
        terms[f"rank_{ranker}"] = terms[ranker].rank(method="first", ascending=False).astype(np.int64)
    keywords = find_keywords(terms, candidates.by_document, len(corpus.documents))
    terms = terms.assign(score=terms[settings.by].astype(np.float64)).sort_values(f"rank_{settings.by}")
    counts = candidates.by_document[candidates.length[candidates.by_document["row"]] > 1]
    by_document = select_items(
        pa.Table.from_pandas(counts.rename(columns={"row": "item"}), preserve_index=False), terms.index
    )
    feature_table = pa.table(
        {name: values.to_numpy()[terms.index].astype(np.float16) for name, values in features.items()}
    )
    return Terms(terms.reset_index(drop=True), keywords, feature_table, by_document)


def _predict_probabilities(model: Scorer, features: pd.DataFrame, statistics: CandidateStatistics) -> Floats:
    """Apply `model`, and add the evidence that its training data lacks: emphasis and misspellings."""
    is_emphasized = statistics.compute_flag_ratio("emphasized") > 0
    log_odds = model.predict_log_odds(features) + EMPHASIS_LOG_ODDS * (
        is_emphasized & (features["nominal"] > 0).to_numpy()
    )
    return (compute_sigmoid(log_odds) * np.where(statistics.is_misspelled, MISSPELLING_FACTOR, 1)).round(8)


def _match_plural_only(statistics: CandidateStatistics) -> Mask:
    """Return a mask of the candidates that never occur in the singular, if that is unlikely to be chance."""
    corpus, candidates = statistics.corpus, statistics.candidates
    has_plural_head = match_word_list(corpus, corpus.language.resources.terms.plural_heads)[candidates.head_word]
    # The lexicon lists "armed forces" in the plural, and "red blood cell" in the singular only.
    is_frequent = (candidates.frequency >= MIN_PLURAL_ONLY_FREQUENCY) & ~statistics.match_compounds(True)
    is_plural_only = is_frequent | statistics.match_compounds(False) | (has_plural_head & (candidates.length > 1))
    is_plural = statistics.compute_flag_ratio("plural") >= MIN_PLURAL_ONLY_RATIO
    return np.asarray(is_plural & is_plural_only & statistics.lexicon.is_nominal[candidates.head_word])


def _compute_listed_mask(statistics: CandidateStatistics, thresholds: Thresholds) -> Mask:
    """Return a mask of the candidates that are not excluded and pass `max_frequency` and `stop_words`."""
    candidates = statistics.candidates
    has_stop_word = candidates.match_words(match_stop_words(statistics.corpus, thresholds)).any(axis=1)
    is_in_frequency_range = candidates.frequency <= (thresholds.max_frequency or np.inf)
    return np.asarray(is_in_frequency_range & ~has_stop_word & ~statistics.is_excluded)


def _build_word_lists(statistics: CandidateStatistics) -> pa.Array:
    """Return the word ids of each candidate as an Arrow list array, without padding."""
    words = statistics.candidates.words
    offsets = np.concatenate([[0], np.cumsum(statistics.candidates.length)])
    return pa.ListArray.from_arrays(offsets, words[words >= 0])
