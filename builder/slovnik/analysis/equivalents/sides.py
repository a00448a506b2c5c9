"""One side of a parallel corpus, reduced to its sentences and their content words."""

import re
from dataclasses import dataclass

import numpy as np
import pandas as pd

from slovnik.core.arrays import Ints, Mask, concatenate_ranges
from slovnik.corpus.store import HEADING, Corpus, Shard, cache_per_corpus
from slovnik.linguistics.orthography import get_orthography

CLASS_BY_POS = {"NOUN": 1, "PROPN": 1, "X": 1, "ADJ": 2, "VERB": 3, "ADV": 4, "NUM": 5}
"""The word class of each content part of speech. Every other word has class 0."""
NOMINAL_CLASS = 1
CONTINUATION, PARAGRAPH_START, HEADING_START = range(3)
MIN_SKELETON_LENGTH, MAX_SKELETON_LENGTH = 3, 5
_COMPOUND_HYPHEN = re.compile(r"(?<=\w\w)-(?=[^\W\d]{3})")
_VOWELS = re.compile("[aeiou]")


@dataclass(frozen=True)
class Side:
    position: Ints
    """The corpus position of each content token. Each part of a compound such as «FTP-сервер» is a token here."""
    lemma: Ints
    """For each content token, an index into `stems`."""
    word_class: Ints
    sentences: pd.DataFrame
    """Columns: document, start and stop (corpus positions), length (in characters), boundary (`CONTINUATION`…)."""
    bounds: Ints
    """Sentence `i` has the content tokens `bounds[i]:bounds[i + 1]`."""
    stems: list[str]
    """The `compute_cognate_stem` of each lemma."""
    is_literal: Mask
    """By lemma: whether it is a number or a word in another script, which a translation repeats."""

    def get_sentence_bounds(self, documents: Ints) -> tuple[Ints, Ints]:
        """Return the start and the stop of the sentences of each of `documents`."""
        column = self.sentences["document"].to_numpy()
        return np.searchsorted(column, documents), np.searchsorted(column, documents, "right")


def get_word_classes(corpus: Corpus) -> Ints:
    return np.asarray(corpus.words["pos"].map(CLASS_BY_POS).fillna(0), np.int8)


def count_content_parts(corpus: Corpus) -> Ints:
    """Return, by word id, the number of tokens that a word adds to a `Side`."""
    return np.asarray(_split_compounds(corpus).map(len) * (get_word_classes(corpus) > 0), np.int64)


@cache_per_corpus
def _split_compounds(corpus: Corpus) -> pd.Series:
    return pd.Series([_COMPOUND_HYPHEN.split(lemma) for lemma in corpus.words["folded"].tolist()], dtype=object)


def load_side(corpus: Corpus) -> Side:
    word_classes, part_counts = get_word_classes(corpus), count_content_parts(corpus)
    parts = _split_compounds(corpus)
    part_starts = np.cumsum(parts.map(len)) - parts.map(len)
    lemma_ids, lemmas = pd.factorize(parts.explode().astype("str"))
    positions, words, sentence_tables = [], [], []
    for shard in corpus.iter_shards():
        tokens = np.flatnonzero(word_classes[shard.word])
        positions.append(tokens + shard.first_token)
        words.append(shard.word[tokens])
        sentence_tables.append(_build_sentence_table(shard))
    position, word = np.concatenate(positions), np.concatenate(words)
    part_ids = concatenate_ranges(part_starts.to_numpy()[word], part_starts.to_numpy()[word] + part_counts[word])
    position, word = np.repeat(position, part_counts[word]), np.repeat(word, part_counts[word])
    sentences = pd.concat(sentence_tables, ignore_index=True)
    is_paragraph_start = sentences.pop("paragraph").diff() != 0
    sentences["boundary"] = is_paragraph_start * np.where(sentences.pop("is_heading"), HEADING_START, PARAGRAPH_START)
    romanize_spelling = get_orthography(corpus.language).romanize_spelling
    return Side(
        position,
        lemma_ids[part_ids],
        word_classes[word],
        sentences,
        np.searchsorted(position, [*sentences["start"], corpus.shard_starts[-1]]),
        [compute_cognate_stem(romanize_spelling(lemma)) for lemma in lemmas],
        np.asarray(~lemmas.str.contains(rf"\p{{{corpus.language.script}}}")),
    )


def compute_cognate_stem(romanized_lemma: str) -> str:
    """Return a key that cognates share: the first consonants, or the whole of a short word or of one with a digit."""
    skeleton = _VOWELS.sub("", romanized_lemma.replace("ts", "t").replace("g", "h"))
    is_distinctive = len(skeleton) >= MIN_SKELETON_LENGTH and romanized_lemma.isalpha()
    return skeleton[:MAX_SKELETON_LENGTH] if is_distinctive else f"={romanized_lemma}"


def _build_sentence_table(shard: Shard) -> pd.DataFrame:
    return pd.DataFrame(
        {
            "document": shard.sentences.document,
            "start": shard.bounds[:-1] + shard.first_token,
            "stop": shard.bounds[1:] + shard.first_token,
            "length": shard.end[shard.bounds[1:] - 1].astype(np.int64),
            "paragraph": shard.sentences.paragraph,
            "is_heading": shard.sentences.kind == HEADING,
        }
    )
