"""Fine-tuning of the shipped set phrase scorer on the editor's decisions."""

from collections.abc import Mapping

from slovnik.analysis.phrases.scoring import MIN_PROBABILITY, get_default_model_path
from slovnik.analysis.phrases.table import list_scored_candidates
from slovnik.analysis.results import Terms
from slovnik.core.columns import is_in
from slovnik.core.retraining import RetrainingResult, retrain_scorer
from slovnik.core.scorer import load_scorer
from slovnik.corpus.store import Corpus
from slovnik.runtime.workers import Workers


def retrain_phrase_scorer(
    corpus: Corpus, terms: Terms, decisions: Mapping[str, bool], min_frequency: int, workers: Workers
) -> RetrainingResult:
    """`decisions` maps entry keys to acceptance. A decision on a term is for the term ranker, and is unused."""
    candidates, inputs = list_scored_candidates(corpus, min_frequency, workers)
    keys = candidates["key"].drop_duplicates()
    keys = keys[~is_in(keys, terms.terms.loc[terms.terms["is_term"], "key"])]
    row_decisions = {row: decisions[key] for row, key in zip(keys.index, keys, strict=True) if key in decisions}
    scorer = load_scorer(get_default_model_path(corpus.language))
    return retrain_scorer(scorer, inputs.loc[keys.index], row_decisions, MIN_PROBABILITY, "set phrases")
