"""Counts the inflections of the selected sentences in a batch of annotated shards. A worker takes one batch."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import batched
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa

from slovnik.core.arrays import concatenate_ranges, factorize_rows
from slovnik.core.arrow_files import write_table
from slovnik.core.language import Language
from slovnik.corpus.layout import Layout, read_columns
from slovnik.corpus.shards import INFLECTION_COLUMNS
from slovnik.corpus.store import load_table
from slovnik.corpus.words.contexts import COUNT_COLUMNS, classify_inflections, count_contexts

MAX_BATCH_SHARDS = 40

type ShardBatch = Mapping[Path, pd.DataFrame]
"""The first_token and the length of each selected sentence, by the directory of its annotated shard."""


@dataclass(frozen=True)
class BatchCounts:
    table_path: Path
    """An Arrow file of the distinct inflections: `INFLECTION_COLUMNS`, is_predicted and `COUNT_COLUMNS`."""
    row_paths: list[Path]
    """For each shard, a NumPy file that maps its inflections to rows of that table."""
    relations: set[str]


def iter_batches(layout: Layout, worker_count: int) -> Iterator[ShardBatch]:
    sentences_by_shard = layout.sentences_by_source
    batch_size = min(-(-len(sentences_by_shard) // worker_count), MAX_BATCH_SHARDS)
    for directories in batched(sentences_by_shard, batch_size, strict=False):
        yield {directory: sentences_by_shard[directory][["first_token", "length"]] for directory in directories}


def get_row_path(temp_directory: Path, shard_directory: Path) -> Path:
    return temp_directory / f"{shard_directory.name}.npy"


def count_batch(language: Language, temp_directory: Path, batch: ShardBatch) -> BatchCounts:
    inflections, table_bounds = _load_inflections(batch)
    columns = {name: inflections[name].combine_chunks() for name in INFLECTION_COLUMNS}
    rows, sample_indices = factorize_rows(
        *(column.indices.to_numpy() for column in columns.values()),
        inflections["is_predicted"].to_numpy().view(np.int8),
    )
    classes = classify_inflections(columns["form"], columns["pos"], language)[sample_indices]
    totals = {name: np.zeros(len(sample_indices), np.int32) for name in COUNT_COLUMNS}
    relations: set[str] = set()
    for (directory, sentences), shard_rows in zip(batch.items(), np.split(rows, table_bounds), strict=True):
        tokens = read_columns(directory, "tokens", "inflection", "relation", "tag_confidence")
        starts, lengths = sentences["first_token"].to_numpy(), sentences["length"].to_numpy()
        token_indices = concatenate_ranges(starts, starts + lengths)
        token_rows, confidence = (tokens[name].to_numpy()[token_indices] for name in ("inflection", "tag_confidence"))
        for name, counts in count_contexts(classes[shard_rows], token_rows, confidence, lengths).items():
            totals[name][shard_rows] += counts
        relation = tokens["relation"].combine_chunks()
        used_relation_ids = np.flatnonzero(np.bincount(relation.indices.to_numpy()[token_indices]))
        relations.update(relation.dictionary.take(used_relation_ids).to_pylist())
        np.save(get_row_path(temp_directory, directory), shard_rows.astype(np.int32))
    row_paths = [get_row_path(temp_directory, directory) for directory in batch]
    table, table_path = inflections.take(sample_indices), row_paths[0].with_suffix(".arrow")
    write_table(table_path, pa.table(dict(zip(table.column_names, table.columns, strict=True)) | totals))
    return BatchCounts(table_path, row_paths, relations)


def _load_inflections(batch: ShardBatch) -> tuple[pa.Table, list[int]]:
    """Return the inflections of all shards of `batch`, and the first row of each shard but the first."""
    tables = [load_table(directory / "inflections.arrow") for directory in batch]
    return pa.concat_tables(tables).combine_chunks(), np.cumsum(list(map(len, tables)))[:-1].tolist()
