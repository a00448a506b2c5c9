"""Counts the links between content words in each source of `GeneralCounts`."""

import gzip
import re
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

import numpy as np
import pandas as pd

from slovnik.analysis.collocations.general_counts import GeneralCounts, encode_lemma_pairs, find_lexeme_rows
from slovnik.core.arrays import Ints
from slovnik.core.identity import normalize_text
from slovnik.corpus.store import Corpus
from slovnik.languages import get_language
from slovnik.linguistics.lexical_prior import load_prior

CONTENT_POS = ("NOUN", "VERB", "ADJ", "ADV")
ANNOTATED_SOURCES = (
    *("ru-opencorpora", "ru-law-400k", "ru-linguistics-train"),
    *("en-anatomy", "en-economics", "en-psychology", "en-sociology", "en-web"),
)
"""The other sources are the two parts of the Taiga treebank, whose own trees are counted."""
TAIGA_NONFICTION_SOURCE, TAIGA_OTHER_SOURCE = "ru-encyclopedias-400k", "ru-taiga"
"""The first is named after the labelled corpus that is a sample of it."""
TAIGA_LINE_PATTERN = re.compile(
    rf"\n(?:# genre = (.*)|(\d+)\t[^\t]*\t([^\t]*)\t(?:({'|'.join(CONTENT_POS)})|\w+)\t[^\t]*\t[^\t]*\t(\d+))"
)


def find_corpus_links(corpus: Corpus) -> Ints:
    """Return the key of each link between two content words."""
    rows = find_lexeme_rows(load_prior(corpus.language), corpus.words["folded"].tolist())
    rows *= np.asarray(corpus.words["pos"].isin(CONTENT_POS))
    return np.concatenate([_encode_links(rows[shard.word], shard.head) for shard in corpus.iter_shards()])


def find_taiga_links(data_directory: Path) -> dict[str, Ints]:
    """Return the result of `find_corpus_links` for each of the two parts of the Taiga training set."""
    lemmas_by_source: dict[str, list[str]] = defaultdict(list)
    offsets_by_source: dict[str, list[int]] = defaultdict(list)
    source = TAIGA_OTHER_SOURCE
    for path in sorted(data_directory.glob("treebanks/ru_taiga-ud-train-2026-*.conllu.gz")):
        text = gzip.decompress(path.read_bytes()).decode()
        for genre, token_id, lemma, content_pos, head in TAIGA_LINE_PATTERN.findall(text):
            if not token_id:
                source = TAIGA_NONFICTION_SOURCE if genre.startswith(("nonfiction", "wiki")) else TAIGA_OTHER_SOURCE
            else:
                lemmas_by_source[source].append(content_pos and lemma)
                offsets_by_source[source].append(0 if head == "0" else int(head) - int(token_id))
    prior, keys_by_source = load_prior(get_language("ru")), {}
    for source, lemmas in lemmas_by_source.items():
        lemma_ids, distinct_lemmas = pd.factorize(np.array(lemmas, object))
        rows = find_lexeme_rows(prior, map(normalize_text, distinct_lemmas))[lemma_ids]
        keys_by_source[source] = _encode_links(rows, np.arange(len(rows)) + offsets_by_source[source])
    return keys_by_source


def merge_sources(keys_by_source: Mapping[str, Ints], language_code: str, excluded_source: str = "") -> GeneralCounts:
    """Count the links of the sources in `language_code`. A training corpus must not be evidence for its own pairs."""
    names = [name for name in keys_by_source if name.startswith(language_code) and name != excluded_source]
    return GeneralCounts.from_occurrences(np.concatenate([keys_by_source[name] for name in names]))


def _encode_links(rows: Ints, heads: Ints) -> Ints:
    """`rows` has the prior row of each token. A link between equal rows, such as that of a root, is omitted."""
    return np.asarray(encode_lemma_pairs(rows, rows[heads])[rows != rows[heads]])
