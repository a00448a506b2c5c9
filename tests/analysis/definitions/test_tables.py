import pytest

from slovnik.core.errors import SlovnikError
from slovnik.linguistics.citation.phrases import get_surface_forms


def test_find_definitions_uses_the_same_keys_as_rank_terms(create_pipeline):
    pipeline = create_pipeline("Базой данных называется собрание записей.", min_frequency=1)
    definitions = pipeline.get_definitions().load().definitions
    assert definitions["key"].item() in set(pipeline.get_terms().load().terms["key"])
    assert get_surface_forms(pipeline.corpus, definitions["occurrence"]) == ["Базой данных"]


def test_find_definitions_skips_narrative_text(create_pipeline):
    dialogue = " ".join(f"Я ждал тебя {day_count} дней! Где ты был?" for day_count in range(5, 20))
    assert create_pipeline(f"{dialogue}\n\nЖизнь — это долгий сон.").get_definitions().load().definitions.empty


def test_find_definitions_applies_custom_cue(create_pipeline):
    cue = "term:NOUN служит для definition:X"
    pipeline = create_pipeline("Стрелочный перевод служит для смены пути.", definitions__patterns=[cue])
    definitions = pipeline.get_definitions().load().definitions
    assert definitions[["text", "definition"]].to_numpy().tolist() == [["стрелочный перевод", "смены пути"]]


@pytest.mark.parametrize(
    ("cue", "message"),
    [
        ("term:(NOUN значит definition:X", "closing bracket"),
        ("term:NOUN значит X", "must capture term: and definition:"),
        ("term:NOUN definition:X", "would match anywhere"),
    ],
)
def test_find_definitions_rejects_invalid_custom_cue(create_pipeline, cue, message):
    with pytest.raises(SlovnikError, match=f"(?s)definitions.patterns.*{message}"):
        create_pipeline("Идёт поезд.", definitions__patterns=[cue]).get_definitions()


def test_find_definitions_quotes_a_sentence_pair_across_shards(create_pipeline):
    text = "Plants release water through pores in their leaves. This process is called transpiration."
    unsharded, sharded = (
        create_pipeline(text, language="en", machine__shard_words=shard_words).get_definitions().load()
        for shard_words in (1000, 2)
    )
    assert unsharded.definitions["definition"].tolist() == [text.removesuffix(".")]
    assert unsharded.definitions.equals(sharded.definitions)
    assert unsharded.alternatives.equals(sharded.alternatives)
