from dataclasses import replace

import pytest

from slovnik.analysis.phrases import find_phrases
from slovnik.analysis.phrases.retraining import retrain_phrase_scorer
from slovnik.analysis.phrases.scoring import get_default_model_path
from slovnik.analysis.phrases.table import list_scored_candidates
from slovnik.core.errors import SlovnikError
from slovnik.core.scorer import load_scorer, save_scorer
from slovnik.runtime.settings import PhraseSettings
from tests.support import read_sample_chapters, write_files


@pytest.fixture(scope="module")
def pipeline(create_pipeline):
    return create_pipeline(*read_sample_chapters(8).values(), min_frequency=2)


def test_retrain_phrase_scorer_generalizes_from_decisions(pipeline, tmp_path):
    corpus, terms, workers = pipeline.corpus, pipeline.get_terms().load(), pipeline.workers
    candidates, inputs = list_scored_candidates(corpus, 2, workers)
    keys = candidates.loc[inputs["shape"].isin(("bound", "verbal", "genitive")), "key"].tolist()
    result = retrain_phrase_scorer(corpus, terms, dict.fromkeys(keys[::2], True), 2, workers)
    assert result.agreement_after >= result.agreement_before
    shipped_scorer = load_scorer(get_default_model_path(corpus.language))
    undecided_inputs = inputs[candidates["key"].isin(keys[1::2])]
    old_mean, new_mean = (
        scorer.predict_probabilities(undecided_inputs).mean() for scorer in (shipped_scorer, result.scorer)
    )
    assert new_mean > old_mean + 0.05

    save_scorer(replace(result.scorer, bias=result.scorer.bias + 20), tmp_path / "model.npz")
    phrases = find_phrases(corpus, terms, pipeline.thresholds, PhraseSettings(model=tmp_path / "model.npz"), workers)
    assert phrases.phrases["key"].isin(keys[1::2]).sum() > len(keys) / 8


def test_train_phrases_requires_decisions(run_cli, tmp_path):
    write_files(tmp_path / "content/corpora", read_sample_chapters(1) | {"../../site_config.yml": ""})
    with pytest.raises(SlovnikError, match=r"at least 10 accepted or rejected set phrases .* the project has 0"):
        run_cli("train", "phrases")
