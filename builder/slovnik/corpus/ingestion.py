"""Builds the token store from source files incrementally, reusing cached reading and annotation results."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import pandas as pd

from slovnik.core.arrow_files import write_table
from slovnik.core.errors import SlovnikError
from slovnik.core.language import Language
from slovnik.core.messages import Message
from slovnik.core.tables import is_metadata_table
from slovnik.corpus import reading, shards
from slovnik.corpus.corrections import LemmaCorrection
from slovnik.corpus.indexing import SentenceScorer, write_index
from slovnik.corpus.layout import Layout
from slovnik.corpus.metadata import build_metadata
from slovnik.corpus.selection import select_paragraphs
from slovnik.runtime.cache import Cache, compute_cache_key
from slovnik.runtime.progress import Progress
from slovnik.runtime.sources import SourceFile
from slovnik.runtime.workers import Workers

MAX_REPORTED_FILES = 20


@dataclass(frozen=True)
class Ingestion:
    language: Language
    cache: Cache
    version: str
    score_sentences: SentenceScorer
    workers: Workers
    progress: Progress

    def write_store(
        self,
        files: dict[SourceFile, str],
        corrections: Sequence[LemmaCorrection],
        shard_tokens: int,
        modules_to_preload: Sequence[str],
        output_directory: Path,
    ) -> int:
        """Write the store to `output_directory` and return the number of newly annotated documents.

        `files` maps each source file to its fingerprint, in corpus order.
        """
        text_files = {file: fingerprint for file, fingerprint in files.items() if not is_metadata_table(file.path)}
        if not text_files:
            raise SlovnikError(Message("no_files", "There are no files to read. Put texts in the corpus directory."))
        corpus_names = list(dict.fromkeys(file.corpus for file in text_files))
        version = compute_cache_key(self.version, self.language.code)[:12]
        with self.progress.report_stage("Reading"):
            document_table = reading.read_files(
                {fingerprint: file for file, fingerprint in text_files.items()},
                self.language,
                self.cache,
                version,
                self.workers,
            )
        file_table = pd.DataFrame(
            [(corpus_names.index(file.corpus), file.name, fingerprint) for file, fingerprint in text_files.items()],
            columns=["corpus", "file", "fingerprint"],
        ).reset_index(names="file_index")
        metadata_files = [file for file in files if file not in text_files]
        metadata = build_metadata(file_table.merge(document_table, on="fingerprint"), list(text_files), metadata_files)
        documents = metadata.documents
        (output_directory / "warnings.json").write_text(json.dumps(metadata.warnings), "utf-8")

        chunks_by_batch = {batch: reading.list_chunks(self.cache, batch) for batch in documents["batch"].unique()}
        chunks = [chunk for batch in chunks_by_batch.values() for chunk in batch]
        if not chunks:
            raise _build_no_text_error(documents["name"], documents["skipped"].replace("", "no words found."))
        if len(chunks) < self.workers.jobs:  # some workers would be idle
            self.workers.start_phase(modules_to_preload)
        annotation_results = self.workers.map(partial(shards.annotate_chunk, self.cache, self.language), chunks)
        shard_directories = dict(
            zip(chunks, self.progress.track("Annotating", annotation_results, len(chunks)), strict=True)
        )
        with self.progress.report_stage("Indexing"):
            selection = select_paragraphs(
                documents,
                {
                    batch: [shard_directories[chunk] for chunk in batch_chunks]
                    for batch, batch_chunks in chunks_by_batch.items()
                },
            )
            if selection.documents.empty:
                raise _build_no_text_error(selection.files["name"], selection.files["reason"])
            selection = replace(selection, documents=selection.documents.join(documents["file"]))
            for name, table in {"metadata": metadata.fields, "dates": metadata.dates}.items():
                write_table(output_directory / f"{name}.arrow", table.loc[selection.documents.index])
            new_word_count = int(documents["is_new"].mean() * selection.documents["words"].sum())
            write_index(
                Layout(selection, shard_tokens),
                corpus_names,
                self.language,
                corrections,
                self.score_sentences,
                self.workers,
                partial(self.workers.start_phase, modules_to_preload, new_word_count),
                output_directory,
            )
        self.cache.used_keys.setdefault(reading.STAGE, set()).update(chunks_by_batch)
        self.cache.used_keys.setdefault(shards.STAGE, set()).update(shard.name for shard in shard_directories.values())
        return int((documents["is_new"] & (documents["skipped"] == "")).sum())


def _build_no_text_error(file_names: pd.Series, reasons: pd.Series) -> SlovnikError:
    lines = [f"  {name}: {reason}" for name, reason in zip(file_names[:MAX_REPORTED_FILES], reasons, strict=False)]
    return SlovnikError(Message("no_text", "No text found in any input file.\n{files}", files="\n".join(lines)))
