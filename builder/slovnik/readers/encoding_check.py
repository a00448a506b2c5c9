"""Skips a file whose text is garbled, and omits the garbled paragraphs of a file that mixes encodings."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain

from slovnik.core.decoding import is_legacy_encoding
from slovnik.core.documents import Document, Paragraph, UnreadableFileError
from slovnik.core.language import Language
from slovnik.nlp.garbled_text import has_corrupt_words, is_foreign_not_garbled, is_mostly_non_words
from slovnik.readers.input_file import InputFile

_SAMPLE_CHARACTERS = 20_000
# Unicode is never misdetected, so a verdict on it needs more evidence than one on a single-byte encoding.
_MIN_UNICODE_WORDS = 10
_MIN_LEGACY_WORDS = 2


def filter_garbled_text(documents: Iterator[Document], file: InputFile, language: Language) -> Iterator[Document]:
    """Yield the `documents` of `file`. Raises `UnreadableFileError` if their first paragraphs are garbled."""
    sampled_documents, paragraphs = _read_sample(documents)
    documents = chain(sampled_documents, documents)
    sample = " ".join(paragraph.text for paragraph in paragraphs if not paragraph.conllu)
    encoding = sampled_documents[0].encoding if sample else ""
    if not sample or is_foreign_not_garbled(sample, language, is_legacy_encoding(encoding)):
        yield from documents  # the corpus reports foreign text with its own status
        return
    if not is_legacy_encoding(encoding):
        if is_mostly_non_words(sample, language, _MIN_UNICODE_WORDS):
            raise UnreadableFileError(
                "the text is mostly non-words; it was probably converted with the wrong encoding, "
                "so convert the original file again"
            )
        yield from documents
        return
    valid_sample = " ".join(
        paragraph.text
        for paragraph in paragraphs
        if not is_mostly_non_words(paragraph.text, language, _MIN_LEGACY_WORDS)
    )
    if (
        2 * len(valid_sample) < len(sample)
        or is_mostly_non_words(sample, language, _MIN_LEGACY_WORDS)
        or (not file.encoding and has_corrupt_words(valid_sample, language))
    ):
        raise UnreadableFileError(
            f"the text is garbled when read as {encoding}, so that encoding is probably wrong; "
            "save it as UTF-8, or state its encoding"
        )
    for document in documents:
        yield replace(document, paragraphs=_omit_garbled_paragraphs(document.paragraphs, encoding, file, language))


def _read_sample(documents: Iterator[Document]) -> tuple[list[Document], list[Paragraph]]:
    """Consume `documents` up to `_SAMPLE_CHARACTERS`. Return the consumed documents, still whole, and the sample."""
    sampled_documents: list[Document] = []
    sample: list[Paragraph] = []
    character_count = 0
    for document in documents:
        start, paragraphs = len(sample), iter(document.paragraphs)
        for paragraph in paragraphs:
            sample.append(paragraph)
            character_count += len(paragraph.text)
            if character_count >= _SAMPLE_CHARACTERS:
                return [*sampled_documents, replace(document, paragraphs=chain(sample[start:], paragraphs))], sample
        sampled_documents.append(replace(document, paragraphs=sample[start:]))
    return sampled_documents, sample


def _omit_garbled_paragraphs(
    paragraphs: Iterable[Paragraph], encoding: str, file: InputFile, language: Language
) -> Iterator[Paragraph]:
    for paragraph in paragraphs:
        if is_mostly_non_words(paragraph.text, language, _MIN_LEGACY_WORDS + 1):
            file.omissions.record_text(f"non-words in the encoding {encoding}", paragraph.text)
        else:
            yield paragraph
