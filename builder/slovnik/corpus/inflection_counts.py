"""Counts the inflections of the selected text, then disambiguates and corrects their lemmas.

Each annotated shard lists its distinct inflections, so only the editor's corrections require a pass over tokens.
"""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

from slovnik.core.arrays import Ints, factorize_rows
from slovnik.core.columns import is_in
from slovnik.core.identity import build_entry_key
from slovnik.core.language import Language
from slovnik.corpus.batch_counts import BatchCounts, count_batch, get_row_path, iter_batches
from slovnik.corpus.corrections import Corrector, LemmaCorrection
from slovnik.corpus.layout import Layout, read_columns
from slovnik.corpus.lemma_variants import find_citation_tags, resolve_lemma_variants
from slovnik.corpus.store import load_table
from slovnik.corpus.vocabulary import Vocabulary, build_word_table, normalize_tokens
from slovnik.corpus.words.contexts import CONTEXT_COLUMNS, COUNT_COLUMNS
from slovnik.corpus.words.decisions import WordDecisions, decide_words
from slovnik.corpus.words.table import WordTable
from slovnik.runtime.workers import Workers

INFLECTION_COLUMNS = ["word", "form", "tag"]
ID_COLUMNS = [*INFLECTION_COLUMNS, "is_predicted"]
CORRECTION_COLUMNS = {"correction": "int64", "old": "str", "new": "str", "frequency": "int64", "tokens": "object"}


class InflectionCounts:
    def __init__(self, layout: Layout, language: Language, temp_directory: Path, workers: Workers) -> None:
        self.language = language
        self.layout, self.temp_directory, self.vocabulary = layout, temp_directory, Vocabulary()
        self.relations: set[str] = set()
        self.inflections = pd.DataFrame(columns=[*ID_COLUMNS, *COUNT_COLUMNS], dtype=np.int32)
        """Columns: word, form and tag (provisional ids), is_predicted, COUNT_COLUMNS, is_resolved (overrides the tag
        confidence), and tagged_word (`word` as annotated). A revised inflection may have several rows."""
        for batch in workers.map(partial(count_batch, language, temp_directory), iter_batches(layout, workers.jobs)):
            self._add_batch(batch)
        self.inflections = self.inflections.assign(is_resolved=False, tagged_word=self.inflections["word"])

    def _add_batch(self, batch: BatchCounts) -> None:
        """Merge `batch` into `inflections`, whose existing rows keep their indices, and map its shards to them."""
        table, first_row = load_table(batch.table_path), len(self.inflections)
        columns = {name: table[name].to_numpy() for name in ("is_predicted", *COUNT_COLUMNS)}
        new_inflections = pd.DataFrame(self.vocabulary.encode_inflections(table) | columns, dtype=np.int32)
        rows, self.inflections = _sum_counts(pd.concat([self.inflections, new_inflections], ignore_index=True))
        for path in batch.row_paths:
            np.save(path, rows[first_row:][np.load(path)].astype(np.int32))
        self.relations |= batch.relations
        batch.table_path.unlink()

    def compute_frequencies(self, column: str) -> Ints:
        vocabulary_size = len(getattr(self.vocabulary, f"{column}s"))
        return np.bincount(self.inflections[column], self.inflections["frequency"], vocabulary_size).astype(np.int64)

    def disambiguate_lemmas(self) -> WordDecisions:
        """Revise the words and tags of `inflections` by the evidence of the whole corpus."""
        self._merge_lemma_variants()
        is_attested = self.inflections["frequency"].to_numpy() > 0
        row_ids, inflections = _sum_counts(self.inflections[is_attested])
        self.inflections = self.inflections.drop(columns=CONTEXT_COLUMNS)
        decisions = decide_words(WordTable.from_rows(self._decode_inflections(inflections), self.language))

        revised_rows = decisions.revised_rows
        lemmas, pos, features = (revised_rows[name].tolist() for name in ("lemma", "pos", "features"))
        revised_ids = {
            "word": self.vocabulary.words.encode_values(zip(lemmas, pos, strict=True)),
            "tag": self.vocabulary.tags.encode_values(zip(pos, features, strict=True)),
        }
        for name, new_ids in revised_ids.items():
            ids_by_row, ids = inflections[name].to_numpy(copy=True), self.inflections[name].to_numpy().copy()
            ids_by_row[revised_rows.index] = new_ids
            ids[is_attested] = ids_by_row[row_ids]
            self.inflections[name] = ids
        self.inflections.loc[is_attested, "is_resolved"] = np.isin(row_ids, decisions.resolved_row_ids)
        return decisions

    def _merge_lemma_variants(self) -> None:
        vocabulary, inflections = self.vocabulary, self.inflections
        citation_forms = inflections[find_citation_tags(vocabulary, self.language)[inflections["tag"]]]
        citation_counts = np.bincount(citation_forms["word"], citation_forms["frequency"], len(vocabulary.words))
        word_id_map = resolve_lemma_variants(vocabulary, citation_counts.astype(np.int64), self.language)
        self.inflections["word"] = word_id_map[inflections["word"]]

    def _decode_inflections(self, inflections: pd.DataFrame) -> pd.DataFrame:
        """Return `WordTable.rows` for `inflections`."""
        vocabulary, texts = self.vocabulary, self.vocabulary.forms.texts
        words = build_word_table(vocabulary).take(inflections["word"]).reset_index(drop=True)
        features = pd.Categorical([features for _, features in vocabulary.tags.ids])
        return words.assign(
            text=texts.take(inflections["form"].to_numpy()).to_pandas(),
            folded=normalize_tokens(texts).take(inflections["form"].to_numpy()).to_pandas(),
            features=features.take(inflections["tag"].to_numpy()),
            is_predicted=inflections["is_predicted"].to_numpy().astype(bool),
            **inflections[COUNT_COLUMNS],
        )

    def find_replaced_words(self) -> pd.DataFrame:
        """Return the keys `old` and `new` of each annotated word whose tokens mostly went to another word."""
        keys = build_word_table(self.vocabulary)["key"].array
        inflections = self.inflections[self.inflections["frequency"] > 0]
        pairs = inflections.groupby(["tagged_word", "word"], as_index=False)[["frequency"]].sum()
        pairs = pairs.assign(old=keys.take(pairs["tagged_word"]), new=keys.take(pairs["word"]))
        pairs = pairs[is_in(pairs["old"], pairs.loc[pairs["old"] != pairs["new"], "old"])]
        pairs = pairs.groupby(["old", "new"], as_index=False)[["frequency"]].sum()
        pairs = pairs.sort_values("frequency", ascending=False, kind="stable").drop_duplicates("old")
        return pairs.loc[pairs["old"] != pairs["new"], ["old", "new"]].reset_index(drop=True)

    def apply_corrections(self, corrections: Sequence[LemmaCorrection]) -> tuple[pd.DataFrame, dict[int, Ints]]:
        """Apply `corrections` to `inflections`.

        Returns the table of matches and, by shard index, an array of the corrected token indices and their new rows.
        """
        changes, corrected_rows = [], {}
        if corrections:
            corrector = Corrector(corrections, self.vocabulary, self.compute_frequencies("word"))
            tagged_words = self.inflections["tagged_word"].to_numpy()
            columns = {name: self.inflections[name].to_numpy() for name in INFLECTION_COLUMNS}
            frequency, added_tables = self.inflections["frequency"].to_numpy().copy(), list[pd.DataFrame]()
            for shard_index, shard in enumerate(self.layout.iter_shards()):
                rows = shard.read_tokens(partial(read_inflection_rows, self.temp_directory))["row"]
                tokens = {name: ids[rows] for name, ids in columns.items()}
                token_indices = corrector.apply_corrections(
                    tokens,
                    tagged_words[rows],
                    np.repeat(shard.sentences.index, shard.sentences["length"]),
                    self.layout.shard_starts[shard_index],
                )
                new_rows, sample_indices = factorize_rows(*(ids[token_indices] for ids in tokens.values()))
                corrected_rows[shard_index] = np.stack(
                    [token_indices, new_rows + len(frequency) + sum(map(len, added_tables))]
                )
                np.subtract.at(frequency, rows[token_indices], 1)
                new_inflections = pd.DataFrame(
                    {name: ids[token_indices[sample_indices]] for name, ids in tokens.items()}
                )
                added_tables.append(new_inflections.assign(frequency=np.bincount(new_rows), is_resolved=True))
            self.inflections = pd.concat(
                [self.inflections[[*INFLECTION_COLUMNS, "is_resolved"]].assign(frequency=frequency), *added_tables],
                ignore_index=True,
            )
            for (correction_index, old_word, new_word), batches in sorted(corrector.changed_tokens.items()):
                positions = np.sort(np.concatenate(batches))
                keys = (build_entry_key([lemma], pos) for lemma, pos in (old_word, new_word))
                changes.append((correction_index, *keys, len(positions), positions))
        return pd.DataFrame(changes, columns=list(CORRECTION_COLUMNS)).astype(CORRECTION_COLUMNS), corrected_rows


def _sum_counts(inflections: pd.DataFrame) -> tuple[Ints, pd.DataFrame]:
    """Merge the `inflections` with equal `ID_COLUMNS`, in order of first occurrence. Also return each one's new row."""
    rows, sample_indices = factorize_rows(*(inflections[name].to_numpy() for name in ID_COLUMNS))
    ids = {name: inflections[name].to_numpy()[sample_indices] for name in ID_COLUMNS}
    totals = {name: np.bincount(rows, inflections[name]).astype(np.int32) for name in COUNT_COLUMNS}
    return rows, pd.DataFrame(ids | totals, copy=False)


def read_inflection_rows(temp_directory: Path, shard_directory: Path) -> dict[str, Ints]:
    """Return the `row` in `InflectionCounts.inflections` of each token in `shard_directory`."""
    local_rows = read_columns(shard_directory, "tokens", "inflection")["inflection"].to_numpy()
    return {"row": np.load(get_row_path(temp_directory, shard_directory))[local_rows]}


def aggregate_inflections(inflections: pd.DataFrame) -> pd.DataFrame:
    """Return one row per distinct inflection with a nonzero total frequency, sorted by id."""
    attested_inflections = inflections[inflections["frequency"] > 0]
    rows, sample_indices = factorize_rows(
        *(attested_inflections[name].to_numpy() for name in INFLECTION_COLUMNS), sort=True
    )
    frequency = np.bincount(rows, attested_inflections["frequency"]).astype(np.int64)
    return (
        attested_inflections[INFLECTION_COLUMNS].take(sample_indices).reset_index(drop=True).assign(frequency=frequency)
    )
