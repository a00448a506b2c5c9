"""Encodes the readings of spellings as an integer table. Each spelling is analyzed once per process."""

import re
import threading
from array import array
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import filterfalse
from operator import or_
from zlib import crc32

import numpy as np

from slovnik.core.arrays import Ints, concatenate_ranges
from slovnik.core.tags import Reading, Tag
from slovnik.nlp.linear import MAX_OUTCOMES
from slovnik.nlp.readings import COLUMNS, READING_COLUMNS, SPELLING_COLUMNS, TAG_COLUMNS, encode_tag, hash_string

MAX_SPELLINGS = 500_000
MAX_READINGS = MAX_OUTCOMES - 1

_SHAPE_SUBSTITUTIONS = [
    (re.compile(pattern), placeholder)
    for pattern, placeholder in (
        ("[A-Z]+", "A"),
        ("[a-z]+", "a"),
        ("[А-ЯЁ]+", "Я"),
        ("[а-яё]+", "я"),
        (r"\b[12]\d{3}\b", "Y"),
        (r"\d+", "1"),
    )
]


@dataclass(frozen=True)
class Readings:
    """Spelling `i` has the readings `rows[bounds[i]:bounds[i + 1]]`. Row 0 is all zeros: the null word."""

    rows: Ints
    bounds: Ints
    lemmas: list[str]
    tags: list[Tag]
    """Indexed by the `TAG_INDEX` column."""


class Vocabulary:
    def __init__(self, analyze_spelling: Callable[[str], Sequence[Reading]]) -> None:
        self._analyze_spelling = analyze_spelling
        self._lock = threading.Lock()
        self._tags: list[Tag] = []
        self._tag_indices: dict[Tag, int] = {}
        self._tag_rows = array("I")
        self._encoded_tags: list[dict[str, int]] = []
        self._clear_spellings()

    def _clear_spellings(self) -> None:
        """The columns are flat arrays, which need less memory than objects for each spelling."""
        self._ambiguity_classes: dict[tuple[Tag, ...], tuple[list[int], list[int]]] = {}
        self._spelling_indices: dict[str, int] = {}
        self._spelling_rows, self._reading_rows, self._reading_bounds = array("I"), array("I"), array("q", [0])
        self._lemmas: list[str] = []

    def get_readings(self, spellings: Sequence[str]) -> Readings:
        with self._lock:
            if len(self._spelling_indices) > MAX_SPELLINGS:
                self._clear_spellings()
            for spelling in filterfalse(self._spelling_indices.__contains__, spellings):
                self._add_spelling(spelling)
            indices = np.fromiter(map(self._spelling_indices.__getitem__, spellings), np.int64, len(spellings))
            starts, stops = np.frombuffer(self._reading_bounds, np.int64).take([indices, indices + 1])
            reading_indices = concatenate_ranges(starts, stops)
            reading_columns = _take_rows(self._reading_rows, READING_COLUMNS, reading_indices)
            tag_columns = _take_rows(self._tag_rows, TAG_COLUMNS, reading_columns[:, 0])
            spelling_columns = _take_rows(self._spelling_rows, SPELLING_COLUMNS, indices.repeat(stops - starts))
            lemmas = ["", *map(self._lemmas.__getitem__, reading_indices.tolist())]
        rows = np.zeros((len(reading_columns) + 1, len(COLUMNS)), np.uint32)
        np.concatenate(
            [reading_columns, tag_columns, spelling_columns],
            axis=1,
            out=rows[1:, : len(READING_COLUMNS + TAG_COLUMNS + SPELLING_COLUMNS)],
        )
        return Readings(rows, np.cumsum(np.append(1, stops - starts)), lemmas, self._tags)

    def _add_spelling(self, spelling: str) -> None:
        lemmas, tags, priors = zip(*self._analyze_spelling(spelling)[:MAX_READINGS], strict=True)
        tag_indices, ambiguity_columns = self._ambiguity_classes.get(tags) or self._add_ambiguity_class(tags)
        reading_columns: list[int] = []
        previous_lemma, lemma_hash = None, 0
        for tag_index, lemma, prior in zip(tag_indices, lemmas, priors, strict=True):
            if lemma is not previous_lemma:
                previous_lemma, lemma_hash = lemma, crc32(lemma.lower().encode())
            reading_columns += tag_index, lemma_hash, prior
        shape = _compute_word_shape(spelling)
        normalized_form = (
            shape
            if spelling[:1].isdigit() and spelling[-1].isdigit() and len(spelling) > 2
            else spelling.lower().replace("ё", "е")
        )
        spelling_columns = [
            crc32(normalized_form.encode()),
            crc32(normalized_form[-4:].encode()),
            crc32(normalized_form[-2:].encode()),
            crc32(shape.encode()),
        ]
        self._spelling_rows.fromlist(spelling_columns + ambiguity_columns)
        self._reading_rows.fromlist(reading_columns)
        self._lemmas += lemmas
        self._reading_bounds.append(len(self._lemmas))
        self._spelling_indices[spelling] = len(self._spelling_indices)

    def _add_ambiguity_class(self, tags: tuple[Tag, ...]) -> tuple[list[int], list[int]]:
        """Cache and return the indices of `tags` and the spelling columns that depend only on `tags`."""
        tag_indices = [self._intern_tag(tag) for tag in tags]
        encoded_tags = [self._encoded_tags[index] for index in tag_indices]
        columns = [
            hash_string(str(sorted({tag["key"] for tag in encoded_tags}))),
            hash_string(str(sorted({tag["kind"] for tag in encoded_tags}))),
            reduce(or_, [1 << tag["case"] for tag in encoded_tags]),
            reduce(or_, [tag["agrees"] for tag in encoded_tags]),
            reduce(or_, [1 << tag["role"] for tag in encoded_tags]),
        ]
        self._ambiguity_classes[tags] = tag_indices, columns
        return tag_indices, columns

    def _intern_tag(self, tag: Tag) -> int:
        if tag not in self._tag_indices:
            self._tag_indices[tag] = len(self._tags)
            self._tags.append(tag)
            self._encoded_tags.append(encode_tag(tag))
            self._tag_rows.extend(self._encoded_tags[-1][column] for column in TAG_COLUMNS)
        return self._tag_indices[tag]


def _take_rows(cells: array[int], columns: tuple[str, ...], indices: Ints) -> Ints:
    return np.frombuffer(cells, np.uint32).reshape(-1, len(columns)).take(indices, axis=0)


def _compute_word_shape(spelling: str) -> str:
    if spelling.isalpha():
        letter_case = (
            "lower"
            if spelling.islower()
            else "letter"
            if len(spelling) == 1
            else "upper"
            if spelling.isupper()
            else "title"
        )
        return letter_case + "latin" * spelling.isascii()
    for pattern, placeholder in _SHAPE_SUBSTITUTIONS:
        spelling = pattern.sub(placeholder, spelling)
    return spelling[:5]
