import random

import numpy as np
import pandas as pd
import pytest
import yaml

from slovnik.query.measures import MEASURES
from slovnik.query.occurrences import locate_occurrences
from tests.support import ROOT
from tests.treebank_notation import find_pairs, format_amod_pair


def test_find_collocations_counts_by_forms(create_pipeline):
    sentences = [format_amod_pair("белый", "снег"), "белым/белый/ADJ/Ins,Sing/2/amod снегом/снег/NOUN/Ins,Sing/0/root"]
    assert set(find_pairs(create_pipeline, sentences, collocations__count="forms")["text"]) == {
        "белый снег",
        "белым снегом",
    }


def generate_shuffled_texts(seed):
    rng = random.Random(seed)
    words = min((ROOT / "content/corpora/railway").glob("*.md")).read_text("utf-8").split()
    fragments = [" ".join(words[start : start + rng.randint(1, 12)]) for start in rng.choices(range(len(words)), k=240)]
    return [". ".join(fragments[document_index::3]) for document_index in range(3)]


@pytest.mark.parametrize(
    "texts", [["да да да да нет"], ["Дом."], ["Белый снег."], generate_shuffled_texts(1)], ids=range(4)
)
def test_find_collocations_returns_finite_scores_and_single_sentence_pairs(create_pipeline, texts):
    pipeline = create_pipeline(*texts, min_frequency=1)
    pairs = pipeline.get_collocations().load().pairs
    assert np.isfinite(pairs[list(MEASURES)].to_numpy(float)).all()
    assert (
        (pairs["dice"] > 0) & (pairs["dice"] <= 1) & (pairs["log_dice"] <= 14) & (pairs["log_likelihood"] >= 0)
    ).all()
    union_frequency = pairs["head_frequency"] + pairs["dependent_frequency"] - pairs["frequency"]
    assert (union_frequency <= pairs["relation_frequency"]).all()
    for spans in locate_occurrences(
        pipeline.corpus, [occurrence for examples in pairs["examples"] for occurrence in examples]
    ):
        assert (spans.shard.sentence[spans.first] == spans.shard.sentence[spans.last]).all()


def test_find_collocations_ignores_shard_size_and_file_order(create_pipeline):
    texts = generate_shuffled_texts(2)
    expected, sharded, reordered = (
        pipeline.get_collocations().load().pairs
        for pipeline in (
            create_pipeline(*texts, min_frequency=1),
            create_pipeline(*texts, min_frequency=1, machine__shard_words=150),
            create_pipeline(*texts[::-1], min_frequency=1),
        )
    )
    assert len(expected) > 100
    pd.testing.assert_frame_equal(expected, sharded)
    pd.testing.assert_frame_equal(expected.drop(columns="examples"), reordered.drop(columns="examples"))


def test_find_collocations_omits_reported_non_pairs(create_pipeline, shared):
    failing_indices = set()
    for index, case in enumerate(yaml.safe_load((shared / "cases.yml").read_bytes())["non_pairs"]):
        pipeline = create_pipeline(case["text"], language=case.get("lang", "ru"), min_frequency=1)
        word_ids = pipeline.get_collocations().load().pairs[["head", "dependent"]].to_numpy()
        lemma_pairs = list(map(set, pipeline.corpus.words["folded"].to_numpy()[word_ids]))
        if not lemma_pairs or set(case["lemmas"]) in lemma_pairs:
            failing_indices.add(index)
    assert failing_indices == set()


def test_find_collocations_merges_coordination_in_more_frequent_order(create_pipeline):
    frequent_order = "ночь//NOUN/Nom,Sing/0/root и//CCONJ//3/cc день//NOUN/Nom,Sing/1/conj"
    rare_order = "день//NOUN/Nom,Sing/0/root и//CCONJ//3/cc ночь//NOUN/Nom,Sing/1/conj"
    assert find_pairs(create_pipeline, [frequent_order, frequent_order, rare_order])[
        ["text", "frequency"]
    ].to_numpy().tolist() == [["ночь и день", 3]]
