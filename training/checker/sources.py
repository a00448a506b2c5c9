"""A development corpus, divided into a reference corpus, a clean text to check, and the remainder."""

from dataclasses import dataclass
from typing import Self

import numpy as np
import pandas as pd

from slovnik.checker.complements.extraction import KEY_COLUMNS, count_rows, list_shard_complements
from slovnik.checker.input_text import Sentence, Word
from slovnik.core.arrays import Ints
from slovnik.corpus.store import TEXT, Corpus, Shard
from training.scoring.corpora import SEED

MAX_CLEAN_WORDS, MAX_CLEAN_SHARE = 50_000, 0.25


@dataclass(frozen=True)
class Source:
    corpus: Corpus
    sentences: pd.DataFrame
    """Columns: shard, position (in the shard), word_count, is_prose, and is_clean: whether it is in the clean text."""
    complements: pd.DataFrame
    """The rows of `list_shard_complements` in the reference corpus. The column sentence indexes `sentences`."""
    counts: pd.DataFrame
    """The counts of the whole corpus."""
    remainder_counts: pd.DataFrame

    @classmethod
    def from_corpus(cls, corpus: Corpus, reference_word_count: int) -> Self:
        """Divide `corpus` by documents in a seeded order, so that no document is both reference and clean text."""
        sentence_tables, complement_tables, sentence_count = [], [], 0
        for shard_index, shard in enumerate(corpus.iter_shards()):
            columns = {
                "shard": shard_index,
                "position": np.arange(len(shard.bounds) - 1),
                "word_count": np.bincount(shard.sentence, corpus.is_word[shard.word]).astype(int),
                "is_prose": (shard.sentences.kind == TEXT) & ~shard.sentences.gapped,
                "document": shard.sentences.document,
            }
            sentence_tables.append(pd.DataFrame(columns))
            table = list_shard_complements(shard)
            complement_tables.append(table.assign(sentence=table["sentence"].astype(int) + sentence_count))
            sentence_count += len(sentence_tables[-1])
        sentences, complements = pd.concat(sentence_tables, ignore_index=True), concatenate_tables(complement_tables)
        ranks = np.random.default_rng(SEED).permutation(len(corpus.documents))[sentences["document"]]
        ends = sentences["word_count"].iloc[np.argsort(ranks, kind="stable")].cumsum().sort_index().to_numpy()
        is_clean = ends <= min(MAX_CLEAN_WORDS, MAX_CLEAN_SHARE * corpus.size)
        is_held_out = ranks <= ranks[is_clean].max()
        is_remainder = ends > ends[is_held_out].max() + reference_word_count
        return cls(
            corpus,
            sentences.assign(is_clean=is_clean),
            complements[(~is_held_out & ~is_remainder)[complements["sentence"]]],
            count_rows(complements),
            count_rows(complements[is_remainder[complements["sentence"]]]),
        )

    def read_sentences(self, indices: Ints) -> list[Sentence]:
        """Return the rows `indices` of `sentences` with their stored annotation, each as a paragraph."""
        rows, sentences = self.sentences.iloc[indices].reset_index(drop=True), []
        for shard_index in rows["shard"].unique().tolist():
            positions = rows.loc[rows["shard"] == shard_index, "position"]
            sentences += _read_shard_sentences(self.corpus.load_shard(shard_index), positions)
        return sorted(sentences, key=lambda sentence: sentence.paragraph)


def _read_shard_sentences(shard: Shard, position_by_paragraph: pd.Series) -> list[Sentence]:
    corpus, positions = shard.corpus, position_by_paragraph.to_numpy()
    tokens = np.concatenate([np.arange(*shard.bounds[position : position + 2]) for position in positions])
    heads = np.where(shard.head[tokens] == tokens, -1, shard.head[tokens] - shard.bounds[shard.sentence[tokens]])
    columns = (
        *(corpus.forms[name].take(shard.form[tokens]) for name in ("text", "folded")),
        corpus.words["folded"].take(shard.word[tokens]),
        *(corpus.tags[name].take(shard.tag[tokens]) for name in ("pos", "features")),
        heads,
        np.array(corpus.relations)[shard.relation[tokens]],
        *(column[tokens] for column in (shard.start, shard.end, shard.head_confidence)),
    )
    words = list(map(Word._make, zip(*(column.tolist() for column in columns), strict=True)))
    bounds = np.cumsum([0, *np.diff(shard.bounds)[positions]])
    texts = shard.sentences.text.take(positions).to_pylist()
    rows = zip(position_by_paragraph.index, texts, bounds[:-1], bounds[1:], strict=True)
    return [Sentence(paragraph, text, words[start:end]) for paragraph, text, start, end in rows]


def concatenate_tables(tables: list[pd.DataFrame]) -> pd.DataFrame:
    """Concatenate `tables`, keeping their `KEY_COLUMNS` categorical."""
    columns = {name: pd.api.types.union_categoricals([table[name] for table in tables]) for name in KEY_COLUMNS}
    return pd.concat([table.drop(columns=KEY_COLUMNS) for table in tables], ignore_index=True).assign(**columns)
