"""Writes the token store from annotated shards. The output depends only on the texts, not on the cache state."""

import json
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from slovnik.core.arrays import Ints
from slovnik.core.arrow_files import map_table, write_table
from slovnik.core.language import Language
from slovnik.corpus.corrections import LemmaCorrection
from slovnik.corpus.inflection_counts import (
    INFLECTION_COLUMNS,
    InflectionCounts,
    aggregate_inflections,
    read_inflection_rows,
)
from slovnik.corpus.layout import PARAGRAPH_COLUMNS, Layout, ShardSlice, read_columns
from slovnik.corpus.selection import Selection
from slovnik.corpus.store import Corpus, DraftCorpus, Shard, build_shard
from slovnik.corpus.vocabulary import sort_vocabulary
from slovnik.nlp.reference_frequencies import get_compound_frequencies, load_frequency_list
from slovnik.runtime.memory import release_memory
from slovnik.runtime.workers import Workers

type SentenceScorer = Callable[[Shard, Ints], Ints]
"""Returns the example quality of each sentence of a shard, from 0 to 255, given their paragraph positions."""

COPIED_COLUMNS = {
    "head": np.int32,
    "tag_confidence": np.uint8,
    "head_confidence": np.uint8,
    "start": np.int32,
    "end": np.int32,
    "emphasis": np.uint8,
}


@dataclass(frozen=True)
class _ShardJob:
    shard_index: int
    shard_slice: ShardSlice
    corrected_rows: Ints | None
    """See `InflectionCounts.apply_corrections`."""


def write_index(
    layout: Layout,
    corpus_names: Sequence[str],
    language: Language,
    corrections: Sequence[LemmaCorrection],
    score_sentences: SentenceScorer,
    workers: Workers,
    on_workers_idle: Callable[[], object],
    output_directory: Path,
) -> None:
    """`on_workers_idle` is called before the corpus-wide decisions, which only this process works on."""
    with tempfile.TemporaryDirectory(dir=workers.temp_directory, ignore_cleanup_errors=True) as temp_name:
        temp_directory = Path(temp_name)
        counts = InflectionCounts(layout, language, temp_directory, workers)
        on_workers_idle()
        relations, corrected_rows = _write_vocabulary(counts, corrections, output_directory)
        del counts
        release_memory()
        nonempty_names = _write_document_tables(layout.selection, corpus_names, output_directory)
        summary = {"language": language.code, "names": nonempty_names, "relations": relations}
        (output_directory / "corpus.json").write_text(
            json.dumps(summary | {"shard_starts": layout.shard_starts}), "utf-8"
        )
        jobs = (
            _ShardJob(shard_index, shard_slice, corrected_rows.get(shard_index))
            for shard_index, shard_slice in enumerate(layout.iter_shards())
        )
        list(workers.map(partial(_write_shard, score_sentences, DraftCorpus(output_directory), temp_directory), jobs))


def _write_vocabulary(
    counts: InflectionCounts, corrections: Sequence[LemmaCorrection], output_directory: Path
) -> tuple[list[str], dict[int, Ints]]:
    """Return the names of the dependency relations, and the corrected rows of `apply_corrections`."""
    decisions = counts.disambiguate_lemmas()
    replacements = counts.find_replaced_words()
    correction_table, corrected_rows = counts.apply_corrections(corrections)
    vocabularies = sort_vocabulary(
        counts.vocabulary, {name: counts.compute_frequencies(name) for name in INFLECTION_COLUMNS}
    )
    inflections = counts.inflections[["frequency", "is_resolved"]].assign(
        **{name: vocabularies[name].rows[counts.inflections[name]] for name in INFLECTION_COLUMNS}
    )
    write_table(counts.temp_directory / "inflections.arrow", inflections)
    tables = {f"{name}s": vocabularies[name].table for name in INFLECTION_COLUMNS} | {
        "corrections": correction_table,
        "replacements": replacements,
        "inflections": aggregate_inflections(inflections),
    }
    tables |= _add_reference_frequencies(tables["forms"], tables["words"], counts.language)
    tables["words"] = decisions.label_words(tables["words"], correction_table["new"])
    for name, table in tables.items():
        write_table(output_directory / f"{name}.arrow", table)
    return sorted(counts.relations), corrected_rows


def _write_document_tables(selection: Selection, corpus_names: Sequence[str], output_directory: Path) -> list[str]:
    """Return the names of the corpora that have a document.

    Names are published, and a corpus whose files were all skipped may be named after one of them.
    """
    nonempty_corpora, corpus_indices = np.unique(selection.documents["corpus"], return_inverse=True)
    tables = {
        "documents": selection.documents.assign(corpus=corpus_indices),
        "files": selection.files.assign(corpus=[corpus_names[index] for index in selection.files["corpus"]]),
        "sections": selection.sections,
    }
    for name, table in tables.items():
        write_table(output_directory / f"{name}.arrow", table)
    return [corpus_names[index] for index in nonempty_corpora]


def _add_reference_frequencies(forms: pd.DataFrame, words: pd.DataFrame, language: Language) -> dict[str, pd.DataFrame]:
    """Look up every spelling in wordfreq once, so that no analysis loads its list."""
    spellings = pa.chunked_array(pd.concat([forms["folded"], words["folded"]])).cast(pa.string()).combine_chunks()
    form_frequencies, lemma_frequencies = np.split(get_compound_frequencies(spellings, language), [len(forms)])
    listed_frequencies = load_frequency_list(language).get_relative_frequencies(spellings[: len(forms)])
    return {
        "forms": forms.assign(compound_frequency=form_frequencies, listed_frequency=listed_frequencies),
        "words": words.assign(compound_frequency=lemma_frequencies),
    }


def _write_shard(score_sentences: SentenceScorer, corpus: Corpus, temp_directory: Path, job: _ShardJob) -> None:
    columns = job.shard_slice.read_tokens(partial(_read_tokens, corpus.relations, temp_directory))
    rows, inflections = columns.pop("row"), map_table(temp_directory / "inflections.arrow")
    if job.corrected_rows is not None:
        rows[job.corrected_rows[0]] = job.corrected_rows[1]
    columns["tag_confidence"][inflections["is_resolved"].to_numpy().take(rows)] = 100
    lengths = job.shard_slice.sentences["length"].to_numpy()
    sentence_ids = np.repeat(np.arange(len(lengths), dtype=np.int32), lengths)
    sentence_starts = np.repeat(np.cumsum(lengths, dtype=np.int32) - lengths, lengths)
    head_indices = np.where(
        columns["head"] > 0, sentence_starts + columns["head"] - 1, np.arange(len(sentence_ids), dtype=np.int32)
    )
    id_columns = {name: inflections[name].to_numpy().take(rows) for name in INFLECTION_COLUMNS}
    tokens = pa.table(id_columns | columns | {"head": head_indices, "sentence": sentence_ids})
    sentence_columns = {name: job.shard_slice.sentences[name].to_numpy() for name in (*PARAGRAPH_COLUMNS, "length")}
    texts = job.shard_slice.read_texts()
    sentences = pa.table(sentence_columns | {name: texts[name] for name in texts.column_names})
    unscored_sentences = sentences.append_column("quality", [np.zeros(len(sentences), np.uint8)])
    shard = build_shard(corpus, corpus.shard_starts[job.shard_index], tokens, unscored_sentences)
    quality = score_sentences(shard, job.shard_slice.sentences["paragraph_position"].to_numpy())
    write_table(corpus.directory / f"tokens-{job.shard_index}.arrow", tokens)
    write_table(corpus.directory / f"sentences-{job.shard_index}.arrow", sentences.append_column("quality", [quality]))


def _read_tokens(relations: Sequence[str], temp_directory: Path, shard_directory: Path) -> dict[str, Ints]:
    tokens = read_columns(shard_directory, "tokens", "relation", *COPIED_COLUMNS)
    relation = tokens["relation"].combine_chunks()
    relation_ids = pc.index_in(relation.dictionary, pa.array(relations, pa.string())).fill_null(0).to_numpy()
    copied_columns = {name: tokens[name].to_numpy().astype(dtype, copy=False) for name, dtype in COPIED_COLUMNS.items()}
    return (
        read_inflection_rows(temp_directory, shard_directory)
        | copied_columns
        | {"relation": relation_ids.astype(np.int16)[relation.indices.to_numpy()]}
    )
