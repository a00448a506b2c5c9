"""The counter: extracts events from each shard, merges them in DuckDB, and applies thresholds after the merge."""

import shutil
import tempfile
import threading
import uuid
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import duckdb
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
from numpy.typing import NDArray

from slovnik.core.database import connect_to_shared_instance, start_instance
from slovnik.corpus.store import Corpus, Shard
from slovnik.query.occurrences import decode_position
from slovnik.runtime.workers import Workers

EventExtractor = Callable[[Shard], Mapping[str, NDArray[Any]]]
"""Returns columns of equal length, with one row per event in the shard."""

MAX_EXAMPLES = 5
MAX_SHARED_DATABASE_BYTES = 4_000_000
"""Events up to this total size need little memory, so they are merged concurrently in one shared DuckDB instance."""

# Stages run concurrently, and each larger merge may use all of `Workers.counting_memory_mb`.
_merge_lock = threading.RLock()


@contextmanager
def open_event_database(
    corpus: Corpus, extract_events: EventExtractor, workers: Workers
) -> Iterator[duckdb.DuckDBPyConnection]:
    """Open a temporary database whose view `events` holds the rows that `extract_events` returns for every shard.

    Events with an `occurrence` column also get `section` and `document` columns.
    Sum only integers, because a floating-point sum depends on thread scheduling.
    """
    event_directory = Path(tempfile.mkdtemp(dir=workers.temp_directory))
    try:
        paths = list(corpus.map_shards(partial(_write_events, extract_events, event_directory), workers))
        is_small = sum(path.stat().st_size for path in paths) <= MAX_SHARED_DATABASE_BYTES
        with _open_shared_database() if is_small else _open_exclusive_database(event_directory, workers) as database:
            database.execute("SET enable_progress_bar = false")
            database.read_parquet(list(map(str, paths))).create_view("events")
            yield database
    finally:
        shutil.rmtree(event_directory, ignore_errors=True)


@contextmanager
def _open_exclusive_database(event_directory: Path, workers: Workers) -> Iterator[duckdb.DuckDBPyConnection]:
    """Hold `_merge_lock` and open a memory-limited DuckDB instance that spills to `event_directory`."""
    config: dict[str, Any] = {
        "memory_limit": f"{workers.counting_memory_mb}MB",
        "threads": min(workers.jobs, 4),
        "temp_directory": str(event_directory / "spill"),
    }
    with _merge_lock, start_instance(config) as database:
        yield database


@contextmanager
def _open_shared_database() -> Iterator[duckdb.DuckDBPyConnection]:
    """Open a private catalog in the shared instance."""
    catalog_name = f"events_{uuid.uuid4().hex}"
    with connect_to_shared_instance() as database:
        database.execute(f"ATTACH ':memory:' AS {catalog_name}; USE {catalog_name}")
        try:
            yield database
        finally:
            database.execute(f"USE memory; DETACH {catalog_name}")


def count_events(database: duckdb.DuckDBPyConnection, keys: Sequence[str], source: str = "events") -> pd.DataFrame:
    """Return the `keys` columns and `frequency` for each distinct key in `source`, sorted by key."""
    key_list = ", ".join(keys)
    query = f"SELECT {key_list}, count(*) AS frequency FROM {source} GROUP BY ALL ORDER BY {key_list}"
    counts: pd.DataFrame = database.sql(query).to_arrow_table().to_pandas()
    return counts


def count_occurrences(
    database: duckdb.DuckDBPyConnection,
    corpus: Corpus,
    keys: Sequence[str],
    min_frequency: int = 1,
    sums: Sequence[str] = (),
    source: str = "events",
    count_sections: bool = True,
) -> pd.DataFrame:
    """Count the events in `source`, which must have an `occurrence` column, with their dispersion and examples.

    Returns one row per distinct value of the `keys` columns that has at least `min_frequency` events, sorted by key.
    The columns are the `keys`, the total of each column in `sums`, and:

    - frequency: the number of events;
    - documents, sections: the number of documents and of sections that contain one;
    - by_corpus: the frequency in each of `Corpus.names`;
    - examples: the best occurrences, from distinct documents first and then from distinct sections.

    `count_sections=False` omits `sections` and halves the run time.
    """
    key_list = ", ".join(keys)
    sum_list = "".join(f", sum({column})::BIGINT AS {column}" for column in sums)
    database.register("document_corpora", corpus.documents[["corpus"]].reset_index(names="document"))
    corpus_frequencies = ", ".join(
        f"coalesce(sum(event_count) FILTER (corpus = {index}), 0)::BIGINT" for index in range(len(corpus.names))
    )
    frequency_filter = (
        f"SEMI JOIN (SELECT {key_list} FROM {source} GROUP BY ALL HAVING count(*) >= {min_frequency}) "
        f"USING ({key_list})"
    )
    # The frequency is an upper bound of the section count.
    section_count = "count(DISTINCT section)" if count_sections else "count(*)"
    query = f"""
        WITH by_document AS (
            SELECT {key_list}, document, count(*) AS event_count, {section_count} AS sections,
                max(occurrence) AS best_occurrence {sum_list}
            FROM {source} {frequency_filter if min_frequency > 1 else ""} GROUP BY ALL
        ),
        key_counts AS MATERIALIZED (
            SELECT {key_list}, sum(event_count)::BIGINT AS frequency, count(*) AS documents,
                sum(sections)::BIGINT AS sections, [{corpus_frequencies}] AS by_corpus,
                max(best_occurrence, {MAX_EXAMPLES}) AS examples {sum_list}
            FROM by_document JOIN document_corpora USING (document) GROUP BY ALL
        ),
        incomplete_keys AS (FROM key_counts WHERE documents < least(sections, {MAX_EXAMPLES})),
        by_section AS (
            SELECT {key_list}, section, max(occurrence) AS best_occurrence
            FROM {source} SEMI JOIN incomplete_keys USING ({key_list}) GROUP BY ALL
        ),
        section_examples AS (
            SELECT {key_list}, max(best_occurrence, {MAX_EXAMPLES}) AS extra_examples FROM by_section GROUP BY ALL
        )
        SELECT key_counts.* REPLACE (
            list_concat(examples, list_filter(extra_examples, lambda x: NOT list_contains(examples, x)))
            [:{MAX_EXAMPLES}] AS examples
        )
        FROM key_counts LEFT JOIN section_examples USING ({key_list}) ORDER BY {key_list}
    """
    counts = database.sql(query).to_arrow_table()
    return (counts if count_sections else counts.drop_columns("sections")).to_pandas()


def _write_events(extract_events: EventExtractor, event_directory: Path, shard: Shard) -> Path:
    columns = dict(extract_events(shard))
    if "occurrence" in columns:
        sentences = shard.sentence[decode_position(columns["occurrence"]) - shard.first_token]
        columns |= {"section": shard.sentences.section[sentences], "document": shard.sentences.document[sentences]}
    path = event_directory / f"{shard.first_token}.parquet"
    table = pa.table(columns)
    table = table.cast(pa.schema([field.with_nullable(False) for field in table.schema]))
    pq.write_table(table, path, compression="none", use_dictionary=False, write_statistics=False)
    return path
