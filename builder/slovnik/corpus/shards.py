"""Annotates a chunk of text into an immutable shard: Parquet tables of paragraphs, sentences and tokens."""

import dataclasses
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import get_args

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from slovnik.core.arrays import Ints, Mask, factorize_rows
from slovnik.core.arrow_files import write_table
from slovnik.core.documents import Paragraph, ParagraphKind, count_nonspace_characters
from slovnik.core.errors import SlovnikError
from slovnik.core.language import Language
from slovnik.core.sentences import Annotation, Sentences
from slovnik.corpus.reading import get_paragraphs
from slovnik.corpus.store import NON_WORD_POS
from slovnik.nlp.conllu import find_missing_fields, format_annotation_advice, parse_sentences
from slovnik.nlp.language_detection import find_foreign_sentences
from slovnik.nlp.sentence_splitter import split_sentences
from slovnik.runtime.cache import Cache

STAGE = "shards"
INFLECTION_COLUMNS = ["form", "lemma", "pos", "features"]


@dataclasses.dataclass(frozen=True)
class AnnotatedBatch:
    paragraphs: Sequence[Paragraph]
    sentences: Sentences
    annotation: Annotation


def annotate_paragraphs(
    paragraphs: Sequence[Paragraph], language: Language, retag: bool = False
) -> Iterator[AnnotatedBatch]:
    """Yield `paragraphs` in annotated batches, in order.

    Existing CoNLL-U annotation is preserved and only its missing fields are predicted, unless `retag` is true.
    """
    for (is_annotated, missing_fields), group in groupby(
        paragraphs, lambda paragraph: (bool(paragraph.conllu), find_missing_fields(paragraph.conllu))
    ):
        batch = list(group)
        if is_annotated:
            sentences, annotation = parse_sentences(batch, language)
        else:
            sentences = split_sentences([paragraph.text for paragraph in batch], language)
        if not language.has_annotator:
            if retag or not is_annotated:
                raise SlovnikError(f"Cannot annotate the text: {format_annotation_advice(language)}")
        elif retag or missing_fields or not is_annotated:
            from slovnik.nlp.annotator import annotate_sentences  # deferred: importing numba is slow

            predicted_annotation = annotate_sentences(sentences, language)
            predicted_fields = {field: getattr(predicted_annotation, field) for field in missing_fields}
            annotation = (
                dataclasses.replace(annotation, **predicted_fields)
                if is_annotated and not retag
                else predicted_annotation
            )
        yield AnnotatedBatch(batch, sentences, annotation)


def get_shard_key(chunk_path: Path) -> str:
    return f"{chunk_path.parent.name}-{chunk_path.stem.rpartition('-')[2]}"


def annotate_chunk(cache: Cache, language: Language, chunk_path: Path) -> Path:
    return cache.get_or_create(STAGE, get_shard_key(chunk_path), partial(_write_shard, chunk_path, language))


def _write_shard(chunk_path: Path, language: Language, output_directory: Path) -> None:
    chunk = pq.ParquetFile(chunk_path).read()
    document_ids = chunk["document"].to_numpy()
    sentence_tables, token_tables, predicted_masks = [], [], []
    paragraph_offset = sentence_offset = 0
    for batch in annotate_paragraphs(get_paragraphs(chunk), language):
        sentences, annotation = batch.sentences, batch.annotation
        paragraph_ids = sentences.paragraph.astype(np.int32) + paragraph_offset
        lengths = np.diff(sentences.bounds).astype(np.int32)
        sentence_ids = np.repeat(np.arange(len(lengths), dtype=np.int32), lengths)
        is_word = ~np.isin(annotation.pos.dictionary.to_pylist(), NON_WORD_POS)[annotation.pos.indices.to_numpy()]
        sentence_columns = {
            "paragraph": paragraph_ids,
            "text": pa.array(sentences.texts, pa.string()),
            "length": lengths,
            "words": np.bincount(sentence_ids[is_word], minlength=len(lengths)),
            "foreign": find_foreign_sentences(sentences, language),
            "gapped": _find_gapped_sentences(batch.paragraphs, sentences),
        }
        token_columns = {
            "document": document_ids[paragraph_ids][sentence_ids],
            "sentence": sentence_ids + sentence_offset,
            "start": sentences.start.astype(np.int32),
            "end": sentences.end.astype(np.int32),
            "emphasis": _find_token_emphasis(batch.paragraphs, sentences),
            "form": pa.DictionaryArray.from_arrays(sentences.form, pa.array(sentences.spellings, pa.string())),
        } | vars(annotation)
        sentence_tables.append(pa.table(sentence_columns))
        token_tables.append(pa.table(token_columns))
        conllu = batch.paragraphs[0].conllu
        predicted_masks.append(np.full(len(sentence_ids), not conllu or "lemma" in find_missing_fields(conllu)))
        paragraph_offset += len(batch.paragraphs)
        sentence_offset += len(lengths)
    sentence_table = pa.concat_tables(sentence_tables)
    tokens = pa.concat_tables(token_tables, promote_options="permissive").unify_dictionaries().combine_chunks()
    is_predicted = np.concatenate(predicted_masks)
    inflection_ids, sample_indices = factorize_rows(
        *(tokens[name].combine_chunks().indices.to_numpy() for name in INFLECTION_COLUMNS), is_predicted.view(np.int8)
    )
    inflection_schema = pa.schema([(name, pa.dictionary(pa.int32(), pa.string())) for name in INFLECTION_COLUMNS])
    inflections = tokens.select(INFLECTION_COLUMNS).take(sample_indices).cast(inflection_schema)
    write_table(
        output_directory / "inflections.arrow",
        inflections.append_column("is_predicted", [is_predicted[sample_indices]]),
    )
    tables = {
        "tokens": tokens.append_column("inflection", [inflection_ids.astype(np.int32)]),
        "sentences": sentence_table,
        "paragraphs": _build_paragraph_table(chunk, sentence_table),
    }
    for name, table in tables.items():
        dictionary_columns = [field.name for field in table.schema if pa.types.is_dictionary(field.type)]
        path = output_directory / f"{name}.parquet"
        pq.write_table(table, path, use_dictionary=dictionary_columns, write_statistics=False)


def _find_gapped_sentences(paragraphs: Sequence[Paragraph], sentences: Sentences) -> Mask:
    """Return a mask of the `sentences` with omitted code, a formula or an image.

    A gap after sentence-final punctuation belongs to the next sentence.
    """
    is_gapped = np.zeros(len(sentences.texts), bool)
    paragraph_indices = np.flatnonzero([bool(paragraph.gaps) for paragraph in paragraphs])
    starts, stops = (
        np.searchsorted(sentences.paragraph, paragraph_indices, side).tolist() for side in ("left", "right")
    )
    for paragraph_index, start, stop in zip(paragraph_indices.tolist(), starts, stops, strict=True):
        reversed_texts = sentences.texts[start:stop][::-1]
        gaps = [gap for gap in paragraphs[paragraph_index].gaps if gap or not reversed_texts[0].endswith(tuple(".!?…"))]
        start_offsets = np.cumsum(list(map(count_nonspace_characters, reversed_texts)))
        is_gapped[stop - 1 - np.searchsorted(start_offsets[:-1], gaps)] = True
    return is_gapped


def _find_token_emphasis(paragraphs: Sequence[Paragraph], sentences: Sentences) -> Ints:
    """Return the emphasis flags of each token: those of its middle character, which ignores a decorated initial."""
    token_flags = np.zeros(len(sentences.form), np.uint8)
    paragraph_indices = np.flatnonzero([bool(paragraph.emphasis) for paragraph in paragraphs])
    starts, stops = (
        np.searchsorted(sentences.paragraph, paragraph_indices, side).tolist() for side in ("left", "right")
    )
    for paragraph_index, start, stop in zip(paragraph_indices.tolist(), starts, stops, strict=True):
        texts, tokens = sentences.texts[start:stop], slice(sentences.bounds[start], sentences.bounds[stop])
        is_nonspace = np.frombuffer("".join(texts).encode("utf-32-le"), np.uint32) != ord(" ")
        distances_from_end = np.cumsum(is_nonspace[::-1])[::-1]
        sentence_offsets = np.cumsum([0, *map(len, texts)])[:-1].repeat(np.diff(sentences.bounds[start : stop + 1]))
        middle_offsets = sentence_offsets + (sentences.start[tokens] + sentences.end[tokens]) // 2
        flags = np.frombuffer(paragraphs[paragraph_index].emphasis, np.uint8)
        token_flags[tokens] = flags.take(len(flags) - distances_from_end[middle_offsets], mode="clip")
    return token_flags


def _build_paragraph_table(chunk: pa.Table, sentences: pa.Table) -> pa.Table:
    paragraph_ids, word_counts, is_foreign = (sentences[name].to_numpy() for name in ("paragraph", "words", "foreign"))
    return pa.table(
        {
            "document": chunk["document"],
            "digest": pd.util.hash_array(chunk["text"].to_numpy(), categorize=False),
            "characters": pc.utf8_length(chunk["text"]),
            "kind": pc.index_in(chunk["kind"], pa.array(get_args(ParagraphKind))).cast(pa.int8()),
            "level": chunk["level"],
            "page": chunk["page"],
            "heading": pc.if_else(pc.equal(chunk["kind"], "heading"), chunk["text"], ""),
            "words": np.bincount(paragraph_ids, word_counts * ~is_foreign, len(chunk)).astype(np.int32),
            "foreign_words": np.bincount(paragraph_ids, word_counts * is_foreign, len(chunk)).astype(np.int32),
        }
    )
