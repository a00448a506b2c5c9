import pytest

from slovnik.query import counting
from slovnik.query.counting import count_events, open_event_database


@pytest.fixture(scope="module")
def pipeline(create_pipeline):
    return create_pipeline("Поезд идёт. Поезд стоит.", "Вагон стоит.")


def extract_word_events(shard):
    return {"word": shard.word}


def extract_document_events(shard):
    return {"document": shard.sentences.document}


@pytest.mark.parametrize("max_shared_bytes", [0, counting.MAX_SHARED_DATABASE_BYTES], ids=["exclusive", "shared"])
def test_count_events_matches_vocabulary_frequencies(pipeline, monkeypatch, max_shared_bytes):
    monkeypatch.setattr(counting, "MAX_SHARED_DATABASE_BYTES", max_shared_bytes)
    with open_event_database(pipeline.corpus, extract_word_events, pipeline.workers) as database:
        counts = count_events(database, ["word"])
    assert counts.to_numpy().tolist() == list(map(list, enumerate(pipeline.corpus.words["frequency"])))


def test_open_event_database_isolates_concurrent_databases(pipeline):
    with (
        open_event_database(pipeline.corpus, extract_word_events, pipeline.workers) as word_database,
        open_event_database(pipeline.corpus, extract_document_events, pipeline.workers) as document_database,
    ):
        for database in (word_database, document_database):
            database.execute("CREATE TABLE copied_events AS FROM events")
        assert count_events(word_database, ["word"], "copied_events")["frequency"].sum() == 9
        assert sorted(count_events(document_database, ["document"], "copied_events")["frequency"]) == [1, 2]


def test_open_event_database_propagates_query_error(pipeline):
    with (
        pytest.raises(Exception, match="missing_column"),
        open_event_database(pipeline.corpus, extract_word_events, pipeline.workers) as database,
    ):
        count_events(database, ["missing_column"])
