"""Assigns integer ids to the forms, words and tags of a corpus."""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from slovnik.core.arrays import Ints
from slovnik.core.identity import build_entry_key, normalize_text

Pair = tuple[str, str]


class PairEncoder:
    """Assigns provisional ids to pairs in order of first occurrence."""

    def __init__(self) -> None:
        self.ids: dict[Pair, int] = {}

    def __len__(self) -> int:
        return len(self.ids)

    def encode_values(self, values: Iterable[Pair]) -> Ints:
        ids = self.ids
        return np.array([ids.setdefault(value, len(ids)) for value in values], np.int32)


class FormEncoder:
    """Assigns provisional ids to forms, stored in an Arrow array because Python strings would use too much memory."""

    def __init__(self) -> None:
        self.texts = pa.array([], pa.string())

    def __len__(self) -> int:
        return len(self.texts)

    def encode_values(self, column: pa.ChunkedArray) -> Ints:
        existing_forms = pa.DictionaryArray.from_arrays(pa.array([], pa.int32()), self.texts)
        combined_forms = pa.chunked_array([existing_forms, *column.chunks]).combine_chunks()
        self.texts = combined_forms.dictionary
        return np.asarray(combined_forms.indices)

    def find_ids(self, texts: Iterable[str]) -> Ints:
        """Return the id of each of `texts`, or -1 if it is absent."""
        return np.asarray(pc.index_in(pa.array(texts, pa.string()), self.texts).fill_null(-1))


@dataclass(frozen=True)
class Vocabulary:
    forms: FormEncoder = field(default_factory=FormEncoder)
    words: PairEncoder = field(default_factory=PairEncoder)
    """Lemma and part of speech."""
    tags: PairEncoder = field(default_factory=PairEncoder)
    """Part of speech and features."""

    def encode_inflections(self, inflections: pa.Table) -> dict[str, Ints]:
        with ThreadPoolExecutor(1) as executor:
            form_future = executor.submit(self.forms.encode_values, inflections["form"])
            lemma, pos, features = (inflections[name].combine_chunks() for name in ("lemma", "pos", "features"))
            word_ids, tag_ids = _encode_pairs(self.words, lemma, pos), _encode_pairs(self.tags, pos, features)
        return {"form": form_future.result(), "word": word_ids, "tag": tag_ids}


@dataclass(frozen=True)
class SortedVocabulary:
    """The sorted `table` of attested values, and `rows`, which maps a provisional id to its row."""

    table: pd.DataFrame
    rows: Ints


def build_word_table(vocabulary: Vocabulary) -> pd.DataFrame:
    """Return the key, lemma and pos of each provisional word id."""
    rows = [(build_entry_key([lemma], pos), lemma, pos) for lemma, pos in vocabulary.words.ids]
    return pd.DataFrame(rows, columns=["key", "lemma", "pos"], dtype="str")


def sort_vocabulary(vocabulary: Vocabulary, frequencies: dict[str, Ints]) -> dict[str, SortedVocabulary]:
    """Return the sorted vocabulary of each token column. The result is independent of shard order."""
    with ThreadPoolExecutor(1) as executor:
        spellings = pd.DataFrame({"text": vocabulary.forms.texts.to_pandas()})
        form_future = executor.submit(_sort_and_merge, spellings, ["text"], frequencies["form"])
        words = _sort_and_merge(build_word_table(vocabulary), ["key"], frequencies["word"])
    tag_table = pd.DataFrame(list(vocabulary.tags.ids), columns=["pos", "features"])
    vocabularies = {
        "form": form_future.result(),
        "word": words,
        "tag": _sort_and_merge(tag_table, list(tag_table), frequencies["tag"]),
    }
    for name, text in (("form", "text"), ("word", "lemma")):
        vocabularies[name].table["folded"] = normalize_tokens(pa.array(vocabularies[name].table[text])).to_pandas()
    tags = vocabularies["tag"].table
    tag_features = [
        dict(pair.partition("=")[::2] for pair in text.split("|") if "=" in pair) for text in tags["features"]
    ]
    for category in sorted({category for tag in tag_features for category in tag} - set(tags)):
        tags[category] = [tag.get(category, "") for tag in tag_features]
    return vocabularies


def normalize_tokens(tokens: pa.Array) -> pa.Array:
    """Apply `normalize_text` to all `tokens` in one call by joining them with newlines, which no token contains."""
    joined_text = pc.binary_join(pa.LargeListArray.from_arrays([0, len(tokens)], tokens.cast(pa.string())), "\n")[
        0
    ].as_py()
    return pc.split_pattern(pa.array([normalize_text(joined_text)]), "\n").flatten()[: len(tokens)]


def _encode_pairs(encoder: PairEncoder, left: pa.DictionaryArray, right: pa.DictionaryArray) -> Ints:
    right_count = len(right.dictionary)
    codes, pairs = pd.factorize(left.indices.to_numpy().astype(np.int64) * right_count + right.indices.to_numpy())
    left_values, right_values = left.dictionary.take(pairs // right_count), right.dictionary.take(pairs % right_count)
    return np.asarray(encoder.encode_values(zip(left_values.to_pylist(), right_values.to_pylist(), strict=True))[codes])


def _sort_and_merge(values: pd.DataFrame, key_columns: list[str], frequency: Ints) -> SortedVocabulary:
    """Sort `values` and merge rows with equal `key_columns` («Закон», «закон») into the most frequent one."""
    attested_rows = values.assign(frequency=frequency)[frequency > 0]
    other_columns = [name for name in values if name not in key_columns]
    sort_keys = [
        (name, "ascending" if name in key_columns else "descending")
        for name in (*key_columns, "frequency", *other_columns)
    ]
    attested_rows = attested_rows.take(pc.sort_indices(pa.Table.from_pandas(attested_rows), sort_keys).to_numpy())
    is_group_start = (attested_rows[key_columns] != attested_rows[key_columns].shift()).any(axis=1).to_numpy()
    rows = np.zeros(len(values), np.int32)
    rows[attested_rows.index] = np.cumsum(is_group_start) - 1
    totals = np.add.reduceat(attested_rows["frequency"].to_numpy(), np.flatnonzero(is_group_start))
    return SortedVocabulary(attested_rows[is_group_start].assign(frequency=totals).reset_index(drop=True), rows)
