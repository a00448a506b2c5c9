"""Maps each selected sentence from its position in an annotated shard to a shard of the store."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from slovnik.core.arrays import Ints, concatenate_ranges
from slovnik.corpus.selection import Selection

PARAGRAPH_COLUMNS = ("document", "section", "paragraph", "kind", "page")
HAS_PREVIOUS, HAS_NEXT = 1, 2
"""The bits of a paragraph position: whether the paragraph has a sentence before, and after, the given one."""


@dataclass(frozen=True)
class ShardSlice:
    """The sentences of one store shard, as references into annotated shards. Pickles without token data."""

    sentences: pd.DataFrame
    """Columns: source (a key of `directories`), row (the sentence's index in that shard), first_token, length,
    paragraph_position, and `PARAGRAPH_COLUMNS`."""
    directories: Mapping[int, Path]

    def read_tokens(self, read_shard: Callable[[Path], Mapping[str, Ints]]) -> dict[str, Ints]:
        """Gather this slice's token columns. `read_shard` returns the columns of an entire annotated shard."""
        source_starts, lengths = self.sentences["first_token"].to_numpy(), self.sentences["length"].to_numpy()
        target_starts, columns = np.cumsum(lengths) - lengths, {}
        for directory, rows in self._group_by_source():
            source_indices, target_indices = (
                concatenate_ranges(starts[rows], starts[rows] + lengths[rows])
                for starts in (source_starts, target_starts)
            )
            for name, values in read_shard(directory).items():
                if name not in columns:
                    columns[name] = np.empty(lengths.sum(), values.dtype)
                columns[name][target_indices] = values[source_indices]
        return columns

    def read_texts(self) -> pa.Table:
        """Return the `text` and `gapped` columns of this slice's sentences."""
        source_groups, source_rows = list(self._group_by_source()), self.sentences["row"].to_numpy()
        texts = [
            read_columns(directory, "sentences", "text", "gapped").take(source_rows[rows])
            for directory, rows in source_groups
        ]
        return pa.concat_tables(texts).take(np.argsort(np.concatenate([rows for _, rows in source_groups])))

    def _group_by_source(self) -> Iterator[tuple[Path, Ints]]:
        source_ids = self.sentences["source"].to_numpy()
        return (
            (directory, np.flatnonzero(source_ids == source_id)) for source_id, directory in self.directories.items()
        )


class Layout:
    def __init__(self, selection: Selection, shard_tokens: int) -> None:
        self.selection = selection
        paragraphs = selection.paragraphs.assign(paragraph=np.arange(len(selection.paragraphs)))
        self._paragraphs = paragraphs.rename(columns={"shard": "source"})[["source", *PARAGRAPH_COLUMNS]].astype(
            np.int32
        )
        self.sentences_by_source = {
            selection.shards[shard_paragraphs["shard"].iloc[0]]: _read_selected_sentences(
                shard_paragraphs, selection.shards[shard_paragraphs["shard"].iloc[0]]
            )
            for _, shard_paragraphs in paragraphs[["shard", "row", "paragraph"]].groupby("shard")
        }
        """The selected sentences of each annotated shard: row, first_token, length, paragraph."""
        self._sentences = pd.concat(self.sentences_by_source.values()).sort_values("paragraph", kind="stable")
        self._sentences["paragraph_position"] = compute_paragraph_positions(self._sentences["paragraph"].to_numpy())
        token_offsets = np.concatenate([[0], np.cumsum(self._sentences["length"].to_numpy(), dtype=np.int64)])
        self._shard_bounds = [0]
        while self._shard_bounds[-1] < len(self._sentences):
            self._shard_bounds.append(
                min(
                    int(np.searchsorted(token_offsets, token_offsets[self._shard_bounds[-1]] + shard_tokens)),
                    len(token_offsets) - 1,
                )
            )
        self.shard_starts: list[int] = token_offsets[self._shard_bounds].tolist()
        """The first token index of each shard, then the total. A shard ends at the sentence that reaches its size."""

    def iter_shards(self) -> Iterator[ShardSlice]:
        for start, stop in zip(self._shard_bounds, self._shard_bounds[1:], strict=False):
            sentences = self._sentences[start:stop].reset_index(drop=True)
            sentences = sentences.assign(**self._paragraphs.take(sentences["paragraph"]).reset_index(drop=True))
            yield ShardSlice(
                sentences, {source: self.selection.shards[source] for source in sentences["source"].unique().tolist()}
            )


def compute_paragraph_positions(paragraph_ids: Ints) -> Ints:
    """Return the bits `HAS_PREVIOUS` and `HAS_NEXT` of each sentence. `paragraph_ids` covers the whole corpus."""
    positions, is_continued = np.zeros(len(paragraph_ids), np.int8), paragraph_ids[1:] == paragraph_ids[:-1]
    positions[1:][is_continued] |= HAS_PREVIOUS
    positions[:-1][is_continued] |= HAS_NEXT
    return positions


def read_columns(shard_directory: Path, table_name: str, *column_names: str) -> pa.Table:
    return pq.ParquetFile(shard_directory / f"{table_name}.parquet").read(column_names, use_threads=False)


def _read_selected_sentences(paragraphs: pd.DataFrame, shard_directory: Path) -> pd.DataFrame:
    sentences = read_columns(shard_directory, "sentences", "paragraph", "length", "foreign")
    paragraph_indices = pd.Index(paragraphs["row"]).get_indexer(sentences["paragraph"].to_numpy())
    lengths, rows = (
        sentences["length"].to_numpy(),
        np.flatnonzero((paragraph_indices >= 0) & ~sentences["foreign"].to_numpy()),
    )
    first_tokens, paragraph_ids = np.cumsum(lengths) - lengths, paragraphs["paragraph"].to_numpy()[paragraph_indices]
    columns = {
        "row": rows,
        "first_token": first_tokens[rows],
        "length": lengths[rows],
        "paragraph": paragraph_ids[rows],
    }
    return pd.DataFrame(columns, dtype=np.int32)
