"""Converts annotated sentences from and to CoNLL-U."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, pairwise

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from slovnik.core.arrays import Ints
from slovnik.core.documents import Paragraph, UnreadableFileError
from slovnik.core.language import Language
from slovnik.core.normalization import normalize_spelling
from slovnik.core.sentences import Annotation, Sentences

_ID, _FORM, _LEMMA, _POS, _, _FEATURES, _HEAD, _RELATION, _, _MISC = range(10)
type _SurfaceToken = tuple[list[str], list[list[str]]]
"""The row of a token as it is written, which is a multiword range or a word, and the rows of its words."""
_FIELDS_BY_COLUMN = {
    _LEMMA: ("lemma",),
    _POS: ("pos", "features", "tag_confidence"),
    _HEAD: ("head", "relation", "head_confidence"),
}


def find_missing_fields(conllu: str) -> tuple[str, ...]:
    """Return the fields of `Annotation` whose column is blank for every word of the sentence `conllu`."""
    rows = [cells for line in conllu.split("\n") if (cells := line.split("\t"))[_ID].isdigit()]
    blank_columns = [
        column_index
        for column_index in _FIELDS_BY_COLUMN
        if rows and all(cells[column_index] in ("_", "") for cells in rows)
    ]
    return tuple(field for column_index in blank_columns for field in _FIELDS_BY_COLUMN[column_index])


def format_annotation_advice(language: Language) -> str:
    return (
        f"slovnik has no tagger or parser for the language «{language.code}». "
        "Annotate the text with Stanza or UDPipe, and use the resulting .conllu file."
    )


def require_annotation(paragraphs: Iterable[Paragraph], language: Language) -> Iterator[Paragraph]:
    """Yield `paragraphs`. Raise `UnreadableFileError` if the first needs annotation that `language` cannot provide."""
    for index, paragraph in enumerate(paragraphs):
        if index == 0 and not language.has_annotator:
            if not paragraph.conllu:
                raise UnreadableFileError(f"the file is not CoNLL-U, and {format_annotation_advice(language)}")
            if {"pos", "head"} & set(find_missing_fields(paragraph.conllu)):
                raise UnreadableFileError(f"the UPOS or HEAD column is blank, and {format_annotation_advice(language)}")
        yield paragraph


def parse_sentences(paragraphs: Sequence[Paragraph], language: Language) -> tuple[Sentences, Annotation]:
    """Parse one sentence per paragraph, keeping its tokenization. The text has the form of each multiword range.

    A missing lemma defaults to the form, a part of speech to X, a head to 0 and a relation to `dep`.
    """
    word_rows: list[list[str]] = []
    texts: list[str] = []
    spans: list[tuple[int, int]] = []
    contractions: dict[int, list[str]] = {}
    bounds = [0]
    for paragraph in paragraphs:
        tokens = _parse_surface_tokens(paragraph.conllu)
        text, starts = _align_tokens(tokens, paragraph.text)
        for (token, words), start in zip(tokens, starts, strict=True):
            end = start + len(token[_FORM])
            if words[0] is token:
                spans.append((start, end))
            else:
                word_forms = [cells[_FORM] for cells in words]
                if "".join(word_forms) != token[_FORM]:
                    contractions[len(word_rows)] = word_forms
                spans += _partition_span(start, end, word_forms)
            word_rows += words
        texts.append(text)
        bounds.append(len(word_rows))

    def encode_column(column_index: int, default: str) -> pa.DictionaryArray:
        return _encode_strings(
            [default if cells[column_index] in ("_", "") else cells[column_index] for cells in word_rows]
        )

    forms = _encode_strings([cells[_FORM] for cells in word_rows])
    id_by_spelling: dict[str, int] = {}
    spelling_ids = [
        id_by_spelling.setdefault(normalize_spelling(form, language), len(id_by_spelling))
        for form in forms.dictionary.to_pylist()
    ]
    token_starts, token_ends = np.array(spans, np.int32).reshape(-1, 2).T.copy()
    full_confidence = np.full(len(word_rows), 100, np.uint8)
    sentences = Sentences(
        texts=texts,
        paragraph=np.arange(len(texts), dtype=np.int32),
        bounds=np.array(bounds, np.int64),
        spellings=list(id_by_spelling),
        form=np.array(spelling_ids, np.int32)[forms.indices.to_numpy()],
        start=token_starts,
        end=token_ends,
        contractions=contractions,
    )
    annotation = Annotation(
        lemma=_encode_strings([cells[_FORM] if cells[_LEMMA] in ("_", "") else cells[_LEMMA] for cells in word_rows]),
        pos=encode_column(_POS, "X"),
        features=encode_column(_FEATURES, ""),
        head=np.array([0 if cells[_HEAD] == "_" else int(cells[_HEAD]) for cells in word_rows], np.int32),
        relation=encode_column(_RELATION, "dep"),
        tag_confidence=full_confidence,
        head_confidence=full_confidence,
    )
    return sentences, annotation


def _encode_strings(values: list[str]) -> pa.DictionaryArray:
    return pa.array(values, pa.string()).dictionary_encode()


def rebuild_text(conllu: str) -> str:
    """Return the text of the sentence `conllu` from its forms and `SpaceAfter` attributes."""
    return _align_tokens(_parse_surface_tokens(conllu), "")[0]


def _parse_surface_tokens(conllu: str) -> list[_SurfaceToken]:
    tokens: list[_SurfaceToken] = []
    range_row: list[str] = []
    range_end = 0
    for line in conllu.split("\n"):
        cells = line.split("\t")
        if "-" in cells[_ID]:
            range_row = cells
        elif not cells[_ID].isdigit():
            continue
        elif range_row and range_row[_ID].startswith(cells[_ID] + "-") and range_row[_FORM] != "_":
            tokens.append((range_row, [cells]))
            range_row, range_end = [], int(range_row[_ID].partition("-")[2])
        elif range_end and int(cells[_ID]) <= range_end:
            tokens[-1][1].append(cells)
        else:
            tokens.append((cells, [cells]))
    return tokens


def _align_tokens(tokens: list[_SurfaceToken], text: str) -> tuple[str, list[int]]:
    """Return the sentence text and the start offset of each token. If `text` does not match `tokens`, it is rebuilt."""
    starts, offset = [], 0
    for cells, _ in tokens:
        offset += text.startswith(" ", offset)
        if not text.startswith(cells[_FORM], offset):
            break
        starts.append(offset)
        offset += len(cells[_FORM])
    if len(starts) == len(tokens) and offset == len(text):
        return text, starts
    spaced_forms = [
        cells[_FORM] + ("" if "SpaceAfter=No" in cells[_MISC] or "SpaceAfter=No" in words[-1][_MISC] else " ")
        for cells, words in tokens[:-1]
    ]
    return "".join(spaced_forms) + tokens[-1][0][_FORM], list(accumulate(map(len, spaced_forms), initial=0))


def _partition_span(start: int, end: int, forms: list[str]) -> list[tuple[int, int]]:
    """Divide a multiword token among its words, leaving each at least one character if the token is long enough."""
    offsets = list(accumulate(map(len, forms[:-1]), initial=start))
    starts = [max(start, min(offset, end - len(forms) + index)) for index, offset in enumerate(offsets)]
    return list(pairwise([*starts, end]))


def format_sentences(sentences: Sentences, annotation: Annotation) -> Iterator[str]:
    """Yield one CoNLL-U block per sentence, including the trailing blank line."""
    if not sentences.texts:
        return
    sentence_lengths = np.diff(sentences.bounds)
    sentence_indices = np.repeat(np.arange(len(sentence_lengths)), sentence_lengths)
    spans = zip(sentence_indices.tolist(), sentences.start.tolist(), sentences.end.tolist(), strict=True)
    has_no_space_after = np.append(
        (sentences.end[:-1] == sentences.start[1:]) & (sentence_indices[:-1] == sentence_indices[1:]), False
    )
    forms = [sentences.texts[sentence_index][start:end] for sentence_index, start, end in spans]
    range_lines = [""] * len(forms)
    word_ids = np.arange(len(sentence_indices)) - sentences.bounds[sentence_indices] + 1
    for start, word_forms in sentences.contractions.items():
        stop = start + len(word_forms)
        range_fields = [f"{word_ids[start]}-{word_ids[stop - 1]}", "".join(forms[start:stop]), *"_" * 7]
        range_lines[start] = "\t".join([*range_fields, "SpaceAfter=No\n" if has_no_space_after[stop - 1] else "_\n"])
        forms[start:stop], has_no_space_after[start:stop] = word_forms, False
    misc = pc.binary_join_element_wise(
        "HeadConfidence=",
        _format_integers(annotation.head_confidence),
        pc.if_else(has_no_space_after, "|SpaceAfter=No|TagConfidence=", "|TagConfidence="),
        _format_integers(annotation.tag_confidence),
        "",
    )
    lines = pc.binary_join_element_wise(
        pc.binary_join_element_wise(pa.array(range_lines, pa.string()), _format_integers(word_ids), ""),
        pa.array(forms, pa.string()),
        _replace_empty_strings(annotation.lemma),
        _replace_empty_strings(annotation.pos),
        "_",
        _replace_empty_strings(annotation.features),
        _format_integers(annotation.head),
        _replace_empty_strings(annotation.relation),
        "_",
        misc,
        "\t",
    )
    blocks = pc.binary_join(pa.ListArray.from_arrays(sentences.bounds.astype(np.int32), lines), "\n").to_pylist()
    for text, block in zip(sentences.texts, blocks, strict=True):
        yield f"# text = {text}\n{block}\n\n"


def _format_integers(values: Ints) -> pa.Array:
    return pa.array(values).cast(pa.string())


def _replace_empty_strings(column: pa.DictionaryArray) -> pa.Array:
    values = column.dictionary.cast(pa.string())
    return pc.if_else(pc.equal(values, ""), "_", values).take(column.indices)
