"""Word2Vec vectors of lemmas and multiword terms, trained on the corpus or loaded from a pretrained file."""

import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from slovnik.analysis.results import Vectors
from slovnik.analysis.similarity.units import NONE, LexicalUnits, UnitFinder
from slovnik.core.arrays import Floats, Ints
from slovnik.core.errors import SlovnikError
from slovnik.core.identity import get_key_pos, get_key_words, normalize_text
from slovnik.corpus.store import Corpus, Shard
from slovnik.runtime.gensim_support import get_gensim_version, import_gensim_models
from slovnik.runtime.settings import VectorSettings
from slovnik.runtime.workers import Workers

WINDOW_SIZE = 8
DIMENSIONS_BY_CORPUS_SIZE = {0: 32, 100_000: 64, 20_000_000: 100}
"""The vector dimensionality, keyed by the minimum corpus size in words."""
MIN_TRAINING_WORDS, MAX_EPOCHS = 1_500_000, 15
"""A small corpus gets up to `MAX_EPOCHS` epochs, so that training processes `MIN_TRAINING_WORDS` words."""
SCHEDULES = {
    0: {"epochs": 3, "negative": 5, "alpha": 0.1, "sample": 1e-3},
    1_500_000: {"epochs": 3, "negative": 3, "alpha": 0.13, "sample": 1e-4},
    3_000_000: {"epochs": 2, "negative": 3, "alpha": 0.17, "sample": 1e-4},
    6_000_000: {"epochs": 2, "negative": 3, "alpha": 0.13, "sample": 1e-4},
    15_000_000: {"epochs": 1, "negative": 3, "alpha": 0.13, "sample": 1e-4},
}
"""Hyperparameters, keyed by the minimum token count.

A higher learning rate compensates for fewer epochs and negative samples.
"""
SKIP_GRAM_PARAMETERS = {"sg": 1, "negative": 5, "alpha": 0.03}
MAX_PRETRAINED_VECTORS = 500_000


@dataclass(frozen=True)
class _SentenceFile:
    """A re-iterable corpus for Word2Vec. gensim's own `corpus_file` reader hangs on a non-ASCII path on Windows."""

    path: Path

    def __iter__(self) -> Iterator[list[str]]:
        with self.path.open(encoding="ascii") as lines:
            yield from map(str.split, lines)


def train_vectors(corpus: Corpus, units: LexicalUnits, settings: VectorSettings, workers: Workers) -> Vectors:
    """Train Word2Vec on `units` in `corpus`, or load `settings.pretrained`.

    The result has no rows if gensim is not installed, or if fewer than two units occur.
    """
    keys = units.table[["key", "text", "frequency"]]
    if settings.pretrained:
        return _load_pretrained_vectors(settings.pretrained, keys)
    dimensions = settings.size or max(
        dimensions for min_words, dimensions in DIMENSIONS_BY_CORPUS_SIZE.items() if corpus.size >= min_words
    )
    empty_vectors = Vectors(keys[:0], *np.zeros((2, 0, dimensions), np.float32))
    if not get_gensim_version():
        return empty_vectors
    with tempfile.TemporaryDirectory(dir=workers.temp_directory) as temp_directory:
        sentence_path = Path(temp_directory, "units.txt")
        counts = np.zeros(len(keys), np.int64)
        with sentence_path.open("wb") as file:
            for lines, shard_counts in corpus.map_shards(
                partial(_serialize_sentences, UnitFinder.from_units(units), len(keys)), workers
            ):
                file.write(lines)
                counts += shard_counts
        if np.count_nonzero(counts) < 2:
            return empty_vectors
        matrix, contexts = workers.submit(_train_word2vec, sentence_path, counts, dimensions, settings).result()
    return Vectors(keys[counts > 0].reset_index(drop=True), matrix, contexts)


def normalize_vectors(matrix: Floats) -> Floats:
    """Scale each row of `matrix` to unit length. Zero rows stay zero."""
    return np.asarray(matrix / np.maximum(np.linalg.norm(matrix, axis=-1, keepdims=True), 1e-9), np.float32)


def center_vectors(matrix: Floats) -> Floats:
    """Subtract the mean direction, which encodes frequency rather than meaning, from `matrix` and renormalize."""
    matrix = normalize_vectors(matrix)
    return (
        normalize_vectors(matrix - matrix.mean(axis=0)) * matrix.any(axis=1, keepdims=True)
        if len(matrix) > 2
        else matrix
    )


def _serialize_sentences(finder: UnitFinder, unit_count: int, shard: Shard) -> tuple[bytes, Ints]:
    """Return one line of unit ids for each sentence of `shard`, and the frequency of each unit."""
    unit_ids = finder.find_units(shard).unit_sequence
    tokens = np.flatnonzero(unit_ids != NONE)
    is_sentence_end = np.diff(shard.sentence[tokens], append=-1) != 0
    id_strings = pa.array(unit_ids[tokens]).cast(pa.string())
    delimited_ids = pc.binary_join_element_wise(id_strings, pc.if_else(is_sentence_end, "\n", " "), "")
    text = pc.binary_join(pa.ListArray.from_arrays([0, len(delimited_ids)], delimited_ids), "")[0]
    return text.as_py().encode(), np.bincount(unit_ids[tokens], minlength=unit_count)


def _train_word2vec(
    sentence_path: Path, counts: Ints, dimensions: int, settings: VectorSettings
) -> tuple[Floats, Floats]:
    """Train on the sentences in `sentence_path`. Return the input and output vectors of units with nonzero `counts`."""
    token_count = int(counts.sum())
    schedule = SCHEDULES[max(min_tokens for min_tokens in SCHEDULES if token_count >= min_tokens)]
    epochs = settings.epochs or int(np.clip(MIN_TRAINING_WORDS // token_count, schedule["epochs"], MAX_EPOCHS))
    model = import_gensim_models().Word2Vec(
        **schedule | (SKIP_GRAM_PARAMETERS if settings.architecture == "skip-gram" else {}) | {"epochs": epochs},
        vector_size=dimensions,
        window=settings.window or WINDOW_SIZE,
        min_count=1,
        seed=1,
        workers=1,  # Multithreaded training is nondeterministic.
    )
    vocabulary = [str(unit) for unit in np.flatnonzero(counts)]
    model.build_vocab_from_freq(dict(zip(vocabulary, counts[counts > 0].tolist(), strict=True)))
    model.train(_SentenceFile(sentence_path), total_words=token_count, epochs=model.epochs)
    rows = [model.wv.key_to_index[word] for word in vocabulary]
    return center_vectors(model.wv.vectors[rows]), center_vectors(model.syn1neg[rows])


def _load_pretrained_vectors(path: Path, keys: pd.DataFrame) -> Vectors:
    """Load the vectors of `keys` from the word2vec file at `path`.

    A word in the file may have a part-of-speech suffix («дом_NOUN»). The words of a phrase are joined by «_» or «::».
    """
    is_binary = ".bin" in map(str.lower, path.suffixes)
    try:
        keyed_vectors = import_gensim_models().KeyedVectors.load_word2vec_format(
            str(path), binary=is_binary, limit=MAX_PRETRAINED_VECTORS, encoding="utf-8-sig", unicode_errors="replace"
        )
    except (ValueError, EOFError, OSError) as error:
        raise SlovnikError(
            f"{path}: the file is not in word2vec format ({error}). Its first line must contain the word count "
            "and the dimensionality, and the name of a binary file must end in .bin."
        ) from None
    # The first vector of a repeated word is used. `index_to_key` is padded with a None for each repetition.
    row_by_name = {
        normalize_text(name).replace("::", "_"): row for name, row in reversed(keyed_vectors.key_to_index.items())
    }

    def find_vector_row(key: str, text: str) -> int:
        names = [normalize_text("_".join(words)) for words in (get_key_words(key), text.split())]
        return next(
            (row_by_name[name] for name in [f"{names[0]}_{get_key_pos(key).lower()}", *names] if name in row_by_name),
            NONE,
        )

    rows = np.array(list(map(find_vector_row, keys["key"], keys["text"])), np.int64)
    if len(rows) and (rows == NONE).all():
        raise SlovnikError(f"{path}: no vector matches a corpus lemma. Use lemma vectors for the corpus language.")
    matrix = center_vectors(keyed_vectors.vectors[rows[rows != NONE]])
    return Vectors(keys[rows != NONE].reset_index(drop=True), matrix, np.zeros_like(matrix))
