"""Reads CoNLL-U. Each sentence becomes a `Paragraph` with its token lines in `conllu`."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import IO

from slovnik.core import limits
from slovnik.core.decoding import decode_stream
from slovnik.core.documents import Document, Paragraph, UnreadableFileError
from slovnik.core.normalization import clean_text
from slovnik.core.tables import iter_bounded_lines
from slovnik.nlp.conllu import rebuild_text
from slovnik.readers.input_file import InputFile

_COLUMN_COUNT = 10
_RANGE_OR_EMPTY_NODE = re.compile(r"[0-9]{1,9}[-.][0-9]{1,9}")
_TEXT_COMMENT = re.compile(r"#\s*text\s*=(.*)")
_NEWDOC_COMMENT = re.compile(r"#\s*newdoc\b")


def read_conllu(file: InputFile) -> Iterator[Document]:
    with decode_stream(file.stream, file.encoding) as stream:
        for document_number, sentences in groupby(_read_sentences(stream), key=lambda pair: pair[0]):
            paragraphs = (paragraph for _, paragraph in sentences)
            yield Document(
                f"document {document_number}" if document_number else "", "CoNLL-U", paragraphs, stream.encoding
            )


def _read_sentences(stream: IO[str]) -> Iterator[tuple[int, Paragraph]]:
    """Yield (document number, sentence) for each sentence in `stream`."""
    document_number = 0
    for block in _read_blocks(stream):
        comments = [line for _, line in block if line.startswith("#")]
        document_number += any(map(_NEWDOC_COMMENT.match, comments))
        if token_lines := [(line_number, line) for line_number, line in block if not line.startswith("#")]:
            _validate_words(token_lines)
            comment_text = next((match[1] for match in map(_TEXT_COMMENT.match, comments) if match), "")
            conllu = "\n".join(line for _, line in token_lines)
            text = clean_text(comment_text) or clean_text(rebuild_text(conllu))
            yield document_number, Paragraph(text or "_", conllu=conllu)


def _read_blocks(stream: IO[str]) -> Iterator[list[tuple[int, str]]]:
    block: list[tuple[int, str]] = []
    character_count = 0
    for line_number, raw_line in enumerate(iter_bounded_lines(stream), 1):
        if line := raw_line.strip():
            block.append((line_number, line))
            character_count += len(line)
            if character_count > limits.MAX_RECORD_CHARACTERS:
                raise _build_format_error(
                    line_number, f"the sentence has over {limits.MAX_RECORD_CHARACTERS:,} characters"
                )
        else:
            yield block
            block, character_count = [], 0
    yield block


def _validate_words(token_lines: list[tuple[int, str]]) -> None:
    words: list[list[str]] = []
    for line_number, line in token_lines:
        fields = line.split("\t")
        if len(fields) != _COLUMN_COUNT or not fields[1]:
            raise _build_format_error(line_number, f"expected {_COLUMN_COUNT} non-empty tab-separated columns")
        if fields[0] == str(len(words) + 1):
            words.append(fields)
        elif not _RANGE_OR_EMPTY_NODE.fullmatch(fields[0]):
            raise _build_format_error(line_number, f"expected word {len(words) + 1} or a blank line")
    if not words:
        raise _build_format_error(token_lines[0][0], "the sentence has no words")
    indices_by_id = {"_": 0, **{str(index): index for index in range(len(words) + 1)}}
    for fields in words:
        if fields[6] not in indices_by_id:
            line_number = next(line_number for line_number, line in token_lines if line.startswith(fields[0] + "\t"))
            raise _build_format_error(line_number, f"head {fields[6][:20]} is not a word of the sentence")
    ancestors = [0, *(indices_by_id[fields[6]] for fields in words)]
    for _ in range(len(words).bit_length()):
        ancestors = [ancestors[ancestor] for ancestor in ancestors]
    if any(ancestors):
        raise _build_format_error(token_lines[0][0], "the heads of this sentence form a cycle")


def _build_format_error(line_number: int, cause: str) -> UnreadableFileError:
    return UnreadableFileError(f"line {line_number} is not valid CoNLL-U: {cause}; fix it or export the file again")
