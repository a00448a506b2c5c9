"""Exports texts as CoNLL-U: every sentence in order, without deduplication."""

import tempfile
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from slovnik.core.documents import Paragraph, UnreadableFileError
from slovnik.core.errors import SlovnikError
from slovnik.core.language import Language
from slovnik.core.omissions import Omissions, format_omission_warning
from slovnik.core.tables import is_metadata_table
from slovnik.corpus.reading import CHUNK_CHARACTERS
from slovnik.corpus.shards import annotate_paragraphs
from slovnik.languages import get_language
from slovnik.nlp.conllu import format_sentences
from slovnik.readers import read_documents
from slovnik.runtime.progress import Progress
from slovnik.runtime.settings import Settings
from slovnik.runtime.sources import Collection, SourceFile, classify_workload, list_files
from slovnik.runtime.workers import start_workers


def export_conllu(
    collections: Sequence[Collection], settings: Settings, retag: bool, progress: Progress
) -> Iterator[str]:
    files = [file for collection in collections for file in list_files(collection) if not is_metadata_table(file.path)]
    language, sentence_count = get_language(settings.language), 0
    with start_workers(settings.machine, Path(tempfile.gettempdir()), classify_workload(files)) as workers:
        for blocks in workers.map(partial(_format_chunk, language, retag), _read_chunks(files, language, progress)):
            yield "".join(
                f"# sent_id = {sentence_id}\n{block}" for sentence_id, block in enumerate(blocks, sentence_count + 1)
            )
            sentence_count += len(blocks)
    if not sentence_count:
        raise SlovnikError("No text found in any input file.")


def _format_chunk(language: Language, retag: bool, paragraphs: Sequence[Paragraph]) -> list[str]:
    batches = annotate_paragraphs(paragraphs, language, retag)
    return [block for batch in batches for block in format_sentences(batch.sentences, batch.annotation)]


def _read_chunks(files: Sequence[SourceFile], language: Language, progress: Progress) -> Iterator[list[Paragraph]]:
    chunk: list[Paragraph] = []
    character_count = 0
    for file in files:
        omissions, word_count = Omissions(), 0
        try:
            for document in read_documents(file.path, file.encoding, file.text_column, language, omissions):
                if document.skipped:
                    progress.warn(f"Skipped {file.name}/{document.part}: {document.skipped}")
                for paragraph in document.paragraphs:
                    chunk.append(paragraph)
                    word_count += paragraph.text.count(" ") + 1
                    character_count += len(paragraph.text)
                    if character_count >= CHUNK_CHARACTERS:
                        yield chunk
                        chunk, character_count = [], 0
        except UnreadableFileError as error:
            progress.warn(f"Skipped {file.name}: {error}")
        else:
            if omissions.total() > word_count:
                progress.warn(
                    format_omission_warning(file.name, word_count, omissions.total(), omissions.format_causes())
                )
    if chunk:
        yield chunk
