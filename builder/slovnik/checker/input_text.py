"""Reading and annotation of the text to check."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from slovnik.core.decoding import open_input, read_text
from slovnik.core.identity import normalize_text
from slovnik.core.language import Language
from slovnik.core.tags import parse_features
from slovnik.nlp.annotator import annotate_sentences
from slovnik.nlp.sentence_splitter import split_sentences
from slovnik.readers import read_documents

MARKDOWN_SUFFIXES = (".md", ".markdown")
PLAIN_TEXT_SUFFIXES = ("", ".txt", ".text")


class InputText(NamedTuple):
    paragraphs: list[str]
    raw_text: str
    """The decoded file, or "" for a format without lines."""
    is_markdown: bool


class Word(NamedTuple):
    text: str
    form: str
    """Normalized with `normalize_text`, like `lemma`."""
    lemma: str
    pos: str
    features: str
    head: int
    """An index into the sentence's words, or -1 for the root."""
    relation: str
    start: int
    """`start` and `end` are character offsets in the paragraph."""
    end: int
    head_confidence: int
    """The parser's confidence in `head` and `relation`, in per cent."""

    @property
    def feature_values(self) -> dict[str, str]:
        return parse_features(self.features)


class Sentence(NamedTuple):
    paragraph: int
    text: str
    words: list[Word]


def read_input_text(path: Path) -> InputText:
    with open_input(path) as stream:
        has_lines = path.suffix.lower() in (*PLAIN_TEXT_SUFFIXES, *MARKDOWN_SUFFIXES)
        raw_text = read_text(path) if has_lines and stream.read(1) else ""
        documents = read_documents(path) if raw_text.strip() or not has_lines else ()
        paragraphs = [paragraph.text for document in documents for paragraph in document.paragraphs]
    return InputText(paragraphs, raw_text, path.suffix.lower() in MARKDOWN_SUFFIXES)


def annotate_paragraphs(paragraphs: Sequence[str], language: Language) -> list[Sentence]:
    sentences = split_sentences(paragraphs, language) if paragraphs else None
    if not sentences or not sentences.texts:
        return []
    annotation = annotate_sentences(sentences, language)
    sentence_starts, cursors = [], [0] * len(paragraphs)
    for paragraph, text in zip(sentences.paragraph.tolist(), sentences.texts, strict=True):
        sentence_starts.append(paragraphs[paragraph].index(text, cursors[paragraph]))
        cursors[paragraph] = sentence_starts[-1] + len(text)
    sentence_offsets = np.repeat(sentence_starts, np.diff(sentences.bounds))
    columns = (
        np.array(sentences.spellings, object)[sentences.form],
        np.array([normalize_text(spelling) for spelling in sentences.spellings], object)[sentences.form],
        map(normalize_text, annotation.lemma.to_pylist()),
        annotation.pos.to_pylist(),
        annotation.features.to_pylist(),
        (annotation.head.astype(np.int64) - 1).tolist(),
        annotation.relation.to_pylist(),
        (sentences.start + sentence_offsets).tolist(),
        (sentences.end + sentence_offsets).tolist(),
        annotation.head_confidence.tolist(),
    )
    words = list(map(Word._make, zip(*columns, strict=True)))
    sentence_rows = zip(
        sentences.paragraph.tolist(), sentences.texts, sentences.bounds[:-1], sentences.bounds[1:], strict=True
    )
    return [Sentence(paragraph, text, words[start:stop]) for paragraph, text, start, stop in sentence_rows]
