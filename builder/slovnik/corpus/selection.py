"""Selects and orders the paragraphs of the corpus, excluding duplicates and foreign-language documents."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from slovnik.core.decoding import is_legacy_encoding
from slovnik.core.omissions import Omissions
from slovnik.corpus.deduplication import find_answers, find_originals, select_counted
from slovnik.corpus.store import HEADING

SECTION_WORDS = 1000
MAX_FOREIGN_RATIO = 0.8


@dataclass(frozen=True)
class Selection:
    shards: Sequence[Path]
    paragraphs: pd.DataFrame
    """The counted paragraphs, in order. Columns: shard, row (in the shard), document, section, kind, page."""
    documents: pd.DataFrame
    sections: pd.DataFrame
    files: pd.DataFrame


def select_paragraphs(documents: pd.DataFrame, shards: Mapping[str, Sequence[Path]]) -> Selection:
    """Select the paragraphs of `documents`, which are in corpus order. `shards` maps a batch to its directories."""
    batch_shards = [(batch, directory) for batch, directories in shards.items() for directory in directories]
    readable_documents = documents[documents["skipped"] == ""]
    paragraphs = _read_paragraphs(readable_documents, batch_shards)
    totals = paragraphs.groupby("document")[["words", "foreign_words"]].sum().reindex(documents.index, fill_value=0)
    is_answer = find_answers(documents, paragraphs)
    originals = find_originals(documents, paragraphs, is_answer)
    is_foreign = totals["foreign_words"] > MAX_FOREIGN_RATIO * (totals["words"] + totals["foreign_words"])

    paragraphs = paragraphs[
        ~(is_foreign | documents.index.isin(originals.index)).to_numpy(bool)[paragraphs["document"]]
    ]
    is_counted = select_counted(paragraphs, is_answer)
    paragraphs = paragraphs.assign(is_counted=is_counted, words=paragraphs["words"] * is_counted)
    word_counts = paragraphs.groupby("document")["words"].sum().reindex(documents.index, fill_value=0)

    documents = documents.assign(
        words=word_counts,
        foreign_words=totals["foreign_words"] + totals["words"] * is_foreign,
        repeated_words=(totals["words"] - word_counts) * ~is_foreign,
        original=documents["name"].reindex(originals).set_axis(originals.index),
    )
    keep_mask = (word_counts > 0).to_numpy()
    paragraphs = paragraphs[keep_mask[paragraphs["document"]]]
    paragraphs = paragraphs.assign(document=(np.cumsum(keep_mask) - 1)[paragraphs["document"]])
    paragraphs, sections = _assign_sections(paragraphs)
    return Selection(
        [directory for _, directory in batch_shards],
        paragraphs.loc[paragraphs["is_counted"], ["shard", "row", "document", "section", "kind", "page"]],
        documents.loc[keep_mask, ["corpus", "name", "title", "author", "date", "url", "words"]],
        sections,
        _build_file_report(documents),
    )


def _read_paragraphs(documents: pd.DataFrame, shards: Sequence[tuple[str, Path]]) -> pd.DataFrame:
    batch_ids = {batch: index for index, batch in enumerate(dict.fromkeys(batch for batch, _ in shards))}
    tables = []
    for index, (batch, directory) in enumerate(shards):
        table = pq.ParquetFile(directory / "paragraphs.parquet").read()
        location_columns = {"batch": np.full(len(table), batch_ids[batch]), "shard": np.full(len(table), index)}
        for name, column in (location_columns | {"row": np.arange(len(table))}).items():
            table = table.append_column(name, pa.array(column, pa.int32()))
        tables.append(table)
    paragraphs = pa.concat_tables(tables).to_pandas().rename(columns={"document": "batch_document_id"})
    document_keys = documents[["batch_document_id"]].assign(
        batch=documents["batch"].map(batch_ids), document=documents.index
    )
    return paragraphs.merge(document_keys, on=["batch", "batch_document_id"]).sort_values(
        ["document", "shard", "row"], ignore_index=True
    )


def _assign_sections(paragraphs: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame]:
    is_heading_start = (paragraphs["kind"] == HEADING) | (paragraphs["document"].diff() != 0)
    heading_ids = is_heading_start.cumsum() - 1
    word_offsets = paragraphs["words"].groupby(heading_ids).cumsum() - paragraphs["words"]
    is_section_start = is_heading_start | ((word_offsets // SECTION_WORDS).diff() != 0)
    section_ids = is_section_start.cumsum() - 1
    sections = paragraphs.loc[is_heading_start, ["document", "heading", "level"]].iloc[heading_ids[is_section_start]]
    word_counts = paragraphs["words"].groupby(section_ids).sum().to_numpy()
    return paragraphs.assign(section=section_ids), sections.assign(words=word_counts)


def _build_file_report(documents: pd.DataFrame) -> pd.DataFrame:
    """Return one row per file, plus one per skipped archive member."""
    is_unreadable = documents["skipped"] != ""
    report_rows = documents.assign(
        name=documents["name"].where(is_unreadable, documents["file"]),
        documents=~is_unreadable,
        omissions=documents["omissions"].where(documents["omissions"] != ""),
    )
    sum_aggregations = dict.fromkeys(("documents", "words", "repeated_words", "foreign_words"), "sum")
    first_aggregations = dict.fromkeys(("format", "encoding", "skipped", "original", "omissions"), "first")
    files = report_rows.groupby(["corpus", "name"], sort=False, as_index=False).agg(
        first_aggregations | sum_aggregations
    )
    foreign_reasons = [
        f"the text is in another language, or its encoding is not {encoding}. Check the language and encoding settings."
        if is_legacy_encoding(encoding)
        else "the text is in another language. Check the language setting (--lang)."
        for encoding in files["encoding"]
    ]
    omissions = list(
        map(_collect_omissions, files["omissions"].fillna("{}"), files["repeated_words"], files["foreign_words"])
    )
    outcomes = [
        (files["skipped"] != "", "unreadable", files["skipped"]),
        (files["words"] > 0, "read", ""),
        (files["original"].notna(), "duplicate", "the file has the same text as " + files["original"].fillna("") + "."),
        (files["foreign_words"] > 0, "foreign", foreign_reasons),
        (files["repeated_words"] > 0, "duplicate", "all paragraphs of the file occur in other files."),
    ]
    conditions, statuses, reasons = zip(*outcomes, strict=True)
    return files.drop(columns=["skipped", "original", "omissions"]).assign(
        status=np.select(conditions, statuses, "unreadable"),
        reason=np.select(conditions, reasons, "no words found. Remove the file."),
        omitted_words=[file_omissions.total() for file_omissions in omissions],
        omissions=[file_omissions.format_causes() for file_omissions in omissions],
    )


def _collect_omissions(reader_omissions: str, repeated_count: int, foreign_count: int) -> Omissions:
    return Omissions(json.loads(reader_omissions) | {"repeated text": repeated_count, "other languages": foreign_count})
