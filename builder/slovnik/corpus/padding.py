"""Extends a shard by its neighboring sentences, for an analysis that reads a pair of sentences."""

from dataclasses import fields, replace
from typing import Any

import numpy as np
import pyarrow as pa

from slovnik.corpus.store import Shard, ShardSentences

DERIVED_COLUMNS = ("head", "sentence", "bounds")


def pad_shard(shard: Shard) -> Shard:
    """Return `shard` with the last sentence of the previous shard and the first sentence of the next one."""
    corpus = shard.corpus
    shard_index = corpus.shard_starts.index(shard.first_token)
    parts = [(shard, 0, len(shard.bounds) - 1)]
    if shard_index:
        previous = corpus.load_shard(shard_index - 1)
        parts.insert(0, (previous, len(previous.bounds) - 2, len(previous.bounds) - 1))
    if shard_index + 1 < corpus.shard_count:
        parts.append((corpus.load_shard(shard_index + 1), 0, 1))
    token_slices = [(part, slice(part.bounds[start], part.bounds[stop])) for part, start, stop in parts]
    first_token = int(parts[0][0].first_token + token_slices[0][1].start)
    lengths = np.concatenate([np.diff(part.bounds[start : stop + 1]) for part, start, stop in parts])
    token_columns: dict[str, Any] = {
        name: np.concatenate([getattr(part, name)[tokens] for part, tokens in token_slices])
        for name, column in vars(shard).items()
        if isinstance(column, np.ndarray) and name not in DERIVED_COLUMNS
    }
    sentence_columns = {
        field.name: np.concatenate([getattr(part.sentences, field.name)[start:stop] for part, start, stop in parts])
        for field in fields(ShardSentences)
        if field.name != "text"
    }
    texts = [chunk for part, start, stop in parts for chunk in part.sentences.text[start:stop].chunks]
    return replace(
        shard,
        first_token=first_token,
        head=np.concatenate([part.head[tokens] + (part.first_token - first_token) for part, tokens in token_slices]),
        sentence=np.repeat(np.arange(len(lengths)), lengths),
        bounds=np.append(0, np.cumsum(lengths)),
        sentences=ShardSentences(pa.chunked_array(texts), **sentence_columns),
        **token_columns,
    )
