import random

import pytest

from slovnik.core.errors import SlovnikError
from tests.analysis.relations.support import get_triples


def test_find_relations_drops_contradictory_statement(create_pipeline):
    table = create_pipeline("Клетка состоит из ткани. Ткань состоит из клеток.").get_relations().load().relations
    assert len(table) == 1


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("ru", "рельс вагона вагоном новый идущий — это , и или другие такие как ( ) ВС далее : ; из состоит к . « 1)"),
        ("en", "rotor blades of a is - such as , and other ( ) RB hereinafter : consists causes called new . 1)"),
    ],
)
def test_find_relations_is_independent_of_shard_size_on_random_text(create_pipeline, language, words):
    rng = random.Random(1)
    text = "\n\n".join(" ".join(rng.choices(words.split(), k=rng.randint(1, 9))) for _ in range(500))
    unsharded, sharded = (
        create_pipeline(text, language=language, machine__shard_words=shard_words) for shard_words in (100_000, 700)
    )
    assert (
        unsharded.get_definitions()
        .load()
        .definitions["definition"]
        .equals(sharded.get_definitions().load().definitions["definition"])
    )
    assert len(unsharded.get_relations().load().relations)
    assert unsharded.get_relations().load().relations.equals(sharded.get_relations().load().relations)


def test_find_relations_excludes_stop_words(create_pipeline):
    table = (
        create_pipeline("Рельс состоит из головки и подошвы.", stop_words=["подошва"]).get_relations().load().relations
    )
    assert get_triples(table) == {("головка", "whole", "рельс")}


def test_find_relations_applies_custom_cue(create_pipeline):
    cues = {"cause": ["cause:NOUN служит источником effect:NOUN"]}
    pipeline = create_pipeline("Трение колёс служит источником шума и вибрации.", relations__patterns=cues)
    expected = {("трение колёс", "cause", "шум"), ("трение колёс", "cause", "вибрация")}
    assert get_triples(pipeline.get_relations().load().relations) == expected


def test_find_relations_rejects_custom_cue_with_invalid_captures(create_pipeline):
    with pytest.raises(SlovnikError, match=r"relations\.patterns\.whole.*part: and whole:"):
        create_pipeline("Идёт поезд.", relations__patterns={"whole": ["a:NOUN внутри b:NOUN"]}).get_relations()
