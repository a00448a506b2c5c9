import pandas as pd
import pytest

from slovnik.core.errors import SlovnikError
from tests.analysis.profiles.support import CONFIGURED_QUERIES
from tests.analysis.profiles.synthetic_treebank import generate_treebank


def test_profile_corpus_keeps_fillers_but_no_values_of_query_with_too_few_hits(synthetic_pipeline):
    profiles = synthetic_pipeline.get_profiles().load()
    first_row = profiles.values.query("subject == 'query'").iloc[0]
    assert first_row[["item", "slot", "pos", "verdict", "parameter", "value"]].tolist() == [
        1,
        3,
        "NOUN",
        "both",
        "Case",
        "Par",
    ]
    assert set(profiles.fillers.query("subject == 'query'")["item"]) == set(profiles.query_slots["item"]) >= {0, 1}
    assert set(profiles.query_slots.query("item == 0")["verdict"]) == {"too-few"}


def test_profile_corpus_reports_error_offset_of_invalid_query(create_pipeline):
    with pytest.raises(SlovnikError, match=r"(?s)Query 2 under profiles.queries.*«Gen».*\n {11}\^"):
        create_pipeline(
            {"synthetic/text.conllu": generate_treebank()}, profiles__queries=("в X", "в X&Case=Gn")
        ).get_profiles()


def test_profile_corpus_ignores_shard_size(synthetic_pipeline, create_pipeline):
    sharded_pipeline = create_pipeline(
        {"synthetic/text.conllu": generate_treebank()}, profiles__queries=CONFIGURED_QUERIES, machine__shard_words=900
    )
    assert sharded_pipeline.corpus.shard_count > 3
    for name, table in vars(sharded_pipeline.get_profiles().load()).items():
        pd.testing.assert_frame_equal(table, getattr(synthetic_pipeline.get_profiles().load(), name), check_exact=True)


@pytest.mark.parametrize(
    ("text", "language"), [("Да.", "ru"), ("Он зависит от погоды.", "ru"), ("It depends on us.", "en")]
)
def test_profile_corpus_returns_typed_empty_tables_for_short_text(synthetic_pipeline, create_pipeline, text, language):
    profiles = (
        create_pipeline(text, language=language, min_frequency=1, profiles__queries=("X X",)).get_profiles().load()
    )
    assert profiles.values.empty
    assert profiles.government.empty
    for name, table in vars(profiles).items():
        assert table.dtypes.equals(getattr(synthetic_pipeline.get_profiles().load(), name).dtypes)
