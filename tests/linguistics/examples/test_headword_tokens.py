from dataclasses import replace

import numpy as np
import pytest

from slovnik.linguistics.examples.headword_tokens import MIN_HEADWORD_CONFIDENCE, match_illustrative_tokens
from tests.treebank_notation import format_conllu

SENTENCES = [
    "Water/water/NOUN/Sing/2/nsubj runs/run/VERB/Fin/0/root",
    "running/run/VERB/Part/2/amod water//NOUN/Sing/0/root",
    "the//DET//3/det Rail/rail/NOUN/Sing/3/compound Board/board/NOUN/Sing/0/root",
    "rail//NOUN/Sing/2/compound board//NOUN/Sing/0/root",
    "in//ADP//0/root case//NOUN/Sing/1/fixed",
]


@pytest.fixture(scope="module")
def shard(create_pipeline):
    return create_pipeline({"a.conllu": format_conllu(SENTENCES)}, language="en").corpus.load_shard(0)


def test_match_illustrative_tokens_skips_attributes_names_and_fixed_expressions(shard):
    forms = shard.corpus.forms["text"].take(shard.form)
    assert forms[~match_illustrative_tokens(shard)].tolist() == ["running", "Rail", "Board", "case"]


def test_match_illustrative_tokens_requires_confident_tag(shard):
    uncertain_shard = replace(shard, tag_confidence=np.full(len(shard), MIN_HEADWORD_CONFIDENCE - 1))
    assert not match_illustrative_tokens(uncertain_shard).any()
