"""Writes the token store of some documents of a corpus. Lemmas and deduplication stay those of the whole corpus."""

import json
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa

from slovnik.core.arrays import Ints, Mask
from slovnik.core.arrow_files import map_table, write_table
from slovnik.corpus.inflection_counts import INFLECTION_COLUMNS, aggregate_inflections
from slovnik.corpus.store import Corpus


def write_subcorpus_store(corpus: Corpus, document_mask: Mask, output_directory: Path) -> None:
    """Write the documents in `document_mask`. Every id is renumbered in its original order, except `paragraph`."""
    inflections = aggregate_inflections(
        pd.concat(
            aggregate_inflections(tokens.select(INFLECTION_COLUMNS).to_pandas().assign(frequency=1))
            for tokens, _ in _iter_filtered_shards(corpus, document_mask)
        )
    )
    section_mask = document_mask[corpus.sections["document"]]
    corpus_mask = np.bincount(corpus.documents["corpus"][document_mask], minlength=len(corpus.names)) > 0
    masks, tables = {"document": document_mask, "section": section_mask, "corpus": corpus_mask}, {}
    for name in INFLECTION_COLUMNS:
        vocabulary = getattr(corpus, f"{name}s")
        frequency = np.bincount(inflections[name], inflections["frequency"], len(vocabulary)).astype(np.int64)
        masks[name] = frequency > 0
        tables[f"{name}s"] = vocabulary.assign(frequency=frequency)[masks[name]]
    id_maps = {name: np.cumsum(mask) - 1 for name, mask in masks.items()}
    indexed_tables = {
        "inflections": inflections,
        "documents": corpus.documents[document_mask],
        "sections": corpus.sections[section_mask],
    }
    for name, table in indexed_tables.items():
        tables[name] = _renumber_ids(pa.Table.from_pandas(table, preserve_index=False), id_maps)
    tables |= {
        "metadata": corpus.metadata[document_mask],
        "dates": corpus.dates[document_mask],
        "files": _filter_files(corpus, document_mask),
        "corrections": corpus.corrections,
        "replacements": corpus.replacements,
    }
    for name, table in tables.items():
        write_table(output_directory / f"{name}.arrow", table)

    shard_starts = [0]
    for shard_index, (tokens, sentences) in enumerate(_iter_filtered_shards(corpus, document_mask)):
        write_table(output_directory / f"tokens-{shard_index}.arrow", _renumber_ids(tokens, id_maps))
        write_table(output_directory / f"sentences-{shard_index}.arrow", _renumber_ids(sentences, id_maps))
        shard_starts.append(shard_starts[-1] + len(tokens))
    summary = json.loads((corpus.directory / "corpus.json").read_bytes())
    summary |= {"names": [corpus.names[index] for index in np.flatnonzero(corpus_mask)], "shard_starts": shard_starts}
    (output_directory / "corpus.json").write_text(json.dumps(summary), "utf-8")
    (output_directory / "warnings.json").write_text("[]", "utf-8")


def _iter_filtered_shards(corpus: Corpus, document_mask: Mask) -> Iterator[tuple[pa.Table, pa.Table]]:
    """Yield the tokens and sentences of `document_mask` in each shard that has any, with shard-local ids renumbered."""
    for shard_index in range(corpus.shard_count):
        tokens, sentences = (
            map_table(corpus.directory / f"{name}-{shard_index}.arrow") for name in ("tokens", "sentences")
        )
        sentence_mask = document_mask[sentences["document"].to_numpy()]
        if sentence_mask.any():
            token_mask = sentence_mask[tokens["sentence"].to_numpy()]
            id_maps = {"head": np.cumsum(token_mask) - 1, "sentence": np.cumsum(sentence_mask) - 1}
            yield _renumber_ids(tokens.filter(token_mask), id_maps), sentences.filter(sentence_mask)


def _renumber_ids(table: pa.Table, id_maps: dict[str, Ints]) -> pa.Table:
    for index, field in enumerate(table.schema):
        if field.name in id_maps:
            new_ids = id_maps[field.name][table[field.name].to_numpy()]
            table = table.set_column(index, field, pa.array(new_ids, field.type))
    return table


def _filter_files(corpus: Corpus, document_mask: Mask) -> pd.DataFrame:
    """Return the rows of `corpus.files` that have a document in `document_mask`, with those documents' counts."""
    documents = corpus.documents[document_mask]
    documents = documents.assign(corpus=np.array(corpus.names)[documents["corpus"]], name=documents["file"])
    counts = documents.groupby(["corpus", "name"])["words"].agg(documents="size", words="sum")
    files = corpus.files.drop(columns=list(counts)).join(counts, on=["corpus", "name"], how="inner")
    return files[corpus.files.columns]
